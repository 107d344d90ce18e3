"""Running the application under uvicorn, on one address or two."""

import asyncio
import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from ipaddress import ip_address

import uvicorn

from cluejr.app.state import Options
from cluejr.server import network
from cluejr.server.arrivals import MOST_TABLETS, Arrivals
from cluejr.server.asgi import make_app
from cluejr.server.event_loop import windows_loop
from cluejr.server.host import Host
from cluejr.server.visitors import Network
from cluejr.table.refusal import Refusal

_GRACE_SECONDS = 2


class _Listener(uvicorn.Server):
    """Leaves signals alone: there may be two listeners to stop, and a store to close after."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn's own time limit would log an error, though a stuck visitor is no fault."""
        closing = asyncio.create_task(super().shutdown(sockets))
        await asyncio.wait([closing], timeout=_GRACE_SECONDS)
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await asyncio.wait([closing], timeout=0.5)
        for task in self.server_state.tasks:
            task.cancel()
        await closing


class Server:
    """Making one opens the database, and raises `CannotOpen` if it cannot."""

    def __init__(
        self,
        database: str,
        options: Options,
        listener: socket.socket,
        proxies: Sequence[Network] = (),
        find_lan: Callable[[], str | None] = network.lan_address,
        quick_tunnel: bool = False,
    ) -> None:
        """`quick_tunnel` says that the public URL is one, with its limit on requests."""
        if quick_tunnel:
            options = replace(options, limits=replace(options.limits, class_tables=MOST_TABLETS))
        self._socket = listener
        try:
            self.host = Host(database, options)
        except BaseException:
            self._socket.close()
            raise
        self.state = self.host.state
        bound, self.port = self._socket.getsockname()[:2]
        self._everywhere = ip_address(bound).is_unspecified
        self._find_lan = find_lan
        self.url = network.url_of(*network.own_address(listener))
        if self.state.address is None and network.reaches_others(bound):
            outside = find_lan() if self._everywhere else bound
            self.state.address = outside and network.url_of(outside, self.port)
        app = make_app(self.host, self._open_lan, proxies)
        self._config = uvicorn.Config(
            Arrivals(app, options.public_url) if quick_tunnel and options.public_url else app,
            lifespan="off",
            log_level="warning",
            access_log=False,  # addresses hold table codes and passes
            proxy_headers=False,
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=options.limits.message_bytes,
            ws_per_message_deflate=False,  # it would cost each socket more memory than all else
        )
        self._first = _Listener(self._config)
        self._second: tuple[uvicorn.Server, asyncio.Task[None]] | None = None

    @property
    def owner_url(self) -> str:
        return f"{self.url}/#owner={self.state.owner_token}"

    def run(self) -> None:
        """Serve until `stop`, which any thread or a signal handler may call."""
        _allow_many_sockets()
        with asyncio.Runner(loop_factory=windows_loop or self._config.get_loop_factory()) as runner:
            runner.run(self._serve())

    def stop(self) -> None:
        self._first.should_exit = True
        if self._second:
            self._second[0].should_exit = True

    async def _serve(self) -> None:
        async with self.host.running():
            await self._first.serve([self._socket])
            if self._second:
                self.stop()  # it may have been opened since
                await self._second[1]

    async def _open_lan(self) -> None:
        if (address := self._find_lan()) is None:
            raise Refusal("no-network")
        if not self._everywhere:
            sockets = [network.listen(address, self.port)]
            second = _Listener(self._config)
            self._second = second, asyncio.create_task(second.serve(sockets))
        self.state.address = network.url_of(address, self.port)


def _allow_many_sockets() -> None:
    """The usual limit on open files, 256 on macOS, is soon reached by a few classrooms."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 65_536, 10_240):
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return None
