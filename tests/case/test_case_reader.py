"""Soundness: each mistake is one problem, at its own key, and no sound case is refused."""

import pytest

from cluejr import CaseError, Game, HouseRules, load_case
from cluejr.case.case_reader import read_case
from cluejr.files import case_from_bytes, case_to_toml
from tests.support.drawing import case_data

BOARD = """
    A-1-2-B-3-C-w
    |
    D-4-E-5-F-6-.
"""
GONE = object()


def changed(changes):
    """The case above, with some values, named by dotted keys, replaced or taken out."""
    data = case_data(BOARD)
    data["display"] = {"white": {"dawn": {"name": "Dawn"}}, "characters": {"ann": {"name": "A"}}}
    for path, value in changes.items():
        *parents, key = path.split(".")
        table = data
        for parent in parents:
            table = table[parent]
        if value is GONE:
            del table[key]
        else:
            table[key] = value
    return data


def problems(changes):
    with pytest.raises(CaseError) as caught:
        read_case(changed(changes))
    return caught.value.problems


def without(table, *ids):
    return {f"{table}.{id}": GONE for id in ids}


MISTAKES = [
    ({"title": GONE}, "title", "missing"),
    ({"title": GONE, "titel": "T"}, "titel", 'Did you mean "title"?'),
    ({"Title": "T"}, "Title", "second time"),
    ({"title": "x" * 301}, "title", "longer"),
    ({"id": "my case"}, "id", 'Try "my-case"'),
    ({"format": 2, "novelty": 1}, "format", "newer version"),
    ({"die": ["yellow", 1, 2, 2, 3, 4]}, "die", "no white face"),
    ({"die": ["white", 1, 2, 2, 3, 4]}, "die", "no yellow face"),
    ({"die": ["yellow", "white", 2]}, "die", "six faces"),
    ({"die": ["yellow", "whte", 2, 2, 3, 4]}, "die[2]", 'Did you mean "white"?'),
    *(({"die": ["yellow", "white", n, 2, 3, 4]}, "die[3]", "1 to 9") for n in (0, 10, 2.5, True)),
    ({"rules": GONE}, "rules", "missing"),
    ({"rules.move": "mine"}, "rules.move", "any, own"),
    ({"rules.pass_through": "maybe"}, "rules.pass_through", "true or false"),
    ({"white": GONE}, "white", "missing"),
    ({"white.labels": GONE, "white.lables": ["dawn", "b", "c"]}, "white.lables", '"labels"?'),
    ({"white.labels": ["dawn", *"bcdefg"]}, "white.labels", "Remove 1"),
    ({"white.labels": ["dawn", "b", "smudge"]}, "white.labels[3]", "marker"),
    ({"white.marker": "blank"}, "white.marker", "empty base"),
    ({"yellow.labels": [*"abcdefgh"]}, "yellow.labels", "3 to 7"),
    ({"yellow.labels": ["a", "b"]}, "yellow.labels", "Add 1"),
    ({"yellow.labels": ["a", "b", "a"]}, "yellow.labels[3]", "twice"),
    ({"yellow.labels": ["a", "b", "blank"]}, "yellow.labels[3]", "not a label"),
    ({"characters": GONE}, "characters", "missing"),
    (without("characters", "cy", "di", "ed", "flo"), "characters", "3 to 6, not 2"),
    (without("characters", "di", "ed", "flo"), "white.labels", "must be 3 labels, not 4"),
    ({"characters.flo": GONE, "characters.bed": {"start": "e2"}}, "furniture.bed", "character too"),
    ({"characters.bo.start": "a1"}, "characters.bo.start", '"ann" starts on "a1" too'),
    ({"characters.bo.start": "g1"}, "characters.bo.start", "white space"),
    ({"characters.bo.start": "z9"}, "characters.bo.start", "no space"),
    ({"furniture.oven": {}}, "furniture", "2 to 6, not 7"),
    ({"furniture": ["sofa", "lamp", "bed", "rug", "stool", "shelf"]}, "furniture", "a table"),
    ({"furniture": {f"s{n}": {"at": [n, 0]} for n in range(20)}}, "furniture", "[heading]"),
    ({"spaces": {}}, "spaces", "no spaces"),
    ({"spaces": GONE, "space": case_data(BOARD)["spaces"]}, "space", '"spaces"?'),
    ({"spaces.g2": 3}, "spaces.g2", "a table"),
    ({"spaces.g2.at": [1]}, "spaces.g2.at", "two numbers"),
    ({"spaces.c1.next": ["z9"]}, "spaces.c1.next[1]", 'no space called "z9"'),
    ({"spaces.c1.next": GONE, "spaces.c1.nxt": ["d1"]}, "spaces.c1.nxt", '"next"?'),
    ({"spaces.e1.next": []}, "spaces.f1", "cannot be reached"),
    ({"spaces.b1.kind": "yelow"}, "spaces.b1.kind", '"yellow"?'),
    ({"spaces.b1.kind": GONE}, "spaces.b1.furniture", "Only a yellow space"),
    ({"spaces.b1.furniture": "soffa"}, "spaces.b1.furniture", '"sofa"?'),
    ({"spaces.b1.furniture": GONE}, "spaces.b1.furniture", "missing"),
    ({"spaces.b1.furniture": "bed"}, "furniture.sofa", "No yellow space"),
    ({"display.theme": "space"}, "display.theme", "plain, party"),
    ({"display.answer": "{whom} did it"}, "display.answer", '"who"?'),
    ({"display.answer": "{who did it"}, "display.answer", "brace"),
    ({"display.white.down": {}}, "display.white.down", '"dawn"?'),
    (
        {"display.rooms": [{"name": "R", "at": [0, 0], "size": [0, 1]}]},
        "display.rooms[1].size",
        "0",
    ),
]


@pytest.mark.parametrize(("changes", "key", "words"), MISTAKES, ids=[key for _, key, _ in MISTAKES])
def test_one_mistake_is_one_problem_with_its_key_cause_and_fix(changes, key, words):
    (problem,) = problems(changes)
    assert problem.key == key
    assert problem.cause
    assert problem.fix
    assert words in str(problem)


def test_every_problem_is_listed_at_once():
    changes = {
        "rules.accuse": GONE,
        "rules.acuse": "end",
        "die": ["yellow", 1, 2, 2, 3, 4],
        "white.labels": ["dawn", *"bcdefg"],
        "yellow.labels": ["a", "b", "a"],
        "spaces.g1.next": ["nowhere"],
        "spaces.attic": {"at": [0, 9]},
        "characters.bo.start": "a1",
    }
    assert [problem.key for problem in problems(changes)] == [
        "die",
        "rules.acuse",
        "white.labels",
        "yellow.labels[3]",
        "spaces.g1.next[1]",
        "spaces.attic",
        "characters.bo.start",
    ]


SOUND = {
    "a die with no numbers": {"die": ["yellow"] * 5 + ["white"]},
    "no white space": {"spaces.g1.kind": GONE},
    "two doors to one room": {"spaces.g2.kind": "yellow", "spaces.g2.furniture": "bed"},
    "links written twice or to themselves": {"spaces.g1.next": ["f1", "f1", "g1"]},
    "any coordinates": {"spaces.g1.at": [-2.5, 0], "spaces.g2.at": [0, 0]},
    "labels shared with the other colour or a piece": {"yellow.labels": ["dawn", "ann", "sofa"]},
    "ids that differ only in capitals": {"yellow.labels": ["fig", "Fig", "Blank"]},
    "ids in other scripts": {"yellow.labels": ["किताब", "תה", "ชา", "茶"]},
    "a hub with many links": {f"spaces.s{n}": {"at": [n, 5], "next": ["a1"]} for n in range(200)},
}


@pytest.mark.parametrize("changes", SOUND.values(), ids=SOUND)
def test_an_odd_but_sound_case_is_played_and_recorded(changes):
    game = Game(read_case(changed(changes)), 6, seed=1)
    for _ in range(30):
        game.play(game.legal_actions()[0])
    assert Game.from_record(game.record()).case == game.case


def test_a_link_runs_both_ways_and_ids_keep_the_order_of_the_file():
    case = read_case(changed({"yellow.labels": ["z", "a", "m"]}))
    assert case.board.spaces["b1"].next == ("a1", "c1")
    assert case.yellow.labels == ("z", "a", "m")


def test_a_team_is_given_a_count_on_the_largest_board():
    hall = {f"spaces.s{n}": {"at": [n, 5], "next": ["g2"], "kind": "white"} for n in range(986)}
    case = read_case(changed(hall))
    assert len(case.board.spaces) == 1_000
    assert 5 < Game(case, 2, house_rules=HouseRules(together=True)).view(0).turns_left < 60


def test_translations_survive_a_file_and_a_record():
    words = {"es": {"The Case of the Missing Cake": "El pastel", "cola": "la cola"}}
    data = load_case("cake").to_dict()
    data["display"]["translations"] = words
    case = read_case(data)
    assert case.to_dict()["display"]["translations"] == words
    assert case_from_bytes(case_to_toml(case).encode()) == case


@pytest.mark.parametrize(
    ("translations", "cause"),
    [
        ({"Spanish!": {}}, "is not a language's code"),
        ({"es": ["la cola"]}, "should be a table"),
        ({"es": {"cola": ""}}, "should be text"),
        ({"es": {"{who} did it": "{quién} fue"}}, "There is no gap called"),
    ],
)
def test_a_bad_translation_is_explained(translations, cause):
    data = load_case("cake").to_dict()
    data["display"]["translations"] = translations
    with pytest.raises(CaseError, match=cause):
        read_case(data)
