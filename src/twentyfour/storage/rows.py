"""Many rows in one statement."""

from collections.abc import Sequence
from itertools import chain

from twentyfour.storage.connection import Connection

# An older SQLite takes no more in a statement.
_MOST_VALUES = 999


def execute_for_rows(db: Connection, statement: str, rows: Sequence[Sequence[object]]) -> None:
    """`{rows}` in the statement stands for a list of values: `(?, ?), (?, ?)`."""
    if not rows:
        return
    one = f"({', '.join('?' * len(rows[0]))})"
    at_once = _MOST_VALUES // len(rows[0])
    for start in range(0, len(rows), at_once):
        some = rows[start : start + at_once]
        db.execute(statement.format(rows=", ".join([one] * len(some))), list(chain(*some)))
