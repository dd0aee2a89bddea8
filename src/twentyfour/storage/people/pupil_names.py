"""What a pupil is called away from the teacher's screens, which alone show full names."""

from collections.abc import Iterable
from typing import NamedTuple

from twentyfour.classroom.names import short_names
from twentyfour.storage.connection import Connection


class PupilName(NamedTuple):
    short_name: str
    class_name: str


def find(db: Connection, players: Iterable[int | None]) -> dict[int, PupilName]:
    """By number, for those of the players who are pupils."""
    if not (wanted := [*{player for player in players if player}]):
        return {}
    query = f"""SELECT DISTINCT id, name FROM pupils JOIN classes ON id = class
        WHERE player IN ({", ".join("?" * len(wanted))})"""
    return {
        pupil: PupilName(short_name, class_name)
        for class_id, class_name in db.execute(query, wanted).fetchall()
        for pupil, short_name in _short_names(db, class_id)
        if pupil in wanted
    }


def short(db: Connection, players: Iterable[int | None]) -> dict[int | None, str]:
    return {pupil: name.short_name for pupil, name in find(db, players).items()}


def _short_names(db: Connection, class_id: str) -> Iterable[tuple[int, str]]:
    query = """SELECT player, name FROM pupils JOIN players ON number = player
        WHERE class = ? ORDER BY player"""
    names: dict[int, str] = dict(db.execute(query, (class_id,)).fetchall())
    return zip(names, short_names([*names.values()]), strict=True)
