"""Choosing the engine: SQLite for a data folder, and PostgreSQL for an address."""

from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from twentyfour.base.text import t
from twentyfour.storage.database import Database
from twentyfour.storage.engines.sqlite import thread_worker
from twentyfour.storage.errors import StorageError

# psycopg is an extra, so it is imported only once an address is given.
if TYPE_CHECKING:
    from twentyfour.storage.engines.postgres.address import Address

Place: TypeAlias = "Path | Address"


def read_address(url: str) -> "Address":
    """Raises StorageError."""
    try:
        from twentyfour.storage.engines.postgres.address import Address
    except ImportError:
        message = t(
            "PostgreSQL needs one more package. In Twenty-Four's folder, run: {command}",
            command="pip install '.[postgres]'",
        )
        raise StorageError(message) from None
    return Address(url)


def open_database(place: Place, may_hold_up_play: bool = False) -> Database:
    """For a folder, pass True if no server can be using it."""
    if isinstance(place, Path):
        return thread_worker.open_database(place, may_hold_up_play)
    from twentyfour.storage.engines.postgres.worker import ThreadWorker

    return Database(ThreadWorker(place))
