"""Classes and their pupils. A `device` is the hash of a browser's key."""

from typing import NamedTuple

from twentyfour.classroom.names import short_names
from twentyfour.classroom.pupil import Pupil, SchoolClass
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import players


class AddedPupil(NamedTuple):
    id: int
    name: str
    draft: int
    has_played: bool


class ListedClass(NamedTuple):
    id: str
    name: str
    # The hash of its card's key.
    key: bytes
    pupils: int
    used_at: int
    lesson_is_open: bool


_LISTED = """SELECT id, name, card, (SELECT count(*) FROM pupils WHERE class = classes.id), used_at,
    EXISTS (SELECT 1 FROM lessons WHERE class = classes.id AND code IS NOT NULL) FROM classes"""


def find(db: Connection, class_id: str) -> SchoolClass | None:
    query = """SELECT name, (SELECT id FROM lessons WHERE class = classes.id AND code IS NOT NULL)
        FROM classes WHERE id = ?"""
    if (found := db.execute(query, (class_id,)).fetchone()) is None:
        return None
    rows = db.execute(
        """SELECT player, name, face, deals, pace FROM pupils JOIN players ON number = player
        WHERE class = ? ORDER BY player""",
        (class_id,),
    ).fetchall()
    pupils = [
        Pupil(pupil, name, short, face, deals, pace)
        for (pupil, name, face, deals, pace), short in zip(
            rows, short_names([row[1] for row in rows]), strict=True
        )
    ]
    query = "SELECT one, other FROM kept_apart JOIN pupils ON player = one WHERE class = ?"
    return SchoolClass(
        class_id, found[0], pupils, db.execute(query, (class_id,)).fetchall(), found[1]
    )


def list_all(db: Connection) -> list[ListedClass]:
    """Oldest first."""
    query = f"{_LISTED} WHERE id NOT IN (SELECT id FROM cups) ORDER BY nth"
    return [ListedClass(*row) for row in db.execute(query)]


def on_device(db: Connection, device: bytes) -> list[ListedClass]:
    """Oldest first."""
    query = f"""{_LISTED} WHERE id IN (SELECT class FROM device_classes WHERE device = ?)
        ORDER BY nth"""
    return [ListedClass(*row) for row in db.execute(query, (device,))]


def unused(db: Connection, before: int) -> list[str]:
    return [row[0] for row in db.execute("SELECT id FROM classes WHERE used_at < ?", (before,))]


def last_used(db: Connection, class_id: str, shown: bytes) -> int | None:
    """None unless `shown` is the hash of the class's key, or a device that has the class."""
    query = """SELECT used_at FROM classes WHERE id = :id AND (card = :shown
        OR EXISTS (SELECT 1 FROM device_classes WHERE device = :shown AND class = :id))"""
    row = db.execute(query, {"id": class_id, "shown": shown}).fetchone()
    return row[0] if row else None


def create(db: Connection, class_id: str, key: bytes, now: int) -> bool:
    """False if it is there already. Its first draft names it."""
    query = """INSERT INTO classes (id, card, name, used_at, draft, nth)
        VALUES (?, ?, '', ?, -1, (SELECT coalesce(max(nth), 0) + 1 FROM classes))
        ON CONFLICT DO NOTHING"""
    return bool(db.execute(query, (class_id, key, now)).rowcount)


def take_draft(db: Connection, class_id: str, key: bytes, name: str, draft: int) -> bool:
    """False if the class has another key by now, or has had this draft or a later one."""
    query = "UPDATE classes SET name = ?, draft = ? WHERE id = ? AND card = ? AND draft < ?"
    return bool(db.execute(query, (name, draft, class_id, key, draft)).rowcount)


def rename(db: Connection, class_id: str, name: str) -> None:
    db.execute("UPDATE classes SET name = ? WHERE id = ?", (name, class_id))


def mark_used(db: Connection, class_id: str, now: int) -> None:
    db.execute("UPDATE classes SET used_at = ? WHERE id = ?", (now, class_id))


def delete(db: Connection, class_id: str) -> None:
    """With its lessons. Their matches, and the players that its pupils are, stay."""
    db.execute("DELETE FROM classes WHERE id = ?", (class_id,))


def put_on_device(db: Connection, device: bytes, class_id: str) -> None:
    db.execute(
        "INSERT INTO device_classes VALUES (?, ?) ON CONFLICT DO NOTHING", (device, class_id)
    )


def take_off_device(db: Connection, device: bytes, class_id: str) -> None:
    db.execute("DELETE FROM device_classes WHERE device = ? AND class = ?", (device, class_id))


def take_off_devices(db: Connection, class_id: str, but: bytes | None) -> None:
    db.execute("DELETE FROM device_classes WHERE class = ? AND device != ?", (class_id, but or b""))


def add_pupil(db: Connection, class_id: str, request: str, name: str, face: str, now: int) -> int:
    pupil = players.create(db, name, face, now, pupil=True)
    query = "INSERT INTO pupils (player, class, added_by) VALUES (?, ?, ?)"
    db.execute(query, (pupil, class_id, request))
    return pupil


def added_by(db: Connection, class_id: str, request: str) -> list[AddedPupil]:
    query = """SELECT player, name, draft, slowness IS NOT NULL FROM pupils
        JOIN players ON number = player WHERE class = ? AND added_by = ? ORDER BY player"""
    return [AddedPupil(*row) for row in db.execute(query, (class_id, request))]


def set_pupils_draft(db: Connection, class_id: str, request: str, draft: int) -> None:
    query = "UPDATE pupils SET draft = ? WHERE class = ? AND added_by = ?"
    db.execute(query, (draft, class_id, request))


def change_pupil(db: Connection, pupil: Pupil) -> None:
    players.change(db, pupil.id, pupil.name)
    query = "UPDATE pupils SET deals = ?, pace = ? WHERE player = ?"
    db.execute(query, (pupil.deals, pupil.pace, pupil.id))


def set_apart(db: Connection, pupils: tuple[int, int], apart: bool) -> None:
    db.execute(
        "INSERT INTO kept_apart VALUES (?, ?) ON CONFLICT DO NOTHING"
        if apart
        else "DELETE FROM kept_apart WHERE one = ? AND other = ?",
        sorted(pupils),
    )
