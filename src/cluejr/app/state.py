"""The parts of one running application, which every route and session can reach."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from cluejr.app.cases.chosen_answers import ChosenAnswers
from cluejr.app.cases.library import Library
from cluejr.app.computer.planning import Planning
from cluejr.app.joining.access import TableAccess
from cluejr.app.joining.classroom import Classroom
from cluejr.app.joining.guests import Guests
from cluejr.app.joining.invitations import Invitations
from cluejr.app.limits import Limits
from cluejr.app.limits.address_limits import AddressLimits
from cluejr.app.limits.transfers import Transfers
from cluejr.app.ports.jobs import Jobs
from cluejr.app.ports.storage import Storage
from cluejr.app.tables.log import Log
from cluejr.app.tables.registry import TableRegistry
from cluejr.app.tables.services import Services
from cluejr.app.tables.tasks import BackgroundTasks
from cluejr.app.wire import codec
from cluejr.app.wire.faults import report
from cluejr.case.case import Case


@dataclass(frozen=True)
class Options:
    public_url: str | None = None
    cases: Mapping[str, Case] = field(default_factory=dict)
    keep_days: float | None = None
    limits: Limits = field(default_factory=Limits)
    seed: str | None = None
    """For tests: deals, dice and computer players follow from it."""


class AppState:
    def __init__(
        self, options: Options, storage: Storage, jobs: Jobs, encode: codec.Encoder = codec.encode
    ) -> None:
        """A host that has a faster JSON encoder than the standard library's may give it."""
        self.options = options
        self.limits = limits = options.limits
        self.storage = storage
        self.jobs = jobs
        self.address = options.public_url
        """Where other devices can reach this host, if they can."""
        self.open_lan: Callable[[], Awaitable[None]] | None = None
        """Set by a host that can let the home network in, which gives it an `address`."""
        self.owner_token = secrets.token_urlsafe(24)
        self.log = Log(storage.logs, jobs, encode, limits.tables)
        self.library = Library(storage, options.cases, jobs, limits)
        self.answers = ChosenAnswers(storage.answers)
        self.transfers = Transfers(limits)
        self.planning = Planning(jobs)
        self.tasks = BackgroundTasks()
        services = Services(
            storage, self.log, self.planning, self.tasks, limits, encode, options.seed, self.answers
        )
        self.registry = TableRegistry(services)
        self.classroom = Classroom(services, self.registry)
        self.addresses = AddressLimits(limits)
        self.access = TableAccess(storage, self.registry, self.library.photos)
        self.guests = Guests(storage, self.registry)
        self.invitations = Invitations(
            services, self.registry, self.access, self.classroom, self.addresses
        )

    def link(self, path: str) -> str | None:
        return self.address and self.address + path

    def is_owner(self, token: str) -> bool:
        return secrets.compare_digest(token.encode(), self.owner_token.encode())

    def start(self) -> None:
        """Start the clocks. `tasks.stop` ends them."""
        self.tasks.start(self._tick())
        self.tasks.start(self._clear_up())

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(self.limits.tick_seconds)
            try:
                self.registry.tick()
            except Exception as error:  # every table's clock depends on this loop
                report(error)

    async def _clear_up(self) -> None:
        while True:
            await self.registry.expire(self.options.keep_days, await self.guests.shared_tables())
            await self.access.clear_up()
            await self.classroom.expire(self.options.keep_days)
            await self.library.photos.sweep()
            self.addresses.forget_idle()
            await asyncio.sleep(self.limits.expiry_seconds)
