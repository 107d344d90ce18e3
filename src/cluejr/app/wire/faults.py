"""Turning whatever went wrong into plain words, and into a log line that gives nothing away."""

import logging
import traceback

from cluejr.app.ports.storage import Conflict, Unavailable
from cluejr.app.wire.codec import Damaged
from cluejr.table.refusal import Refusal

_logger = logging.getLogger(__name__)


def as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Unavailable() | Conflict():
            return Refusal("storage")
        case Damaged():
            _logger.warning("A table is damaged: %s", error)
            return Refusal("damaged")
    report(error)
    return Refusal("fault")


def report(error: BaseException) -> None:
    """Where it happened and of what kind it is, but not its message, which may quote a secret."""
    where = "".join(traceback.format_tb(error.__traceback__))
    _logger.error("Unexpected %s:\n%s", type(error).__name__, where)


def no_table(why: str) -> Refusal:
    """To a program these are all one error. `why` names the sentence for people."""
    refusal = Refusal("no-table")
    refusal.key = f"server.{why}"
    return refusal


def table_deleted() -> Refusal:
    return no_table("table-deleted")
