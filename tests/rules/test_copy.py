from copy import copy

from cluejr import Game, load_case


def test_a_copy_goes_on_by_itself_with_the_same_dice():
    game = Game(load_case("toy"), players=2, seed=3, rolls=["yellow"])
    before, twin = game.record(), copy(game)
    actions = ("roll", "peek desk", "end", "roll")
    for action in actions:
        twin.play(action)
    assert (game.record(), game.view(0).notepad.sightings) == (before, {})

    for action in actions:
        game.play(action)
    assert game.record() == twin.record()
