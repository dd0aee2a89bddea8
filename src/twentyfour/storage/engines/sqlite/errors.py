"""SQLite's errors, in words that say what to do."""

import sqlite3

from twentyfour.base.text import t
from twentyfour.storage.errors import (
    DISK_FULL,
    DamagedData,
    FolderUnwritable,
    StorageError,
    UnexpectedFault,
)

DAMAGED_FILE = t(
    "The file of saved games is damaged. It has been left as it is:"
    " restore a backup, or move it away to start afresh."
)
_LOCKED = t("Another program has locked the saved games. Close it, then try again.")
_NOT_WRITABLE = t("The data folder cannot be written to. Check its permissions, or choose another.")
_MESSAGES = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_IOERR: t("The disk would not take that, so it was not saved. It may be full."),
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_READONLY: _NOT_WRITABLE,
    sqlite3.SQLITE_CANTOPEN: _NOT_WRITABLE,
    sqlite3.SQLITE_PERM: _NOT_WRITABLE,
}


def from_sqlite(error: sqlite3.Error) -> StorageError:
    # Python's own complaint of text that it cannot decode. It quotes the text, which may be a name.
    if isinstance(error, sqlite3.OperationalError) and not _family(error):
        return DamagedData()
    if _family(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return StorageError(DAMAGED_FILE)
    message = _MESSAGES.get(_family(error))
    return FolderUnwritable(message) if message else UnexpectedFault(str(error))


def affects_every_job(error: Exception) -> bool:
    """Whether any other work would have failed in the same way."""
    return _family(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def _family(error: Exception) -> int:
    # The low byte of an extended result code.
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
