"""Which process may write to a match or a lesson.

A process raises the epoch when it loads one, and names that epoch in every write. So whoever
loaded it before can write nothing more, whether or not it has heard of the takeover.

A data folder has only one server. So if it cannot be written to, what is in it is loaded at the
epoch that it has.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from twentyfour.storage.connection import Connection, execute_for_rows
from twentyfour.storage.errors import TakenOver

# An older SQLite takes 999 values in a statement.
_AT_ONCE = 300


class LessonEpoch(NamedTuple):
    lesson: str
    epoch: int


class Stamp(NamedTuple):
    """What a process compares with the match that it has in memory."""

    epoch: int
    looks: int


def claim_match(db: Connection, match_id: str, now: int, under: LessonEpoch | None) -> Stamp | None:
    """A table's match is claimed `under` its lesson, so a former owner cannot take it back."""
    if under:
        require_lesson(db, under)
    db.execute("UPDATE matches SET epoch = epoch + 1, loaded_at = ? WHERE id = ?", (now, match_id))
    return of_match(db, match_id)


def of_match(db: Connection, match_id: str) -> Stamp | None:
    row = db.execute("SELECT epoch, looks FROM matches WHERE id = ?", (match_id,)).fetchone()
    return Stamp(*row) if row else None


def claim_lesson(db: Connection, lesson_id: str) -> int | None:
    """None unless it is open. Its matches are taken too, or a round could miss the records."""
    query = "UPDATE lessons SET epoch = epoch + 1 WHERE id = ? AND code IS NOT NULL"
    if not db.execute(query, (lesson_id,)).rowcount:
        return None
    query = """UPDATE matches SET epoch = epoch + 1
        WHERE number IN (SELECT match FROM lesson_matches WHERE lesson = ?)"""
    db.execute(query, (lesson_id,))
    return of_lesson(db, lesson_id)


def of_lesson(db: Connection, lesson_id: str) -> int | None:
    """None unless it is open."""
    query = "SELECT epoch FROM lessons WHERE id = ? AND code IS NOT NULL"
    row = db.execute(query, (lesson_id,)).fetchone()
    return int(row[0]) if row else None


def disown(db: Connection, matches: Iterable[int]) -> None:
    """For a change other than by play. Whoever has one of these in memory must load it again."""
    query = "UPDATE matches SET epoch = epoch + 1 WHERE number IN (VALUES {rows})"
    execute_for_rows(db, query, [*zip(matches)])


def require_matches(db: Connection, held: Sequence[tuple[int, int]]) -> None:
    """Each is a match's number and epoch. Raises TakenOver."""
    # An update, so that a takeover waits for this commit and then sees it.
    query = "UPDATE matches SET epoch = epoch WHERE number IN ({}) AND epoch = CASE number {} END"
    listed = list(set(held))
    for start in range(0, len(listed), _AT_ONCE):
        some = listed[start : start + _AT_ONCE]
        statement = query.format(", ".join("?" * len(some)), "WHEN ? THEN ? " * len(some))
        values = [*(number for number, _ in some), *chain(*some)]
        if db.execute(statement, values).rowcount < len(some):
            raise TakenOver


def require_lesson(db: Connection, held: LessonEpoch) -> None:
    """Raises TakenOver."""
    if not db.execute("UPDATE lessons SET epoch = epoch WHERE id = ? AND epoch = ?", held).rowcount:
        raise TakenOver


def note_new_looks(db: Connection, match_ids: Sequence[str]) -> None:
    query = "UPDATE matches SET looks = looks + 1 WHERE id IN (VALUES {rows})"
    execute_for_rows(db, query, [*zip(match_ids)])


def of_matches(db: Connection, known: dict[int, Stamp]) -> dict[int, Stamp]:
    """The stamps as they now are. `known` has them as they were, by each match's number."""
    # Stamps only rise, so equal totals mean no change. That saves fetching thousands of rows.
    query = "SELECT count(*), coalesce(sum(epoch + looks), 0) FROM matches WHERE number IN ({})"
    totals = [*map(sum, zip(*_rows_for(db, query, [*known]), strict=True))]
    if totals == [len(known), sum(map(sum, known.values()))]:
        return known
    query = "SELECT number, epoch, looks FROM matches WHERE number IN ({})"
    return {number: Stamp(*stamp) for number, *stamp in _rows_for(db, query, [*known])}


def of_lessons(db: Connection, lesson_ids: Sequence[str]) -> dict[str, tuple[int, str | None]]:
    """Each one's epoch, and its projector key if it is open."""
    query = "SELECT id, epoch, projector_key FROM lessons WHERE id IN ({})"
    return {lesson: (epoch, key) for lesson, epoch, key in _rows_for(db, query, lesson_ids)}


def _rows_for(db: Connection, query: str, keys: Sequence[object]) -> Iterator[Any]:
    for start in range(0, len(keys), _AT_ONCE):
        some = keys[start : start + _AT_ONCE]
        yield from db.execute(query.format(", ".join("?" * len(some))), some).fetchall()
