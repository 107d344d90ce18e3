"""Reads a case's `[spaces]` table into a connected board that leads to all the furniture."""

from collections.abc import Collection, Mapping
from math import dist

from cluejr.case.board import Board, Kind, Space
from cluejr.case.case import MAX_PIECES
from cluejr.case.fields import Field, quote

MAX_SPACES = 1_000
MAX_LINKS = 5_000
"""In all, not for each space: a record may write a link at its other end."""

_EXAMPLE = 'a1 = { at = [0, 0], next = ["a2"] }'
_BESIDE = 1.5  # steps between two spaces that touch, if only at a corner

Tables = Mapping[str, Mapping[str, Field]]


def read_board(field: Field, furniture: Mapping[str, Field]) -> Board:
    """The board. The stand-in has no spaces."""
    before = len(field.problems)
    entries = field.entries(_EXAMPLE, MAX_SPACES)
    if not entries:
        if len(field.problems) == before:
            field.complain("There are no spaces.", f"Add some: {_EXAMPLE}")
        return Board(())
    tables = {id: entry.table("at", "next", "kind", "furniture") for id, entry in entries.items()}
    lists = (table["next"].value for table in tables.values())
    if (count := sum(len(ids) for ids in lists if isinstance(ids, list | tuple))) > MAX_LINKS:
        field.complain(f"There are {count:,} links.", f"The limit is {MAX_LINKS:,}.")
        return Board(())
    links, loose_ends = _read_links(tables)
    loose_ends += (id for id, entry in entries.items() if not isinstance(entry.value, Mapping))
    board = Board(_read_space(id, table, links[id], furniture) for id, table in tables.items())
    if not field.swamped:
        _check_furniture(board, furniture)
        _check_connected(board, entries, loose_ends)
    return board


def _read_links(tables: Tables) -> tuple[dict[str, tuple[str, ...]], list[str]]:
    """Each space's neighbours, and the spaces with a link that could not be read."""
    links: dict[str, set[str]] = {id: set() for id in tables}
    loose_ends = []
    for id, table in tables.items():
        field = table["next"]
        before = len(field.problems)
        if isinstance(field.value, str):
            listed = [field]
        else:
            listed = field.items('["a2"]', MAX_LINKS) if field.given else []
        for item in listed:
            if (other := item.reference(tables, "space")) and other != id:
                links[id].add(other)
                links[other].add(id)
        if len(field.problems) > before:
            loose_ends.append(id)
    order = {id: index for index, id in enumerate(tables)}
    in_order = {id: tuple(sorted(others, key=order.__getitem__)) for id, others in links.items()}
    return in_order, loose_ends


def _read_space(
    id: str, table: Mapping[str, Field], links: tuple[str, ...], furniture: Collection[str]
) -> Space:
    before = len(table["kind"].problems)
    kind: Kind = table["kind"].word("plain", "white", "yellow") if table["kind"].given else "plain"
    kind_is_clear = len(table["kind"].problems) == before
    piece = None
    if furniture and (kind == "yellow" or table["furniture"].given):
        piece = table["furniture"].reference(furniture, "furniture")
        if kind != "yellow" and kind_is_clear:
            table["furniture"].complain(
                "Only a yellow space leads to furniture.", 'Add kind = "yellow", or remove this.'
            )
    return Space(id, table["at"].point(), links, kind, piece)


def _check_furniture(board: Board, furniture: Mapping[str, Field]) -> None:
    lacking = [piece for piece in furniture if not board.spaces_of(piece)]
    # A misnamed piece, or a seventh, has been reported already.
    misnamed = sum(space.furniture == "" for space in board.spaces.values())
    if len(lacking) > misnamed + max(0, len(furniture) - MAX_PIECES):
        for piece in lacking:
            furniture[piece].complain(
                "No yellow space leads to this furniture.",
                f'Give a space kind = "yellow", furniture = {quote(piece)}.',
            )


def _check_connected(board: Board, entries: Mapping[str, Field], loose_ends: list[str]) -> None:
    loose = [board.spaces[id].at for id in loose_ends]
    for island in _islands(board):
        # Mending a link that has been reported already would probably join this one up.
        if any(dist(board.spaces[id].at, end) <= _BESIDE for id in island for end in loose):
            continue
        others = f" (nor {len(island) - 1} more linked to it)" if len(island) > 1 else ""
        entries[island[0]].complain(
            f"This space cannot be reached from the rest of the board{others}.",
            "Name it in a neighbour's next list.",
        )


def _islands(board: Board) -> list[list[str]]:
    """The linked groups of spaces other than the largest."""
    groups: list[list[str]] = []
    placed: set[str] = set()
    for space in board.spaces:
        if space not in placed:
            groups.append(list(board.distances(space)))
            placed.update(groups[-1])
    groups.remove(max(groups, key=len))
    return groups
