"""Classes and their pupils. A `card` is the hash of a teacher's key."""

import secrets
from collections.abc import Callable, Sequence
from sqlite3 import Connection

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.names import short_names
from twentyfour.classroom.pupil import Pupil, SchoolClass, next_face
from twentyfour.classroom.roster.limits import MOST_PUPILS, too_many_pupils
from twentyfour.storage.people import players
from twentyfour.storage.people.erasure import erase_player, owe_wipe
from twentyfour.storage.worker import Worker

# Use is noted no more often, so that reading a report seldom writes.
_NOTE_USE_EVERY = 24 * 3600


class Classes:
    """A method that takes a pupil refuses one who is not in that class."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker

    async def create(
        self, class_id: str, card: bytes, name: str, names: Sequence[str], now: int
    ) -> SchoolClass:
        """A class that is there already is left as it is."""

        def write(db: Connection) -> None:
            query = "INSERT OR IGNORE INTO classes VALUES (?, ?, ?, ?)"
            if db.execute(query, (class_id, card, name, now)).rowcount:
                _add(db, class_id, "", names, now)

        return await self._change(class_id, write)

    async def opened_by(self, card: bytes, now: int) -> str:
        """The id of that card's class, which counts as used."""
        query = "SELECT id, used_at FROM classes WHERE card = ?"
        row = await self._worker.read(lambda db: db.execute(query, (card,)).fetchone())
        if row is None:
            raise wrong_key()
        if now - row[1] >= _NOTE_USE_EVERY:
            used = "UPDATE classes SET used_at = ? WHERE card = ?"
            await self._worker.write(lambda db: db.execute(used, (now, card)).rowcount)
        return str(row[0])

    async def exists(self, class_id: str) -> bool:
        query = "SELECT 1 FROM classes WHERE id = ?"
        return class_id.isascii() and bool(
            await self._worker.read(lambda db: db.execute(query, (class_id,)).fetchone())
        )

    async def get(self, class_id: str) -> SchoolClass:
        return await self._worker.read(lambda db: read(db, class_id))

    async def replace_card(self, class_id: str, card: bytes) -> None:
        """Whoever had the old one may have an open lesson's projector key, so that goes too."""

        def write(db: Connection) -> None:
            query = "UPDATE classes SET card = :card WHERE id = :class AND card != :card"
            if db.execute(query, {"card": card, "class": class_id}).rowcount:
                query = "UPDATE lessons SET projector_key = ? WHERE class = ? AND code IS NOT NULL"
                db.execute(query, (new_projector_key(), class_id))

        await self._worker.write(write)

    async def rename(self, class_id: str, name: str) -> SchoolClass:
        query = "UPDATE classes SET name = ? WHERE id = ?"
        return await self._change(class_id, lambda db: db.execute(query, (name, class_id)))

    async def add(
        self, class_id: str, request: str, names: Sequence[str], now: int
    ) -> tuple[list[int], SchoolClass]:
        """Also returns the pupils that this request added, now or when it was first sent."""

        def write(db: Connection) -> tuple[list[int], SchoolClass]:
            query = "SELECT player FROM pupils WHERE class = ? AND added_by = ?"
            added = [pupil for (pupil,) in db.execute(query, (class_id, request))]
            return added or _add(db, class_id, request, names, now), read(db, class_id)

        return await self._worker.write(write)

    async def change_pupil(
        self, class_id: str, pupil: int, name: str | None, gentler: bool | None
    ) -> SchoolClass:
        def write(db: Connection) -> None:
            _require_pupils(db, class_id, [pupil])
            db.execute(
                "UPDATE players SET name = coalesce(?, name) WHERE number = ?", (name, pupil)
            )
            query = "UPDATE pupils SET gentler = coalesce(?, gentler) WHERE player = ?"
            db.execute(query, (gentler, pupil))

        return await self._change(class_id, write)

    async def keep_apart(self, class_id: str, pupils: tuple[int, int], apart: bool) -> SchoolClass:
        def write(db: Connection) -> None:
            _require_pupils(db, class_id, pupils)
            db.execute(
                "INSERT OR IGNORE INTO kept_apart VALUES (?, ?)"
                if apart
                else "DELETE FROM kept_apart WHERE one = ? AND other = ?",
                sorted(pupils),
            )

        return await self._change(class_id, write)

    async def delete(self, class_id: str) -> list[str]:
        """With its pupils and all that was kept of them. Returns the ids of matches deleted."""

        def write(db: Connection) -> list[str]:
            theirs = """SELECT match FROM lesson_matches JOIN lessons ON lessons.id = lesson
                WHERE class = ?"""
            ids = db.execute(f"SELECT id FROM matches WHERE number IN ({theirs})", (class_id,))
            deleted = [match_id for (match_id,) in ids]
            db.execute(f"DELETE FROM matches WHERE number IN ({theirs})", (class_id,))
            query = "SELECT player FROM pupils WHERE class = ?"
            for (pupil,) in db.execute(query, (class_id,)).fetchall():
                erase_player(db, pupil)
            db.execute("DELETE FROM classes WHERE id = ?", (class_id,))
            owe_wipe(db)
            return deleted

        return await self._worker.write(write)

    async def unused(self, before: int) -> list[str]:
        query = "SELECT id FROM classes WHERE used_at < ?"
        rows = await self._worker.read(lambda db: db.execute(query, (before,)).fetchall())
        return [class_id for (class_id,) in rows]

    async def _change(self, class_id: str, change: Callable[[Connection], object]) -> SchoolClass:
        def write(db: Connection) -> SchoolClass:
            change(db)
            return read(db, class_id)

        return await self._worker.write(write)


def read(db: Connection, class_id: str) -> SchoolClass:
    query = """SELECT name, (SELECT id FROM lessons WHERE class = classes.id AND code IS NOT NULL)
        FROM classes WHERE id = ?"""
    if (found := db.execute(query, (class_id,)).fetchone()) is None:
        raise wrong_key()
    rows = db.execute(
        """SELECT player, name, face, gentler FROM pupils JOIN players ON number = player
        WHERE class = ? ORDER BY player""",
        (class_id,),
    ).fetchall()
    pupils = [
        Pupil(pupil, name, short, face, bool(gentler))
        for (pupil, name, face, gentler), short in zip(
            rows, short_names([row[1] for row in rows]), strict=True
        )
    ]
    query = "SELECT one, other FROM kept_apart JOIN pupils ON player = one WHERE class = ?"
    return SchoolClass(
        class_id, found[0], pupils, db.execute(query, (class_id,)).fetchall(), found[1]
    )


def new_projector_key() -> str:
    return secrets.token_hex(16)


def wrong_key() -> Refusal:
    return Refusal(
        "bad_token", t("That key does not open this class. Only a class's newest card works.")
    )


def _add(db: Connection, class_id: str, request: str, names: Sequence[str], now: int) -> list[int]:
    faces = [pupil.face for pupil in read(db, class_id).pupils]
    if len(faces) + len(names) > MOST_PUPILS:
        raise too_many_pupils(len(faces) + len(names))
    added = []
    for name in names:
        faces.append(next_face(faces))
        added.append(players.create(db, name, faces[-1], now, pupil=True))
    query = "INSERT INTO pupils (player, class, added_by) VALUES (?, ?, ?)"
    db.executemany(query, [(pupil, class_id, request) for pupil in added])
    return added


def _require_pupils(db: Connection, class_id: str, pupils: Sequence[int]) -> None:
    school_class = read(db, class_id)
    for pupil in pupils:
        school_class.pupil(pupil)
