"""Seats a lesson's pupils, by speed or by a cup's pairing, and makes each new table's match."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from twentyfour.classroom import lesson as rules
from twentyfour.classroom.cup.director import Director, Sight
from twentyfour.classroom.cup.tables import new_tables
from twentyfour.classroom.lesson import Lesson, LessonTable
from twentyfour.classroom.pupil import SchoolClass
from twentyfour.classroom.seating import Seating
from twentyfour.classroom.tables import table_options
from twentyfour.game.options import Options
from twentyfour.host import keys
from twentyfour.host.host import Host
from twentyfour.host.school.live_table import LiveTable
from twentyfour.storage.match_log import Opening
from twentyfour.storage.people.seats import Entrant
from twentyfour.storage.school.lessons import LoadedLesson


class Seated(NamedTuple):
    """To be stored in one commit."""

    state: Lesson
    opened: list[Opening]


class Usher:
    def __init__(self, loaded: LoadedLesson, host: Host) -> None:
        self._host, self._clock = host, host.clock
        self._new_id = partial(keys.id_within, loaded.id)
        self._director = Director(host.rng, self._new_id)
        self.speeds = loaded.speeds
        self.seating = Seating(loaded.state.phase(self._clock.epoch_seconds()) == "playing")

    def for_games(
        self, state: Lesson, school_class: SchoolClass, live: Iterable[LiveTable], now: int
    ) -> Seated:
        """Closes the tables that are done, and pairs whoever is waiting."""
        seconds = self._clock.epoch_seconds()
        overtime = -1 if state.seconds_left(seconds) else max(0, seconds - state.ends_at)
        for each in live:
            if self.seating.should_close(each.table, each.view, each.over_at, overtime, now):
                state = rules.leave_tables(state, *each.table.pupils)
        numbers = rules.free_numbers(state.tables)
        tables, opened = [], []
        for pairing in self.seating.pairings(state, school_class, self.speeds, now):
            tables.append(LessonTable(self._new_id(), next(numbers), *pairing[:2]))
            pupils = [*map(school_class.pupil, pairing.pupils)]
            options = table_options(pairing, pupils, state.hardest, state.seconds_left(seconds))
            opened.append(self._opening(school_class, tables[-1], options))
        return Seated(rules.open_tables(state, tables) if opened else state, opened)

    def for_cup(
        self,
        state: Lesson,
        school_class: SchoolClass,
        live: Mapping[str, LiveTable],
        present: set[int],
        has_organiser: bool,
    ) -> Seated:
        matches = {match: each.match.state for match, each in live.items() if each.match}
        people = school_class, self.speeds, present, has_organiser
        sight = Sight(*people, matches, self._clock.now(), self._clock.epoch_seconds())
        after = self._director.go_on(state, sight)
        new = new_tables(state, after, school_class)
        return Seated(after, [self._opening(school_class, *each) for each in new])

    def _opening(self, school_class: SchoolClass, table: LessonTable, options: Options) -> Opening:
        pupils = {each: school_class.pupil(each) for each in table.pupils}
        entrants = [Entrant(it.short_name, self.speeds.get(n), n) for n, it in pupils.items()]
        return self._host.opening(table.match, options, entrants, supervised=True)
