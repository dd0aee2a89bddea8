"""Opening the database file: checked, set to survive power loss, and brought up to date."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from twentyfour.base.text import t
from twentyfour.storage import schema
from twentyfour.storage.errors import DAMAGED_FILE, StorageError, from_sqlite

_LOCK_WAIT_SECONDS = 1.0


def open_file(path: Path) -> sqlite3.Connection:
    try:
        return _connect(path)
    except StorageError as error:
        message = t("{problem} The file is {path}", problem=error.message, path=str(path))
        raise StorageError(message) from error


def _connect(path: Path) -> sqlite3.Connection:
    # SQLite would take a file of one byte for an empty one, and write over it.
    with suppress(OSError):
        if path.stat().st_size == 1:
            raise StorageError(DAMAGED_FILE)
    try:
        connection = sqlite3.connect(
            path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            _prepare(connection)
        except BaseException:
            connection.close()
            raise
    except sqlite3.Error as error:
        raise from_sqlite(error) from error
    except UnicodeDecodeError as error:
        # SQLite's own message quotes the damaged bytes.
        raise StorageError(DAMAGED_FILE) from error
    return connection


def _prepare(connection: sqlite3.Connection) -> None:
    version = schema.require_ours(connection)
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise StorageError(DAMAGED_FILE)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")
    if version < len(schema.MIGRATIONS):
        schema.migrate(connection)
