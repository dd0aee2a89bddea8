"""The teacher sets work, reads what has been done of it, and prints it."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from twentyfour.app.caller import Caller
from twentyfour.app.devices import Number
from twentyfour.app.school.access import Secret, TeacherRequest
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.growth.forms import PLACES
from twentyfour.classroom.pupil import Pupil
from twentyfour.classroom.record import Record
from twentyfour.classroom.work.dealing import deal, deal_check, hands_on_offer, on_paper
from twentyfour.classroom.work.marks import PupilMarks, marks
from twentyfour.classroom.work.progress import HandDone, Share
from twentyfour.classroom.work.work import MOST_HANDS, Work, WorkId, WorkKind, require_due
from twentyfour.host import keys
from twentyfour.host.school.classes import require_class
from twentyfour.practice.worksheets import Question
from twentyfour.storage.connection import Connection
from twentyfour.storage.school import set_work

LISTED_AT_ONCE = 6
# How many pieces are looked back on for a pupil's missed hands.
_REMEMBERED = 12

Moment = Annotated[int, Meta(ge=0, le=2**40)]


class SetWorkRequest(TeacherRequest):
    once: Secret
    kind: WorkKind
    due: date
    # When that day ends where the teacher is.
    due_at: Moment
    idea: Idea | None = None
    hands: Annotated[int, Meta(ge=1, le=MOST_HANDS)] = 10
    # None is the whole class.
    pupils: list[int] | None = None


class WorkListRequest(TeacherRequest):
    before: Annotated[int, Meta(ge=1, le=2**31 - 1)] | None = None
    # The latest check is put first, as a lesson can give time for either.
    with_check: bool = False


class WorkRequest(TeacherRequest):
    work: WorkId


class WorkDateRequest(WorkRequest):
    due: date
    due_at: Moment


class OnPaperRequest(WorkRequest):
    pupil: Number
    done: bool


class WorkHeading(Struct):
    id: str
    kind: WorkKind
    title: str
    due: date
    overdue: bool


class ListedWork(Struct):
    work: WorkHeading
    pupils: int
    done: int


class WorkList(Struct):
    # The latest first.
    pieces: list[ListedWork]
    # What to send as `before` for more, if there are more.
    earlier: int | None


class WorkMarks(Struct):
    work: WorkHeading
    pupils: list[PupilMarks]


class PupilSheet(Struct):
    pupil: int
    name: str
    questions: list[Question]


class WorkSheets(Struct):
    work: WorkHeading
    idea: Idea | None
    sheets: list[PupilSheet]


def heading(work: Work, now: int) -> WorkHeading:
    return WorkHeading(work.id, work.kind, work.title, work.due, work.is_late(now))


def no_such_work() -> Refusal:
    return Refusal("not_found", t("That work is not here. The teacher may have removed it."))


async def set_homework(caller: Caller, class_id: str, request: SetWorkRequest) -> WorkHeading:
    """Its id follows from `once`, so sending it again sets no more."""
    work_id, now = keys.match_id_for(f"{class_id} {request.once}", "work"), caller.now()
    if already := await caller.database.read(set_work.find, class_id, work_id):
        return heading(already, now)
    require_due(request.due, request.due_at, now)
    caller.limiters.new_matches.spend(caller.address)
    has_idea = request.kind in ("unit", "hands")
    idea = request.idea if has_idea else None
    if has_idea and idea is None:
        raise Refusal("bad_message", t("Choose what to set."))
    school_class, records = await caller.school.records(class_id, None)
    pupils = school_class.pupils
    if request.pupils is not None:
        pupils = [*map(school_class.pupil, request.pupils)]
    if not pupils:
        raise Refusal("bad_message", t("Choose at least one pupil."))
    wanted = len(PLACES) if request.kind == "check" else request.hands
    count = await caller.short_job(hands_on_offer, idea, wanted)
    work = Work(work_id, request.kind, idea, count, request.due, request.due_at)
    shares = await _deal(
        caller, class_id, work, {it.id: records.get(it.id, Record()) for it in pupils}
    )

    def write(db: Connection) -> None:
        # A pupil may have been deleted in the meantime.
        here = {pupil.id for pupil in require_class(db, class_id).pupils}
        set_work.add(db, class_id, work, [share for share in shares if share.pupil in here])

    await caller.database.write(write)
    return heading(work, now)


async def _deal(
    caller: Caller, class_id: str, work: Work, records: dict[int, Record]
) -> list[Share]:
    if work.kind == "check":
        had = await caller.database.read(_earlier_checks, class_id)
        return await caller.long_job(deal_check, work, {it: had.get(it, []) for it in records})
    earlier = {} if work.idea else await caller.database.read(_latest_hands, class_id)
    return await caller.long_job(deal, work, records, earlier)


async def list_homework(caller: Caller, class_id: str, request: WorkListRequest) -> WorkList:
    found = await caller.database.read(
        set_work.latest_homework, class_id, request.before, LISTED_AT_ONCE + 1
    )
    shown = found[:LISTED_AT_ONCE]
    checks = await caller.database.read(set_work.checks, class_id) if request.with_check else []
    pieces = [
        ListedWork(heading(it.work, caller.now()), it.pupils, it.done)
        for it in (*checks[-1:], *shown)
    ]
    return WorkList(pieces, shown[-1].number if len(found) > len(shown) else None)


async def show_marks(caller: Caller, class_id: str, request: WorkRequest) -> WorkMarks:
    work, pupils, shares = await caller.database.read(_whole, class_id, request.work)
    return WorkMarks(heading(work, caller.now()), marks(work, pupils, shares, caller.now()))


async def make_sheets(caller: Caller, class_id: str, request: WorkRequest) -> WorkSheets:
    work, pupils, shares = await caller.database.read(_whole, class_id, request.work)
    _require_homework(work)
    names = {pupil.id: pupil.name for pupil in pupils}

    def make() -> list[PupilSheet]:
        questions = {hands: on_paper(work, hands) for hands in {it.hands for it in shares}}
        return [PupilSheet(it.pupil, names[it.pupil], questions[it.hands]) for it in shares]

    return WorkSheets(heading(work, caller.now()), work.idea, await caller.long_job(make))


async def move_date(caller: Caller, class_id: str, request: WorkDateRequest) -> WorkMarks:
    require_due(request.due, request.due_at, caller.now())

    def write(db: Connection) -> None:
        work = _require_work(db, class_id, request.work)
        set_work.move_date(db, work.id, request.due, request.due_at)

    await caller.database.write(write)
    return await show_marks(caller, class_id, request)


async def tick_off(caller: Caller, class_id: str, request: OnPaperRequest) -> WorkMarks:
    """Work that was finished on a device stays as it is."""
    done_at = caller.now() if request.done else None

    def write(db: Connection) -> None:
        work = _require_work(db, class_id, request.work)
        _require_homework(work)
        if (found := set_work.share_of(db, request.pupil, work.id)) is None:
            raise no_such_work()
        if (share := found[1]).progress.step < share.steps:
            set_work.save_share(db, work.id, replace(share, done_at=done_at, on_paper=request.done))

    await caller.database.write(write)
    return await show_marks(caller, class_id, request)


async def remove_work(caller: Caller, class_id: str, request: WorkRequest) -> None:
    def write(db: Connection) -> list[str]:
        if set_work.find(db, class_id, request.work):
            set_work.delete(db, request.work)
        return []

    await caller.host.after_erasure(await caller.database.write(write))


def _require_work(db: Connection, class_id: str, work_id: str) -> Work:
    if work := set_work.find(db, class_id, work_id):
        return work
    raise no_such_work()


def _require_homework(work: Work) -> None:
    if work.kind == "check":
        raise Refusal("bad_message", t("A check cannot be done on paper, since its times count."))


def _earlier_checks(db: Connection, class_id: str) -> dict[int, list[tuple[Hand, ...]]]:
    had: dict[int, list[tuple[Hand, ...]]] = {}
    for check in set_work.checks(db, class_id):
        for share in set_work.shares(db, check.work.id):
            had.setdefault(share.pupil, []).append(share.hands)
    return had


def _whole(
    db: Connection, class_id: str, work_id: str
) -> tuple[Work, Sequence[Pupil], Sequence[Share]]:
    work = _require_work(db, class_id, work_id)
    return work, require_class(db, class_id).pupils, set_work.shares(db, work.id)


def _latest_hands(db: Connection, class_id: str) -> dict[int, list[HandDone]]:
    hands: dict[int, list[HandDone]] = {}
    for piece in reversed(set_work.latest_homework(db, class_id, None, _REMEMBERED)):
        for share in set_work.shares(db, piece.work.id):
            hands.setdefault(share.pupil, []).extend(share.progress.hands)
    return hands
