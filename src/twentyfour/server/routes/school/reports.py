"""A class's report, for her desk and as a spreadsheet."""

from aiohttp import hdrs, web
from msgspec import Struct

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.record import Record
from twentyfour.classroom.report import ClassReport, PupilReport, pupil_report, report
from twentyfour.classroom.spreadsheet import report_csv
from twentyfour.server.context import DATABASE, SCHOOL
from twentyfour.server.language import request_language
from twentyfour.server.long_work import long_turn
from twentyfour.server.messages import Reply, reply
from twentyfour.server.routes.school.access import Keyed, from_teacher, require_key

routes = web.RouteTableDef()


class ReportRequest(Keyed):
    # None is all of them.
    lesson: str | None = None


class HistoryRequest(Keyed):
    pupil: int | None = None


class PastLesson(Struct):
    id: str
    # In seconds since 1970.
    opened_at: int
    report: PupilReport | None


@routes.get("/api/v1/classes/{id}/report.csv")
async def download_report(request: web.Request) -> web.Response:
    scheme, _, key = request.headers.get(hdrs.AUTHORIZATION, "").strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("bad_token", t("Send the class's token as `Authorization: Bearer TOKEN`."))
    await require_key(request, request.match_info["id"], key)
    school_class, records = await request.app[SCHOOL].records(request.match_info["id"], None)
    rows = [pupil_report(pupil, records.get(pupil.id, Record())) for pupil in school_class.pupils]
    return web.Response(
        body=report_csv(rows, request_language.get().say),
        content_type="text/csv",
        charset="utf-8",
        headers={hdrs.CONTENT_DISPOSITION: 'attachment; filename="report.csv"'},
    )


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
