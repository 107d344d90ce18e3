"""A table for one child alone, against a computer that suits her."""

from dataclasses import replace

from cluejr.case.case import Case, TableRules
from cluejr.learning.challenge import Match, match_at
from cluejr.table import lobby
from cluejr.table.commands import SeatChoices
from cluejr.table.person import Person
from cluejr.table.setting import Device, Setting, Solo


def solo_setting(
    case: Case, host: Device, rules: TableRules, person: Person, quick: bool
) -> Setting:
    """She starts. A team's other seat is hers too, or that of whoever sits beside her."""
    matched = person.level is None and not rules.together and not rules.head_start
    setting = Setting(host, rules, solo=Solo(quick, matched))
    setting = lobby.sit(case, setting, host, SeatChoices(person=person), is_host=True)
    if rules.together:
        partner = SeatChoices(person=replace(person, name=None))
        return lobby.sit(case, setting, host, partner, is_host=True)
    match = match_at(person.challenge)
    if not matched:
        match = Match(person.level or match.bot, rules.head_start, rules.head_start)
    setting = lobby.sit(case, setting, host, SeatChoices(bot=match.bot), is_host=True)
    for number, peeks in enumerate((match.her_head_start, match.its_head_start)):
        setting = setting.with_seat(number, setting.seats[number]._replace(head_start=peeks))
    return setting
