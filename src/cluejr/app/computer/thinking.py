"""A choice that is made in a worker.

The worker keeps the cases that it has been sent, with their plans and all that bots have worked
out about them. So a question names its case, and the case is sent only if it is asked for.
"""

import io
import pickle
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar

from cluejr.bots import adopt, make_bot, prepare
from cluejr.bots.plans import Plan
from cluejr.case.case import Case
from cluejr.rules.actions import Action
from cluejr.rules.game import View

T = TypeVar("T")
NO_PLAN = pickle.dumps(Plan(None))
_KEPT = 64

_cases: OrderedDict[str, tuple[Case, Plan]] = OrderedDict()


class CaseNeeded:
    """The answer that means: ask again, with the case and its plan."""


def wake() -> None:
    """To run this, a worker has to start and import the bots."""


def make_plan(case: Case) -> bytes:
    """Left pickled, as the host only passes it on."""
    return pickle.dumps(prepare(case))


def choose(level: str, seed: int, view: View) -> Action:
    return make_bot(level, seed).choose(view)


def pack_view(view: View, name: str) -> bytes:
    """A view, with `name` in place of its case."""
    pickler = pickle.Pickler(packed := io.BytesIO())
    pickler.dispatch_table = {Case: lambda _: (_case_named, (name,))}
    pickler.dump(view)
    return packed.getvalue()


def answer(
    question: Callable[[View], T], view: bytes, name: str, sent: tuple[Case, bytes] | None = None
) -> T | CaseNeeded:
    if sent:
        _cases[name] = sent[0], pickle.loads(sent[1])
        if len(_cases) > _KEPT:
            _cases.popitem(last=False)
    if name not in _cases:
        return CaseNeeded()
    _cases.move_to_end(name)
    adopt(*_cases[name])
    return question(pickle.loads(view))


def _case_named(name: str) -> Case:
    return _cases[name][0]
