"""What the terminal calls the things of a case, and the colours in which it paints them."""

import re

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from cluejr.case.case import BLANK, Case
from cluejr.cli.terminal.plain import plain
from cluejr.rules.actions import Accuse
from cluejr.text import say

TAG_WIDTH = 5

# Each is bright enough to carry black letters, so a name reads on any terminal's background.
_PAINTS = {
    "red": "#ff6b6b",
    "yellow": "#e0a030",
    "white": "#d9d4e8",
    "green": "#5fd38a",
    "blue": "#62b0ff",
    "purple": "#bd8cff",
    "pink": "#ff94d0",
    "orange": "#ff9950",
    "brown": "#c49a76",
}


class Names:
    def __init__(self, case: Case) -> None:
        self.case = case
        colours = case.display.colours(case.characters)
        self.paint = {pawn: _PAINTS[colour] for pawn, colour in colours.items()}
        self.tags: dict[str, str] = {}
        """For each piece, a name short enough for a space of the board."""
        for piece in case.pieces:
            self.tags[piece] = self._tag(piece)

    def of(self, group: str, id: str) -> str:
        return plain(self.case.display.name(group, id)).plain

    def piece(self, id: str) -> str:
        return self.of("characters" if id in self.case.characters else "furniture", id)

    def the(self, piece: str) -> str:
        """A piece's name as it stands in a sentence."""
        name = self.piece(piece)
        return name if piece in self.case.characters else say("terminal.the", name=name)

    def badge(self, character: str) -> Text:
        return Text.assemble(("● ", self.paint[character]), (self.piece(character), "bold"))

    def under(self, piece: str, label: str) -> str:
        if label == BLANK:
            return say("terminal.blank")
        return self.of("white" if piece in self.case.characters else "yellow", label)

    def parts(self, accusation: Accuse) -> dict[str, str]:
        who, white, yellow = accusation
        return {
            "who": self.piece(who),
            "white": self.of("white", white),
            "yellow": self.of("yellow", yellow),
        }

    def answer(self, answer: Accuse) -> str:
        parts = self.parts(answer)
        if sentence := self.case.display.answer:
            return re.sub(r"\{(who|white|yellow)\}", lambda gap: parts[gap[1]], sentence)
        return say("terminal.answer", **parts)

    def _tag(self, piece: str) -> str:
        words = self.piece(piece).split() or [piece]
        if piece in self.case.characters:
            words = words[-1:]  # a surname, and not a title
        whole = [word for word in words if cell_len(word) <= TAG_WIDTH]
        stem = set_cell_size(words[0], TAG_WIDTH - 1).strip()
        numbered = [f"{set_cell_size(stem, TAG_WIDTH - 2).strip()}{n}" for n in range(2, 14)]
        return next(tag for tag in (*whole, stem, *numbered) if tag not in self.tags.values())
