"""The planning that is done once for a case, and kept."""

from array import array
from typing import NamedTuple

from cluejr.bots.routes import Routes, TooHard, best_routes
from cluejr.case.case import Case

_WORK = 25_000_000
"""A second or so. It is counted and not timed, so that every machine makes the same plan."""
_GUESSING = 1.0
"""A player who is overtaken can still guess, so a route should narrow the answers down early."""
_KEPT = 16


class Plan(NamedTuple):
    routes: Routes | None
    """None where any pawn may be moved, or where the routes are too many to work out in time."""


_plans: dict[Case, Plan] = {}


def prepare(case: Case) -> Plan:
    """Plan for a case. The result can be pickled, so another process may do the work."""
    if case.rules.move != "own":
        return Plan(None)
    try:
        routes = best_routes(case, (), _WORK, _GUESSING)
    except TooHard:
        return Plan(None)
    return Plan({stage: array("d", turns) for stage, turns in routes.items()})


def adopt(case: Case, prepared: Plan) -> None:
    """Have this process's bots use what `prepare` gave. The plan unused for longest makes room."""
    _plans.pop(case.bare, None)
    _plans[case.bare] = prepared
    if len(_plans) > _KEPT:
        _plans.pop(next(iter(_plans)), None)


def is_prepared(case: Case) -> bool:
    return case.bare in _plans


def plan_for(case: Case) -> Plan:
    """The adopted plan, or else one made now."""
    plan = _plans.get(case.bare) or prepare(case)
    adopt(case, plan)
    return plan
