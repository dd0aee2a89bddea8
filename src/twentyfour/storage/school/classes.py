"""Classes and their pupils. A `device` is the hash of a browser's key."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.names import short_names
from twentyfour.classroom.pupil import Pupil, SchoolClass, next_face
from twentyfour.classroom.roster.limits import MOST_PUPILS, too_many_pupils
from twentyfour.storage import key_cards
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import players
from twentyfour.storage.people.erasure import erase_player, owe_wipe
from twentyfour.storage.transactions import Transactions

# Use is noted no more often, so that reading a report seldom writes.
_NOTE_USE_EVERY = 24 * 3600


class ListedClass(NamedTuple):
    id: str
    name: str
    # The hash of its card's key.
    card: bytes
    pupils: int
    used_at: int
    lesson_is_open: bool


_LISTED = """SELECT id, name, card, (SELECT count(*) FROM pupils WHERE class = classes.id), used_at,
    EXISTS (SELECT 1 FROM lessons WHERE class = classes.id AND code IS NOT NULL) FROM classes"""


class Classes:
    """A method that takes a pupil refuses one who is not in that class.

    `shown` is the hash of a card's key, or a device. A `draft` counts the sendings of one form,
    which may have been edited after a reply was lost: the highest stands, whichever came first.
    """

    def __init__(self, worker: Transactions) -> None:
        self._worker = worker

    async def create(
        self,
        class_id: str,
        card: key_cards.KeyCard,
        name: str,
        names: Sequence[str],
        now: int,
        device: bytes | None = None,
        draft: int = 0,
    ) -> SchoolClass:
        """A class that is there already is left as it is, unless this is a later draft of it."""

        def write(db: Connection) -> None:
            query = """INSERT OR IGNORE INTO classes (id, card, name, used_at, draft)
                VALUES (?, ?, ?, ?, -1)"""
            if db.execute(query, (class_id, card.key, name, now)).rowcount:
                key_cards.note(db, card, key_cards.Owner(class_id=class_id))
                if device:
                    _hold(db, device, class_id)
            query = "UPDATE classes SET name = ?, draft = ? WHERE id = ? AND card = ? AND draft < ?"
            if db.execute(query, (name, draft, class_id, card.key, draft)).rowcount:
                _enrol(db, class_id, "", draft, names, now)

        return await self._change(class_id, write)

    async def require(self, class_id: str, shown: bytes, now: int) -> None:
        """Refuses what does not open the class. Otherwise the class counts as used."""
        used_at = await self._worker.read(lambda db: _require(db, class_id, shown))
        if now - used_at >= _NOTE_USE_EVERY:
            used = "UPDATE classes SET used_at = ? WHERE id = ?"
            await self._worker.write(lambda db: db.execute(used, (now, class_id)).rowcount)

    async def bring(self, device: bytes, card: bytes, now: int) -> None:
        """Put a card's class on a device. `card` is the hash of its key."""

        def write(db: Connection) -> None:
            class_id = key_cards.accept(db, card).class_id
            assert class_id
            _hold(db, device, class_id)
            db.execute("UPDATE classes SET used_at = ? WHERE id = ?", (now, class_id))

        await self._worker.write(write)

    async def forget(self, device: bytes, class_id: str) -> None:
        query = "DELETE FROM device_classes WHERE device = ? AND class = ?"
        if class_id.isascii():
            await self._worker.write(lambda db: db.execute(query, (device, class_id)).rowcount)

    async def held(self, device: bytes) -> list[ListedClass]:
        """Oldest first."""
        query = f"""{_LISTED} WHERE id IN (SELECT class FROM device_classes WHERE device = ?)
            ORDER BY rowid"""
        rows = await self._worker.read(lambda db: db.execute(query, (device,)).fetchall())
        return [ListedClass(*row) for row in rows]

    async def all(self) -> list[ListedClass]:
        """Oldest first."""
        query = f"{_LISTED} ORDER BY rowid"
        rows = await self._worker.read_long(lambda db: db.execute(query).fetchall())
        return [ListedClass(*row) for row in rows]

    async def exists(self, class_id: str) -> bool:
        query = "SELECT 1 FROM classes WHERE id = ?"
        return class_id.isascii() and bool(
            await self._worker.read(lambda db: db.execute(query, (class_id,)).fetchone())
        )

    async def get(self, class_id: str) -> SchoolClass:
        return await self._worker.read(lambda db: read(db, class_id))

    async def note_card(self, class_id: str, card: key_cards.KeyCard) -> None:
        """Before the class's present card is shown, since one from version 2 has no link yet."""

        def write(db: Connection) -> None:
            _require(db, class_id, card.key)
            key_cards.note(db, card, key_cards.Owner(class_id=class_id))

        await self._worker.write(write)

    async def replace_card(
        self, class_id: str, card: key_cards.KeyCard, shown: bytes | None
    ) -> None:
        """Every device but the one shown loses the class. Whoever runs the server shows None."""

        def write(db: Connection) -> None:
            query = "SELECT card FROM classes WHERE id = ?"
            row = db.execute(query, (class_id,)).fetchone() if class_id.isascii() else None
            if row is None:
                raise wrong_key()
            # Sent again, a request may bear the key that it has itself cancelled.
            if row[0] == card.key:
                return
            if shown:
                _require(db, class_id, shown)
            key_cards.issue(db, card, key_cards.Owner(class_id=class_id))
            db.execute("UPDATE classes SET card = ? WHERE id = ?", (card.key, class_id))
            query = "DELETE FROM device_classes WHERE class = ? AND device IS NOT ?"
            db.execute(query, (class_id, shown))
            # Whoever had the old card may have an open lesson's projector key.
            query = "UPDATE lessons SET projector_key = ? WHERE class = ? AND code IS NOT NULL"
            db.execute(query, (new_projector_key(), class_id))

        await self._worker.write(write)

    async def rename(self, class_id: str, name: str) -> SchoolClass:
        query = "UPDATE classes SET name = ? WHERE id = ?"
        return await self._change(class_id, lambda db: db.execute(query, (name, class_id)))

    async def add(
        self, class_id: str, request: str, names: Sequence[str], now: int, draft: int = 0
    ) -> tuple[list[int], SchoolClass]:
        """Also returns the pupils that this request added, now or when it was first sent."""
        return await self._worker.write(
            lambda db: (_enrol(db, class_id, request, draft, names, now), read(db, class_id))
        )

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


def _require(db: Connection, class_id: str, shown: bytes) -> int:
    """Returns when the class was last used."""
    query = """SELECT used_at FROM classes WHERE id = :id AND (card = :shown
        OR EXISTS (SELECT 1 FROM device_classes WHERE device = :shown AND class = :id))"""
    asked = {"id": class_id, "shown": shown}
    if class_id.isascii() and (row := db.execute(query, asked).fetchone()):
        return int(row[0])
    raise wrong_key()


def _hold(db: Connection, device: bytes, class_id: str) -> None:
    db.execute("INSERT OR IGNORE INTO device_classes VALUES (?, ?)", (device, class_id))


def _enrol(
    db: Connection, class_id: str, request: str, draft: int, names: Sequence[str], now: int
) -> list[int]:
    """Make the request's pupils those that its latest draft names, and return them."""
    query = """SELECT player, name, draft, slowness FROM pupils JOIN players ON number = player
        WHERE class = ? AND added_by = ? ORDER BY player"""
    earlier = db.execute(query, (class_id, request)).fetchall()
    if earlier and draft <= earlier[0][2]:
        return [pupil for pupil, *_ in earlier]
    new, kept, in_lesson = list(names), [], read(db, class_id).lesson
    for pupil, name, _, speed in earlier:
        # One who has played, or may have signed in, stays for the teacher to delete.
        if not (in_lesson or speed):
            erase_player(db, pupil)
            continue
        kept.append(pupil)
        if name in new:
            new.remove(name)
    added = _add(db, class_id, request, new, now)
    query = "UPDATE pupils SET draft = ? WHERE class = ? AND added_by = ?"
    db.execute(query, (draft, class_id, request))
    return kept + added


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
