"""What one version did to a table: an entry of its log. `to_dict` is a stored format."""

from typing import Any, Literal, NamedTuple, Self

from cluejr.case.case import Case, DieFace
from cluejr.rules.deal import DealData
from cluejr.rules.game import Game
from cluejr.rules.house_rules import HouseRules
from cluejr.table.setting import Setting


class GameStep(NamedTuple):
    """One action of the game, with the face that came up if it was a roll."""

    action: str
    roll: DieFace | None = None
    hinted: bool = False
    """Whether the seat had asked for a hint."""
    finishers: tuple[int, ...] = ()
    """If it ends the game: the seats that go on to find the answer."""

    def to_dict(self) -> dict[str, Any]:
        return {key: it for key, it in self._asdict().items() if it or key == "roll"}


class FinishStep(NamedTuple):
    """What a seat did after the game's end: `peek PIECE`, `accuse …` (rightly) or `give-up`."""

    seat: int
    finish: str

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


class SeatEvent(NamedTuple):
    what: Literal["moved", "claim-refused", "autopilot-on", "autopilot-off"]
    seat: int

    def gives_a_new_player(self, seat: int | None) -> bool:
        return self.seat == seat and self.what != "claim-refused"


class Opening(NamedTuple):
    """With the table's case and the steps that follow, this is a game's record."""

    players: tuple[str, ...]
    house_rules: HouseRules
    deal: DealData

    def game(self, case: Case) -> Game:
        return Game(case, self.players, deal=self.deal, house_rules=self.house_rules)

    def to_dict(self) -> dict[str, Any]:
        return {**self._asdict(), "house_rules": self.house_rules.to_dict()}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        return cls(tuple(data["players"]), HouseRules(**data["house_rules"]), data["deal"])


class Reset(NamedTuple):
    """The table laid anew, perhaps for a new game. It is whole, so it needs no earlier entry."""

    setting: Setting
    news: SeatEvent | None = None
    opening: Opening | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "setting": self.setting.to_dict(),
            "news": self.news and self.news._asdict(),
            "opening": self.opening and self.opening.to_dict(),
        }


Change = GameStep | FinishStep | Reset


def read_change(data: dict[str, Any]) -> Change:
    if "action" in data:
        return GameStep(**data)._replace(finishers=tuple(data.get("finishers", ())))
    if "finish" in data:
        return FinishStep(**data)
    return Reset(
        Setting.from_dict(data["setting"]),
        data["news"] and SeatEvent(**data["news"]),
        data["opening"] and Opening.from_dict(data["opening"]),
    )
