"""Filling an empty database from SQLite's. It is one transaction, checked before it commits."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any, NamedTuple

import psycopg

from twentyfour.base.text import t
from twentyfour.storage.connection import Connection
from twentyfour.storage.engines.postgres import tables
from twentyfour.storage.engines.postgres.address import Address
from twentyfour.storage.engines.postgres.connecting import connect
from twentyfour.storage.engines.postgres.session import naming_trouble
from twentyfour.storage.engines.postgres.statements import storable
from twentyfour.storage.engines.sqlite.blueprint import Table, blueprint
from twentyfour.storage.errors import StorageError

Row = tuple[object, ...]


class Moved(NamedTuple):
    # How many, by table.
    rows: dict[str, int]
    # False if an earlier run had done it all.
    is_new: bool


def move_in(source: Connection, address: Address) -> Moved:
    """Raises StorageError, and then the database is as it was."""
    wanted = {table.name: _digest(_rows(source, table)) for table in blueprint().tables}
    with naming_trouble(address), closing(connect(address)) as target, target.transaction():
        tables.prepare(target)
        if is_new := _is_empty(target):
            if not tables.is_alone(target):
                raise StorageError(t("A server is using that database. Stop it first."))
            _copy(source, target)
        if {table.name: _stored_digest(target, table) for table in blueprint().tables} != wanted:
            raise StorageError(
                t("The copy failed its check, so nothing was saved.")
                if is_new
                else t("That database already holds data, and has been left as it is.")
            )
    return Moved({name: count for name, (count, _) in wanted.items()}, is_new)


def _is_empty(target: psycopg.Connection[Any]) -> bool:
    names = [table.name for table in blueprint().tables if table.name != "site"]
    return not any(target.execute(f"SELECT 1 FROM {name} LIMIT 1").fetchone() for name in names)


def _copy(source: Connection, target: psycopg.Connection[Any]) -> None:
    target.execute("DELETE FROM site")
    for table in blueprint().tables:
        # The totals that triggers keep are copied too.
        target.execute(f"ALTER TABLE {table.name} DISABLE TRIGGER USER")
        with target.cursor().copy(f"COPY {table.name} ({_columns(table)}) FROM STDIN") as copy:
            for row in _rows(source, table):
                copy.write_row(row)
        target.execute(f"ALTER TABLE {table.name} ENABLE TRIGGER USER")
        target.execute(f"ANALYZE {table.name}")
    _carry_on_numbering(source, target)


def _carry_on_numbering(source: Connection, target: psycopg.Connection[Any]) -> None:
    """A browser may still hold a deleted player's number, so that must not be given out again."""
    last_given = dict(source.execute("SELECT name, seq FROM sqlite_sequence"))
    query = """SELECT table_name, column_name FROM information_schema.columns
        WHERE table_schema = current_schema() AND is_identity = 'YES'"""
    for table, column in target.execute(query).fetchall():
        (highest,) = source.execute(f"SELECT coalesce(max({column}), 0) FROM {table}").fetchone()
        number = max(highest, last_given.get(table, 0)) + 1
        target.execute(f"ALTER TABLE {table} ALTER {column} RESTART WITH {number:d}")


def _columns(table: Table) -> str:
    return ", ".join(table.columns)


def _rows(source: Connection, table: Table) -> Iterator[Row]:
    """SQLite lets text lie in a column of bytes, and bytes in one of text."""
    columns = (
        f"CAST({name} AS {kind})" if kind in ("TEXT", "BLOB") else name
        for name, kind in table.columns.items()
    )
    for row in source.execute(f"SELECT {', '.join(columns)} FROM {table.name}"):
        yield tuple(storable(value) if isinstance(value, str) else value for value in row)


def _stored_digest(target: psycopg.Connection[Any], table: Table) -> tuple[int, int]:
    # A named cursor sends a few rows at a time.
    with target.cursor("checking") as cursor:
        cursor.itersize = 5_000
        return _digest(cursor.execute(f"SELECT {_columns(table)} FROM {table.name}"))


def _digest(rows: Iterable[Row]) -> tuple[int, int]:
    """The number of rows, and a sum of their hashes, which is the same in any order."""
    count = total = 0
    for row in rows:
        count, total = (
            count + 1,
            total + int.from_bytes(hashlib.sha256(repr(row).encode()).digest()),
        )
    return count, total
