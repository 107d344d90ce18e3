import pytest

from cluejr import Game, RecordError
from tests.support.drawing import DEAL, RIGHT, drawn_game, play

ROLL = {"action": "roll", "roll": "white"}
PEEK = {"action": "peek cy", "roll": None}
WIN = {"action": RIGHT, "roll": None}


def record(**changes):
    return {**drawn_game().record(), **changes}


def test_a_record_holds_the_whole_game_and_no_seed():
    written = play(drawn_game(rolls=["white"]), "roll", "peek cy", RIGHT).record()
    assert list(written) == ["format", "case", "players", "house_rules", "deal", "steps"]
    assert (written["deal"], written["steps"]) == (DEAL, [ROLL, PEEK, WIN])
    assert "seed" not in str(written)


def test_head_start_peeks_are_ordinary_steps():
    assert play(drawn_game(head_start=(1, 0, 0)), "peek cy").record()["steps"] == [PEEK]


def test_play_goes_on_from_a_record_with_fresh_dice():
    stored = play(drawn_game(rolls=["white"] * 100), "roll", "peek cy", "end").record()
    faces = {play(Game.from_record(stored), "roll").view(1).roll for _ in range(40)}
    assert len(faces) > 1


@pytest.mark.parametrize("data", [None, 3, "record", [], {}, {"format": 1}])
def test_what_is_not_a_record_is_refused(data):
    with pytest.raises(RecordError):
        Game.from_record(data)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2, "novelty": 1}, "^format: .*newer version.*Upgrade cluejr.$"),
        ({"case": "cake"}, "^case: "),
        ({"case": {**record()["case"], "die": [1] * 6}}, "^case.die: "),
        ({"players": ["ann"]}, "^players: .*2 to 6"),
        ({"players": ["ann", "ann"]}, "^players: .*both"),
        ({"players": ["ann", "boo"]}, 'Did you mean "bo"'),
        ({"house_rules": {"double_dice": False}}, "^house_rules.double_dice: There is no such key"),
        ({"house_rules": {"head_start": [1]}}, "^house_rules: head_start"),
        ({"house_rules": {"turns": 9}}, "^house_rules.turns: "),
        ({"deal": {**DEAL, "white": "dawn"}}, "^deal.under: "),
        ({"steps": None}, "^steps: This is missing"),
        ({"steps": [PEEK]}, "^step 1: .*has to roll"),
        ({"steps": [{"action": "roll"}]}, "^step 1: .*which face"),
        ({"steps": [{**ROLL, "roll": 9}]}, "^step 1: .*which face"),
        ({"steps": [ROLL, ROLL]}, "^step 2: .*has to peek"),
        ({"steps": [ROLL, {**PEEK, "roll": 2}]}, "^step 2: Only a roll"),
        ({"steps": [ROLL, PEEK, WIN, ROLL]}, "^step 4: .*over"),
        ({"steps": [ROLL] * 1_000_001}, "^steps: .*limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_record_of_an_impossible_game_is_refused_with_the_place_and_cause(changes, message):
    with pytest.raises(RecordError, match=message):
        Game.from_record(record(**changes))
