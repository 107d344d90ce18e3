"""`simulate` and `tournament`: from their arguments to a schedule, and a run of it."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from itertools import combinations
from secrets import randbelow

from cluejr.case.case import Case
from cluejr.lab.loading import BotClass, find_bot
from cluejr.lab.report import Report
from cluejr.lab.running import PATIENCE, run
from cluejr.lab.schedule import KEEP, Keep, Schedule
from cluejr.lab.standings import Standings
from cluejr.rules.arguments import CaseSource, as_case, as_whole, read_players
from cluejr.rules.house_rules import GivenRules, HouseRules, rules_for
from cluejr.text import say

FIELD = "detective"


def simulate(
    case: CaseSource,
    bots: Sequence[str | BotClass],
    games: int,
    *,
    seed: int | None = None,
    house_rules: GivenRules = None,
    executor: Executor | None = None,
    jobs: int | None = None,
    patience: float = PATIENCE,
    progress: Callable[[Report], object] = lambda report: None,
    records: str | os.PathLike[str] | None = None,
    keep: Keep = "all",
) -> Report:
    """Play `games` games between `bots`, with seats and characters rotated.

    They are played on `executor`, or in `jobs` processes of our own, or else in this thread. Only
    with `jobs` can a bot be stopped that thinks for over `patience` seconds. `progress` is shown
    the report as it grows. `records` is a folder for the games: all, or the first bot's wins or
    losses. Bad arguments raise `ValueError`; a bad bot is in the report.
    """
    case = as_case(case)
    if isinstance(bots, str) or not 2 <= len(bots) <= len(case.characters):
        raise ValueError(say("lab.bad_bots", most=len(case.characters)))
    schedule = _schedule(case, bots, seed, _rules(case, house_rules, len(bots)), keep, records)
    report, games = Report(schedule), _count("games", games)
    run(schedule, games, report, executor, _jobs(jobs), patience, progress, records)
    return report


def tournament(
    case: CaseSource,
    bots: Sequence[str | BotClass],
    games: int,
    *,
    players: int = 2,
    field: str | BotClass | None = None,
    stop_early: bool = False,
    seed: int | None = None,
    house_rules: GivenRules = None,
    executor: Executor | None = None,
    jobs: int | None = None,
    patience: float = PATIENCE,
    progress: Callable[[Standings], object] = lambda standings: None,
    records: str | os.PathLike[str] | None = None,
    keep: Keep = "all",
) -> Standings:
    """Play `games` games for each pair of `bots`: every deal twice, with the seats swapped.

    With more than two `players`, or a `field`, each bot instead plays every deal from one seat,
    and the field plays the rest: a bot with two seats could help itself. With `stop_early`, a
    match of two ends once one is shown to be better. The rest is as for `simulate`.
    """
    if isinstance(bots, str) or len(bots) < 2:
        raise ValueError(say("lab.too_few_bots"))
    if stop_early and len(bots) != 2:
        raise ValueError(say("lab.stop_early_needs_two"))
    case = as_case(case)
    seats = len(read_players(case, _count("players", players)))
    rules = _rules(case, house_rules, len(bots))
    if rules.together:
        raise ValueError(say("lab.no_team_tournament"))
    if field is None and seats == 2:
        pairs = combinations(range(len(bots)), 2)
        tables: tuple[tuple[int, ...], ...] = tuple(t for p in pairs for t in (p, p[::-1]))
        schedule = _schedule(case, bots, seed, rules, keep, records)._replace(tables=tables)
    else:
        # A head start for everyone is the field's too. Otherwise the field has none.
        shared = rules_for(case, house_rules).head_start
        if peeks := rules.head_starts:
            rules = replace(rules, head_start=(*peeks, shared if isinstance(shared, int) else 0))
        tables = tuple((bot, *[len(bots)] * (seats - 1)) for bot in range(len(bots)))
        schedule = _schedule(case, [*bots, field or FIELD], seed, rules, keep, records)
        schedule = schedule._replace(tables=tables, has_field=True)
    standings = Standings(schedule, stop_early)
    total = total_games(len(bots), games, schedule.has_field)
    run(schedule, total, standings, executor, _jobs(jobs), patience, progress, records)
    return standings


def total_games(bots: int, games: int, has_field: bool) -> int:
    """The games of a whole tournament. An odd number for each pair is rounded up."""
    return (_count("games", games) + 1) // 2 * bots * (1 if has_field else bots - 1)


def _rules(case: Case, given: GivenRules, bots: int) -> HouseRules:
    rules = rules_for(case, given)
    try:
        return rules.for_seats(bots)
    except ValueError:
        raise ValueError(say("lab.bad_head_start", bots=bots)) from None


def _schedule(
    case: Case,
    bots: Sequence[str | BotClass],
    seed: int | None,
    rules: HouseRules,
    keep: Keep,
    records: object,
) -> Schedule:
    if keep not in KEEP:
        raise ValueError(say("lab.bad_keep", choices=", ".join(KEEP)))
    if records is None and keep != "all":
        raise ValueError(say("lab.keep_needs_records"))
    for bot in bots:
        find_bot(bot)
    if seed is None:
        seed = randbelow(10**9)
    elif (whole := as_whole(seed)) is not None:
        seed = whole
    return Schedule(case, tuple(bots), seed, rules, None if records is None else keep)


def _count(name: str, number: object) -> int:
    if (whole := as_whole(number)) is None or whole < 1:
        raise ValueError(say("lab.at_least_one", name=name))
    return whole


def _jobs(jobs: int | None) -> int | None:
    return None if jobs is None else _count("jobs", jobs)
