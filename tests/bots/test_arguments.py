import numpy as np
import pytest

from cluejr import Game, load_case
from cluejr.bots import LEVELS, make_bot, par

TOY = load_case("toy")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seat", [1, None])
def test_a_bot_will_not_choose_out_of_turn(level, seat):
    with pytest.raises(ValueError, match="to move"):
        make_bot(level).choose(Game(TOY, 2).view(seat))


def test_numpys_whole_numbers_do_as_well_as_pythons():
    def first_turn(whole):
        game, bot = Game(TOY, whole(3), seed=whole(5)), make_bot("rookie", seed=whole(1))
        while game.to_move == 0:
            game.play(bot.choose(game.view(whole(0))))
        return game.record()

    assert first_turn(np.int64) == first_turn(int)


def test_par_wants_a_case_and_not_its_name():
    with pytest.raises(ValueError, match="load_case"):
        par("toy", "plum")
