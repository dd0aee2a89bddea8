"""The two routes for classes that programs may rely on."""

import secrets

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.app.messages import File
from twentyfour.app.school.access import (
    class_name,
    pupils_names,
    require_key,
)
from twentyfour.app.school.classes import create_class
from twentyfour.app.school.reports import all_pupils
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.roster.reader import read_roster
from twentyfour.classroom.spreadsheet import report_csv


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


async def make_class_from_roster(caller: Caller, request: PublicClassRequest) -> ClassMade:
    name, read = class_name(request.name), await caller.long_job(read_roster, request.roster)
    names = pupils_names(caller, read)
    made, key = await create_class(caller, secrets.token_hex(16), name, names)
    pupils = [PupilNamed(pupil.id, pupil.name) for pupil in made.pupils]
    return ClassMade(made.id, key, pupils)


async def download_report(caller: Caller, class_id: str) -> File:
    if caller.bearer_token is None:
        raise Refusal("bad_token", t("Send the class's token as `Authorization: Bearer TOKEN`."))
    await require_key(caller, class_id, caller.bearer_token)
    sheet = report_csv(await all_pupils(caller, class_id), caller.language.say)
    return File(sheet, "text/csv; charset=utf-8", "report.csv")
