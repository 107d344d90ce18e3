"""Every limit and waiting time, as `docs/hosting.md` states them."""

from dataclasses import dataclass

DAY = 24 * 3600


@dataclass(frozen=True)
class Rate:
    burst: float
    per_second: float


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 8 * 1024
    case_bytes: int = 1024 * 1024
    casebook_bytes: int = 5 * 1024 * 1024
    """All that a browser can store."""
    backup_bytes: int = 256 * 1024 * 1024
    """More than a device's cases can come to. It is also for all that are being sent at once."""
    backup_values: int = 8_000_000
    """The JSON values in one backup."""
    messages: Rate = Rate(500, 100)
    """For each socket."""
    reactions: Rate = Rate(4, 0.5)
    """Picture messages, for each device at a table."""
    reactions_per_table: Rate = Rate(24, 3)
    wrong_codes: Rate = Rate(100, 0.05)
    """Short codes, for each address, which may be a whole school's."""
    all_wrong_codes: Rate = Rate(300, 0.2)
    """Short codes, from all addresses together."""
    new_things: Rate = Rate(2000, 0.2)
    """Tables and cases, for each address."""
    tables: int = 50_000
    cases: int = 10_000
    cases_per_device: int = 200
    classes: int = 10_000
    class_tables: int = 100
    newcomers: int = 6
    """The devices that may wait to be let in at one table."""
    sockets_per_table: int = 100
    """Its own players are let in even so."""
    sockets_per_device: int = 10
    backlog: int = 1000
    """The messages that may wait for one slow socket."""
    listed_tables: int = 200
    listed_results: int = 12
    read_results: int = 25
    """The finished games that one request reads into a casebook."""

    hello_seconds: float = 10
    silence_seconds: float = 30
    away_seconds: float = 60
    idle_seconds: float = 180
    stuck_seconds: float = 90
    """How long a table of a class does nothing before its teacher is told."""
    unload_seconds: float = 300
    lobby_seconds: float = DAY
    pass_seconds: float = DAY
    short_code_seconds: float = 240
    """How long a short code works after a screen last said that it is on show."""
    newcomer_seconds: float = 10
    """How long a newcomer is asked about after her device last said that she is waiting."""
    tick_seconds: float = 1
    """How often waiting times are checked, and servers tell each other that they live."""
    expiry_seconds: float = 3600
