"""The schema as the migrations leave it. PostgreSQL's is built from this, so it cannot drift."""

from contextlib import closing
from functools import cache
from graphlib import TopologicalSorter
from sqlite3 import Connection
from typing import NamedTuple

from twentyfour.storage.engines.sqlite.connecting import connect
from twentyfour.storage.migrations import schema


class Table(NamedTuple):
    name: str
    statement: str
    # Each one's declared type, by name.
    columns: dict[str, str]


class Blueprint(NamedTuple):
    # Each comes after those that it refers to.
    tables: list[Table]
    indexes: list[str]
    triggers: list[str]


@cache
def blueprint() -> Blueprint:
    with closing(connect(":memory:")) as db:
        schema.migrate(db, 0)
        tables = _statements(db, "table")
        query = 'SELECT "table" FROM pragma_foreign_key_list(:name) WHERE "table" != :name'
        parents = {name: [x for (x,) in db.execute(query, {"name": name})] for name in tables}
        columns = "SELECT name, type FROM pragma_table_info(?)"
        return Blueprint(
            [
                Table(name, tables[name], dict(db.execute(columns, (name,))))
                for name in TopologicalSorter(parents).static_order()
            ],
            [*_statements(db, "index").values()],
            [*_statements(db, "trigger").values()],
        )


def _statements(db: Connection, kind: str) -> dict[str, str]:
    query = "SELECT name, sql FROM sqlite_master WHERE type = ? AND name NOT LIKE 'sqlite%'"
    return dict(db.execute(query, (kind,)))
