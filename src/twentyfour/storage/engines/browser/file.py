"""The database file, in the memory of one tab. A commit to it is not yet safe: see `worker.py`."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from twentyfour.base.text import t
from twentyfour.storage.engines.sqlite.connecting import connect
from twentyfour.storage.engines.sqlite.errors import from_sqlite
from twentyfour.storage.errors import DamagedData, StorageError
from twentyfour.storage.migrations import schema


class MemoryFile:
    """Opening raises StorageError. The rest raise SQLite's own errors."""

    def __init__(self, path: str) -> None:
        self.connection = connect(path)
        try:
            self._prepare()
        except sqlite3.Error as error:
            self.close()
            raise DamagedData() if _is_damage(error) else from_sqlite(error) from error
        except StorageError:
            self.close()
            raise

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            yield self.connection

    def reading_apart(self) -> AbstractContextManager[sqlite3.Connection]:
        """Nothing else can run meanwhile, so the one connection will do."""
        return nullcontext(self.connection)

    def wipe(self, may_hold_up_play: bool) -> int:
        """There is no log and no copy to clear, so only the rebuild is ever owed."""
        db = self.connection
        if not db.execute("SELECT vacuum_owed FROM site").fetchone()[0]:
            return 0
        if not may_hold_up_play:
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            return int(db.execute(query).fetchone()[0])
        db.execute("VACUUM")
        db.execute("UPDATE site SET vacuum_owed = 0, checkpoint_owed = 0, copies_owed = 0")
        return 0

    def expire_copies(self, now: float) -> None:
        pass

    def rows_changed(self) -> int:
        return self.connection.total_changes

    def close(self) -> None:
        self.connection.close()

    def _prepare(self) -> None:
        db = self.connection
        if db.execute("PRAGMA user_version").fetchone()[0] > len(schema.MIGRATIONS):
            raise StorageError(
                t(
                    "These games were saved by a newer Twenty-Four, and have been left as they are."
                    " Go online, then try again."
                )
            )
        version = schema.require_ours(db)
        db.execute("PRAGMA journal_mode = MEMORY")
        db.execute("PRAGMA synchronous = OFF")
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA secure_delete = ON")
        if version < len(schema.MIGRATIONS):
            with self.writing():
                schema.migrate(db, version)


def _is_damage(error: sqlite3.Error) -> bool:
    return error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
