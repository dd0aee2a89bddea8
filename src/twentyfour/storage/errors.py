"""Trouble with the data folder, in words that say what to do."""

import sqlite3


class StorageError(Exception):
    """Nothing was saved, and nothing that was saved before is harmed. Fit to show a player."""


class PlayedElsewhere(StorageError):
    def __init__(self) -> None:
        super().__init__("This game has moved on in another window. Open it again to catch up.")


_DAMAGED = (
    "The file of saved games is damaged. It has been left as it is:"
    " restore a backup, or move it away to start afresh."
)
_LOCKED = "Another program has locked the saved games. Close it, then try again."
_NOT_WRITABLE = "The data folder cannot be written to. Check its permissions, or choose another."
_MESSAGES = {
    sqlite3.SQLITE_FULL: "The disk is full, so that was not saved. Free some space, then go on.",
    sqlite3.SQLITE_IOERR: "The disk would not take that, so it was not saved. It may be full.",
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_READONLY: _NOT_WRITABLE,
    sqlite3.SQLITE_CANTOPEN: _NOT_WRITABLE,
    sqlite3.SQLITE_PERM: _NOT_WRITABLE,
}


def damaged() -> StorageError:
    return StorageError(_DAMAGED)


def explain(error: sqlite3.Error) -> StorageError:
    fallback = f"The saved games could not be used: {error}."
    return StorageError(_MESSAGES.get(_family(error), fallback))


def is_everyones_trouble(error: Exception) -> bool:
    """Whether any other work would have failed in the same way."""
    return _family(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def _family(error: Exception) -> int:
    # The low byte of an extended result code.
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
