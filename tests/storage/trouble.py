"""Real SQLite failures, on a database of the test's own."""

import sqlite3
from contextlib import closing, contextmanager

from twentyfour.storage.database import FILE_NAME


def connect(folder):
    return closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None))


@contextmanager
def locked(folder):
    with connect(folder) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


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

    await database._worker.write(fill)


async def free_disk(database):
    await database._worker.write(lambda db: db.execute("DROP TRIGGER heavy"))
    await database._worker.write(
        lambda db: db.execute("PRAGMA max_page_count = 1000000").fetchall()
    )
