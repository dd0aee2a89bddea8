"""A class's report, for her desk."""

from functools import reduce

from aiohttp import hdrs, web
from msgspec import Struct

from twentyfour.classroom.record import Record
from twentyfour.classroom.report import KIND_LABELS, ClassReport, PupilReport, pupil_report, report
from twentyfour.classroom.spreadsheet import report_csv, report_xlsx
from twentyfour.server.context import DATABASE, SCHOOL
from twentyfour.server.language import request_language
from twentyfour.server.long_work import long_job, long_turn
from twentyfour.server.messages import Reply, reply
from twentyfour.server.routes.school.access import Keyed, from_teacher

routes = web.RouteTableDef()


class ReportRequest(Keyed):
    # None is all of them.
    lesson: str | None = None


class RecordRequest(Keyed):
    pupil: int


class ReportedLesson(Struct):
    id: str
    # In seconds since 1970.
    opened_at: int
    is_open: bool


class LessonRow(Struct):
    lesson: ReportedLesson
    report: PupilReport


class PupilRecord(Struct):
    kinds: list[str]
    total: PupilReport
    # The latest first.
    lessons: list[LessonRow]


@routes.post("/page/classes/{id}/report")
async def show_report(request: web.Request) -> Reply[ClassReport]:
    class_id, body = await from_teacher(request, ReportRequest)
    school_class, records = await request.app[SCHOOL].records(class_id, body.lesson)
    return reply(report(school_class.pupils, records))


@routes.post("/page/classes/{id}/lessons")
async def list_lessons(request: web.Request) -> Reply[list[ReportedLesson]]:
    class_id, _ = await from_teacher(request, Keyed)
    return reply([lesson for lesson, _ in await _history(request, class_id, None)])


@routes.post("/page/classes/{id}/record")
async def show_record(request: web.Request) -> Reply[PupilRecord]:
    class_id, body = await from_teacher(request, RecordRequest)
    pupil = (await request.app[SCHOOL].get(class_id)).pupil(body.pupil)
    history = await _history(request, class_id, pupil.id)
    played = [(lesson, record) for lesson, record in history if record]
    # Summed from the rows themselves, so that the two agree while a lesson is going on.
    total = reduce(Record.then, [record for _, record in reversed(played)], Record())
    rows = [LessonRow(lesson, pupil_report(pupil, record)) for lesson, record in played]
    return reply(PupilRecord(list(KIND_LABELS.values()), pupil_report(pupil, total), rows))


@routes.post("/page/classes/{id}/spreadsheet")
async def download_spreadsheet(request: web.Request) -> web.Response:
    class_id, _ = await from_teacher(request, Keyed)
    rows = await _all_pupils(request, class_id)
    return web.Response(
        body=await long_job(request, report_xlsx, rows, request_language.get().say),
        content_type="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    )


async def csv_reply(request: web.Request, class_id: str) -> web.Response:
    return web.Response(
        body=report_csv(await _all_pupils(request, class_id), request_language.get().say),
        content_type="text/csv",
        charset="utf-8",
        headers={hdrs.CONTENT_DISPOSITION: 'attachment; filename="report.csv"'},
    )


async def _all_pupils(request: web.Request, class_id: str) -> list[PupilReport]:
    school_class, records = await request.app[SCHOOL].records(class_id, None)
    return [pupil_report(pupil, records.get(pupil.id, Record())) for pupil in school_class.pupils]


async def _history(
    request: web.Request, class_id: str, pupil: int | None
) -> list[tuple[ReportedLesson, Record | None]]:
    """Each lesson in which anyone has played, the latest first, with this pupil's record of it."""
    async with long_turn(request):
        stored = await request.app[DATABASE].lessons.history(class_id, pupil)
    history = []
    for lesson_id, opened_at, is_open, record in stored:
        if is_open:
            _, records = await request.app[SCHOOL].records(class_id, lesson_id)
            if not records:
                continue
            record = None if pupil is None else records.get(pupil)
        history.append((ReportedLesson(lesson_id, opened_at, is_open), record))
    return history
