"""The port for work that would hold up every table if the event loop did it."""

from collections.abc import Callable
from typing import Any, Literal, Protocol, TypeVar

T = TypeVar("T")

Queue = Literal[
    "choices", "planning", "files", "home-made choices", "home-made counts", "home-made routes"
]
"""A job should wait only for those in its own queue. The most urgent comes first.

- `choices`: a computer's move or a hint, in a built-in case. Milliseconds.
- `planning`: routes and a team's count of turns for a built-in case. Every table shares them.
- `files`: reading a file that someone has sent.
- `home-made choices`: moves and hints in any other case, on a board of ordinary size.
- `home-made counts`: a team's count for such a case, and choices on a vast board. Up to seconds.
- `home-made routes`: there may be no end of them, and a game can do without.
"""


class Jobs(Protocol):
    async def in_worker(self, queue: Queue, work: Callable[..., T], *arguments: Any) -> T:
        """It may run in another interpreter, so all that goes in and out must pickle."""

    async def in_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        """For milliseconds of work, in this interpreter. A host with no threads does it at once."""

    async def give_way(self) -> None:
        """Before a request or a new connection: wait until running tables have been answered."""
