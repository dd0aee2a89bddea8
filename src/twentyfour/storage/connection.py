"""All that the stored subjects know of a database connection. It is a part of PEP 249."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, Protocol

# An older SQLite takes no more in a statement.
_MOST_VALUES = 999


class Cursor(Protocol):
    @property
    def rowcount(self) -> int: ...
    @property
    def lastrowid(self) -> int | None: ...
    def fetchone(self) -> Any: ...
    def fetchall(self) -> list[Any]: ...
    def __iter__(self) -> Iterator[Any]: ...


class Connection(Protocol):
    """Outside `storage`, only pass it on to the functions that take it."""

    @property
    def IntegrityError(self) -> type[Exception]: ...
    def execute(self, statement: str, values: Any = ..., /) -> Cursor: ...
    def executemany(self, statement: str, rows: Iterable[Any], /) -> object: ...


def execute_for_rows(db: Connection, statement: str, rows: Sequence[Sequence[object]]) -> None:
    """`{rows}` in the statement stands for a list of values: `(?, ?), (?, ?)`."""
    if not rows:
        return
    one = f"({', '.join('?' * len(rows[0]))})"
    at_once = _MOST_VALUES // len(rows[0])
    for start in range(0, len(rows), at_once):
        some = rows[start : start + at_once]
        db.execute(statement.format(rows=", ".join([one] * len(some))), list(chain(*some)))
