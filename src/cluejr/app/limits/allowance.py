"""How often something may be done."""

import time

from cluejr.app.limits import Rate


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = rate.burst
        self._at = time.monotonic()

    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        return self._left

    def take(self) -> bool:
        if self.left() < 1:
            return False
        self._left -= 1
        return True


class Allowances:
    """An allowance for each address."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._each: dict[str, Allowance] = {}

    def take(self, address: str) -> bool:
        return self._each.setdefault(address, Allowance(self._rate)).take()

    def spent(self, address: str) -> bool:
        return address in self._each and self._each[address].left() < 1

    def forget_full(self) -> None:
        self._each = {who: a for who, a in self._each.items() if a.left() < self._rate.burst}
