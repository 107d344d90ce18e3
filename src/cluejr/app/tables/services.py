"""What every live table shares."""

from random import Random, SystemRandom
from typing import NamedTuple

from cluejr.app.cases.chosen_answers import ChosenAnswers
from cluejr.app.computer.planning import Planning
from cluejr.app.limits import Limits
from cluejr.app.ports.storage import Storage
from cluejr.app.tables.log import Log
from cluejr.app.tables.tasks import BackgroundTasks
from cluejr.app.wire.codec import Encoder
from cluejr.table.table import Table

_DICE = SystemRandom()


class Services(NamedTuple):
    storage: Storage
    log: Log
    planning: Planning
    tasks: BackgroundTasks
    limits: Limits
    encode: Encoder
    seed: str | None
    answers: ChosenAnswers

    def chance(self, table: Table) -> Random:
        """For the deal, die and computer's choice that make a table's next version."""
        if self.seed is None:
            return _DICE
        # It keeps no state, so that a test goes the same way across restarts, beside any other.
        return Random(f"{self.seed} {table.setting.host} {table.version}")
