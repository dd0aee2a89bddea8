"""Real SQLite failures, on a database of the test's own."""

import shutil
import sqlite3
from contextlib import closing, contextmanager

from twentyfour.storage.engines.sqlite.file import FILE_NAME


def connect(folder):
    return closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None))


@contextmanager
def locked(folder):
    with connect(folder) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def copy_as_if_killed(folder, statement):
    """A new data folder, in which what the statement did is only in the -wal."""
    (killed := folder / "killed").mkdir()
    with connect(folder) as db:
        db.execute(statement)
        for name in (FILE_NAME, f"{FILE_NAME}-wal"):
            shutil.copy(folder / name, killed)
    return killed


def stored_bytes(folder):
    """Every file but the -shm, which is only an index to the -wal."""
    files = (path for path in folder.iterdir() if path.is_file())
    return {path.name: path.read_bytes() for path in files if not path.name.endswith("-shm")}


async def fill_disk(database):
    """From now on every new log entry needs more room than the file may take."""

    def fill(db):
        db.execute("CREATE TABLE IF NOT EXISTS ballast (bytes)")
        db.execute(
            "CREATE TEMP TRIGGER heavy AFTER INSERT ON log"
            " BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END"
        )
        # SQLite takes this to mean the file's present size.
        db.execute("PRAGMA max_page_count = 1")

    await database.write(fill)


async def free_disk(database):
    await database.write(lambda db: db.execute("DROP TRIGGER heavy"))
    await database.write(lambda db: db.execute("PRAGMA max_page_count = 1000000").fetchall())
