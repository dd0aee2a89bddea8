"""A class's report, for her desk."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from twentyfour.app.caller import Caller
from twentyfour.app.messages import File
from twentyfour.app.school.access import TeacherRequest, require_key
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.growth.comparison import CheckSet, Growth, compare, to_compare
from twentyfour.classroom.record import Record
from twentyfour.classroom.report import ClassReport, PupilReport, pupil_report, report
from twentyfour.classroom.spreadsheet import report_csv, report_xlsx
from twentyfour.classroom.work.progress import HomeworkTotals
from twentyfour.classroom.work.work import WorkId
from twentyfour.host.school.classes import require_class
from twentyfour.storage.connection import Connection
from twentyfour.storage.school import lessons, set_work

LATEST_LESSONS = 10
_EVERY_LESSON = 2**31 - 1


class ReportRequest(TeacherRequest):
    # None is all of them.
    lesson: str | None = None


class GrowthRequest(TeacherRequest):
    # The checks to compare. With none, the first and the latest.
    checks: Annotated[tuple[WorkId, ...], Meta(max_length=2)] = ()


class RecordRequest(TeacherRequest):
    pupil: int
    every_lesson: bool = False


class ReportedLesson(Struct):
    id: str
    # In seconds since 1970.
    opened_at: int
    is_open: bool


class LessonRow(Struct):
    lesson: ReportedLesson
    report: PupilReport


class PupilRecord(Struct):
    total: PupilReport
    # The latest first. `total.lessons` says whether there are more.
    lessons: list[LessonRow]
    homework: HomeworkTotals


async def show_report(caller: Caller, class_id: str, request: ReportRequest) -> ClassReport:
    school_class, records = await caller.school.records(class_id, request.lesson)
    made = report(school_class.pupils, records)
    if request.lesson:
        return made
    return replace(made, pupils=await _with_homework(caller, class_id, made.pupils))


async def show_growth(caller: Caller, class_id: str, request: GrowthRequest) -> Growth:
    return await caller.database.read(_growth, class_id, request.checks)


def _growth(db: Connection, class_id: str, wanted: Sequence[str]) -> Growth:
    found = set_work.checks(db, class_id)
    checks = [CheckSet(it.work.id, it.work.due, it.pupils, it.done) for it in found]
    pair = to_compare(checks, wanted)
    shares = [set_work.shares(db, check.id) if check else [] for check in pair]
    return compare(require_class(db, class_id).pupils, checks, pair, shares)


async def _with_homework(
    caller: Caller, class_id: str, rows: Sequence[PupilReport]
) -> list[PupilReport]:
    totals = await caller.database.read(set_work.totals, class_id)
    return [replace(row, homework=totals.get(row.id)) for row in rows]


async def list_lessons(
    caller: Caller, class_id: str, request: TeacherRequest
) -> list[ReportedLesson]:
    """Those in which anyone has played, the latest first."""
    async with caller.long_turn():
        stored = await caller.database.read_long(lessons.history, class_id)
    return [
        ReportedLesson(lesson_id, opened_at, is_open)
        for lesson_id, opened_at, is_open in stored
        if not is_open or (await caller.school.records(class_id, lesson_id))[1]
    ]


async def show_record(caller: Caller, class_id: str, request: RecordRequest) -> PupilRecord:
    pupil, database = (await caller.school.get(class_id)).pupil(request.pupil), caller.database
    if request.every_lesson:
        async with caller.long_turn():
            found = await database.read_long(lessons.of_pupil, class_id, pupil.id, _EVERY_LESSON)
    else:
        found = await database.read(lessons.of_pupil, class_id, pupil.id, LATEST_LESSONS)
    total = found.total
    played = [(ReportedLesson(its_id, at, False), record) for its_id, at, record in found.latest]
    # Even if it has ended since that read, it is not in the total.
    if found.still_open:
        _, records = await caller.school.records(class_id, found.still_open[0])
        if record := records.get(pupil.id):
            total = total.then(record)
            played.insert(0, (ReportedLesson(*found.still_open, True), record))
    rows = [LessonRow(lesson, pupil_report(pupil, record)) for lesson, record in played]
    homework = await database.read(set_work.totals, class_id)
    return PupilRecord(pupil_report(pupil, total), rows, homework.get(pupil.id, HomeworkTotals()))


async def download_spreadsheet(caller: Caller, class_id: str, request: GrowthRequest) -> File:
    rows = await _all_pupils(caller, class_id)
    growth = await show_growth(caller, class_id, request)
    sheet = await caller.long_job(report_xlsx, rows, caller.language.say, growth)
    return File(sheet, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")


async def _all_pupils(caller: Caller, class_id: str) -> list[PupilReport]:
    school_class, records = await caller.school.records(class_id, None)
    rows = [pupil_report(pupil, records.get(pupil.id, Record())) for pupil in school_class.pupils]
    return await _with_homework(caller, class_id, rows)


async def download_report(caller: Caller, class_id: str) -> File:
    if caller.bearer_token is None:
        raise Refusal("bad_token", t("Send the class's token as `Authorization: Bearer TOKEN`."))
    await require_key(caller, class_id, caller.bearer_token)
    growth = await caller.database.read(_growth, class_id, ())
    sheet = report_csv(await _all_pupils(caller, class_id), caller.language.say, growth)
    return File(sheet, "text/csv; charset=utf-8", "report.csv")
