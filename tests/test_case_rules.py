"""A case file's house rules, by every way of starting a game."""

import json
from dataclasses import replace

import pyspiel
import pytest
from typer.testing import CliRunner

import cluejr.spiel  # noqa: F401 (importing registers the game)
from cluejr import Game, HouseRules, View, load_case
from cluejr.case.case import TableRules
from cluejr.cli import app
from cluejr.env import OneSeatEnv, env
from cluejr.files import case_to_toml, load_game
from cluejr.lab import simulate, tournament
from tests.support.drawing import TOY, smallest_case

KIND = TableRules(head_start=2, second_chance=True)
TEAM = TableRules(together=True, endless=True)
SETTLED = {KIND: HouseRules((2, 2), True), TEAM: HouseRules(together=True, turns=10_000)}


@pytest.fixture
def file_with(tmp_path):
    def write(rules):
        path = tmp_path / "case.toml"
        path.write_text(case_to_toml(replace(smallest_case(TOY), house_rules=rules)))
        return str(path)

    return write


def after_reset(table):
    table.reset(seed=1)
    return Game.from_record(table.record()).house_rules


def reported(report):
    assert report["finished"] == report["games"]
    return HouseRules(**report["house_rules"])


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)), input="")


WAYS = {
    "Game": lambda case, **rules: Game(case, 2, **rules).house_rules,
    "simulate": lambda case, **rules: reported(
        simulate(case, ["rookie"] * 2, 1, **rules).to_dict()
    ),
    "env": lambda case, **rules: after_reset(env(case, 2, **rules)),
    "OneSeatEnv": lambda case, **rules: after_reset(OneSeatEnv(case, ["rookie"], **rules)),
}


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
@pytest.mark.parametrize("rules", SETTLED)
def test_the_files_rules_apply_unless_others_are_given(way, rules, file_with):
    path = file_with(rules)
    assert way(path) == SETTLED[rules]
    assert way(path, house_rules=load_case(path).house_rules) == SETTLED[rules]
    assert way(path, house_rules=HouseRules(**rules._asdict())) == SETTLED[rules]
    assert way(path, house_rules=HouseRules()) == HouseRules()


def test_a_record_and_a_view_keep_their_own_rules_and_not_the_cases(file_with):
    game = Game(file_with(KIND), 2, house_rules=HouseRules())
    assert Game.from_record(game.record()).house_rules == HouseRules()
    assert View.from_dict(game.view(0).to_dict(), game.record()["case"]) == game.view(0)


def test_a_tournament_takes_them_or_says_why_it_cannot(file_with):
    assert reported(tournament(file_with(KIND), ["rookie"] * 2, 2).to_dict()) == SETTLED[KIND]
    with pytest.raises(ValueError, match=r"case file.*--no-together"):
        tournament(file_with(TEAM), ["rookie"] * 2, 2)
    options = "--bots", "rookie,rookie", "--games", 2, "--jobs", 1, "--json", "--no-together"
    result = run("tournament", "--case", file_with(TEAM), *options)
    assert reported(json.loads(result.stdout)) == HouseRules()


@pytest.mark.parametrize(
    ("rules", "options", "expected"),
    [
        (KIND, [], SETTLED[KIND]),
        (TEAM, [], SETTLED[TEAM]),
        (KIND, ["--no-second-chance"], HouseRules((2, 2))),
        (KIND, ["--head-start", "0"], HouseRules(second_chance=True)),
        (TEAM, ["--no-together", "--head-start", "1,0"], HouseRules((1, 0))),
    ],
)
def test_an_option_changes_one_rule(rules, options, expected, file_with, tmp_path):
    saved = tmp_path / "game.json"
    run("play", "--case", file_with(rules), "--players", "rookie,rookie", "--save", saved, *options)
    assert load_game(saved).house_rules == expected


@pytest.mark.parametrize(
    ("rules", "parameters", "expected"),
    [
        (KIND, {}, SETTLED[KIND]),
        (TEAM, {}, SETTLED[TEAM]),
        (TEAM, {"turns": 9}, HouseRules(together=True, turns=9)),
        (KIND, {"head_starts": "3 0"}, HouseRules((3, 0), True)),
        (KIND, {"case_rules": False, "head_start": 1}, HouseRules((1, 1))),
    ],
)
def test_openspiel_takes_them_and_its_own_parameters(rules, parameters, expected, file_with):
    game = pyspiel.load_game("python_cluejr", {"case": file_with(rules), **parameters})
    assert game.house_rules == expected
