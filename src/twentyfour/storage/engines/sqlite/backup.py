"""A checked copy of a data folder in one SQLite file, made while a server may be using it."""

import os
import sqlite3
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from twentyfour.storage.engines.sqlite import terminal_keys, write_lock
from twentyfour.storage.engines.sqlite.connecting import connect, require_recent_sqlite
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.opening import naming_the_file, open_to_look, require_sound
from twentyfour.storage.errors import StorageError


class BackupError(Exception):
    """No backup was saved, and any older one is as it was."""


def back_up(folder: Path, file: str) -> int:
    """Returns how many games the copy holds."""
    source, target = folder / FILE_NAME, Path(os.path.realpath(file))
    try:
        require_recent_sqlite()
        if not source.is_file():
            raise _nothing_in(folder)
        _require_replaceable(file, target, source)
        # Read the keys first, so that the copy has the game for each of them.
        keys = terminal_keys.read(folder)
        with ExitStack() as opened:
            with naming_the_file(source):
                database = opened.enter_context(closing(open_to_look(source)))
                if not require_sound(database):
                    raise _nothing_in(folder)
            return _replace(target, database, keys)
    except StorageError as error:
        raise BackupError(str(error)) from error
    except (OSError, sqlite3.Error) as error:
        raise _not_saved(target, getattr(error, "strerror", None) or str(error)) from error


def _require_replaceable(as_typed: str, target: Path, source: Path) -> None:
    if as_typed.endswith(("/", os.sep)):
        raise _not_saved(target, "that names a folder, not a file")
    in_use = [f"{source}{ending}" for ending in ("", "-wal", "-shm")]
    beside = ("server.lock", "server.json", write_lock.FILE_NAME)
    in_use += [str(source.with_name(name)) for name in beside]
    if str(target) in map(os.path.realpath, in_use) or (
        target.exists() and target.samefile(source)
    ):
        raise _not_saved(target, "the data folder itself uses that file")
    if target.exists() and not target.is_file():
        raise _not_saved(target, "it is a folder or a device, not a file")
    # SQLite would later apply that -wal to the copy, and spoil it.
    if Path(f"{target}-wal").exists() and Path(f"{target}-wal").stat().st_size:
        raise _not_saved(target, "it has a -wal file, so it may be a database in use")


def _replace(target: Path, database: sqlite3.Connection, keys: list[tuple[str, bytes]]) -> int:
    # Beside the target, for the rename to be one step. Only its owner can read it.
    handle, name = tempfile.mkstemp(prefix=f"{target.name}.", suffix=".tmp", dir=target.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "r+b") as file:
            # One moment of the database, without what was deleted from it.
            database.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(draft),))
            with closing(connect(draft)) as copy:
                with copy:
                    copy.execute("BEGIN")
                    terminal_keys.pack(copy, keys)
                if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                    raise _not_saved(target, "the copy failed its check")
                (games,) = copy.execute("SELECT count(*) FROM matches").fetchone()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    return int(games)


def _nothing_in(folder: Path) -> BackupError:
    return BackupError(f"There are no saved games in {folder}. Check --data-dir.")


def _not_saved(target: Path, cause: str) -> BackupError:
    return BackupError(f"No backup was saved as {target}: {cause}.")
