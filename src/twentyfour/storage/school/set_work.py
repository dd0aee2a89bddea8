"""Set work, and each pupil's share of it. No read here grows with the work that has been done."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

import msgspec

from twentyfour.arithmetic.hand import Hand
from twentyfour.classroom.work.progress import HomeworkTotals, Progress, Share
from twentyfour.classroom.work.work import Work
from twentyfour.storage.connection import Connection, execute_for_rows
from twentyfour.storage.people.erasure import schedule_wipe

_HANDS = msgspec.json.Decoder(tuple[Hand, ...])
_PROGRESS = msgspec.json.Decoder(Progress)
_encode = msgspec.json.Encoder(enc_hook=str).encode

_WORK = "id, kind, idea, hands, due, due_at"
_SHARE = "pupil, dealt, steps, progress, done_at, on_paper"
_BOTH = f"SELECT {_WORK}, {_SHARE} FROM work_shares JOIN set_work ON id = work"
_IS_HOMEWORK = "kind IN ('unit', 'hands', 'missed')"
_LAST_NUMBER = 2**31 - 1


class Counted(NamedTuple):
    work: Work
    number: int
    pupils: int
    done: int


def add(db: Connection, class_id: str, work: Work, shares: Sequence[Share]) -> None:
    """It does nothing if the work is there already."""
    query = "SELECT coalesce(max(number), 0) + 1 FROM set_work WHERE class = ?"
    (number,) = db.execute(query, (class_id,)).fetchone()
    row = class_id, number, work.id, work.kind, work.idea, work.hands, str(work.due), work.due_at
    query = f"""INSERT INTO set_work (class, number, {_WORK}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO NOTHING"""
    if not db.execute(query, row).rowcount:
        return
    rows = [(work.id, it.pupil, _encode(it.hands), it.steps, _encode(it.progress)) for it in shares]
    query = "INSERT INTO work_shares (work, pupil, dealt, steps, progress) VALUES {rows}"
    execute_for_rows(db, query, rows)
    _add_up(db, [share.pupil for share in shares])


def find(db: Connection, class_id: str, work_id: str) -> Work | None:
    query = f"SELECT {_WORK} FROM set_work WHERE id = ? AND class = ?"
    row = db.execute(query, (work_id, class_id)).fetchone()
    return _work(row) if row else None


def latest_homework(db: Connection, class_id: str, before: int | None, most: int) -> list[Counted]:
    """The latest first, of those whose number is below `before`."""
    return _latest(db, class_id, _IS_HOMEWORK, before, most)


def checks(db: Connection, class_id: str) -> list[Counted]:
    """Oldest first."""
    return _latest(db, class_id, "kind = 'check'", None, _LAST_NUMBER)[::-1]


def _latest(
    db: Connection, class_id: str, which: str, before: int | None, most: int
) -> list[Counted]:
    query = f"""SELECT {_WORK}, number, (SELECT count(*) FROM work_shares WHERE work = id),
        (SELECT count(done_at) FROM work_shares WHERE work = id) FROM set_work
        WHERE class = ? AND number < ? AND {which} ORDER BY number DESC LIMIT ?"""
    rows = db.execute(query, (class_id, before or _LAST_NUMBER, most))
    return [Counted(_work(row), *row[6:]) for row in rows]


def move_date(db: Connection, work_id: str, due: date, due_at: int) -> None:
    db.execute("UPDATE set_work SET due = ?, due_at = ? WHERE id = ?", (str(due), due_at, work_id))
    _add_up(db, _pupils(db, work_id))


def delete(db: Connection, work_id: str) -> None:
    """With all that was done of it."""
    pupils = _pupils(db, work_id)
    db.execute("DELETE FROM set_work WHERE id = ?", (work_id,))
    _add_up(db, pupils)
    schedule_wipe(db)


def shares(db: Connection, work_id: str) -> list[Share]:
    query = f"SELECT {_SHARE} FROM work_shares WHERE work = ? ORDER BY pupil"
    return [_share(row) for row in db.execute(query, (work_id,))]


def share_of(db: Connection, pupil: int, work_id: str) -> tuple[Work, Share] | None:
    row = db.execute(f"{_BOTH} WHERE work = ? AND pupil = ?", (work_id, pupil)).fetchone()
    return (_work(row), _share(row[6:])) if row else None


def waiting(db: Connection, pupil: int, most: int, only: str | None) -> list[tuple[Work, Share]]:
    """What they have not finished, with the latest date first. `only` names one piece."""
    query = f"""{_BOTH} WHERE pupil = ? AND done_at IS NULL AND id = coalesce(?, id)
        ORDER BY due_at DESC, number DESC LIMIT ?"""
    return [(_work(row), _share(row[6:])) for row in db.execute(query, (pupil, only, most))]


def save_share(db: Connection, work_id: str, share: Share) -> None:
    progress = share.progress
    counts = progress.alone, progress.helped, len(progress.slips)
    db.execute(
        """UPDATE work_shares SET progress = ?, done_at = ?, on_paper = ?, alone = ?, helped = ?,
        slips = ? WHERE work = ? AND pupil = ?""",
        (_encode(progress), share.done_at, int(share.on_paper), *counts, work_id, share.pupil),
    )
    _add_up(db, [share.pupil])


def totals(db: Connection, class_id: str) -> dict[int, HomeworkTotals]:
    """By pupil, for those who have been given any."""
    query = """SELECT pupil, given, done, late, alone, helped, slips
        FROM homework_totals JOIN pupils ON player = pupil WHERE class = ?"""
    return {pupil: HomeworkTotals(*sums) for pupil, *sums in db.execute(query, (class_id,))}


def _add_up(db: Connection, pupils: Sequence[int]) -> None:
    rows = [*zip(pupils)]
    db.executemany("DELETE FROM homework_totals WHERE pupil = ?", rows)
    db.executemany(
        f"""INSERT INTO homework_totals SELECT pupil, count(*), count(done_at),
        sum(CASE WHEN on_paper = 0 AND done_at >= due_at THEN 1 ELSE 0 END),
        sum(alone), sum(helped), sum(slips) FROM work_shares JOIN set_work ON id = work
        WHERE pupil = ? AND {_IS_HOMEWORK} GROUP BY pupil""",
        rows,
    )


def _pupils(db: Connection, work_id: str) -> list[int]:
    rows = db.execute("SELECT pupil FROM work_shares WHERE work = ?", (work_id,))
    return [pupil for (pupil,) in rows]


def _work(row: Sequence[Any]) -> Work:
    work_id, kind, idea, hands, due, due_at = row[:6]
    return Work(work_id, kind, idea, hands, date.fromisoformat(due), due_at)


def _share(row: Sequence[Any]) -> Share:
    pupil, dealt, steps, progress, done_at, on_paper = row
    return Share(
        pupil, _HANDS.decode(dealt), steps, _PROGRESS.decode(progress), done_at, bool(on_paper)
    )
