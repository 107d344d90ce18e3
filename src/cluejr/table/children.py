"""Laying a table for the children whom a device remembers."""

from collections.abc import Mapping

from cluejr.case.case import Case
from cluejr.learning.challenge import Match, match_at
from cluejr.learning.child import Child
from cluejr.learning.ladder import Step
from cluejr.table import lobby
from cluejr.table.commands import SeatWishes
from cluejr.table.setting import Device, Setting, TableRules

_AT_BEDTIME: Step = 3
"""The highest step at bedtime, which should be short and calm."""


def seat_children(
    case: Case, host: Device, rules: TableRules, children: Mapping[str, Child]
) -> Setting:
    """As many as there is room for, each as her own character if the case has it free."""
    setting = Setting(host, rules)
    for id, child in list(children.items())[: len(case.characters)]:
        free = child.face in case.characters and setting.find(child.face) is None
        step = min(child.step, _AT_BEDTIME) if case.display.bedtime else child.step
        character = child.face if free else None
        wishes = SeatWishes(character=character, name=child.name, step=step, child=id)
        setting = lobby.sit(case, setting, host, wishes, is_host=True)
    return setting


def is_matched(rules: TableRules, child: Child) -> bool:
    """Whether the computer's level and the head starts are chosen to suit her."""
    return child.level is None and not rules.together and not rules.head_start


def lay_for_one(case: Case, host: Device, rules: TableRules, id: str, child: Child) -> Setting:
    """She starts. A team's other seat is hers too, or that of whoever sits beside her."""
    setting = seat_children(case, host, rules, {id: child})
    if rules.together:
        other = SeatWishes(step=setting.seats[0].step, child=id)
        return lobby.sit(case, setting, host, other, is_host=True)
    match = match_at(child.challenge)
    if not is_matched(rules, child):
        match = Match(child.level or match.bot, rules.head_start, rules.head_start)
    setting = lobby.sit(case, setting, host, SeatWishes(bot=match.bot), is_host=True)
    for number, peeks in enumerate((match.her_head_start, match.its_head_start)):
        setting = setting.with_seat(number, setting.seats[number]._replace(head_start=peeks))
    return setting
