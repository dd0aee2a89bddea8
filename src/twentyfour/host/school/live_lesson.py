"""One lesson in memory. Like a match's, a change is committed and only then shown."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from msgspec.structs import replace

from twentyfour.base.last import Last
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.classroom import lesson as rules
from twentyfour.classroom import orders as o
from twentyfour.classroom.lesson import Lesson
from twentyfour.classroom.own_pace import with_own_pace
from twentyfour.classroom.record import Play, Record
from twentyfour.classroom.room import Room
from twentyfour.game.commands import Command
from twentyfour.game.summary import Summary
from twentyfour.host.host import Host
from twentyfour.host.internal_errors import log_internal_error
from twentyfour.host.live_match import Client, LiveMatch
from twentyfour.host.repeater import Repeater
from twentyfour.host.school.audience import Audience, Visitor, signed_out
from twentyfour.host.school.classes import enrol, wrong_key
from twentyfour.host.school.live_table import LiveTable
from twentyfour.host.school.usher import Seated, Usher
from twentyfour.storage import epochs
from twentyfour.storage.connection import Connection
from twentyfour.storage.epochs import LessonEpoch
from twentyfour.storage.errors import DamagedMatch, StorageError, TakenOver, Unreachable
from twentyfour.storage.match_log import Opening
from twentyfour.storage.school import lessons
from twentyfour.storage.school.lessons import LoadedLesson

T = TypeVar("T")

# Tables are opened and closed, and the boards redrawn, this often.
TICK_MS = 750


class LiveLesson:
    """Moves go straight to their match, so nothing that the lesson does holds one up."""

    def __init__(self, loaded: LoadedLesson, epoch: int, host: Host) -> None:
        self.held = LessonEpoch(loaded.id, epoch)
        self.id, self.code, self.projector_key = loaded.id, loaded.code, loaded.projector_key
        self.state, self.school_class = loaded.state, loaded.school_class
        self._game_records = loaded.records
        self._host, self._clock, self._database = host, host.clock, host.database
        self._tables: dict[str, LiveTable] = {}
        self._audience = Audience()
        self._room = Room(self.school_class, self.state, self.code)
        self._last_room: Last[object] = Last()
        # The state, the class and the audience for which the tables were last arranged.
        self._arranged: Last[object] = Last()
        self._usher = Usher(loaded, host)
        self._lock = asyncio.Lock()
        self._ticking = Repeater(self._clock, TICK_MS, self.tick)
        self._ticking.start()
        self._ran_at = self.state.ran_at or self._clock.epoch_seconds(), self._clock.now()
        self.used_at = self._clock.now()
        self.closed = False
        # Given the sign-ins that it ended with.
        self.on_end: Callable[[dict[int, str]], None] = lambda sign_ins: None

    @property
    def records(self) -> dict[int, Record]:
        """By pupil: their games, and their hands at their own pace."""
        games, alone = self._game_records, self.school_class.at_own_pace
        return games | {
            pupil: with_own_pace(games.get(pupil), own.record, alone_last=pupil in alone)
            for pupil, own in self.state.own_pace.items()
            if own.number
        }

    async def enter(self, visitor: Visitor) -> None:
        async with self._changing():
            if visitor.role == "pupil":
                if not self.state.knows(visitor.sign_in):
                    raise signed_out(self.state, visitor.sign_in)
            elif visitor.projector_key != self.projector_key:
                raise wrong_key()
            if visitor.role == "watcher":
                self.school_class.pupil(visitor.watched)
            self._audience.add(visitor)

    async def leave(self, client: Client) -> None:
        self._audience.remove(client)
        if match := self._match_of(client):
            await match.leave(client)

    async def act(self, client: Client, command: Command) -> None:
        if match := self._match_of(client):
            await match.act(client, command)
        else:
            raise Refusal("out_of_turn", t("You are not at a table."))

    async def note_link(self, client: Client, silent: bool) -> None:
        if match := self._match_of(client):
            await match.note_link(client, silent)

    async def look_away(self, client: Client, away: bool) -> None:
        if match := self._match_of(client):
            await match.look_away(client, away)

    async def change(self, change: Callable[[Lesson], Lesson]) -> Lesson:
        async with self._changing():
            await self._save(changed := change(self.state))
        return changed

    async def obey(self, order: o.Order) -> None:
        async with self._changing():
            state, now = self.state, self._clock.epoch_seconds()
            if isinstance(order, o.EndLesson):
                await self._end()
                return
            if isinstance(order, o.FreeName | o.RemovePupil):
                self.school_class.pupil(order.pupil)
            if isinstance(order, o.AnswerKnock) and order.accept:
                state = await self._accept(order.knock)
            await self._save(rules.obey(state, order, now, self._host.rng))

    async def read_class_again(self) -> None:
        """Take in any change to the class's pupils, their names, or its key card."""
        async with self._changing():
            await self._follow_class()

    async def shut_out(self, device: bytes) -> None:
        """Close the desk in every tab of a device that has forgotten the class."""
        async with self._changing():
            self._audience.dismiss(wrong_key(), lambda each: each.teacher == device)

    async def delete_pupil(self, pupil: int) -> None:
        async with self._changing():
            await self._save(rules.forget(self.state, pupil))
            await self._host.delete_player(pupil)
            await self._follow_class()

    def note_rounds(self, match_id: str, summary: Summary) -> None:
        """Add rounds that have been committed to the pupils' records."""
        if table := self._tables.get(match_id):
            for each in summary.rounds:
                pupil = table.table.pupils[each.seat]
                why = each.reason, each.values or {}, each.text
                play = Play(each.hand, each.outcome, each.ms or 0, *why, each.hinted)
                self._game_records[pupil] = self._game_records.get(pupil, Record()).after(play)
                self._usher.speeds[pupil] = each.speed

    async def rest(self) -> None:
        """Unload the lesson, unless someone has come in the meantime."""
        async with self._lock:
            if not self._audience.clients:
                with suppress(Refusal, StorageError):
                    await self._save(rules.let_time_run(self.state))
                await self._close_tables(keep=())
                self.close()

    async def _accept(self, knock: str) -> Lesson:
        if (sign_in := self.state.who_knocked(knock)) is None:
            return self.state
        # This stays the same if she presses again after a failure, so the pupil is added once.
        request = f"{self.id} {knock} {len(self.state.came)}"
        (pupil,), self.school_class = await self._write(
            enrol,
            self.school_class.id,
            request,
            [self.state.knocks[sign_in]],
            self._clock.epoch_seconds(),
        )
        return rules.let_in(self.state, pupil, sign_in)

    async def _follow_class(self) -> None:
        if (found := await self._database.read(lessons.class_and_projector_key, self.id)) is None:
            # Another process has deleted the class.
            await self._unload(rules.lesson_over())
            raise rules.lesson_over()
        school_class, projector_key = found
        if projector_key != self.projector_key:
            self.projector_key = projector_key
            self._audience.dismiss(wrong_key(), lambda each: each.role != "pupil")
        await self._save(rules.in_line_with(self.state, school_class))
        self.school_class = school_class
        for pupil in self._game_records.keys() - {each.id for each in school_class.pupils}:
            del self._game_records[pupil]

    async def _look_around(self) -> None:
        """For changes to its pupils that nobody tells it of. A class has none."""

    async def _unload(self, why: Refusal) -> None:
        """Whoever comes back loads it again from what is stored."""
        # First, so that a lesson loaded afresh finds every round that was played.
        await self._close_tables(keep=())
        self.close()
        self._audience.dismiss(why)

    def lose(self, why: StorageError) -> None:
        """It has been taken over, or the database has gone. Closing stops all of its clocks."""
        self.close()
        self._audience.dismiss(why.as_refusal())
        for table in self._tables.values():
            if table.match:
                table.match.close()

    async def _write(self, work: Callable[..., T], *arguments: object) -> T:
        """Stores nothing unless the lesson is still this process's."""

        def write(db: Connection) -> T:
            epochs.require_lesson(db, self.held)
            return work(db, *arguments)

        try:
            return await self._database.write(write)
        except (TakenOver, Unreachable) as error:
            self.lose(error)
            raise

    def close(self) -> None:
        self.closed = True
        self._ticking.stop()

    @property
    def _is_playing(self) -> bool:
        return self.state.phase(self._clock.epoch_seconds()) == "playing"

    def _match_of(self, client: Client) -> LiveMatch | None:
        for table in self._tables.values():
            if table.match and client in table.match.seated:
                return table.match
        return None

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[None]:
        """One change at a time. Afterwards the tables and screens are brought into line."""
        async with self._lock:
            for table in self._tables.values():
                # Its rounds may now be played elsewhere, and so be missing from the records here.
                if table.match and table.match.lost:
                    self.lose(table.match.lost)
            if not self.closed:
                await self._give_back_lost_time()
                if self._clock.epoch_seconds() >= self.state.expires_at:
                    await self._end()
            if self.state.ended:
                raise rules.lesson_over()
            if self.closed:
                raise StorageError(t("This lesson could not be opened just now. Try again."))
            yield
            # The change itself is safe. What fails here is tried again at the next tick.
            with suppress(StorageError):
                if not self.closed:
                    await self._catch_up()

    async def _give_back_lost_time(self) -> None:
        """A lesson is timed by the date, so add any time for which the server was stopped."""
        (then, then_ms), now, now_ms = self._ran_at, self._clock.epoch_seconds(), self._clock.now()
        lost = now - then - (now_ms - then_ms) // 1000
        # It is tried again at the next tick.
        with suppress(StorageError):
            await self._save(rules.keep_time(self.state, lost, now))
            self._ran_at = now, now_ms

    async def _catch_up(self) -> None:
        now, audience = self._clock.now(), self._audience
        if self._last_room.value != (self.state, self.school_class):
            audience.dismiss_signed_out(self.state, self.school_class)
        heard_at = audience.heard_at(self.state)
        self._usher.seating.note(heard_at, self._is_playing, now)
        try:
            await self._save(*self._seat(set(heard_at), now))
        finally:
            # Before the tables, so that a screen knows whose views are coming.
            self._tell_screens(heard_at)
        changed = self._arranged.changed((self.state, self.school_class, audience.for_tables))
        if changed or not all(each.is_live for each in self._tables.values()):
            try:
                await self._arrange_tables()
            except BaseException:
                self._arranged.forget()
                raise
        if audience.clients:
            self.used_at = now

    def _seat(self, present: set[int], now: int) -> Seated:
        lesson = self.state, self.school_class
        if self.state.cup:
            return self._usher.for_cup(*lesson, self._tables, present, self._audience.has_organiser)
        return self._usher.for_games(*lesson, self._tables.values(), now)

    def _tell_screens(self, present: Iterable[int]) -> None:
        if self._last_room.changed((self.state, self.school_class)):
            self._room = Room(self.school_class, self.state, self.code)
        views = {match: each.view for match, each in self._tables.items() if each.view}
        alone = self.school_class.at_own_pace
        hands = {pupil: own.number for pupil, own in self.state.own_pace.items() if pupil in alone}
        seating = self._usher.seating
        stuck = seating.stuck(self.state.tables) | seating.stuck_alone(hands)
        changed = self._room.update(
            self._clock.epoch_seconds(), present, stuck, self.records, views
        )
        self._audience.tell(self._room, changed)
        self._tell_top_table()

    def _tell_top_table(self, changed: str | None = None) -> None:
        """Unless it is some other match that has `changed`."""
        top = self._room.top_match
        if changed in (None, top) and (live := self._tables.get(top)) and live.view:
            self._audience.tell_top_table(self._room, live.view)

    async def _arrange_tables(self) -> None:
        state, watchers = self.state, self._audience.watchers()
        for table in state.tables:
            if self.closed:
                return
            live = self._tables.get(table.match) or LiveTable(
                table, self._host, self.held, self._tell_top_table
            )
            self._tables[table.match] = live
            playing = [self._audience.at(state.sign_ins.get(pupil)) for pupil in table.pupils]
            watching = {
                client: table.pupils.index(pupil)
                for client, pupil in watchers.items()
                if pupil in table.pupils
            }
            try:
                names = [self.school_class.pupil(pupil).short_name for pupil in table.pupils]
                await live.arrange(state.stopped_at is not None, names, playing, watching)
            except (DamagedMatch, Refusal):
                # The match cannot be opened, so free its pupils for another table.
                await self._look_around()
                await self._save(rules.leave_tables(self.state, *table.pupils))

    async def _save(self, state: Lesson, opened: Sequence[Opening] = ()) -> None:
        if state is not self.state and state != self.state:
            now = self._clock.epoch_seconds()
            if not await self._write(lessons.save, self.id, state, opened, now, self.state):
                raise rules.lesson_over()
            self.state = state
            await self._close_tables(keep=[table.match for table in state.tables])

    async def _close_tables(self, keep: Sequence[str]) -> None:
        for match_id in [each for each in self._tables if each not in keep]:
            # A round that is being committed is still noted.
            if table := self._tables.get(match_id):
                await table.close()
                self._tables.pop(match_id, None)

    async def _end(self) -> None:
        await self._close_tables(keep=())
        # Should the commit fail, the tables are opened again.
        self._arranged.forget()
        records, now = self.records, self._clock.epoch_seconds()
        await self._write(lessons.end, self.id, self.school_class.id, records)
        last = Room(self.school_class, replace(self.state, ended=True, tables=()), self.code)
        last.update(now, (), set(), records, {})
        self._audience.tell_pupils(last)
        self.on_end(self.state.sign_ins)
        self.state = rules.obey(self.state, o.EndLesson(), now, self._host.rng)
        await self._unload(rules.lesson_over())

    async def tick(self) -> None:
        try:
            with suppress(Refusal, StorageError):
                async with self._changing():
                    await self._look_around()
        except Exception as error:
            await self._unload(log_internal_error(error))
