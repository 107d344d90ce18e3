"""Handing a seat to the computer, or to another device. Everyone is told of each."""

from dataclasses import replace

from cluejr.table.change import Reset, SeatEvent
from cluejr.table.presence import Presence, has_a_say, may_autopilot
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Claim, Device, Setting
from cluejr.table.table import Table

MAX_CLAIMS = 12


def autopilot(table: Table, device: Device, number: int, on: bool, presence: Presence) -> Reset:
    setting = table.setting
    seat = setting.seat(number) if on else setting.own_seat(number, device)
    if seat.bot:
        raise Refusal("not-a-person")
    if not has_a_say(setting, device):
        raise Refusal("not-seated")
    if seat.autopilot == on:
        return Reset(setting)
    if on and not may_autopilot(table, number, device, presence):
        raise Refusal("not-started" if table.to_move is None else "too-soon")
    news = SeatEvent("autopilot-on" if on else "autopilot-off", number)
    return Reset(setting.with_seat(number, seat._replace(autopilot=on)), news)


def claim(table: Table, device: Device, number: int) -> Reset:
    setting = table.setting
    seat = setting.seat(number)
    if seat.bot:
        raise Refusal("not-a-person")
    if seat.device == device:
        return Reset(setting)
    if seat.first_device == device:
        return Reset(_move(setting, number, device), SeatEvent("moved", number))
    others = [claim for claim in setting.claims if (claim.seat, claim.device) != (number, device)]
    claims = (*others, Claim(table.version + 1, number, device))
    return Reset(replace(setting, claims=claims[-MAX_CLAIMS:]))


def may_answer(setting: Setting, claim: Claim, device: Device) -> bool:
    return device != claim.device and bool(setting.seats_of(device))


def consent(setting: Setting, device: Device, claim_id: int, yes: bool) -> Reset:
    claim = next((claim for claim in setting.claims if claim.id == claim_id), None)
    if claim is None:
        raise Refusal("no-claim")
    if not may_answer(setting, claim, device):
        raise Refusal("own-claim" if device == claim.device else "not-seated")
    if yes:
        return Reset(_move(setting, claim.seat, claim.device), SeatEvent("moved", claim.seat))
    claims = tuple(other for other in setting.claims if other != claim)
    return Reset(replace(setting, claims=claims), SeatEvent("claim-refused", claim.seat))


def succeed(setting: Setting, lost: Device, heir: Device) -> Reset | None:
    """The server's owner has vouched for `heir`, which gets all that `lost` held."""
    numbers = setting.seats_of(lost)
    if not numbers or lost == heir:
        return None
    for number in numbers:
        setting = _move(setting, number, heir)
    host = heir if setting.host == lost else setting.host
    return Reset(replace(setting, host=host), SeatEvent("moved", numbers[0]))


def send_away(setting: Setting, device: Device, host: Device) -> Reset | None:
    """A device will not be back. In a lobby its seats go, and in a game the computer plays them."""
    seats = tuple(
        seat._replace(autopilot=True) if seat.device == device else seat
        for seat in setting.seats
        if not (setting.in_lobby and seat.device == device)
    )
    after = replace(
        setting,
        seats=seats,
        host=host if setting.host == device else setting.host,
        claims=tuple(claim for claim in setting.claims if claim.device != device),
        queue=tuple(queued for queued in setting.queue if queued.device != device),
    )
    if after == setting:
        return None
    numbers = after.seats_of(device)
    return Reset(after, SeatEvent("autopilot-on", numbers[0]) if numbers else None)


def _move(setting: Setting, number: int, device: Device) -> Setting:
    seat = setting.seats[number]._replace(device=device, autopilot=False)
    claims = tuple(claim for claim in setting.claims if claim.seat != number)
    # A host who has moved their only seat has moved, and left at most a screen to watch on.
    host = device if list(setting.seats_of(setting.host)) == [number] else setting.host
    return replace(setting.with_seat(number, seat), claims=claims, host=host)
