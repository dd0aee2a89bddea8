"""The lessons that are in memory, kept in step with the stored classes."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from twentyfour.base.refusal import Refusal
from twentyfour.classroom.lesson import Lesson, in_line_with, lesson_over
from twentyfour.classroom.orders import EndLesson
from twentyfour.classroom.pupil import UNUSED_DAYS, SchoolClass
from twentyfour.classroom.record import Record
from twentyfour.game.state import State
from twentyfour.game.summary import Summary
from twentyfour.host import keys
from twentyfour.host.erasure import erase_class
from twentyfour.host.host import FOLLOW_EVERY_MS, TIDY_EVERY_MS, UNLOAD_AFTER_MS, Host
from twentyfour.host.repeater import Repeater
from twentyfour.host.retention import DAY_SECONDS
from twentyfour.host.school.classes import new_projector_key, require_class
from twentyfour.host.school.leavers import Leavers
from twentyfour.host.school.live_cup import LiveCup
from twentyfour.host.school.live_lesson import LiveLesson
from twentyfour.storage import epochs
from twentyfour.storage.connection import Connection
from twentyfour.storage.errors import FolderUnwritable, StorageError, TakenOver, Unreachable
from twentyfour.storage.match_log import CodeTaken
from twentyfour.storage.people import erasure, ideas
from twentyfour.storage.school import classes, cups, lessons

# Deleted in small batches, so that no move waits long.
_MATCHES_DELETED_AT_ONCE = 5


class School:
    """Methods raise Refusal and StorageError. Make it inside the running event loop."""

    def __init__(self, host: Host, keep_awake: Callable[[bool], None]) -> None:
        """`keep_awake` is told whether a lesson is open, and so the computer must not sleep."""
        self._host, self._clock = host, host.clock
        self._database = host.database
        self._live: dict[str, LiveLesson] = {}
        self.leavers = Leavers(self._clock)
        self._keep_awake = keep_awake
        self._loading: dict[str, asyncio.Task[LiveLesson]] = {}
        self._tidying = Repeater(self._clock, TIDY_EVERY_MS, self.tidy)
        self._tidying.start()
        self._following = Repeater(self._clock, FOLLOW_EVERY_MS, self._follow_while_live)
        host.watchers.append(self._note_rounds)
        self._database.listen(self._hear)

    async def forget(self, device: bytes, class_id: str) -> None:
        """Take the class off a device."""

        def write(db: Connection) -> SchoolClass | None:
            had_it = any(each.id == class_id for each in classes.on_device(db, device))
            classes.take_off_device(db, device, class_id)
            return classes.find(db, class_id) if had_it else None

        school_class = await self._database.write(write)
        if school_class and (live := await self._lesson_of(school_class)):
            with suppress(Refusal):
                await live.shut_out(device)

    async def changed(self, school_class: SchoolClass) -> SchoolClass:
        """Tell the class's lesson, if one is open."""
        if live := await self._lesson_of(school_class):
            # The change is stored, so a lesson that has just ended is no reason to refuse it.
            with suppress(Refusal):
                await live.read_class_again()
        return school_class

    async def get(self, class_id: str) -> SchoolClass:
        school_class = await self._stored(class_id)
        if school_class.lesson and not await self._lesson_of(school_class):
            return await self._stored(class_id)
        return school_class

    async def delete_pupil(self, class_id: str, pupil: int) -> SchoolClass:
        school_class = await self._stored(class_id)
        if any(each.id == pupil for each in school_class.pupils):
            if live := await self._lesson_of(school_class):
                # If the lesson has just ended, the pupil is deleted below.
                with suppress(Refusal):
                    await live.delete_pupil(pupil)
                    return live.school_class
            await self._host.delete_player(pupil)
        # A lesson may have opened in the meantime.
        return await self.changed(await self._stored(class_id))

    async def delete(self, class_id: str) -> None:
        # The lesson may end, or the class be deleted, in the meantime.
        with suppress(Refusal):
            if live := await self._lesson_of(await self._stored(class_id)):
                await live.obey(EndLesson())
        await self._host.after_erasure(await self._database.write(erase_class, class_id))
        # Or another may have opened.
        await self.follow_storage()

    async def open_lesson(self, class_id: str) -> LiveLesson:
        """A new one, unless one is open."""
        if live := await self._lesson_of(await self._stored(class_id)):
            # Another process may have replaced the key card. If the lesson has ended, open another.
            with suppress(Refusal):
                await live.read_class_again()
                return live
        lesson_id, state = keys.id_within(class_id), Lesson(self._clock.epoch_seconds())
        while True:
            with suppress(CodeTaken):
                opened = await self._database.write(_open, class_id, lesson_id, state)
                return await self.lesson(opened)

    async def lesson(self, lesson_id: str) -> LiveLesson:
        """Takes it over from any other process. Refuses one that is not open."""
        if (live := self._live.get(lesson_id)) and not live.closed:
            await self._follow([live])
        live = self._live.get(lesson_id)
        if live is None or live.closed:
            # A whole class comes back at once after a restart, and one reading serves them all.
            if lesson_id not in self._loading:
                self._loading[lesson_id] = asyncio.create_task(self._load(lesson_id))
            live = await asyncio.shield(self._loading[lesson_id])
        if self._clock.epoch_seconds() >= live.state.expires_at:
            await live.tick()
        if live.state.ended:
            raise lesson_over()
        live.used_at = self._clock.now()
        return live

    async def records(
        self, class_id: str, lesson_id: str | None
    ) -> tuple[SchoolClass, dict[int, Record]]:
        """By pupil: of one lesson, or of all."""
        live = self._live.get(lesson_id or "")
        if live and not live.closed and live.school_class.id == class_id:
            return live.school_class, dict(live.records)
        while True:
            school_class, totals = await self._database.read(
                lambda db: (require_class(db, class_id), lessons.totals(db, class_id))
            )
            live = await self._lesson_of(school_class)
            # If the lesson ended just now the totals have grown, so read them again.
            if live or not school_class.lesson:
                break
        if lesson_id is None:
            for pupil, record in live.records.items() if live else ():
                totals[pupil] = totals.get(pupil, Record()).then(record)
            return school_class, totals
        if live and live.id == lesson_id:
            return school_class, dict(live.records)
        return school_class, await self._database.read(lessons.records, class_id, lesson_id)

    def count_lessons(self) -> int:
        """In memory. Any thread may ask."""
        return sum(not live.closed for live in list(self._live.values()))

    def close(self) -> None:
        self._tidying.close()
        self._following.close()
        self._keep_awake(False)
        for live in self._live.values():
            live.close()

    async def _stored(self, class_id: str) -> SchoolClass:
        return await self._database.read(require_class, class_id)

    async def _lesson_of(self, school_class: SchoolClass) -> LiveLesson | None:
        with suppress(Refusal):
            if school_class.lesson:
                return await self.lesson(school_class.lesson)
        return None

    async def _load(self, lesson_id: str) -> LiveLesson:
        try:
            try:
                epoch = await self._database.write(epochs.claim_lesson, lesson_id)
            except FolderUnwritable:
                epoch = await self._database.read(epochs.of_lesson, lesson_id)
            loaded = await self._database.read_long(lessons.load, lesson_id)
            if epoch is None or not loaded:
                raise lesson_over()
            # Any that are still in memory are of an earlier epoch.
            await self._host.unload([table.match for table in loaded.state.tables])
            # The process that changed the class may have been stopped before it told the lesson.
            loaded = loaded._replace(state=in_line_with(loaded.state, loaded.school_class))
            cup = loaded.state.cup
            live = (LiveCup if cup and not cup.is_in_school else LiveLesson)(
                loaded, epoch, self._host
            )
            live.on_end = partial(self.leavers.keep, lesson_id)
            self._live[lesson_id] = live
            self._following.start()
            self._keep_awake(True)
            return live
        finally:
            del self._loading[lesson_id]

    def _hear(self, prefix: str) -> None:
        if any(lesson_id.startswith(prefix) for lesson_id in self._live):
            self._following.hurry()

    async def _follow_while_live(self) -> None:
        if not self.count_lessons():
            self._following.stop()
            return
        # The database has logged the trouble, and the next turn will try again.
        with suppress(StorageError):
            await self.follow_storage()

    async def follow_storage(self) -> None:
        await self._follow([live for live in self._live.values() if not live.closed])
        self._keep_awake(self.count_lessons() > 0 or await self._database.read(lessons.any_is_open))

    async def _follow(self, followed: Sequence[LiveLesson]) -> None:
        """Another process may have taken one over, deleted its class, or given that a new card."""
        try:
            stored = await self._database.read(epochs.of_lessons, [live.id for live in followed])
        except Unreachable as error:
            for live in followed:
                live.lose(error)
            raise
        for live in followed:
            epoch, projector_key = stored.get(live.id, (live.held.epoch, None))
            if epoch != live.held.epoch:
                live.lose(TakenOver())
            elif projector_key != live.projector_key and not live.closed:
                # After trouble, the next look tries again.
                with suppress(Refusal, StorageError):
                    await live.read_class_again()

    def _note_rounds(self, match_id: str, state: State, summary: Summary) -> None:
        prefix = match_id[: keys.PREFIX_LENGTH]
        for lesson_id, live in self._live.items():
            if lesson_id.startswith(prefix):
                live.note_rounds(match_id, summary)

    async def tidy(self) -> None:
        """Unload idle lessons, end forgotten ones, and delete what is no longer to be kept."""
        self.leavers.tidy()
        for lesson_id, live in list(self._live.items()):
            if not live.closed and self._clock.now() - live.used_at >= UNLOAD_AFTER_MS:
                await live.rest()
            if live.closed and self._live.get(lesson_id) is live:
                del self._live[lesson_id]
        # The database has logged the trouble, and the next tidy will try again.
        with suppress(StorageError, Refusal):
            await self.follow_storage()
            if not await self._database.may_sweep("classes"):
                return
            now, read = self._clock.epoch_seconds(), self._database.read
            for class_id in await read(classes.unused, now - UNUSED_DAYS * DAY_SECONDS):
                await self.delete(class_id)
            for lesson_id in await read(lessons.expired, now):
                # Loading an expired lesson ends it.
                with suppress(StorageError, Refusal):
                    await self.lesson(lesson_id)
            while old := await read(lessons.matches_of_ended, _MATCHES_DELETED_AT_ONCE):
                await self._database.write(_delete_ended, old)
            for cup_id in await read(cups.spent):
                await self._database.write(classes.delete, cup_id)


def _delete_ended(db: Connection, matches: list[int]) -> None:
    """The lesson's records hold all that its teacher wants from them."""
    ideas.keep_tries(db, matches)
    erasure.delete_matches(db, matches)


def _open(db: Connection, class_id: str, lesson_id: str, state: Lesson) -> str:
    """Returns its id, or that of the class's lesson that is open already. Raises CodeTaken."""
    if already := require_class(db, class_id).lesson:
        return already
    lessons.create(db, class_id, lesson_id, keys.new_code(), new_projector_key(), state)
    return lesson_id
