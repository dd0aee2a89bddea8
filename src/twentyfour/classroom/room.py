"""What each of a lesson's screens is shown."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from operator import attrgetter

from twentyfour.arithmetic.ideas.words import NAMES
from twentyfour.base.last import Last
from twentyfour.classroom import screens as s
from twentyfour.classroom.advice import farewell, idea_to_teach
from twentyfour.classroom.cup.board import Board
from twentyfour.classroom.lesson import Lesson, LessonPhase, LessonTable, knock_id
from twentyfour.classroom.pupil import Pupil, SchoolClass, next_face
from twentyfour.classroom.record import Record
from twentyfour.classroom.register import tile
from twentyfour.classroom.work.work import WorkTime
from twentyfour.classroom.worked import worked_view
from twentyfour.game.computer.characters import CHARACTERS
from twentyfour.game.seats import other
from twentyfour.game.view import View

_NO_RECORD = Record()


class Room:
    """A new one is made whenever the lesson or the class changes.

    The screens are redrawn far more often than most of their parts change, so it keeps those parts.
    """

    def __init__(self, school_class: SchoolClass, lesson: Lesson, code: str) -> None:
        self.school_class, self.lesson, self.code = school_class, lesson, code
        self._rows: dict[int, tuple[float, s.PupilNow]] = {}
        self._table_glances: dict[int, s.TableGlance] = {}
        # What each of those was last made from, by pupil or match.
        self._made_from: defaultdict[object, Last[object]] = defaultdict(Last)
        self._last_pupils: Last[object] = Last()
        self._last_moments: Last[object] = Last()
        self.update(0, (), set(), {}, {})

    def update(
        self,
        now: int,
        present: Iterable[int],
        stuck: set[int],
        records: Mapping[int, Record],
        views: Mapping[str, View],
    ) -> bool:
        """Who is connected and who stuck, their records in this lesson, and each match's view.

        Returns whether a screen may have changed, other than by the time.
        """
        self.now, self._views = now, views
        self._present, self._stuck, self._records = set(present), stuck, dict(records)
        if pupils_changed := self._last_pupils.changed((self._present, stuck, self._records)):
            self._register: list[s.PupilNow] | None = None
            made = sum(record.outcomes.get("solved", 0) for record in records.values())
            self._goal = s.Goal(made, self.lesson.goal)
        moments = {match: _moment(view) for match, view in views.items()}
        return self._last_moments.changed(moments) or pupils_changed

    def for_sign_in(self, sign_in: str) -> s.PupilScreen:
        pupil = self.lesson.pupil_at(sign_in)
        if pupil is not None:
            # On one screen all share a sign-in, and it is shown the table of whoever is playing.
            playing = (each for each in self._seated if self.lesson.sign_ins.get(each) == sign_in)
            return self.for_pupil(next(playing, pupil))
        you = s.Sitter(
            next_face(each.face for each in self._pupils.values()), self.lesson.knocks[sign_in]
        )
        # Until she accepts the name, it is shown nothing of the lesson's hand.
        return s.PupilScreen(
            *self._common[:-1], None, None, you, "knocking", None, [], None, None, None, []
        )

    def for_pupil(self, pupil_id: int) -> s.PupilScreen:
        table, hand = self._seated.get(pupil_id), self.lesson.together
        record = self._records.get(pupil_id, _NO_RECORD)
        removed, alone = pupil_id in self.lesson.removed, pupil_id in self._at_own_pace
        is_over = self.lesson.phase(self.now) in ("time_up", "ended")
        return s.PupilScreen(
            *self._common,
            cup=self.cup_board.for_player(pupil_id) if self.cup_board else None,
            you=self._sitter(pupil_id, named=True),
            status="removed"
            if removed
            else "playing"
            if table
            else "own_pace"
            if alone
            else "waiting",
            table=table.match if table else None,
            sitters=self._sitters(table, named=True) if table else [],
            goal=None if table else self._goal,
            rounds=None if table else record.rounds,
            won=None if table else record.won,
            your_ways=[hand.ways[way] for way in hand.found.get(pupil_id, ())] if hand else [],
            farewell=farewell(record) if is_over and not table else None,
        )

    def for_projector(self) -> s.ProjectorScreen:
        named = self.lesson.names_shown
        return s.ProjectorScreen(
            *self._common,
            cup=self.cup_board.view(named) if self.cup_board else None,
            code=self.code if self.lesson.door_open else None,
            names_shown=named,
            goal=self._goal,
            tables=self._glances(),
            everyone=self._everyone,
            worked=self._worked,
        )

    def for_desk(self) -> s.DeskScreen:
        lesson, hand = self.lesson, self.lesson.together
        if self._register is None:
            rows = [self._row(pupil) for pupil in self.school_class.pupils]
            self._register = [row for _, row in sorted(rows, key=lambda row: -row[0])]
            self._to_teach = idea_to_teach(self._records.values())
        hidden = [way for way in self._ways if hand and way.way not in hand.turned_over]
        return s.DeskScreen(
            *self._common,
            cup=self.cup_board.view(named=True) if self.cup_board else None,
            code=self.code,
            door_open=lesson.door_open,
            names_shown=lesson.names_shown,
            hardest=lesson.hardest,
            goal=self._goal,
            pupils=self._register,
            knocks=[s.Knock(knock_id(its, name), name) for its, name in lesson.knocks.items()],
            to_teach=self._to_teach,
            ideas={str(idea): name for idea, name in NAMES.items()},
            worked=self._worked,
            hands_together=lesson.hands_together,
            hidden_ways=sorted(hidden, key=lambda way: -way.found_by),
        )

    @cached_property
    def cup_board(self) -> Board | None:
        cup = self.lesson.cup
        return Board(self.lesson, cup, self.school_class) if cup else None

    @cached_property
    def top_match(self) -> str:
        """The one that everyone watches in a cup. Empty if there is none."""
        return self.cup_board.top.match if self.cup_board and self.cup_board.top else ""

    @property
    def _common(self) -> tuple[str, LessonPhase, int, int, s.TogetherView | None, WorkTime | None]:
        lesson = self.lesson
        time = lesson.phase(self.now), lesson.seconds_left(self.now), lesson.minutes
        return self.school_class.name, *time, self._together, lesson.work_time

    @cached_property
    def _pupils(self) -> dict[int, Pupil]:
        return {pupil.id: pupil for pupil in self.school_class.pupils}

    @cached_property
    def _at_own_pace(self) -> set[int]:
        return self.school_class.at_own_pace

    @cached_property
    def _worked(self) -> s.WorkedView | None:
        return worked_view(*self.lesson.worked) if self.lesson.worked else None

    @cached_property
    def _seated(self) -> dict[int, LessonTable]:
        return {pupil: table for table in self.lesson.tables for pupil in table.pupils}

    @cached_property
    def _taking_part(self) -> list[int]:
        return [pupil for pupil in self.lesson.sign_ins if pupil not in self.lesson.removed]

    @cached_property
    def _everyone(self) -> list[s.Sitter]:
        return [self._sitter(pupil, self.lesson.names_shown) for pupil in self._taking_part]

    @cached_property
    def _ways(self) -> list[s.WayFound]:
        if (hand := self.lesson.together) is None:
            return []
        finders = hand.finders
        return [s.WayFound(way, text, finders[way]) for way, text in enumerate(hand.ways)]

    @cached_property
    def _together(self) -> s.TogetherView | None:
        if (hand := self.lesson.together) is None:
            return None
        hidden = [way for way in self._ways if way.way not in hand.turned_over]
        return s.TogetherView(
            self.lesson.hands_together,
            hand.cards,
            [self._ways[way] for way in hand.turned_over],
            hidden=len(hidden),
            hidden_found=sum(way.found_by > 0 for way in hidden),
            pupils=len(self._taking_part),
            pupils_with_one=sum(pupil in hand.found for pupil in self._taking_part),
        )

    def _sitter(self, pupil_id: int, named: bool) -> s.Sitter:
        return s.sitter(self._pupils[pupil_id], named)

    def _sitters(self, table: LessonTable, named: bool) -> list[s.Sitter]:
        sitters = [self._sitter(pupil, named) for pupil in table.pupils]
        if table.level:
            character = CHARACTERS[table.level]
            sitters.append(s.Sitter(character.face, character.name))
        return sitters

    def _glances(self) -> list[s.TableGlance]:
        # A cup's tables are numbered from the top, so that order would show who is at the bottom.
        order = attrgetter("match" if self.lesson.cup else "number")
        return [
            self._glance(table, view)
            for table in sorted(self.lesson.tables, key=order)
            if table.match != self.top_match and (view := self._views.get(table.match))
        ]

    def _glance(self, table: LessonTable, view: View) -> s.TableGlance:
        if self._made_from[table.match].changed(_moment(view)):
            made = view.phase == "result" and view.result and view.result.outcome == "correct"
            self._table_glances[table.number] = s.TableGlance(
                0 if self.lesson.cup else table.number,
                self._sitters(table, self.lesson.names_shown),
                view.phase,
                [card.value for card in view.table],
                [player.cards for player in view.players],
                made=bool(made),
            )
        return self._table_glances[table.number]

    def _status(self, pupil: int) -> s.PupilStatus:
        if pupil in self.lesson.removed:
            return "removed"
        if pupil not in self.lesson.sign_ins:
            return "absent"
        if pupil not in self._present:
            return "away"
        if self.lesson.work_time:
            return "at_work"
        if pupil in self._at_own_pace:
            return "own_pace"
        return "playing" if pupil in self._seated else "waiting"

    def _row(self, pupil: Pupil) -> tuple[float, s.PupilNow]:
        """How urgently the pupil needs the teacher, and their row on the desk."""
        cause = (
            self._status(pupil.id),
            self._records.get(pupil.id, _NO_RECORD),
            pupil.id in self._stuck,
        )
        if self._made_from[pupil.id].changed(cause):
            signed_in = pupil.id in self.lesson.sign_ins
            self._rows[pupil.id] = tile(pupil, *cause, signed_in, self._rival(pupil.id))
        return self._rows[pupil.id]

    def _rival(self, pupil: int) -> str:
        if (table := self._seated.get(pupil)) is None:
            return ""
        return self._sitters(table, named=True)[other(table.pupils.index(pupil))].name


def _moment(view: View) -> tuple[int, str]:
    """A glance at a table shows nothing new until this changes."""
    return view.deal, view.phase
