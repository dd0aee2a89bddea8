"""The two routes for classes that programs may rely on."""

import secrets

from aiohttp import hdrs, web
from msgspec import Struct

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.roster.reader import read_roster
from twentyfour.server.context import SCHOOL
from twentyfour.server.long_work import long_job
from twentyfour.server.messages import Reply, reply
from twentyfour.server.routes.school.access import (
    class_name,
    pupils_names,
    read_with_list,
    require_key,
)
from twentyfour.server.routes.school.reports import csv_reply

routes = web.RouteTableDef()


class PublicClassRequest(Struct, forbid_unknown_fields=True):
    name: str
    roster: str = ""


class PupilNamed(Struct):
    id: int
    name: str


class ClassMade(Struct):
    id: str
    token: str
    pupils: list[PupilNamed]


@routes.post("/api/v1/classes")
async def make_class_from_roster(request: web.Request) -> Reply[ClassMade]:
    body = await read_with_list(request, PublicClassRequest)
    name, read = class_name(body.name), await long_job(request, read_roster, body.roster)
    names = pupils_names(request, read)
    made, key = await request.app[SCHOOL].create(secrets.token_hex(16), name, names)
    pupils = [PupilNamed(pupil.id, pupil.name) for pupil in made.pupils]
    return reply(ClassMade(made.id, key, pupils), status=201)


@routes.get("/api/v1/classes/{id}/report.csv")
async def download_report(request: web.Request) -> web.Response:
    scheme, _, key = request.headers.get(hdrs.AUTHORIZATION, "").strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("bad_token", t("Send the class's token as `Authorization: Bearer TOKEN`."))
    await require_key(request, request.match_info["id"], key)
    return await csv_reply(request, request.match_info["id"])
