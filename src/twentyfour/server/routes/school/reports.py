"""A class's report, for her desk."""

from aiohttp import hdrs, web
from msgspec import Struct

from twentyfour.classroom.record import Record
from twentyfour.classroom.report import ClassReport, PupilReport, pupil_report, report
from twentyfour.classroom.spreadsheet import Separator, report_csv
from twentyfour.server.context import DATABASE, SCHOOL
from twentyfour.server.language import request_language
from twentyfour.server.long_work import long_turn
from twentyfour.server.messages import Reply, reply
from twentyfour.server.routes.school.access import Keyed, from_teacher

routes = web.RouteTableDef()


class ReportRequest(Keyed):
    # None is all of them.
    lesson: str | None = None


class SpreadsheetRequest(Keyed):
    separator: Separator


class HistoryRequest(Keyed):
    pupil: int | None = None


class PastLesson(Struct):
    id: str
    # In seconds since 1970.
    opened_at: int
    report: PupilReport | None


@routes.post("/page/classes/{id}/report")
async def show_report(request: web.Request) -> Reply[ClassReport]:
    class_id, body = await from_teacher(request, ReportRequest)
    school_class, records = await request.app[SCHOOL].records(class_id, body.lesson)
    return reply(report(school_class.pupils, records))


@routes.post("/page/classes/{id}/lessons")
async def list_lessons(request: web.Request) -> Reply[list[PastLesson]]:
    class_id, body = await from_teacher(request, HistoryRequest)
    school_class = await request.app[SCHOOL].get(class_id)
    pupil = None if body.pupil is None else school_class.pupil(body.pupil)
    async with long_turn(request):
        history = await request.app[DATABASE].lessons.history(class_id, body.pupil)
    return reply(
        [
            PastLesson(lesson_id, at, pupil_report(pupil, record) if pupil and record else None)
            for lesson_id, at, record in history
            if record or not pupil
        ]
    )


@routes.post("/page/classes/{id}/spreadsheet")
async def download_spreadsheet(request: web.Request) -> web.Response:
    class_id, body = await from_teacher(request, SpreadsheetRequest)
    return await spreadsheet(request, class_id, body.separator)


async def spreadsheet(request: web.Request, class_id: str, separator: Separator) -> web.Response:
    school_class, records = await request.app[SCHOOL].records(class_id, None)
    rows = [pupil_report(pupil, records.get(pupil.id, Record())) for pupil in school_class.pupils]
    return web.Response(
        body=report_csv(rows, request_language.get().say, separator),
        content_type="text/csv",
        charset="utf-8",
        headers={hdrs.CONTENT_DISPOSITION: 'attachment; filename="report.csv"'},
    )
