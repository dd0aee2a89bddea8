"""A lesson as it is stored, and how it changes. Times are seconds since the epoch."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count
from random import Random
from typing import Literal, TypeVar, assert_never

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom import orders as o
from twentyfour.classroom.cup import rounds
from twentyfour.classroom.cup.cup import Cup
from twentyfour.classroom.own_pace import OwnPace
from twentyfour.classroom.pupil import SchoolClass
from twentyfour.classroom.roster.limits import MOST_PUPILS
from twentyfour.classroom.together import Together, chosen_hand, dealt_hand
from twentyfour.classroom.work.work import WorkTime
from twentyfour.game.gentle import Gentle
from twentyfour.game.occupants import Level

K = TypeVar("K")
T = TypeVar("T")
LessonPhase = Literal[
    "gathering", "playing", "paused", "together", "worked", "set_work", "time_up", "ended"
]
SentAway = Literal["declined", "freed"]

# Devices are shared, so a lesson that nobody ends must not keep its pupils signed in.
ENDS_AFTER_TIME_UP = 10 * 60
ENDS_WHEN_IDLE = 2 * 3600
# A cup outside school signs nobody in, and may be carried on another day.
CUP_ENDS_WHEN_IDLE = 30 * 24 * 3600
# The date comes in whole seconds, so a smaller gap may be only rounding.
_SHORTEST_STALL = 2
# This is also the most time that a restart can add to the games.
_NOTE_RUNNING_EVERY = 10
# Assumed, and set low so that most classes reach it: a pair makes 24 once a minute.
_GOAL_A_PUPIL_MINUTE = 0.5


class LessonTable(Struct, frozen=True):
    match: str
    # Its place on the projector, from 1.
    number: int
    # By seat. A lone pupil plays the computer, at `level`.
    pupils: tuple[int, ...]
    level: Level | None = None


class Lesson(Struct, frozen=True):
    """A pupil is an id. A sign-in is the hash of the token that one device made for this lesson."""

    ordered_at: int
    door_open: bool = True
    names_shown: bool = False
    hardest: Gentle | None = "medium"
    # The total that the teacher has allowed for games. 0 until she starts them.
    minutes: int = 0
    # When the games end, if the clock runs from now on.
    ends_at: int = 0
    stopped_at: int | None = None
    # When a server last noted that it was running the games.
    ran_at: int | None = None
    paused: bool = False
    ended: bool = False
    sign_ins: dict[int, str] = {}
    # Names that were typed, by sign-in, for her to accept.
    knocks: dict[str, str] = {}
    # By sign-in, so that its pupil is told why they are asked for their name again.
    sent_away: dict[str, SentAway] = {}
    came: frozenset[int] = frozenset()
    removed: frozenset[int] = frozenset()
    tables: tuple[LessonTable, ...] = ()
    # A pupil's entry is cleared when they leave a game against the computer.
    last_partners: dict[int, int | None] = {}
    together: Together | None = None
    hands_together: int = 0
    # The idea whose worked hand is on the projector, and how far she has got.
    worked: tuple[Idea, int] | None = None
    work_time: WorkTime | None = None
    # By pupil.
    own_pace: dict[int, OwnPace] = {}
    # While there is one, it does the pairing.
    cup: Cup | None = None

    @property
    def cup_in_play(self) -> Cup | None:
        return self.cup if self.cup and self.cup.stage != "over" else None

    @property
    def may_be_watched(self) -> bool:
        """By someone who has only a class's code. A closed door keeps them from its names too."""
        return self.cup is not None and self.door_open

    @property
    def clock_ends_at(self) -> int:
        """For the clock that the screens show."""
        return (self.cup.due_at or 0) if self.cup else self.ends_at

    def seconds_left(self, now: int) -> int:
        return max(0, self.clock_ends_at - (self.stopped_at or now))

    def phase(self, now: int) -> LessonPhase:
        if self.ended:
            return "ended"
        if self.together:
            return "together"
        if self.worked:
            return "worked"
        if self.work_time:
            return "set_work"
        if self.cup:
            return "paused" if self.paused else "playing"
        if not self.minutes:
            return "gathering"
        if self.paused:
            return "paused"
        return "playing" if self.seconds_left(now) else "time_up"

    @property
    def expires_at(self) -> int:
        if self.cup and not self.cup.is_in_school:
            return self.ordered_at + CUP_ENDS_WHEN_IDLE
        if self.minutes and self.stopped_at is None and not self.cup:
            return max(self.ends_at, self.ordered_at) + ENDS_AFTER_TIME_UP
        return self.ordered_at + ENDS_WHEN_IDLE

    @property
    def goal(self) -> int:
        """How many times the class should make 24, in round figures."""
        return 10 * max(1, round(len(self.came) * self.minutes * _GOAL_A_PUPIL_MINUTE / 10))

    def pupil_at(self, sign_in: str) -> int | None:
        return next((pupil for pupil, its in self.sign_ins.items() if its == sign_in), None)

    def knows(self, sign_in: str) -> bool:
        return sign_in in self.knocks or self.pupil_at(sign_in) is not None

    def who_knocked(self, knock: str) -> str | None:
        """The sign-in, unless its pupil has since left or typed another name."""
        return next(
            (its for its, name in self.knocks.items() if knock_id(its, name) == knock), None
        )


def knock_id(sign_in: str, name: str) -> str:
    """The id depends on the name, so the teacher cannot accept a name that she has not seen."""
    return sha256(f"{sign_in} {name}".encode()).hexdigest()[:32]


def obey(lesson: Lesson, order: o.Order, now: int, rng: Random) -> Lesson:
    """Raises Refusal. An accepted knock is signed in first, by `let_in`."""
    if lesson.ended and not isinstance(order, o.EndLesson):
        raise lesson_over()
    changed = _obey(replace(lesson, ordered_at=now), order, now, rng)
    if changed.paused or changed.together or changed.worked or changed.work_time:
        return replace(changed, stopped_at=changed.stopped_at or now)
    stopped_for = now - (changed.stopped_at or now)
    return replace(_later_by(changed, stopped_for), stopped_at=None)


def _later_by(lesson: Lesson, seconds: int) -> Lesson:
    cup = lesson.cup and rounds.later_by(lesson.cup, seconds)
    return replace(lesson, ends_at=lesson.ends_at + seconds, cup=cup)


def _obey(lesson: Lesson, order: o.Order, now: int, rng: Random) -> Lesson:
    match order:
        case o.StartGames(minutes, hardest):
            if lesson.seconds_left(now) or lesson.cup:
                return lesson
            given = replace(lesson, minutes=lesson.minutes + minutes, ends_at=now + minutes * 60)
            return replace(_back_to_games(given), hardest=hardest, stopped_at=None, work_time=None)
        case o.PauseAll(paused):
            return replace(lesson, paused=paused and bool(lesson.seconds_left(now) or lesson.cup))
        case o.SetDoor(is_open):
            return replace(lesson, door_open=is_open)
        case o.ShowNames(shown):
            return replace(lesson, names_shown=shown)
        case o.FreeName(pupil, knock):
            freed = _send_away(lesson, lesson.sign_ins.get(pupil), "freed")
            if knock is None:
                return freed
            sign_in = lesson.who_knocked(knock)
            return let_in(freed, pupil, sign_in) if sign_in else lesson
        case o.RemovePupil(pupil, True):
            return leave_tables(replace(lesson, removed=lesson.removed | {pupil}), pupil)
        case o.RemovePupil(pupil):
            return replace(lesson, removed=lesson.removed - {pupil})
        case o.AnswerKnock(knock):
            return _send_away(lesson, lesson.who_knocked(knock), "declined")
        case o.BeginTogether(number, cards, hardest):
            if number <= lesson.hands_together:
                return lesson
            hand = chosen_hand(cards) if cards.strip() else dealt_hand(hardest, rng)
            # Her choice is kept for the next hand, but changes no games that are under way.
            if not lesson.seconds_left(now):
                lesson = replace(lesson, hardest=hardest)
            return replace(
                lesson, together=hand, worked=None, hands_together=lesson.hands_together + 1
            )
        case o.TurnOver(number, ways):
            return replace(lesson, together=hand_together(lesson, number).turn_over(ways))
        case o.CallOut(number, text):
            hand = hand_together(lesson, number)
            return replace(lesson, together=hand.turn_over([hand.way_of(text)]))
        case o.EndTogether():
            return _back_to_games(lesson) if lesson.together else lesson
        case o.ShowWorked(idea, step):
            return replace(lesson, worked=(idea, step), together=None)
        case o.EndWorked():
            return _back_to_games(lesson) if lesson.worked else lesson
        case o.BeginWork(only):
            return replace(_back_to_games(lesson), work_time=WorkTime(only))
        case o.EndWork():
            return replace(lesson, work_time=None)
        case o.BeginCup() | o.GoOnWithCup() | o.FinishCup() | o.EndCup():
            return _obey_for_cup(lesson, order, lesson.stopped_at or now)
        case o.EndLesson():
            return Lesson(
                now, door_open=False, minutes=lesson.minutes, came=lesson.came, ended=True
            )
        case _:
            assert_never(order)


def _obey_for_cup(lesson: Lesson, order: o.Order, date: int) -> Lesson:
    match order, lesson.cup:
        case o.BeginCup(rules), None:
            begun = rounds.go_on(Cup("lesson", replace(rules, leaders_only=True)), 0, date)
            return replace(_back_to_games(lesson), cup=begun, tables=(), work_time=None)
        case o.GoOnWithCup(step), Cup() as cup:
            return replace(lesson, cup=rounds.go_on(cup, step, date))
        case o.FinishCup(), Cup() as cup:
            return replace(lesson, cup=rounds.finish(cup), tables=(), paused=False)
        case o.EndCup(), Cup():
            return replace(lesson, cup=None, tables=(), last_partners={}, paused=False)
    return lesson


def practise(lesson: Lesson, pupil: int, wanted: bool) -> Lesson:
    """A game against the computer, for one who has none in the cup just now."""
    cup = lesson.cup_in_play
    if cup is None or cup.venue == "one_screen":
        return lesson
    if any(pupil in game.players for game in cup.undecided):
        return lesson
    practising = cup.practising | {pupil} if wanted else cup.practising - {pupil}
    return replace(lesson, cup=replace(cup, practising=practising))


def _back_to_games(lesson: Lesson) -> Lesson:
    """Even if she had paused them first, since that is what her button says."""
    return replace(lesson, paused=False, together=None, worked=None)


def keep_time(lesson: Lesson, lost: int, now: int) -> Lesson:
    """The server has just spent `lost` seconds standing still, or switched off.

    The games get them back, unless that was longer than even a pause may last.
    """
    if lesson.cup and lesson.cup.due_at is None:
        return let_time_run(lesson)
    if _SHORTEST_STALL <= lost < ENDS_WHEN_IDLE and lesson.phase(now - lost) == "playing":
        return replace(_later_by(lesson, lost), ran_at=now)
    if lesson.phase(now) != "playing":
        return let_time_run(lesson)
    is_recent = lesson.ran_at is not None and now - lesson.ran_at < _NOTE_RUNNING_EVERY
    return lesson if is_recent else replace(lesson, ran_at=now)


def let_time_run(lesson: Lesson) -> Lesson:
    """For a lesson that everyone has left. Time that passes from now on is not given back."""
    return lesson if lesson.ran_at is None else replace(lesson, ran_at=None)


def take_name(lesson: Lesson, pupil: int, sign_in: str) -> Lesson:
    if lesson.sign_ins.get(pupil) == sign_in:
        return lesson
    require_open_door(lesson)
    if pupil in lesson.sign_ins or pupil in lesson.removed:
        message = t("That name is in use. If it is yours, ask your teacher to free it.")
        raise Refusal("name_taken", message)
    return let_in(lesson, pupil, sign_in)


def let_in(lesson: Lesson, pupil: int, sign_in: str) -> Lesson:
    lesson = sign_out(lesson, sign_in)
    return replace(lesson, sign_ins={**lesson.sign_ins, pupil: sign_in}, came=lesson.came | {pupil})


def knock(lesson: Lesson, name: str, sign_in: str) -> Lesson:
    """Ask to join under a typed name, in place of any name that the sign-in had."""
    if lesson.knocks.get(sign_in) == name:
        return lesson
    require_open_door(lesson)
    lesson = sign_out(lesson, sign_in)
    if len(lesson.knocks) >= MOST_PUPILS:
        raise Refusal("too_many", t("Too many names are waiting. Ask your teacher."))
    return replace(lesson, knocks={**lesson.knocks, sign_in: name})


def sign_out(lesson: Lesson, sign_in: str) -> Lesson:
    """For a pupil who tapped the wrong name, or is leaving. A removed pupil cannot sign out."""
    if lesson.pupil_at(sign_in) in lesson.removed:
        raise Refusal("out_of_turn", t("Your teacher can bring you back in."))
    return _without_sign_in(lesson, sign_in)


def _send_away(lesson: Lesson, sign_in: str | None, why: SentAway) -> Lesson:
    if sign_in is None:
        return lesson
    return replace(_without_sign_in(lesson, sign_in), sent_away={**lesson.sent_away, sign_in: why})


def _without_sign_in(lesson: Lesson, sign_in: str) -> Lesson:
    return replace(
        lesson,
        sign_ins={pupil: its for pupil, its in lesson.sign_ins.items() if its != sign_in},
        knocks=_without(lesson.knocks, sign_in),
        sent_away=_without(lesson.sent_away, sign_in),
    )


def in_line_with(lesson: Lesson, school_class: SchoolClass) -> Lesson:
    """Drop deleted pupils, and close the tables of those now kept apart or at their own pace."""
    for pupil in (lesson.came | lesson.removed) - {each.id for each in school_class.pupils}:
        lesson = forget(lesson, pupil)
    wrong = [table for table in lesson.tables if tuple(sorted(table.pupils)) in school_class.apart]
    return leave_tables(lesson, *(table.pupils[0] for table in wrong), *school_class.at_own_pace)


def forget(lesson: Lesson, pupil: int) -> Lesson:
    """For a pupil who has been deleted."""
    hand = lesson.together
    return replace(
        leave_tables(lesson, pupil),
        sign_ins=_without(lesson.sign_ins, pupil),
        came=lesson.came - {pupil},
        removed=lesson.removed - {pupil},
        together=hand and replace(hand, found=_without(hand.found, pupil)),
        own_pace=_without(lesson.own_pace, pupil),
        cup=lesson.cup and rounds.forget(lesson.cup, pupil),
    )


def with_own_hands(lesson: Lesson, pupil: int, own: OwnPace) -> Lesson:
    return replace(lesson, own_pace={**lesson.own_pace, pupil: own})


def free_numbers(tables: Iterable[LessonTable]) -> Iterator[int]:
    """For new tables, lowest first."""
    taken = {table.number for table in tables}
    return (number for number in count(1) if number not in taken)


def open_tables(lesson: Lesson, tables: Iterable[LessonTable]) -> Lesson:
    """Any games that their pupils had against the computer are closed."""
    opened = tuple(tables)
    lesson = leave_tables(lesson, *(pupil for table in opened for pupil in table.pupils))
    partners = dict(lesson.last_partners)
    for one, other in (table.pupils for table in opened if not table.level):
        partners |= {one: other, other: one}
    return replace(lesson, tables=lesson.tables + opened, last_partners=partners)


def leave_tables(lesson: Lesson, *pupils: int) -> Lesson:
    """Closes every table at which one of these sits."""
    staying = [table for table in lesson.tables if set(pupils).isdisjoint(table.pupils)]
    alone = {table.pupils[0] for table in lesson.tables if table.level and table not in staying}
    partners = {pupil: its for pupil, its in lesson.last_partners.items() if pupil not in alone}
    return replace(lesson, tables=tuple(staying), last_partners=partners)


def hand_together(lesson: Lesson, number: int) -> Together:
    if lesson.together is None or number != lesson.hands_together:
        raise Refusal("old_deal", t("Those are not the cards on the table."))
    return lesson.together


def require_open_door(lesson: Lesson) -> None:
    if not lesson.door_open:
        raise Refusal("door_closed", t("The door is closed. Ask your teacher to open it."))


def lesson_over() -> Refusal:
    return Refusal("lesson_over", t("This lesson has ended."))


def _without(values: dict[K, T], key: K) -> dict[K, T]:
    return {other: value for other, value in values.items() if other != key}
