"""What every connection to the saved games, or to a copy of them, has in common."""

import sqlite3
from pathlib import Path

from twentyfour.base.text import t
from twentyfour.storage.errors import StorageError

# `VACUUM INTO` came with this one.
OLDEST_SQLITE = (3, 27)
LOCK_WAIT_SECONDS = 1.0


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(
            t(
                "Twenty-Four needs SQLite {needed} or later, and this Python has {found}."
                " Install a newer Python.",
                needed=".".join(map(str, OLDEST_SQLITE)),
                found=".".join(map(str, sqlite3.sqlite_version_info)),
            )
        )


def connect(file: Path | str, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(
        file,
        timeout=LOCK_WAIT_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        uri=uri,
        # Each number of rows in a commit is another statement to prepare.
        cached_statements=512,
    )
    # Otherwise a large sort or statement spills rows into the system's temporary folder.
    connection.execute("PRAGMA temp_store = MEMORY")
    return connection
