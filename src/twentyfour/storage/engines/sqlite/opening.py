"""Opening the database file: checked, set to survive power loss, and brought up to date."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from twentyfour.base.text import t
from twentyfour.storage.engines.sqlite import terminal_keys
from twentyfour.storage.engines.sqlite.connecting import connect
from twentyfour.storage.engines.sqlite.errors import DAMAGED_FILE, from_sqlite
from twentyfour.storage.engines.sqlite.folder_lock import has_server
from twentyfour.storage.engines.sqlite.upgrade import upgrade
from twentyfour.storage.errors import StorageError
from twentyfour.storage.migrations import schema

# A commit returns only when it is on the disk.
SYNCHRONOUS = "FULL"


def look_over(path: Path, maybe_served: bool) -> None:
    """Refuses a file that writing could harm, or an older one that a server is still using."""
    _require_start_of_file(path)
    if not _size(path):
        return
    with closing(open_to_look(path)) as looking:
        is_older = 0 < require_sound(looking) < len(schema.MIGRATIONS)
    if is_older and maybe_served and has_server(path.parent):
        raise StorageError(
            t("An older Twenty-Four is still running on these saved games. Stop it first.")
        )


def open_to_look(path: Path) -> sqlite3.Connection:
    """For reading only. It makes no file, and closing it leaves the file and its -wal alone."""
    _require_start_of_file(path)
    # Closing a writable connection would merge the -wal into the file. But with no -wal, a
    # read-only connection would leave an empty one behind.
    mode = "ro" if _wal(path).exists() else "rw"
    address = f"file:{quote(os.fsencode(path.resolve()))}?mode={mode}"
    return connect(address, uri=True)


def require_sound(connection: sqlite3.Connection) -> int:
    """The file's version. This checks the file's structure, and not the values in it."""
    version = schema.require_ours(connection)
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise StorageError(DAMAGED_FILE)
    return version


@contextmanager
def naming_the_file(path: Path) -> Iterator[None]:
    """Trouble in the block becomes a StorageError that says which file is meant."""
    try:
        yield
    except (StorageError, sqlite3.Error, UnicodeDecodeError) as error:
        if isinstance(error, sqlite3.Error):
            problem = from_sqlite(error).message
        else:
            # SQLite's own message cannot be decoded when it quotes damaged bytes.
            problem = error.message if isinstance(error, StorageError) else DAMAGED_FILE
        message = t("{problem} The file is {path}", problem=problem, path=str(path))
        raise StorageError(message) from error


def _require_start_of_file(path: Path) -> None:
    # SQLite would take either of these for a new database, and discard what is there.
    if _size(_wal(path)) and not _size(path):
        raise StorageError(
            t(
                "The file of saved games is missing or damaged, and its -wal file has been left"
                " as it is. Move both away, then restore a backup or start afresh."
            )
        )
    if _size(path) == 1:
        raise StorageError(DAMAGED_FILE)


def _wal(path: Path) -> Path:
    # SQLite follows a link, and keeps the -wal beside the real file.
    return Path(f"{os.path.realpath(path)}-wal")


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def prepare(connection: sqlite3.Connection, path: Path) -> None:
    """Call it under the write lock."""
    version = schema.require_ours(connection)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")
    # What is deleted is overwritten, so that a deleted player's name does not linger.
    connection.execute("PRAGMA secure_delete = ON")
    if version < len(schema.MIGRATIONS):
        upgrade(connection, path)
    terminal_keys.unpack(connection, path.parent)
