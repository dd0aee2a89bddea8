"""Lessons on disk: the state of one that is open, and the records of those that have ended."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec

from twentyfour.classroom.lesson import Lesson, LessonTable, lesson_over
from twentyfour.classroom.pupil import SchoolClass
from twentyfour.classroom.record import Play, Record
from twentyfour.game.events import Event
from twentyfour.game.speed import Speed
from twentyfour.storage.connection import Connection
from twentyfour.storage.match_log import CodeTaken, open_match
from twentyfour.storage.people.erasure import owe_checkpoint
from twentyfour.storage.rows import execute_for_rows
from twentyfour.storage.school import classes
from twentyfour.storage.transactions import Transactions

_LESSON = msgspec.json.Decoder(Lesson)
_RECORD = msgspec.json.Decoder(Record)
_encode = msgspec.json.Encoder(enc_hook=str).encode
# Few enough that no move waits long for them.
_MATCHES_DELETED_AT_ONCE = 5


class LoadedLesson(NamedTuple):
    id: str
    code: str
    projector_key: str
    state: Lesson
    school_class: SchoolClass
    # These two are by pupil.
    records: dict[int, Record]
    speeds: dict[int, Speed]


class Lessons:
    def __init__(self, worker: Transactions) -> None:
        self._worker = worker

    async def open(
        self, class_id: str, lesson_id: str, code: str, projector_key: str, state: Lesson
    ) -> str:
        """Returns its id, or that of the class's lesson that is open already. Raises CodeTaken."""

        def write(db: Connection) -> str:
            if already := classes.read(db, class_id).lesson:
                return already
            query = """SELECT 1 FROM lessons WHERE code = :code
                UNION SELECT 1 FROM matches WHERE code = :code"""
            if db.execute(query, {"code": code}).fetchone():
                raise CodeTaken
            row = lesson_id, class_id, state.ordered_at, code, projector_key, state.expires_at
            db.execute("INSERT INTO lessons VALUES (?, ?, ?, ?, ?, ?, ?)", (*row, _encode(state)))
            return lesson_id

        return await self._worker.write(write)

    async def id_for_code(self, code: str) -> str | None:
        query = "SELECT id FROM lessons WHERE code = ?"
        row = await self._worker.read(lambda db: db.execute(query, (code,)).fetchone())
        return str(row[0]) if row else None

    async def projector_keys(self) -> dict[str, str]:
        """Of every lesson that is open, by its id."""
        query = "SELECT id, projector_key FROM lessons WHERE code > ''"
        return await self._worker.read(lambda db: dict(db.execute(query).fetchall()))

    async def class_and_projector_key(self, lesson_id: str) -> tuple[SchoolClass, str] | None:
        """None unless it is open."""

        def read(db: Connection) -> tuple[SchoolClass, str] | None:
            query = "SELECT class, projector_key FROM lessons WHERE id = ? AND code IS NOT NULL"
            row = db.execute(query, (lesson_id,)).fetchone()
            return (classes.read(db, row[0]), row[1]) if row else None

        return await self._worker.read(read)

    async def load(self, lesson_id: str) -> LoadedLesson:
        """Refuses one that is not open."""

        def read(db: Connection) -> LoadedLesson:
            query = "SELECT class, code, projector_key, state FROM lessons WHERE id = ?"
            row = db.execute(query, (lesson_id,)).fetchone() if lesson_id.isascii() else None
            if row is None or row[1] is None:
                raise lesson_over()
            class_id, code, projector_key, state = row
            return LoadedLesson(
                lesson_id,
                code,
                projector_key,
                _LESSON.decode(state),
                classes.read(db, class_id),
                _sum_rounds(db, lesson_id),
                _speeds(db, class_id),
            )

        return await self._worker.read_long(read)

    async def save(
        self,
        lesson_id: str,
        state: Lesson,
        opened: Sequence[tuple[LessonTable, Sequence[Event]]],
        now: int,
    ) -> None:
        """The state, and in the same commit the matches of its new tables."""
        stored = _encode(state)

        def write(db: Connection) -> None:
            query = "UPDATE lessons SET state = ?, expires_at = ? WHERE id = ? AND code IS NOT NULL"
            if not db.execute(query, (stored, state.expires_at, lesson_id)).rowcount:
                raise lesson_over()
            matches = [
                (
                    open_match(db, table.match, None, now, events, (*table.pupils, None)[:2]),
                    lesson_id,
                )
                for table, events in opened
            ]
            execute_for_rows(db, "INSERT INTO lesson_matches VALUES {rows}", matches)

        await self._worker.write(write)

    async def end(self, lesson_id: str, class_id: str, records: Mapping[int, Record]) -> None:
        """Adds its records to the pupils' own, once."""

        def write(db: Connection) -> None:
            query = """UPDATE lessons SET code = NULL, projector_key = NULL, expires_at = NULL,
                state = NULL WHERE id = ? AND code IS NOT NULL"""
            if not db.execute(query, (lesson_id,)).rowcount:
                return
            owe_checkpoint(db)
            totals = _totals(db, class_id)
            played = {pupil: record for pupil, record in records.items() if pupil in totals}
            rows = [(lesson_id, pupil, _encode(record)) for pupil, record in played.items()]
            execute_for_rows(db, "INSERT INTO lesson_records VALUES {rows}", rows)
            sums = [(_encode(totals[pupil].then(each)), pupil) for pupil, each in played.items()]
            db.executemany("UPDATE pupils SET record = ? WHERE player = ?", sums)

        await self._worker.write(write)

    async def totals(self, class_id: str) -> tuple[SchoolClass, dict[int, Record]]:
        """Over all the lessons that have ended, which are all but the class's `lesson`."""
        return await self._worker.read(
            lambda db: (classes.read(db, class_id), _totals(db, class_id))
        )

    async def records(self, class_id: str, lesson_id: str) -> dict[int, Record]:
        """By pupil, of one that has ended."""
        query = """SELECT pupil, record FROM lesson_records JOIN lessons ON id = lesson
            WHERE lesson = ? AND class = ?"""
        return await self._worker.read(
            lambda db: {
                pupil: _RECORD.decode(record)
                for pupil, record in db.execute(query, (lesson_id, class_id))
            }
        )

    async def history(
        self, class_id: str, pupil: int | None
    ) -> list[tuple[str, int, bool, Record | None]]:
        """The open lesson, and each ended one in which anyone played, latest first.

        Each has its id, its time, whether it is open and, if it is not, that pupil's record.
        """
        query = """SELECT id, opened_at, code IS NOT NULL,
            (SELECT record FROM lesson_records WHERE lesson = id AND pupil = ?) FROM lessons
            WHERE class = ?
            AND (code IS NOT NULL OR EXISTS (SELECT 1 FROM lesson_records WHERE lesson = id))
            ORDER BY opened_at DESC, lessons.rowid DESC"""
        return await self._worker.read_long(
            lambda db: [
                (lesson_id, opened_at, bool(is_open), record and _RECORD.decode(record))
                for lesson_id, opened_at, is_open, record in db.execute(query, (pupil, class_id))
            ]
        )

    async def expired(self, now: int) -> list[str]:
        query = "SELECT id FROM lessons WHERE code > '' AND expires_at <= ?"
        rows = await self._worker.read(lambda db: db.execute(query, (now,)).fetchall())
        return [lesson_id for (lesson_id,) in rows]

    async def delete_some_matches(self) -> bool:
        """Of ended lessons, whose records hold all that is wanted. False if none were left."""
        query = """SELECT match FROM lesson_matches CROSS JOIN lessons ON id = lesson
            WHERE code IS NULL LIMIT ?"""
        old = await self._worker.read(
            lambda db: db.execute(query, (_MATCHES_DELETED_AT_ONCE,)).fetchall()
        )

        def write(db: Connection) -> None:
            execute_for_rows(db, "DELETE FROM matches WHERE number IN (VALUES {rows})", old)
            owe_checkpoint(db)

        if old:
            await self._worker.write(write)
        return bool(old)


def _totals(db: Connection, class_id: str) -> dict[int, Record]:
    rows = db.execute("SELECT player, record FROM pupils WHERE class = ?", (class_id,))
    return {pupil: _RECORD.decode(record) for pupil, record in rows.fetchall()}


def _speeds(db: Connection, class_id: str) -> dict[int, Speed]:
    query = """SELECT player, slowness, doubt FROM pupils JOIN players ON number = player
        WHERE class = ? AND slowness IS NOT NULL"""
    return {pupil: Speed(*speed) for pupil, *speed in db.execute(query, (class_id,))}


def _sum_rounds(db: Connection, lesson_id: str) -> dict[int, Record]:
    query = """SELECT player, hand, kind, outcome, ms, reason, details, text, hinted
        FROM lesson_matches JOIN rounds USING (match) WHERE lesson = ? ORDER BY number"""
    records: dict[int, Record] = {}
    rounds = db.execute(query, (lesson_id,))
    for pupil, hand, kind, outcome, ms, reason, details, text, hinted in rounds:
        cards, values = tuple(map(int, hand.split())), msgspec.json.decode(details or "{}")
        play = Play(cards, kind, outcome, ms or 0, reason, values, text, bool(hinted))
        records[pupil] = records.get(pupil, Record()).after(play)
    return records
