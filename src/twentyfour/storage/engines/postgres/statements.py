"""Sending the stored subjects' statements, which are written for SQLite too, to PostgreSQL."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any

import psycopg

_PLACEHOLDER = re.compile(r"'[^']*'|\?|:([a-z_]\w*)")


class Statements:
    """A `Connection`. It runs `begin` before its first statement, and not at all without one."""

    IntegrityError = psycopg.IntegrityError

    def __init__(
        self,
        connection: psycopg.Connection[Any],
        begin: str = "",
        before_each: Callable[[], None] = lambda: None,
    ) -> None:
        self._connection, self._begin, self._before_each = connection, begin, before_each

    def execute(self, statement: str, values: Any = (), /) -> "Rows":
        self._before_each()
        if self._begin:
            self._connection.execute(self._begin, prepare=False)
            self._begin = ""
        numbered, names = _numbered(statement)
        return Rows(self._connection.execute(numbered, _in_order(values, names)))

    def executemany(self, statement: str, rows: Iterable[Any], /) -> None:
        # Not psycopg's, which is a pipeline. The server does not count a process that freezes in
        # one as idle, and so would let it keep its locks.
        for values in rows:
            self.execute(statement, values)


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
