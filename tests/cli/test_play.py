import os
import shlex
from pathlib import Path

import pytest
from rich.text import Text
from typer.testing import CliRunner

from cluejr import Game, load_case
from cluejr.cli import app
from cluejr.cli.terminal.labels import advice, label
from cluejr.cli.terminal.names import Names
from cluejr.files import case_to_toml, load_game, save_game
from cluejr.rules.actions import Move
from tests.support.random_games import HOUSES, RULE_MIXES, mix_name, moments, random_game, seeded

CLEAR = "\x1b[2J"
FIRST_CHOICES = "1\n" * 3000


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(options, keys="", terminal=False, charset="utf-8"):
    env = {"COLUMNS": "120", "LINES": "40", "TERM": "xterm", "NO_COLOR": "1"}
    env["TTY_COMPATIBLE"] = "1" if terminal else "0"
    runner = CliRunner(charset=charset, env=env)
    return runner.invoke(app, ["play", *shlex.split(options)], keys, catch_exceptions=False)


def actions(path):
    return [step["action"] for step in load_game(path).record()["steps"]]


def scripted(rolls):
    """Save a game of Toy at its start, or just after its first roll."""
    game = Game(load_case("toy"), 2, seed=1, rolls=rolls)
    for _ in rolls:
        game.play("roll")
    save_game(game, "game.json")
    return game


@pytest.mark.parametrize("case", ["cake", "toy"])
def test_always_taking_the_first_choice_plays_a_sensible_game(case):
    result = play(f"--case {case} --players human,human --seed 1 --save game.json", FIRST_CHOICES)
    view = load_game("game.json").view(None)
    assert (result.exit_code, view.outcome.reason) == (0, "solved")
    assert view.turn < 60
    assert "solves the case, and wins!" in result.stdout


@pytest.mark.parametrize("rules", RULE_MIXES[::3], ids=mix_name)
def test_any_case_and_house_rule_can_be_played_to_the_end_by_mashing_keys(rules):
    random = seeded(rules)
    game = random_game(random, rules, random.choice(HOUSES))
    save_game(game, "game.json")
    seats = ",".join(["human"] + ["detective"] * (len(game.players) - 1))
    keys = "\n".join(random.choices([*"111112345x", ""], k=5000))
    assert play(f"--resume game.json --players {seats}", keys).exit_code == 0
    assert load_game("game.json").outcome


def test_typos_change_nothing():
    typos = "0\n99\nrol\n²\n-1\n[/x]\n".encode() + b"\xff\n"
    result = play("--seed 1 --save game.json", typos + b" 1. \nq\n")
    assert result.stdout.count("or s to save, or q to quit") == 7
    assert actions("game.json") == ["roll"]


@pytest.mark.parametrize("way_out", ["q", "end of input", "ctrl-c"])
def test_a_game_that_is_left_is_saved_and_the_printed_command_goes_on_with_it(way_out, monkeypatch):
    keys = iter(["1"] * 5 + ["q"] * (way_out == "q"))

    def typed():
        for key in keys:
            return key
        raise KeyboardInterrupt if way_out == "ctrl-c" else EOFError

    with monkeypatch.context() as patch:
        patch.setattr("builtins.input", typed)
        result = play("--seed 1 --players human,detective")
    so_far = actions("cluejr-game-1.json")
    assert result.exit_code == 0
    assert len(so_far) > 3
    play(result.stdout.split("cluejr play ")[-1], FIRST_CHOICES)
    assert actions("cluejr-game-1.json")[: len(so_far)] == so_far
    assert load_game("cluejr-game-1.json").outcome


def test_saving_overwrites_no_other_game():
    play("--seed 1", "1\ns\n")
    play("--seed 1 --case toy", "1\ns\n")
    assert "already there" in play("--save cluejr-game-1.json").stderr
    assert [load_game(name).case.id for name in sorted(os.listdir())] == ["cake", "toy"]


def test_resuming_asks_who_plays_each_seat():
    scripted([])
    result = play("--resume game.json", "1\n1\n")
    assert "Who plays Colonel Mustard?" in result.stdout
    assert result.stdout.endswith("--resume game.json --players human,human\n")


def test_a_guess_is_made_part_by_part_and_can_be_taken_back():
    scripted([])
    play("--resume game.json --players human,human", "\n2\n1\n7\n2\n3\n2\n4\n2\n")
    assert actions("game.json") == []
    play("--resume game.json --players human,human", "\n2\n3\n2\n4\n1\n")
    assert actions("game.json") == ["accuse orchid race-car 2:00"]


def test_a_secret_is_on_a_shared_screen_only_while_its_owner_has_the_keyboard():
    game = scripted(["yellow"])
    secret = f"the pool table: {game.record()['deal']['under']['pool-table']}"
    keys = "\n1\n1\n\n"  # take the keyboard, peek, end the turn; the next player takes it
    output = play("--resume game.json --players human,human", keys, terminal=True).stdout
    screens = [Text.from_ansi(screen).plain for screen in output.split(CLEAR)[1:]]
    assert [(secret in screen, "Notepad" in screen) for screen in screens] == [
        (False, False),  # Miss Scarlet, take the keyboard
        (False, True),
        (True, True),
        (False, False),  # Colonel Mustard, take the keyboard
        (False, True),
        (False, False),  # the game is left
    ]
    assert "252 answers left" in screens[4]
    assert output.index("\x1b[?1049h") < output.index("Notepad") < output.index("\x1b[?1049l")


def test_a_last_head_start_peek_is_shown_before_play_passes_on():
    output = play("--players human,human --head-start 0,1 --seed 1", "\n1\n").stdout
    assert "looks under Miss Scarlet: " in output
    assert "Colonel Mustard, have a look" in output


def test_what_a_bot_finds_is_not_told():
    output = play("--players detective,human --head-start 2,0 --seed 1").stdout
    (line,) = [line for line in output.splitlines() if line.startswith("● Miss Scarlet looks")]
    assert ":" not in line


def test_a_cases_text_is_never_read_as_markup(tmp_path):
    toml = case_to_toml(load_case("cake")).replace("Miss Scarlet", "[/b]:cat:{x}")
    toml = toml.replace("The Case of the Missing Cake", "[red]Pie").replace("Study", "[/i]")
    (tmp_path / "pie.toml").write_text(toml, encoding="utf-8")
    output = play("--case pie.toml --seed 1 --players human,detective", FIRST_CHOICES).stdout
    for text in ("[red]Pie", "[/i]", "[/b]:cat:{x} rolls"):
        assert text in output


def test_a_terminal_without_unicode_can_still_play():
    assert "wins!" in play("--seed 1", FIRST_CHOICES, charset="ascii").stdout


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--players 7", "a number from 2 to 6"),
        ("--players human,holmes", "rookie, detective, master"),
        ("--characters plum,nobody", "no character"),
        ("--characters plum,green --players 3", "must name 2 seats"),
        ("--head-start 1,0,0", "each of the 2 seats"),
        ("--resume gone.json", "Cannot read"),
        ("--resume gone.json --together", "leave those options out"),
        ("--save no/such/folder.json", "Cannot save"),
    ],
)
def test_a_bad_option_gets_a_plain_error(options, words):
    result = play(options)
    assert result.exit_code == 2
    assert words in result.stderr


@pytest.mark.parametrize("rules", RULE_MIXES[::3], ids=mix_name)
def test_no_two_places_in_a_menu_read_alike_and_every_hint_has_words(rules):
    random = seeded("labels", rules)
    game = random_game(random, rules, "together")
    names = Names(game.case)
    for _ in moments(random, game):
        if game.to_move is not None:
            view = game.view(game.to_move)
            moves = [option for option in view.options() if isinstance(option, Move)]
            assert len({(move.pawn, label(names, view, move).plain) for move in moves}) == len(
                moves
            )
            assert "None" not in advice(names, view).plain


def test_h_gives_a_hint_and_plays_nothing():
    scripted([2])
    output = play("--resume game.json --players human,rookie", "h\nq\n").stdout
    assert "Hint: a3 (1 from white). That is nearer to a look under" in output
    assert actions("game.json") == ["roll"]


@pytest.mark.parametrize(
    ("bot", "words"), [("Crashes", "ZeroDivisionError"), ("LoadsTheDie", "not an action")]
)
def test_a_bot_of_ones_own_plays_and_hands_over_if_it_fails(bot, words):
    result = play(f"--players human,tests.lab.bad_bots:{bot} --seed 1", FIRST_CHOICES)
    assert (result.exit_code, result.stderr.count("the computer plays its seat")) == (0, 1)
    assert words in result.stderr
    assert "wins!" in result.stdout


def test_the_manual_shows_a_screen_of_the_real_game():
    manual = (Path(__file__).parents[2] / "docs/terminal.md").read_text(encoding="utf-8")
    shown = manual.split("```text\n")[1].split("```")[0]
    runner = CliRunner(env={"COLUMNS": "80", "LINES": "24", "TTY_COMPATIBLE": "0"})
    output = runner.invoke(app, ["play", "--seed", "1"], "1\n" * 99).stdout
    assert shown in "".join(line.rstrip() + "\n" for line in output.splitlines())
