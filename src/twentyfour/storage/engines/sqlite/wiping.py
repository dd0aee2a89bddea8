"""Clearing out what deletions leave behind in the data folder.

SQLite zeroes a deleted row, but older copies lie in the write-ahead log, and now and then in the
spare room of a page that the row was once moved from. Only rebuilding the file reaches those.
A deletion's own commit notes in `site` which steps are needed, so they still run after a crash.
"""

from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from twentyfour.storage.engines.sqlite.upgrade import delete_copies
from twentyfour.storage.engines.sqlite.write_lock import WriteLock

# A file this small is rebuilt in about the time of a few commits.
SMALL_FILE = 4 * 1024 * 1024
_READER_WAIT_MS = 50


def wipe(db: Connection, path: Path, lock: WriteLock, may_hold_up_play: bool) -> int:
    """Returns the file's size if its rebuild was put off, and otherwise 0."""
    if not any(_owed(db)):
        return 0
    with lock.held():
        # Read it again, since another program may have deleted more, or wiped it all.
        copies_owed, checkpoint_owed, vacuum_owed = _owed(db)
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        size: int = db.execute(query).fetchone()[0]
        put_off = vacuum_owed and size > SMALL_FILE and not may_hold_up_play
        try:
            if copies_owed and delete_copies(path):
                db.execute("UPDATE site SET copies_owed = 0")
            if vacuum_owed and not put_off:
                _rebuild(db, path.parent)
                db.execute("UPDATE site SET vacuum_owed = 0, checkpoint_owed = 1")
                checkpoint_owed = True
        finally:
            # A disk with no room for a rebuild still has room for this.
            if checkpoint_owed and _empty_the_wal(db):
                db.execute("UPDATE site SET checkpoint_owed = 0")
    return size if put_off else 0


def _owed(db: Connection) -> list[int]:
    return [*db.execute("SELECT copies_owed, checkpoint_owed, vacuum_owed FROM site").fetchone()]


def _rebuild(db: Connection, folder: Path) -> None:
    """SQLite works on a copy of the whole file, which may be too large for memory.

    So the copy goes in the data folder. It stays in memory only where SQLite cannot be told that:
    the folder's name is not UTF-8, or the pragma was left out when SQLite was built.
    """
    with suppress(UnicodeEncodeError):
        db.execute("PRAGMA temp_store_directory = '{}'".format(str(folder).replace("'", "''")))
        if db.execute("PRAGMA temp_store_directory").fetchone():
            db.execute("PRAGMA temp_store = FILE")
    try:
        db.execute("VACUUM")
    finally:
        db.execute("PRAGMA temp_store = MEMORY")
        # That setting applies to the whole process.
        db.execute("PRAGMA temp_store_directory = ''")


def _empty_the_wal(db: Connection) -> bool:
    """False if a long read or a backup is using it. Waiting for those would hold up moves."""
    (usual_ms,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute(f"PRAGMA busy_timeout = {_READER_WAIT_MS}")
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {usual_ms}")
