"""Fixtures that put a test on each of the two engines. `-k "not postgres"` leaves one out."""

import os
import secrets
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.storage import trouble
from tools.postgres import Postgres, find_programs
from twentyfour.storage.database import Database
from twentyfour.storage.engines.postgres import worker
from twentyfour.storage.engines.postgres.address import Address
from twentyfour.storage.engines.postgres.connecting import connect
from twentyfour.storage.engines.postgres.session import Session
from twentyfour.storage.engines.postgres.statements import Statements
from twentyfour.storage.engines.sqlite.blueprint import blueprint
from twentyfour.storage.engines.sqlite.file import DatabaseFile
from twentyfour.storage.engines.sqlite.inline_worker import InlineWorker

# For a test of the SQLite file itself.
sqlite_only = pytest.mark.parametrize("engine", ["sqlite"])


@pytest.fixture(scope="session")
def postgres_server():
    if find_programs() is None:
        message = "PostgreSQL is not installed. On Debian: apt install postgresql"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(message)
    with Postgres(durable=False) as server:
        yield server


@pytest.fixture
def empty_postgres(postgres_server):
    """A new database with no tables, for a test that makes or changes them."""
    return Address(postgres_server.create(f"test_{secrets.token_hex(6)}"))


@pytest.fixture(scope="session")
def _shared_postgres(postgres_server):
    address = Address(postgres_server.create("shared"))
    Session(address).close()
    with connect(address) as connection:
        yield address, connection


@pytest.fixture
def postgres(_shared_postgres):
    """The address of a database that is as good as new. Emptying one is quicker than making one."""
    address, connection = _shared_postgres
    tables = [table.name for table in blueprint().tables if table.name != "site"]
    connection.execute(
        "".join(f"DELETE FROM {table};" for table in reversed(tables))
        + "SELECT setval(seqrelid, 1, false) FROM pg_sequence"
    )
    return address


@pytest.fixture(params=["sqlite", "postgres"])
def engine(request):
    return request.param


@pytest.fixture
def place(engine, request, tmp_path):
    """A data folder, and then the address of a database."""
    return tmp_path if engine == "sqlite" else request.getfixturevalue("postgres")


def open_inline(place):
    """A database with no thread."""
    is_folder = isinstance(place, Path)
    return Database(InlineWorker(DatabaseFile(place)) if is_folder else worker.InlineWorker(place))


@contextmanager
def look_into(place):
    """Another program's connection, on which each statement is committed by itself."""
    if isinstance(place, Path):
        with trouble.connect(place) as db:
            yield db
    else:
        with closing(connect(place)) as connection:
            yield Statements(connection)


def all_rows(place):
    """Everything that is stored, by table."""
    with look_into(place) as db:
        names = [table.name for table in blueprint().tables]
        return {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in names}


def is_stored(place, text):
    """In any file of a data folder, or in any row of a PostgreSQL database."""
    if isinstance(place, Path):
        return any(text.encode() in path.read_bytes() for path in place.iterdir() if path.is_file())
    values = (value for rows in all_rows(place).values() for row in rows for value in row)
    return any(text.encode() in (x if isinstance(x, bytes) else str(x).encode()) for x in values)


@contextmanager
def refusing_rows(place, table):
    """Meanwhile, every write that adds to this table fails."""
    trigger = f"CREATE TRIGGER refuse BEFORE INSERT ON {table}"
    with look_into(place) as db:
        if isinstance(place, Path):
            # An overflow, since a constraint's error would pass for a clash with another writer.
            db.execute(f"{trigger} BEGIN SELECT abs(1 << 63); END")
        else:
            body = "BEGIN RAISE disk_full; END"
            db.execute(f"CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS '{body}'")
            db.execute(f"{trigger} EXECUTE FUNCTION refuse()")
        try:
            yield
        finally:
            is_folder = isinstance(place, Path)
            db.execute("DROP TRIGGER refuse" if is_folder else "DROP FUNCTION refuse CASCADE")
