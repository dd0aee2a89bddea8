"""Part of the migration to version 3: ideas take the place of the four kinds of hand."""

from collections.abc import Callable

from msgspec import json

from twentyfour.storage.connection import Connection

# Sums and fractions are the very hands that are now filed under those ideas. The other two kinds
# mix several ideas, and a record does not say which hands it counts, so they stay apart.
_GROUPS = {
    "sums": "sums",
    "products": "earlier-products",
    "division": "earlier-division",
    "fractions": "fractions",
}
_FIELDS = {"solved_kinds": "solved_ideas", "missed_kinds": "missed_ideas"}


def _regroup_records(db: Connection) -> None:
    for table in ("lesson_records", "pupils"):
        for row, stored in db.execute(f"SELECT rowid, record FROM {table}").fetchall():
            record = json.decode(stored)
            for old, new in _FIELDS.items():
                if counts := record.pop(old, None):
                    record[new] = {_GROUPS[kind]: count for kind, count in counts.items()}
            db.execute(f"UPDATE {table} SET record = ? WHERE rowid = ?", (json.encode(record), row))


STEPS: list[str | Callable[[Connection], None]] = [
    # A kind followed from the hand, so nothing is lost. The column now holds the idea of a right
    # answer, which is not known for the rounds so far.
    "ALTER TABLE rounds RENAME COLUMN kind TO idea",
    "UPDATE rounds SET idea = NULL",
    _regroup_records,
]
