"""The limits on making things and on guessing short codes."""

from cluejr.app.limits import Limits
from cluejr.app.limits.allowance import Allowance, Allowances
from cluejr.table.refusal import Refusal


class AddressLimits:
    def __init__(self, limits: Limits) -> None:
        self._new_things = Allowances(limits.new_things)
        self._wrong_codes = Allowances(limits.wrong_codes)
        self._all_wrong_codes = Allowance(limits.all_wrong_codes)

    def count_new_thing(self, address: str) -> None:
        if not self._new_things.take(address):
            raise Refusal("too-fast")

    def check_may_guess(self, address: str) -> None:
        """After too many wrong codes even a right one is refused, or the guessing could go on."""
        if self._wrong_codes.spent(address) or self._all_wrong_codes.left() < 1:
            raise Refusal("too-many-guesses")

    def count_wrong_guess(self, address: str) -> None:
        self._wrong_codes.take(address)
        self._all_wrong_codes.take()

    def forget_idle(self) -> None:
        self._new_things.forget_full()
        self._wrong_codes.forget_full()
