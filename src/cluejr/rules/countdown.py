"""How many turns a team is given: the count at which following the glow wins four games in five.

It is found by playing, so that it suits any case, table and head start. The dice are seeded, so
the count is always the same; a record holds it, so old games do not depend on this module.
"""

from bisect import bisect_right, insort
from functools import lru_cache
from random import Random

from cluejr.case.case import Case
from cluejr.rules.actions import ROLL, Move, Peek
from cluejr.rules.deal import Deal
from cluejr.rules.house_rules import MAX_TURNS, HouseRules
from cluejr.rules.leads import glow
from cluejr.rules.notepad import Notepad
from cluejr.rules.state import State
from cluejr.rules.turn import Referee

_TRIALS = 600
_WIN_RATE = 0.8
# On a vast board each move has thousands of options, so fewer games are played. Counting options
# and not seconds keeps the result the same on every machine.
_FEWEST_TRIALS = 10
_MOST_OPTIONS = 600_000


@lru_cache(maxsize=256)
def team_turns(case: Case, players: tuple[str, ...], head_start: tuple[int, ...]) -> int:
    referee = Referee(case, players, HouseRules(head_start, together=True, turns=MAX_TURNS))
    random = Random(0)
    lengths: list[int] = []
    weighed = 0
    while len(lengths) < (_TRIALS if weighed < _MOST_OPTIONS else _FEWEST_TRIALS):
        turns, options = _solve(referee, random)
        insort(lengths, turns)
        weighed += options
    wins = _WIN_RATE * len(lengths)
    return min(lengths, key=lambda turns: abs(bisect_right(lengths, turns) - wins))


def _solve(referee: Referee, random: Random) -> tuple[int, int]:
    """Follow the glow until the team is sure. Gives the turns taken and the options weighed."""
    case = referee.case
    deal, state = Deal.shuffled(case, random), State(*referee.opening())
    notepad = Notepad(case, {})
    weighed = 0
    while not notepad.answer:
        options = referee.options(state)
        weighed += len(options)
        action = random.choice(glow(case, options, notepad.unlifted, state.positions))
        if action is ROLL:
            packed, event, _ = referee.roll(state, random.choice(case.die))
        elif isinstance(action, Move):
            packed, event, _ = referee.move(state, action)
        elif isinstance(action, Peek):
            packed, event, _ = referee.peek(state, action)
        else:
            packed, event, _ = referee.end(state)
        state = State(*packed)
        if event.lifted:
            notepad = Notepad(case, {piece: deal.under[piece] for piece in state.lifted[0]})
    return max(state.turn, 1), weighed
