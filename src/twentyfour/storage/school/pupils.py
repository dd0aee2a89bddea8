"""A pupil as a player: their class, and their key card."""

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


def without_card(db: Connection, class_id: str) -> list[int]:
    query = """SELECT player FROM pupils JOIN players ON number = player
        WHERE class = ? AND length(card) = 0"""
    return [pupil for (pupil,) in db.execute(query, (class_id,))]


def unused_keys(db: Connection, class_id: str) -> dict[int, str]:
    """By pupil, of the cards that have yet to open any device."""
    query = "SELECT player, unused_key FROM pupils WHERE class = ? AND unused_key IS NOT NULL"
    return dict(db.execute(query, (class_id,)).fetchall())


def set_unused_key(db: Connection, player: int, key: str | None) -> None:
    """It does nothing for a player who is no pupil."""
    db.execute("UPDATE pupils SET unused_key = ? WHERE player = ?", (key, player))


def take_off_devices(db: Connection, pupil: int) -> None:
    db.execute("DELETE FROM device_players WHERE player = ?", (pupil,))
