"""One server to a data folder, and a note of where it listens."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from twentyfour.storage.engines.sqlite.errors import from_sqlite

_FILE_NAME = "server.lock"


class ServerAddress(msgspec.Struct):
    port: int
    url: str
    loopback_only: bool


class FolderLock:
    """A lock that the system lets go of however the process ends."""

    def __init__(self, folder: Path) -> None:
        self._note = folder / "server.json"
        try:
            # SQLite's file locks work alike on Linux, macOS and Windows.
            self._lock = sqlite3.connect(folder / _FILE_NAME, timeout=0.5, isolation_level=None)
        except sqlite3.Error as error:
            raise from_sqlite(error) from error

    def acquire(self) -> bool:
        """False if another server has the folder."""
        try:
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return False
            raise from_sqlite(error) from error
        return True

    def close(self) -> None:
        self._lock.close()

    def last_address(self) -> ServerAddress | None:
        try:
            return msgspec.json.decode(self._note.read_bytes(), type=ServerAddress)
        except (OSError, ValueError):
            return None

    def note_address(self, address: ServerAddress) -> None:
        # Only a convenience: on a full disk the server should still start.
        if address != self.last_address():
            with suppress(OSError):
                self._note.write_bytes(msgspec.json.encode(address))


def has_server(folder: Path) -> bool:
    """Whether one is running on the folder now."""
    if not (folder / _FILE_NAME).exists():
        return False
    with closing(FolderLock(folder)) as lock:
        return not lock.acquire()
