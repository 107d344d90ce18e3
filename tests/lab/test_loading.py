import pytest

from cluejr import Game
from cluejr.cli.terminal import options
from cluejr.env import OneSeatEnv
from cluejr.lab import simulate
from cluejr.lab.loading import find_bot, short_name

BOT = """from cluejr.bots.rookie import Rookie

class Mine(Rookie):
    folder = {folder!r}

    def __init__(self, seed=None, depth=1):
        super().__init__(seed)
        self.depth = depth
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)


def test_two_files_of_one_name_are_two_bots_in_workers_too(tmp_path):
    for folder in ("old", "new (2)"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "random.py").write_text(BOT.format(folder=folder))
    names = options.bots("./old/random.py:Mine, new (2)/random.py:Mine(depth=3)")
    bots = [find_bot(name)(seed=1) for name in names]
    assert [(bot.folder, bot.depth) for bot in bots] == [("old", 1), ("new (2)", 3)]
    assert list(map(short_name, names)) == ["Mine", "Mine"]
    assert simulate("bedtime", names, 2, jobs=1).to_dict()["finished"] == 2


def test_one_seat_takes_its_opponents_by_the_same_names(tmp_path):
    (tmp_path / "mine.py").write_text(BOT.format(folder=""))
    table = OneSeatEnv("toy", ["./mine.py:Mine(depth=2)", "cluejr.bots.rookie:Rookie", "random"])
    table.reset(seed=1)
    assert len(table.view().players) == 4


@pytest.mark.parametrize("name", ["broken:Mine", "./broken.py:Mine"])
@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("x = 1\n1 / 0\n", r"broken\.py, line 2: ZeroDivisionError"),
        ("x = 1\n\ndef f(:\n", r"broken\.py, line 3: SyntaxError"),
        ("\nimport no_such_thing\n", r"broken\.py, line 2: ModuleNotFoundError"),
        ("import json\njson.loads('')\n", r"broken\.py, line 2; .*decoder\.py, line \d+: JSON"),
    ],
)
def test_a_module_that_raises_is_shown_with_its_file_and_line(name, code, words, tmp_path):
    (tmp_path / "broken.py").write_text(code)
    with pytest.raises(ValueError, match=words):
        find_bot(name)


def test_a_missing_file_is_named():
    with pytest.raises(ValueError, match=r"No such file.*absent\.py"):
        find_bot("./absent.py:Mine")


def test_a_bot_that_returns_a_solution_is_told_how_to_accuse():
    class Hasty:
        def __init__(self, seed):
            pass

        def choose(self, view):
            return view.solutions()[0]

    (failure,) = simulate("toy", [Hasty, Hasty], 1).to_dict()["failures"]
    advice = 'An answer is not an action. To accuse, write "accuse scarlet t-rex 11:00".'
    assert advice in failure["message"]


def test_notation_is_found_among_the_legal_actions():
    game = Game("toy", 2, rolls=[2])
    assert "roll" in game.legal_actions()
    game.play("roll")
    view = game.view(0)
    for actions in (
        game.legal_actions(),
        game.copy().legal_actions(),
        view.legal_actions(),
        view.options(),
    ):
        assert all(str(action) in actions and action in actions for action in actions)
        assert not any(other in actions for other in ("roll", "peek desk", "nonsense", None))
