"""Judging a command: the change that it makes, or a `Refusal`. The table is not touched."""

from dataclasses import replace
from random import Random

from cluejr.case.actions import Accuse
from cluejr.rules.actions import ROLL, Action, parse_action
from cluejr.rules.errors import IllegalAction
from cluejr.rules.house_rules import MAX_TURNS, HouseRules
from cluejr.rules.refusals import why_not
from cluejr.table import commands as c
from cluejr.table import finishing, guided, handover, in_class, lobby
from cluejr.table.change import Change, GameStep, Opening, Reset
from cluejr.table.dealing import next_deal
from cluejr.table.presence import Presence, acts_as_host, has_a_say, waiting, watching
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Device, Setting
from cluejr.table.table import Table


def decide(
    table: Table,
    device: Device,
    command: c.Command,
    presence: Presence,
    random: Random,
    chosen: Accuse | None = None,
) -> Change:
    """A team's opening comes without any count of turns that is slow to find.

    `chosen` is the answer that the host has waiting, for a command that may start a game.
    """
    in_class.check_command(table.setting, command)
    if isinstance(command, c.Play):
        return _play(table, device, command, random)
    setting = table.setting
    if isinstance(command, c.ChangeSeat):
        is_host = acts_as_host(setting, device, presence)
        character, to = command.character, command.to
        return Reset(lobby.change(table.case, setting, device, character, to, is_host))
    if isinstance(command, c.LobbyCommand):
        return _in_lobby(table, device, command, presence, random, chosen)
    table.playing()
    match command:
        case c.Finish():
            return finishing.step(table, device, command.seat, command.action)
        case c.Again():
            return _again(table, device, command, presence, random, chosen)
        case c.Wait():
            return Reset(lobby.wait(setting, device, command.person))
        case c.Autopilot():
            return handover.autopilot(table, device, command.seat, command.on, presence)
        case c.ClaimSeat():
            return handover.claim(table, device, command.seat)
        case c.Consent():
            return handover.consent(setting, device, command.claim, command.yes)


def step(table: Table, action: Action, random: Random) -> GameStep:
    """An action of the seat to move, person or computer. The die is thrown here."""
    game = table.playing()
    if action not in game.legal_actions():
        raise Refusal("illegal", cause=why_not(game.view(None), action))
    case = table.case
    die = guided.faces(case, game.view(None).turn) if table.setting.is_guided else case.die
    made = GameStep(str(action), random.choice(die) if action is ROLL else None)
    end = table.end_after(made)
    return made._replace(finishers=finishing.finishers(table.setting, end)) if end else made


def _play(table: Table, device: Device, command: c.Play, random: Random) -> GameStep:
    to_move = table.playing().to_move
    table.setting.own_seat(command.seat, device)
    if to_move not in (command.seat, None):
        raise Refusal("not-your-turn")
    try:
        return step(table, parse_action(command.action), random)
    except IllegalAction as error:
        raise Refusal("illegal", cause=error) from error


def _in_lobby(
    table: Table,
    device: Device,
    command: c.LobbyCommand,
    presence: Presence,
    random: Random,
    chosen: Accuse | None,
) -> Reset:
    setting = table.setting
    is_host = acts_as_host(setting, device, presence)
    if not setting.in_lobby:
        raise Refusal("started")
    match command:
        case c.Sit():
            return Reset(lobby.sit(table.case, setting, device, command, is_host))
        case c.Remove():
            return Reset(lobby.remove(setting, device, command.character, is_host))
        case _ if not is_host:
            raise Refusal("not-host")
        case c.Order():
            return Reset(lobby.order(setting, command.characters))
        case c.SetRules():
            return Reset(lobby.set_rules(setting, command))
        case c.Start():
            lined_up = lobby.line_up(setting, command.first)
            return _deal(table, replace(lined_up, chosen=chosen), presence, random)


def _again(
    table: Table,
    device: Device,
    command: c.Again,
    presence: Presence,
    random: Random,
    chosen: Accuse | None,
) -> Reset:
    if not has_a_say(table.setting, device):
        raise Refusal("not-seated")
    if not table.people_are_done:
        raise Refusal("not-over")
    in_lobby = command.do == "lobby"
    # The computer goes on standing in only for those who are still away.
    seats = tuple(
        seat._replace(autopilot=False) if in_lobby or seat.device in presence.here else seat
        for seat in table.setting.seats
    )
    # A claim names a seat by its place, which may change in the lobby.
    claims = () if in_lobby else table.setting.claims
    setting = replace(
        table.setting, seats=seats, claims=claims, in_lobby=in_lobby, solo=None, chosen=chosen
    )
    if command.admit:
        setting = lobby.admit(table.case, setting, waiting(table.setting, presence))
    return Reset(setting) if in_lobby else _deal(table, setting, presence, random)


def _deal(table: Table, setting: Setting, presence: Presence, random: Random) -> Reset:
    peeks = tuple(seat.head_start for seat in setting.seats)
    rules = setting.rules
    turns = MAX_TURNS if rules.together and rules.endless else None
    opening = Opening(
        tuple(seat.character for seat in setting.seats),
        HouseRules(peeks if any(peeks) else (), rules.second_chance, rules.together, turns),
        next_deal(table.case, setting, random).to_dict(),
    )
    onlookers = tuple(sorted(watching(setting, presence)))
    dealt = replace(setting, in_lobby=False, round=setting.round + 1, onlookers=onlookers)
    return Reset(dealt, opening=opening)
