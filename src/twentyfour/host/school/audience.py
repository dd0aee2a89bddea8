"""The sockets of one live lesson, and what each was last sent."""

from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom.lesson import Lesson
from twentyfour.classroom.pupil import SchoolClass
from twentyfour.classroom.room import Room
from twentyfour.classroom.screens import Screen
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
    machine: str = ""
    # For a watcher, who is the teacher: the pupil whose screen she sees.
    watched: int = 0
    # The projector's key as it was when their token was checked. A new card changes it.
    projector_key: str = ""
    # For the teacher: the hash of the key that let her in.
    teacher: bytes = b""
    shown: object = None


class Audience:
    def __init__(self) -> None:
        self._visitors: dict[Client, Visitor] = {}
        self._machines: dict[str, LessonClient] = {}
        self._last_told: object = None
        self._revisions_told: object = None
        # Rises whenever someone comes or goes.
        self.revision = 0

    def __bool__(self) -> bool:
        return bool(self._visitors)

    def at(self, machine: str | None) -> LessonClient | None:
        return self._machines.get(machine or "")

    def heard_at(self, lesson: Lesson) -> dict[int, int]:
        """For each pupil whose link is up."""
        return {
            pupil: client.heard_at
            for pupil, machine in lesson.sign_ins.items()
            if (client := self._machines.get(machine)) and not client.is_silent
        }

    def watchers(self) -> dict[LessonClient, int]:
        """With the pupil that each watches."""
        return {each.client: each.watched for each in self._visitors.values() if each.watched}

    async def add(self, visitor: Visitor) -> None:
        if older := self.at(visitor.machine):
            await self._dismiss(
                older, Refusal("replaced", t("This lesson is open in another window."))
            )
        self._visitors[visitor.client] = visitor
        self.revision += 1
        if visitor.machine:
            self._machines[visitor.machine] = visitor.client

    def remove(self, client: Client) -> None:
        if visitor := self._visitors.pop(client, None):
            self._machines.pop(visitor.machine, None)
            self.revision += 1

    async def dismiss(self, why: Refusal, *roles: str) -> None:
        """Those in these roles, or with none named, everyone."""
        for visitor in list(self._visitors.values()):
            if not roles or visitor.role in roles:
                await self._dismiss(visitor.client, why)

    async def dismiss_teacher(self, why: Refusal, device: bytes) -> None:
        for visitor in list(self._visitors.values()):
            if visitor.teacher == device:
                await self._dismiss(visitor.client, why)

    async def dismiss_signed_out(self, lesson: Lesson, school_class: SchoolClass) -> None:
        """And whoever is watching a pupil who has been deleted."""
        pupils = {pupil.id for pupil in school_class.pupils}
        known = {*lesson.sign_ins.values(), *lesson.knocks}
        for each in list(self._visitors.values()):
            if (each.machine and each.machine not in known) or (
                each.watched and each.watched not in pupils
            ):
                await self._dismiss(each.client, signed_out(lesson, each.machine))

    async def tell(self, room: Room) -> None:
        """Send each its screen, if that has changed in more than the running time."""
        lesson = room.lesson
        gist = room, lesson.phase(room.now)
        same_lesson, self._last_told = gist == self._last_told, gist
        revisions = room.revision, self.revision
        same_room, self._revisions_told = revisions == self._revisions_told, revisions
        if same_lesson and same_room:
            return
        at_tables = {lesson.sign_ins.get(each) for table in lesson.tables for each in table.pupils}
        for visitor in list(self._visitors.values()):
            if same_lesson and visitor.shown and visitor.machine in at_tables:
                continue
            screen = _screen(room, visitor)
            shown = replace(screen, seconds_left=0), lesson.ends_at
            if shown != visitor.shown:
                visitor.shown = shown
                await visitor.client.send(screen)

    async def _dismiss(self, client: Client, why: Refusal) -> None:
        self.remove(client)
        await client.dismiss(why)


def signed_out(lesson: Lesson, machine: str) -> Refusal:
    why = lesson.sent_away.get(machine)
    return Refusal("bad_token", _WHY[why] if why else t("You are not signed in to this lesson."))


def _screen(room: Room, visitor: Visitor) -> Screen:
    match visitor.role:
        case "pupil":
            return room.for_machine(visitor.machine)
        case "watcher":
            return room.for_pupil(visitor.watched)
        case "projector":
            return room.for_projector()
        case "desk":
            return room.for_desk()
