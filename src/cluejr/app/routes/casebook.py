"""A child's casebook, and this device's finished games. Her log is sent along, and never stored."""

import re
from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypedDict

from cluejr.app.casebook import Mystery, mysteries
from cluejr.app.cases.photos import photo_names
from cluejr.app.ports.storage import FinishedGame
from cluejr.app.routes.home import CaseCard
from cluejr.app.state import AppState
from cluejr.app.tables.listing import TableCard, children_at, cover, named_display, seats_of
from cluejr.app.tables.log import EndedGame
from cluejr.app.wire.codec import Damaged, decode_case, decoding, encode
from cluejr.app.wire.web import Request, Response, json_response
from cluejr.case.case import Case, CaseData
from cluejr.case.data import NamedDisplay
from cluejr.files import BUILT_IN
from cluejr.learning.log import CaseCopy, ChildEntry, LoggedGame
from cluejr.table.finishing import turn_at
from cluejr.table.refusal import Refusal
from cluejr.table.results import results_at
from cluejr.table.setting import Device


@dataclass
class CasebookRequest:
    child: str
    games: list[LoggedGame] = field(default_factory=list)
    """From her log: the games that she solved, and the others that have been read already."""
    copies: dict[str, Any] = field(default_factory=dict)
    """From her log: the cases that she solved, by fingerprint."""


class CasebookPage(TypedDict):
    game: str
    at: int
    answer: list[str]
    case: str
    """A key of the casebook's `cases`."""
    has_table: bool
    """Whether its recap and replay are here."""


class LineUpPlace(TypedDict):
    who: str
    game: str | None
    """That of the latest page on which this is the culprit. None for a shadow."""


class CasebookMystery(TypedDict):
    card: CaseCard
    line_up: list[LineUpPlace]
    pages: list[CasebookPage]


class CasebookCase(TypedDict):
    case: CaseData
    display: NamedDisplay


class Casebook(TypedDict):
    mysteries: list[CasebookMystery]
    cases: dict[str, CasebookCase]
    new_entries: list[ChildEntry]
    """For her log, from tables that it knew nothing of. They are in this casebook already."""
    has_unread: bool
    """Whether asking again, with those entries, may find more."""
    has_games: bool
    """Whether this device has any finished game, whoever played it."""


class FinishedCard(TableCard):
    round: int
    finishing: bool
    """Whether someone here is still looking for its answer, which the recap would give away."""


class FinishedGames(TypedDict):
    games: list[FinishedCard]
    next: int | None
    """Where the older ones begin, if there are any."""


async def casebook(state: AppState, request: Request[CasebookRequest]) -> Response[Casebook]:
    device, limits = request.device, state.limits
    sent = await request.read(CasebookRequest, limits.casebook_bytes)
    here = {_name(game): game for game in await state.storage.directory.finished_games(device)}
    known = {game.game for game in sent.games}
    unread = [game for name, game in here.items() if name not in known]
    entries: dict[str, ChildEntry] = {}
    for game in unread[: limits.read_results]:
        entries |= {it.id: it for it in await _entries_for(state, game, sent.child, device)}
    games = sent.games + [it.earlier for it in entries.values() if it.earlier]
    new = [it for it in entries.values() if not (it.copy and it.copy.fingerprint in sent.copies)]
    kept = sent.copies | {it.copy.fingerprint: it.copy.case for it in new if it.copy}
    offered = await state.library.offered_to(device)
    copies = await _without_lost_photos(state, await state.jobs.in_thread(_read_copies, kept))
    book = await state.jobs.in_thread(mysteries, games, offered, copies)
    mine = {entry.ref for entry in offered if entry.maker}
    cases = {page.case.fingerprint: page.case for mystery in book for page in mystery.pages}
    return json_response(
        Casebook(
            mysteries=[_shown(mystery, mystery.ref in mine, here) for mystery in book],
            cases={
                key: {"case": case.to_dict(), "display": named_display(case)}
                for key, case in cases.items()
            },
            new_entries=new,
            has_unread=len(unread) > limits.read_results,
            has_games=bool(here),
        )
    )


async def finished_games(
    state: AppState, request: Request[None], start: str
) -> Response[FinishedGames]:
    """Those that this device took part in, a screenful at a time."""
    if not re.fullmatch("[0-9]{1,9}", start):
        raise Refusal("not-found")
    device, cards = request.device, list[FinishedCard]()
    games = await state.storage.directory.finished_games(device)
    for place in range(int(start), len(games)):
        if len(cards) == state.limits.listed_results:
            return json_response(FinishedGames(games=cards, next=place))
        ended = await _read(state, games[place])
        if ended and device in (table := ended.table).setting.members:
            cards.append(
                {
                    **cover(table.case),
                    "code": table.code,
                    "round": games[place].round,
                    "seats": seats_of(table.setting, device),
                    "children": children_at(table.setting, device),
                    "stage": "over",
                    "updated": int(ended.at),
                    "finishing": ended.is_latest and turn_at(table, device) is not None,
                }
            )
    return json_response(FinishedGames(games=cards, next=None))


def _name(game: FinishedGame) -> str:
    """As her log names it."""
    return f"{game.code} {game.round}"


async def _read(state: AppState, game: FinishedGame) -> EndedGame | None:
    with suppress(Damaged, Refusal):  # one that is damaged, or just deleted, must not hide the rest
        return await state.log.ended(*game)
    return None


async def _entries_for(
    state: AppState, game: FinishedGame, child: str, device: Device
) -> list[ChildEntry]:
    """A game that is not hers is noted too, so that it is read only once."""
    name, ended = _name(game), await _read(state, game)
    results = results_at(ended.table, device) if ended else []
    solved = next((result["solved"] for result in results if result["child"] == child), None)
    if not (ended and solved):
        return [ChildEntry(f"read {name}", 0, earlier=LoggedGame(name, 0))]
    copy = CaseCopy(solved.fingerprint, ended.table.case.to_dict())
    return [
        ChildEntry(f"copy {copy.fingerprint}", 0, copy=copy),
        ChildEntry(f"solved {name}", 0, earlier=LoggedGame(name, int(ended.at * 1000), solved)),
    ]


def _read_copies(kept: Mapping[str, Any]) -> dict[str, Case]:
    copies = {}
    for fingerprint, data in kept.items():
        with suppress(Damaged), decoding():
            copies[fingerprint] = decode_case(encode(data))
    return copies


async def _without_lost_photos(state: AppState, copies: Mapping[str, Case]) -> dict[str, Case]:
    """A photo is deleted with the last case and table that show it. A plain drawing stands in."""
    names = {name for case in copies.values() for name in photo_names(case)}
    if not (lost := dict.fromkeys(names - (await state.library.photos.get(names)).keys(), "")):
        return dict(copies)
    return {key: replace(it, display=it.display.with_pictures(lost)) for key, it in copies.items()}


def _shown(mystery: Mystery, mine: bool, here: Container[str]) -> CasebookMystery:
    ref = mystery.ref
    return {
        "card": {**cover(mystery.case), "ref": ref, "mine": mine, "built_in": ref in BUILT_IN},
        "line_up": [{"who": who, "game": game} for who, game in mystery.line_up.items()],
        "pages": [
            {
                "game": game,
                "at": at,
                "answer": answer,
                "case": case.fingerprint,
                "has_table": game in here,
            }
            for game, at, answer, case in mystery.pages
        ],
    }
