"""Lessons on disk: the state of one that is open, and the records of those that have ended."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from twentyfour.classroom.lesson import Lesson
from twentyfour.classroom.pupil import SchoolClass
from twentyfour.classroom.record import Play, Record
from twentyfour.game.speed import Speed
from twentyfour.storage import match_log
from twentyfour.storage.connection import Connection, execute_for_rows
from twentyfour.storage.match_log import CodeTaken, Opening
from twentyfour.storage.people.erasure import schedule_checkpoint
from twentyfour.storage.school import classes, cups

_LESSON = msgspec.json.Decoder(Lesson)
_RECORD = msgspec.json.Decoder(Record)
_encode = msgspec.json.Encoder(enc_hook=str).encode


class LoadedLesson(NamedTuple):
    id: str
    code: str
    projector_key: str
    state: Lesson
    school_class: SchoolClass
    # These two are by pupil.
    records: dict[int, Record]
    speeds: dict[int, Speed]


class PupilsLessons(NamedTuple):
    # These two are of lessons that have ended. Each has its id and time, the latest first.
    total: Record
    latest: list[tuple[str, int, Record]]
    still_open: tuple[str, int] | None


def create(
    db: Connection, class_id: str, lesson_id: str, code: str, projector_key: str, state: Lesson
) -> None:
    """Raises CodeTaken."""
    query = (
        "SELECT 1 FROM lessons WHERE code = :code UNION SELECT 1 FROM matches WHERE code = :code"
    )
    if db.execute(query, {"code": code}).fetchone():
        raise CodeTaken
    row = lesson_id, class_id, state.ordered_at, code, projector_key, state.expires_at
    db.execute(
        """INSERT INTO lessons (id, class, opened_at, code, projector_key, expires_at, state, nth)
        VALUES (?, ?, ?, ?, ?, ?, ?,
        (SELECT coalesce(max(nth), 0) + 1 FROM lessons WHERE class = ?))""",
        (*row, _encode(state), class_id),
    )


def id_for_code(db: Connection, code: str) -> str | None:
    row = db.execute("SELECT id FROM lessons WHERE code = ?", (code,)).fetchone()
    return row[0] if row else None


def any_is_open(db: Connection) -> bool:
    """A cup outside school does not count, since it stays open for weeks."""
    query = "SELECT 1 FROM lessons WHERE code > '' AND id NOT IN (SELECT id FROM cups) LIMIT 1"
    return bool(db.execute(query).fetchone())


def set_projector_key(db: Connection, class_id: str, key: str) -> None:
    """For the class's open lesson, if it has one."""
    query = "UPDATE lessons SET projector_key = ? WHERE class = ? AND code IS NOT NULL"
    db.execute(query, (key, class_id))


def class_and_projector_key(db: Connection, lesson_id: str) -> tuple[SchoolClass, str] | None:
    """None unless the lesson is open."""
    query = "SELECT class, projector_key FROM lessons WHERE id = ? AND code IS NOT NULL"
    row = db.execute(query, (lesson_id,)).fetchone()
    if not (row and (found := classes.find(db, row[0]))):
        return None
    # Only here does a cup's class have pupils, so nothing that is done to a class can reach them.
    if found.id == lesson_id:
        found = replace(found, pupils=cups.players(db, lesson_id))
    return found, row[1]


def load(db: Connection, lesson_id: str) -> LoadedLesson | None:
    """None unless it is open."""
    if (found := class_and_projector_key(db, lesson_id)) is None:
        return None
    school_class, projector_key = found
    query = "SELECT code, state FROM lessons WHERE id = ?"
    code, state = db.execute(query, (lesson_id,)).fetchone()
    by_pupil = _sum_rounds(db, lesson_id), _speeds(db, school_class.id)
    return LoadedLesson(
        lesson_id, code, projector_key, _LESSON.decode(state), school_class, *by_pupil
    )


def save(
    db: Connection,
    lesson_id: str,
    state: Lesson,
    opened: Sequence[Opening],
    now: int,
    before: Lesson,
) -> bool:
    """With its new tables' matches, and the results of a cup. False unless the lesson is open."""
    query = "UPDATE lessons SET state = ?, expires_at = ? WHERE id = ? AND code IS NOT NULL"
    if not db.execute(query, (_encode(state), state.expires_at, lesson_id)).rowcount:
        return False
    matches = [(match_log.add(db, each, None, now), lesson_id) for each in opened]
    execute_for_rows(db, "INSERT INTO lesson_matches VALUES {rows}", matches)
    if before.cup_in_play and not state.cup_in_play:
        cups.keep_results(db, lesson_id, state.cup or before.cup_in_play, now)
    return True


def end(db: Connection, lesson_id: str, class_id: str, records: Mapping[int, Record]) -> None:
    """Adds its records to the pupils' totals, unless it has ended already."""
    query = "SELECT state FROM lessons WHERE id = ? AND code IS NOT NULL"
    if not (row := db.execute(query, (lesson_id,)).fetchone()):
        return
    state = _LESSON.decode(row[0])
    # The bell may cut a class's cup short. Outside school, to end one is to delete it.
    if (cup := state.cup_in_play) and cup.is_in_school:
        cups.keep_results(db, lesson_id, cup, state.ordered_at)
    query = """UPDATE lessons SET code = NULL, projector_key = NULL, expires_at = NULL,
        state = NULL WHERE id = ?"""
    db.execute(query, (lesson_id,))
    schedule_checkpoint(db)
    so_far = totals(db, class_id)
    played = {pupil: record for pupil, record in records.items() if pupil in so_far}
    rows = [(lesson_id, pupil, _encode(record)) for pupil, record in played.items()]
    execute_for_rows(db, "INSERT INTO lesson_records VALUES {rows}", rows)
    sums = [(_encode(so_far[pupil].then(each)), pupil) for pupil, each in played.items()]
    db.executemany("UPDATE pupils SET record = ? WHERE player = ?", sums)


def records(db: Connection, class_id: str, lesson_id: str) -> dict[int, Record]:
    """By pupil, of a lesson that has ended."""
    query = """SELECT pupil, record FROM lesson_records JOIN lessons ON id = lesson
        WHERE lesson = ? AND class = ?"""
    rows = db.execute(query, (lesson_id, class_id))
    return {pupil: _RECORD.decode(record) for pupil, record in rows}


def record_of(db: Connection, lesson_id: str, pupil: int) -> Record | None:
    """Of a lesson that has ended."""
    query = "SELECT record FROM lesson_records WHERE lesson = ? AND pupil = ?"
    row = db.execute(query, (lesson_id, pupil)).fetchone()
    return _RECORD.decode(row[0]) if row else None


def history(db: Connection, class_id: str) -> list[tuple[str, int, bool]]:
    """The open lesson, and each ended one in which anyone played, latest first.

    Each has its id, its time and whether it is open.
    """
    query = """SELECT id, opened_at, code IS NOT NULL FROM lessons WHERE class = ?
        AND (code IS NOT NULL OR EXISTS (SELECT 1 FROM lesson_records WHERE lesson = id))
        ORDER BY opened_at DESC, nth DESC"""
    rows = db.execute(query, (class_id,))
    return [(lesson_id, opened_at, bool(is_open)) for lesson_id, opened_at, is_open in rows]


def of_pupil(db: Connection, class_id: str, pupil: int, most: int) -> PupilsLessons:
    row = db.execute("SELECT record FROM pupils WHERE player = ?", (pupil,)).fetchone()
    query = """SELECT id, opened_at, record FROM lessons CROSS JOIN lesson_records
        WHERE class = ? AND lesson = id AND pupil = ? ORDER BY opened_at DESC, nth DESC LIMIT ?"""
    rows = db.execute(query, (class_id, pupil, most))
    latest = [(lesson_id, at, _RECORD.decode(record)) for lesson_id, at, record in rows]
    query = "SELECT id, opened_at FROM lessons WHERE class = ? AND code IS NOT NULL"
    still_open = db.execute(query, (class_id,)).fetchone()
    return PupilsLessons(_RECORD.decode(row[0]) if row else Record(), latest, still_open)


def expired(db: Connection, now: int) -> list[str]:
    query = "SELECT id FROM lessons WHERE code > '' AND expires_at <= ?"
    return [lesson_id for (lesson_id,) in db.execute(query, (now,))]


def matches_of_class(db: Connection, class_id: str) -> dict[int, str]:
    """Their ids, by number."""
    query = """SELECT match, matches.id FROM lesson_matches JOIN lessons ON lessons.id = lesson
        JOIN matches ON number = match WHERE class = ?"""
    return dict(db.execute(query, (class_id,)))


def has_match(db: Connection, match: int) -> bool:
    """Whether the match is any lesson's."""
    return bool(db.execute("SELECT 1 FROM lesson_matches WHERE match = ?", (match,)).fetchone())


def matches_of_ended(db: Connection, most: int) -> list[int]:
    query = """SELECT match FROM lesson_matches CROSS JOIN lessons
        WHERE id = lesson AND code IS NULL LIMIT ?"""
    return [match for (match,) in db.execute(query, (most,))]


def totals(db: Connection, class_id: str) -> dict[int, Record]:
    """By pupil, over all the lessons that have ended."""
    rows = db.execute("SELECT player, record FROM pupils WHERE class = ?", (class_id,))
    return {pupil: _RECORD.decode(record) for pupil, record in rows.fetchall()}


def _speeds(db: Connection, class_id: str) -> dict[int, Speed]:
    query = """SELECT number, slowness, doubt FROM players WHERE slowness IS NOT NULL AND number IN
        (SELECT player FROM pupils WHERE class = ?
        UNION SELECT player FROM cup_players WHERE cup = ?)"""
    return {pupil: Speed(*speed) for pupil, *speed in db.execute(query, (class_id, class_id))}


def _sum_rounds(db: Connection, lesson_id: str) -> dict[int, Record]:
    query = """SELECT player, hand, outcome, ms, reason, details, text, hinted
        FROM lesson_matches JOIN rounds USING (match) WHERE lesson = ? ORDER BY number"""
    records: dict[int, Record] = {}
    rounds = db.execute(query, (lesson_id,))
    for pupil, hand, outcome, ms, reason, details, text, hinted in rounds:
        cards, values = tuple(map(int, hand.split())), msgspec.json.decode(details or "{}")
        play = Play(cards, outcome, ms or 0, reason, values, text, bool(hinted))
        records[pupil] = records.get(pupil, Record()).after(play)
    return records
