"""The sockets of one live lesson, and what each was last sent."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from msgspec.structs import replace

from twentyfour.base.last import Last
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.lesson import Lesson, lesson_over
from twentyfour.classroom.pupil import SchoolClass
from twentyfour.classroom.room import Room
from twentyfour.classroom.screens import Screen
from twentyfour.game.view import View
from twentyfour.host.live_match import Client
from twentyfour.host.school.live_table import LessonClient

_WHY = {
    "declined": t("Your teacher did not accept that name. Use the name that they know you by."),
    "freed": t("Your teacher has signed you out here. Tap your own name to come back in."),
}


@dataclass(eq=False, slots=True)
class Visitor:
    client: LessonClient
    role: Literal["pupil", "projector", "desk", "watcher"]
    # For a pupil, the hash of their token.
    sign_in: str = ""
    # For a watcher, who is the teacher: the pupil whose screen she sees.
    watched: int = 0
    # The projector's key as it was when their token was checked. A new card changes it.
    projector_key: str = ""
    # For the teacher: the hash of the key that let her in.
    teacher: bytes = b""
    # Of a cup outside school.
    organises: bool = False
    # A watcher of a class's cup, who has shown only the lesson's code.
    by_code: bool = False
    shown: Last[object] = field(default_factory=Last)
    top_table: Last[object] = field(default_factory=Last)


class Audience:
    def __init__(self) -> None:
        self._visitors: dict[Client, Visitor] = {}
        self._pupils: dict[str, LessonClient] = {}
        self._last_lesson: Last[object] = Last()

    @property
    def clients(self) -> list[Client]:
        return list(self._visitors)

    @property
    def for_tables(self) -> list[Client]:
        """Those who may be shown a match. A cup's many watchers are not."""
        return [client for client, each in self._visitors.items() if each.role != "projector"]

    @property
    def has_organiser(self) -> bool:
        return any(it.organises and not it.client.is_silent for it in self._visitors.values())

    def at(self, sign_in: str | None) -> LessonClient | None:
        return self._pupils.get(sign_in or "")

    def heard_at(self, lesson: Lesson) -> dict[int, int]:
        """For each pupil whose link is up."""
        return {
            pupil: client.heard_at
            for pupil, sign_in in lesson.sign_ins.items()
            if (client := self._pupils.get(sign_in)) and not client.is_silent
        }

    def watchers(self) -> dict[LessonClient, int]:
        """With the pupil that each watches."""
        return {each.client: each.watched for each in self._visitors.values() if each.watched}

    def add(self, visitor: Visitor) -> None:
        if older := self.at(visitor.sign_in):
            self._dismiss(older, Refusal("replaced", t("This lesson is open in another window.")))
        self._visitors[visitor.client] = visitor
        if visitor.sign_in:
            self._pupils[visitor.sign_in] = visitor.client

    def remove(self, client: Client) -> None:
        if visitor := self._visitors.pop(client, None):
            self._pupils.pop(visitor.sign_in, None)

    def dismiss(self, why: Refusal, whom: Callable[[Visitor], bool] = lambda each: True) -> None:
        for visitor in list(filter(whom, self._visitors.values())):
            self._dismiss(visitor.client, why)

    def dismiss_signed_out(self, lesson: Lesson, school_class: SchoolClass) -> None:
        """Also dismisses a teacher who is watching a deleted pupil."""
        pupils = {pupil.id for pupil in school_class.pupils}
        known = {*lesson.sign_ins.values(), *lesson.knocks}
        for each in list(self._visitors.values()):
            if (each.sign_in and each.sign_in not in known) or (
                each.watched and each.watched not in pupils
            ):
                self._dismiss(each.client, signed_out(lesson, each.sign_in))

    def tell(self, room: Room, play_changed: bool) -> None:
        """Send each its screen, if more than the running time has changed in it."""
        lesson = room.lesson
        if not lesson.may_be_watched:
            self.dismiss(lesson_over(), lambda each: each.by_code)
        lesson_changed = self._last_lesson.changed((room, lesson.phase(room.now)))
        # A cup may have hundreds of watchers, who are all shown the same.
        at_tables, projected = _at_tables(lesson), cache(room.for_projector)
        for visitor in self._visitors.values():
            # A pupil who is in a game is shown nothing of the other tables.
            affected = lesson_changed or (play_changed and visitor.sign_in not in at_tables)
            if affected or visitor.shown.value is None:
                screen = _screen(room, visitor, projected)
                if visitor.shown.changed((replace(screen, seconds_left=0), lesson.clock_ends_at)):
                    visitor.client.send(screen)

    def tell_top_table(self, room: Room, view: View) -> None:
        """To everyone in a cup who is at no table."""
        assert room.cup_board
        lesson, at_tables = room.lesson, _at_tables(room.lesson)
        for_pupils = room.cup_board.top_table(view, named=True)
        tops = {
            "pupil": for_pupils,
            "projector": for_pupils
            if lesson.names_shown
            else room.cup_board.top_table(view, False),
        }
        for visitor in self._visitors.values():
            top = None if visitor.sign_in in at_tables else tops.get(visitor.role)
            if visitor.top_table.changed(top) and top:
                visitor.client.send(top)

    def tell_pupils(self, room: Room) -> None:
        """Their last screen, made from a lesson in which they are still signed in."""
        for sign_in, client in self._pupils.items():
            if room.lesson.knows(sign_in):
                client.send(room.for_sign_in(sign_in))

    def _dismiss(self, client: Client, why: Refusal) -> None:
        self.remove(client)
        client.dismiss(why)


def signed_out(lesson: Lesson, sign_in: str) -> Refusal:
    why = lesson.sent_away.get(sign_in)
    return Refusal("bad_token", _WHY[why] if why else t("You are not signed in to this lesson."))


def _at_tables(lesson: Lesson) -> set[str | None]:
    return {lesson.sign_ins.get(each) for table in lesson.tables for each in table.pupils}


def _screen(room: Room, visitor: Visitor, projected: Callable[[], Screen]) -> Screen:
    match visitor.role:
        case "pupil":
            return room.for_sign_in(visitor.sign_in)
        case "watcher":
            return room.for_pupil(visitor.watched)
        case "projector":
            return projected()
        case "desk":
            return room.for_desk()
