"""The cups that a class has played, for its teacher's report."""

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.app.messages import File
from twentyfour.app.school.access import TeacherRequest
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.cup.places import as_results
from twentyfour.classroom.cup.sheet import results_csv
from twentyfour.classroom.screens import DivisionView
from twentyfour.host.school.classes import require_class
from twentyfour.storage.connection import Connection
from twentyfour.storage.people.file_tables import Seconds
from twentyfour.storage.school import cups


class ClassCupRequest(TeacherRequest):
    at: Seconds


class ClassCup(Struct):
    lesson: str
    # When it finished, in seconds since 1970.
    at: int


async def list_cups(caller: Caller, class_id: str, request: TeacherRequest) -> list[ClassCup]:
    """The latest first."""
    return [ClassCup(*each) for each in await caller.database.read(cups.of_class, class_id)]


async def show_cup(caller: Caller, class_id: str, request: ClassCupRequest) -> list[DivisionView]:
    def read(db: Connection) -> list[DivisionView]:
        return as_results(cups.places(db, class_id, request.at), require_class(db, class_id).pupils)

    if not (divisions := await caller.database.read(read)):
        raise Refusal("not_found", t("There is no cup here."))
    return divisions


async def download_cup(caller: Caller, class_id: str, request: ClassCupRequest) -> File:
    divisions = await show_cup(caller, class_id, request)
    return File(results_csv(divisions, caller.language.say), "text/csv; charset=utf-8")
