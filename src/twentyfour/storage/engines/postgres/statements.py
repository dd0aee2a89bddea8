"""Sending the stored subjects' statements, which are written for SQLite too, to PostgreSQL."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

import psycopg

_PLACEHOLDER = re.compile(r"'[^']*'|\?|:([a-z_]\w*)")


class Statements:
    """A `Connection`. It runs `begin` before its first statement, and not at all without one."""

    IntegrityError = psycopg.IntegrityError

    def __init__(self, connection: psycopg.Connection[Any], begin: str = "") -> None:
        self._connection, self._begin = connection, begin

    def execute(self, statement: str, values: Any = (), /) -> "Rows":
        numbered, names = _numbered(statement)
        return Rows(self._cursor().execute(numbered, _in_order(values, names)))

    def executemany(self, statement: str, rows: Iterable[Any], /) -> "Rows":
        numbered, names = _numbered(statement)
        cursor = self._cursor()
        cursor.executemany(numbered, [_in_order(values, names) for values in rows])
        return Rows(cursor)

    def _cursor(self) -> psycopg.Cursor[Any]:
        if self._begin:
            self._connection.execute(self._begin, prepare=False)
            self._begin = ""
        return self._connection.cursor()


class Rows:
    def __init__(self, cursor: psycopg.Cursor[Any]) -> None:
        self._cursor = cursor

    @property
    def rowcount(self) -> int:
        return self._cursor.rowcount

    @cached_property
    def lastrowid(self) -> int | None:
        ((number,),) = self._cursor.connection.execute("SELECT lastval()")
        return int(number)

    @property
    def description(self) -> Sequence[Sequence[Any]]:
        return self._cursor.description or ()

    def fetchone(self) -> Any:
        return self._cursor.fetchone()

    def fetchall(self) -> list[Any]:
        return self._cursor.fetchall()

    def __iter__(self) -> Iterator[Any]:
        return iter(self.fetchall())


def storable(text: str) -> str:
    """PostgreSQL's text cannot hold the character 0, which a player can put in an answer."""
    return text.replace("\0", "\N{REPLACEMENT CHARACTER}")


@lru_cache(1024)
def _numbered(statement: str) -> tuple[str, list[str]]:
    """With `$1` for the first `?` or `:name`, and so on. The names are in that order."""
    numbers: dict[str, int] = {}

    def number(found: re.Match[str]) -> str:
        if found[0].startswith("'"):
            return found[0]
        return f"${numbers.setdefault(found[1] or str(len(numbers)), len(numbers) + 1)}"

    return _PLACEHOLDER.sub(number, statement), list(numbers)


def _in_order(values: Any, names: list[str]) -> list[Any]:
    listed = [values[name] for name in names] if isinstance(values, Mapping) else values
    return [storable(value) if isinstance(value, str) else value for value in listed]
