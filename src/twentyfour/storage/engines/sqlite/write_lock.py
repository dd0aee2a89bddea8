"""One program at a time writes to the database or checkpoints it.

Before 3.51.3, SQLite can damage a database if one connection commits just as another begins a
checkpoint: https://sqlite.org/wal.html#walresetbug. Its own write lock does not cover checkpoints,
and any commit may end in one. The server, the terminal and the commands all share the file.
"""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from twentyfour.storage.engines.sqlite.connecting import connect

FILE_NAME = "write.lock"


class WriteLock:
    """An empty database, whose lock the system lets go of however the process ends."""

    def __init__(self, database: Path) -> None:
        path = database.resolve().with_name(FILE_NAME)
        self._lock = connect(path)
        _give_to_folders_owner(path)
        try:
            self._lock.execute("PRAGMA journal_mode = MEMORY")
        except sqlite3.Error:
            self._lock.close()
            raise

    @contextmanager
    def held(self) -> Iterator[None]:
        """Waits as long as the database itself would, and then fails in the same way."""
        self._lock.execute("BEGIN IMMEDIATE")
        try:
            yield
        finally:
            self._lock.rollback()

    def close(self) -> None:
        self._lock.close()


def _give_to_folders_owner(path: Path) -> None:
    """If a command run with sudo left the lock file to root, the service could not use it."""
    if sys.platform != "win32" and os.geteuid() == 0:
        with suppress(OSError):
            folder = path.parent.stat()
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)
