"""The tables of a class: how its teacher's choices lay them, and what may be done at them."""

from dataclasses import dataclass, replace
from typing import Literal

from cluejr.case.case import Case, TableRules
from cluejr.learning.ladder import Step
from cluejr.table import commands as c
from cluejr.table import lobby
from cluejr.table.change import Reset
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device, InClass, Setting

WHOLE_CLASS = 0
"""The number of the table at which the whole class plays, on the teacher's screen."""


@dataclass(frozen=True, kw_only=True)
class ClassRules:
    """What the teacher chose. This is a stored format."""

    step: Step
    players: Literal[2, 3, 4]
    """How many children share a tablet."""
    together: bool
    """Whether they are a team with one notepad, or each has her own."""


def lay(case: Case, chosen: ClassRules, device: Device, place: InClass) -> Setting:
    """Nobody is put out and no team runs out of turns, so that every child gets to the answer."""
    if place.number == WHOLE_CLASS:
        # Its own deal, or it would give away the one on the tablets.
        chosen, place = replace(chosen, players=2, together=True), place._replace(seed=None)
    team = chosen.together
    rules = TableRules(second_chance=not team, together=team, endless=team)
    seats = [c.SeatChoices(step=chosen.step)] * min(chosen.players, len(case.characters))
    return replace(lobby.new_setting(case, device, rules, seats), in_class=place)


def follow(setting: Setting, switches: int) -> Reset | None:
    """Brings a table up to date with its class's pause. Older news changes nothing."""
    place = setting.in_class
    if place is None or place.number == WHOLE_CLASS or switches <= place.switches:
        return None
    return Reset(replace(setting, in_class=place._replace(switches=switches)))


def check_may_see(setting: Setting, device: Device | None) -> None:
    """The tables share a deal, so another's notepad, or its result, would give the answer away."""
    place = setting.in_class
    if place and place.seed and device != place.teacher and device not in setting.members:
        raise Refusal("class-table")


def check_not_paused(setting: Setting) -> None:
    if setting.in_class and setting.in_class.paused:
        raise Refusal("paused")


def may_change_help(setting: Setting) -> bool:
    """The tablets stay on the step that the teacher chose."""
    return setting.in_class is None or setting.in_class.number == WHOLE_CLASS


def check_command(setting: Setting, command: c.Command) -> None:
    """There is no way back to a lobby, no computer player, and nowhere to put a name."""
    if setting.in_class is None or isinstance(command, c.Start):
        return
    check_not_paused(setting)
    match command:
        case c.Play() | c.Finish() | c.Again(do="again") | c.ClaimSeat() | c.Consent():
            pass
        case c.ChangeSeat(to=c.SeatChoices(name=c.Keep.KEEP, person=None)) if may_change_help(
            setting
        ):
            pass
        case _:
            raise Refusal("not-in-class")
