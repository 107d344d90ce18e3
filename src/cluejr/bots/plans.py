"""The planning that is done once for a case, and kept."""

from typing import NamedTuple

from cluejr.rules.case import Case

_KEPT = 16


class Plan(NamedTuple):
    distances: dict[str, dict[str, int]]


_plans: dict[Case, Plan] = {}


def prepare(case: Case) -> Plan:
    """Plan for a case. The result can be pickled, so another process may do the work."""
    return Plan({space: dict(case.board.distances(space)) for space in case.board.white_spaces})


def adopt(case: Case, prepared: Plan) -> None:
    """Have this process's bots use what `prepare` gave."""
    _plans.pop(case.bare, None)
    _plans[case.bare] = prepared
    if len(_plans) > _KEPT:
        del _plans[next(iter(_plans))]


def is_prepared(case: Case) -> bool:
    return case.bare in _plans
