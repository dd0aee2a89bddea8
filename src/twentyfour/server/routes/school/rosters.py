"""Reading a class list for the teacher to check. Nothing of it is stored."""

from aiohttp import web
from msgspec import Struct

from twentyfour.classroom.roster.cutting import cut
from twentyfour.classroom.roster.files import read_file
from twentyfour.classroom.roster.reader import Sheets, read_sheets
from twentyfour.server.long_work import long_job
from twentyfour.server.messages import Reply, reply
from twentyfour.server.routes.school.access import read_with_list

routes = web.RouteTableDef()


class RosterRequest(Struct, forbid_unknown_fields=True):
    roster: str


class RosterFileRequest(Struct, forbid_unknown_fields=True):
    name: str
    # In base64.
    data: bytes


@routes.post("/page/classes/read")
async def read_pasted(request: web.Request) -> Reply[Sheets]:
    body = await read_with_list(request, RosterRequest)
    return reply(await long_job(request, lambda: read_sheets({"": cut(body.roster)})))


@routes.post("/page/classes/read-file")
async def read_chosen(request: web.Request) -> Reply[Sheets]:
    body = await read_with_list(request, RosterFileRequest)
    return reply(await long_job(request, lambda: read_sheets(read_file(body.name, body.data))))
