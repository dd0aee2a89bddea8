"""The game that is played at a cup's table."""

from msgspec.structs import replace

from twentyfour.classroom.cup.cup import Cup
from twentyfour.classroom.lesson import Lesson, LessonTable
from twentyfour.classroom.pairing import Pairing
from twentyfour.classroom.pupil import SchoolClass
from twentyfour.classroom.tables import table_options
from twentyfour.game.occupants import ONE_SCREEN
from twentyfour.game.options import Options


def new_tables(
    before: Lesson, lesson: Lesson, school_class: SchoolClass
) -> list[tuple[LessonTable, Options]]:
    if lesson.cup is None or lesson is before:
        return []
    new = (table for table in lesson.tables if table not in before.tables)
    return [(table, _options(lesson.cup, table, school_class)) for table in new]


def _options(cup: Cup, table: LessonTable, school_class: SchoolClass) -> Options:
    """The same at every table, but that a pupil keeps any pace and deals that the teacher set."""
    rules, is_practice = cup.rules, table.pupils[0] in cup.practising
    pupils = [*map(school_class.pupil, table.pupils)]
    if not rules.even:
        pupils = [replace(each, pace=each.pace or rules.pace) for each in pupils]
    pairing = Pairing(table.pupils, table.level, keep_close=rules.even or is_practice)
    options = table_options(pairing, pupils, None if rules.even else rules.hardest, 0)
    shared = cup.venue == "one_screen" and not table.level
    occupants = ONE_SCREEN if shared else options.occupants
    return replace(options, occupants=occupants, minutes=rules.minutes, even=rules.even)
