"""Reading a class list for the teacher to check. Nothing of it is stored.

The reader is imported when first used. It is slow to load, and the static site never needs it.
"""

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.classroom.roster.sheets import Sheets


class RosterRequest(Struct, forbid_unknown_fields=True):
    roster: str


class RosterFileRequest(Struct, forbid_unknown_fields=True):
    name: str
    # In base64.
    data: bytes


async def read_pasted(caller: Caller, request: RosterRequest) -> Sheets:
    return await caller.long_job(_read_pasted, request.roster)


async def read_chosen(caller: Caller, request: RosterFileRequest) -> Sheets:
    return await caller.long_job(_read_chosen, request.name, request.data)


def read_names(roster: str) -> list[str]:
    from twentyfour.classroom.roster.reader import read_roster

    return read_roster(roster)


def _read_pasted(roster: str) -> Sheets:
    from twentyfour.classroom.roster import cutting, reader

    return reader.read_sheets({"": cutting.cut(roster)})


def _read_chosen(name: str, data: bytes) -> Sheets:
    from twentyfour.classroom.roster import files, reader

    return reader.read_sheets(files.read_file(name, data))
