"""Reading a class list for the teacher to check. Nothing of it is stored."""

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.classroom.roster.cutting import cut
from twentyfour.classroom.roster.files import read_file
from twentyfour.classroom.roster.reader import Sheets, read_sheets


class RosterRequest(Struct, forbid_unknown_fields=True):
    roster: str


class RosterFileRequest(Struct, forbid_unknown_fields=True):
    name: str
    # In base64.
    data: bytes


async def read_pasted(caller: Caller, request: RosterRequest) -> Sheets:
    return await caller.long_job(lambda: read_sheets({"": cut(request.roster)}))


async def read_chosen(caller: Caller, request: RosterFileRequest) -> Sheets:
    return await caller.long_job(lambda: read_sheets(read_file(request.name, request.data)))
