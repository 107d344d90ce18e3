from collections import Counter
from itertools import permutations

import pytest

from cluejr import Game, HouseRules, load_case
from cluejr.bots import make_bot
from cluejr.bots.beliefs import Beliefs
from cluejr.bots.race import weigh_guess
from cluejr.bots.wrong_guesses import Trust, read_guesses, wrong_guesses
from cluejr.rules.actions import Accuse
from cluejr.rules.notepad import Notepad
from tests.support.drawing import peek_turn

TOY, CAKE = load_case("toy"), load_case("cake")
ANSWER = Accuse("plum", "t-rex", "11:00")
PAWNS, FURNITURE = TOY.characters, TOY.furniture


def dealt(case, players=3, second_chance=False):
    """The last pawn did it, with the first label of each colour. The others lie in order."""
    whites, yellows = ([*c.labels[1:], *["blank"] * c.blanks] for c in (case.white, case.yellow))
    under = dict(zip(case.pieces, [*whites, case.marker, *yellows], strict=True))
    deal = {"white": case.white.labels[0], "yellow": case.yellow.labels[0], "under": under}
    return Game(case, players, deal=deal, house_rules=HouseRules(second_chance=second_chance))


def lift(game, *hands):
    """Each seat lifts its pieces, turn about, and then its first piece again."""
    for turn in range(max(map(len, hands))):
        for hand in hands:
            peek_turn(game, hand[turn if turn < len(hand) else 0])
    return game


def accuse(game, answer):
    game.play("roll", face="white")
    game.play(f"peek {game.view(game.to_move).lifted[game.to_move][0]}")
    game.play(Accuse(*answer))
    return game


def after_a_near_miss(answer):
    """Seat 0 has lifted all but one pawn. Seat 1 has two white labels left, and no yellow seen."""
    mine = ["plum", *PAWNS[:3], "peacock"]
    return accuse(lift(dealt(TOY), [*PAWNS[1:], *FURNITURE], mine, ["plum"]), answer)


def test_the_odds_are_those_of_trying_every_deal():
    mine, hands = CAKE.pieces[:2] + CAKE.furniture[:4], [CAKE.pieces[3:11], CAKE.pieces[1:9]]
    game = lift(dealt(CAKE, second_chance=True), *hands, mine)
    guesses = [("plum", "2:00", "apple-juice"), ("plum", "1:00", "lemonade")]
    view = accuse(accuse(game, guesses[0]), guesses[1]).view(2)

    def orders(pieces, bases):
        for middle, *rest in set(permutations(bases)):
            under = dict(zip(pieces, rest, strict=True))
            agrees = all(
                view.notepad.sightings.get(piece, under[piece]) == under[piece] for piece in under
            )
            if agrees and middle not in ("blank", "crumbs"):
                yield middle, under

    expected = Counter()
    yellows = list(orders(CAKE.furniture, [*CAKE.yellow.labels, "blank", "blank"]))
    for white, pawns in orders(CAKE.characters, [*CAKE.white.labels, "blank", "crumbs"]):
        for yellow, furniture in yellows:
            answer = next(pawn for pawn in pawns if pawns[pawn] == "crumbs"), white, yellow
            chance = answer not in guesses
            for hand, guess in zip(hands, guesses, strict=True):
                left = Notepad(CAKE, {p: (pawns | furniture)[p] for p in hand}).solutions()
                careful = (guess in left) * min(1, 4 / len(left)) ** 2 / len(left)
                chance *= 0.8 * careful + 0.2 * 0.15
            expected[answer] += chance
    shares = {answer: n / expected.total() for answer, n in expected.items() if n}
    assert read_guesses(view, wrong_guesses(view), Trust(wild=0.2)).odds == pytest.approx(shares)


def test_a_near_miss_gives_away_the_colour_that_the_accuser_had_finished():
    view = after_a_near_miss(("plum", "race-car", "11:00")).view(1)
    beliefs = Beliefs(view, Trust())
    assert len(view.solutions()) == 14
    assert beliefs.odds()[ANSWER] == pytest.approx(0.5, abs=0.01)
    assert beliefs.needed == ("green",)


def test_a_guess_that_the_accusers_own_notepad_ruled_out_tells_nothing():
    view = after_a_near_miss(("plum", "teddy-bear", "3:00")).view(1)
    beliefs = Beliefs(view, Trust())
    assert list(beliefs.odds().values()) == pytest.approx([1 / 14] * 14)
    assert beliefs.needed == view.notepad.needed


def test_after_a_wild_guess_that_looked_careful_it_still_finds_the_answer():
    game = lift(dealt(TOY, 2, second_chance=True), [*PAWNS[1:], *FURNITURE], ["plum", *PAWNS[:5]])
    accuse(game, ("plum", "race-car", "3:00"))
    master = make_bot("master", 1)
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        game.play(master.choose(view) if seat else view.options()[0])
    assert game.winner == 1


def at_even_odds(rivals_hand):
    game = lift(dealt(TOY, 2, second_chance=True), [*PAWNS[1:], *FURNITURE], rivals_hand)
    game.play("roll", face="white")
    game.play("peek plum")
    return game.view(0)


def test_a_guess_is_worth_less_when_a_wrong_one_would_give_a_rival_what_they_lack():
    has_what_it_lacks, lacks_the_same = PAWNS, FURNITURE
    helped, not_helped = (
        weigh_guess(at_even_odds(hand), Trust()) for hand in (has_what_it_lacks, lacks_the_same)
    )
    assert helped.guessing < not_helped.guessing - 0.2
