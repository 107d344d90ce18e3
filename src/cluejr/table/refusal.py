"""The one way in which a table or the server says no."""

from typing import TypedDict

from cluejr.text import say


class RefusalReply(TypedDict):
    error: str
    message: str
    key: str
    gaps: dict[str, int | str]


class Refusal(Exception):
    """Nothing has changed. `error` is the protocol's code, and names its sentence."""

    def __init__(self, error: str, **gaps: object) -> None:
        self.error = error
        self.key = f"server.{error}"
        self.gaps = {name: it if isinstance(it, int) else str(it) for name, it in gaps.items()}
        super().__init__(error)

    @property
    def message(self) -> str:
        """In English. The page has `key` and `gaps`, to say it in its own language."""
        return say(self.key, **self.gaps)

    def to_dict(self) -> RefusalReply:
        return {"error": self.error, "message": self.message, "key": self.key, "gaps": self.gaps}
