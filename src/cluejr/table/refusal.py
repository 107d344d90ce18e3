"""The one way in which a table or the server says no."""

from cluejr.text import say


class Refusal(Exception):
    """Nothing has changed. `error` is the protocol's code, and the key of its sentence."""

    def __init__(self, error: str, **gaps: object) -> None:
        self.error = error
        self.message = say(f"server.{error}", **gaps)
        super().__init__(error)

    def to_dict(self) -> dict[str, object]:
        return {"error": self.error, "message": self.message}
