"""A pupil as a player: which class they are in."""

from typing import NamedTuple

from twentyfour.storage.connection import Connection


class InClass(NamedTuple):
    id: str
    name: str


def class_of(db: Connection, player: int | None) -> InClass | None:
    """None for a player who is no pupil."""
    query = "SELECT id, name FROM pupils JOIN classes ON id = class WHERE player = ?"
    row = db.execute(query, (player,)).fetchone()
    return InClass(*row) if row else None
