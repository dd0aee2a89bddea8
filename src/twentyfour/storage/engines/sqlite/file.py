"""The open database file: its connections, its lock, and wiping it."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from twentyfour.storage.engines.sqlite import opening, upgrade, wiping
from twentyfour.storage.engines.sqlite.connecting import connect, require_recent_sqlite
from twentyfour.storage.engines.sqlite.errors import from_sqlite
from twentyfour.storage.engines.sqlite.write_lock import WriteLock

FILE_NAME = "twentyfour.sqlite3"

log = logging.getLogger(__name__)


class DatabaseFile:
    """Opening raises StorageError. The rest raise SQLite's own errors."""

    def __init__(self, folder: Path, may_hold_up_play: bool = False) -> None:
        require_recent_sqlite()
        self.path = path = folder / FILE_NAME
        with opening.naming_the_file(path), ExitStack() as opened:
            opening.look_over(path, maybe_served=not may_hold_up_play)
            self._lock = opened.enter_context(closing(WriteLock(path)))
            self.connection = opened.enter_context(closing(connect(path)))
            with self._lock.held():
                opening.prepare(self.connection, path)
            self._opened = opened.pop_all()
        self.expire_copies(time.time())
        # The last program may have been killed just after a deletion.
        self.wipe_or_warn(may_hold_up_play)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, committed unless the block raises."""
        with self._lock.held(), self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            yield self.connection

    @contextmanager
    def reading_apart(self) -> Iterator[sqlite3.Connection]:
        """One moment of the database, on a connection of its own, for any thread."""
        with closing(connect(self.path)) as connection:
            connection.execute("PRAGMA query_only = ON")
            connection.execute("BEGIN")
            yield connection

    def wipe(self, may_hold_up_play: bool) -> int:
        return wiping.wipe(self.connection, self.path, self._lock, may_hold_up_play)

    def wipe_or_warn(self, may_hold_up_play: bool) -> None:
        try:
            self.wipe(may_hold_up_play)
        except sqlite3.Error as error:
            log.warning("Deleted names will be wiped from the file later. %s", from_sqlite(error))

    def expire_copies(self, now: float) -> None:
        upgrade.delete_copies(self.path, made_before=now - upgrade.COPY_KEPT_DAYS * 24 * 3600)

    def rows_changed(self) -> int:
        return self.connection.total_changes

    def close(self) -> None:
        # This needs no lock of ours: SQLite checkpoints on closing only if nobody else is there.
        self._opened.close()
