"""One match in memory: a change is committed, then folded in, then shown."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from sqlite3 import Connection
from typing import Protocol

from msgspec.structs import replace

from twentyfour.base.refusal import Refusal
from twentyfour.game import rules
from twentyfour.game.commands import Command
from twentyfour.game.events import Dealt, Event
from twentyfour.game.live.match import Match
from twentyfour.game.live.presence import Link
from twentyfour.game.view import View
from twentyfour.host.clock import Clock, Timer
from twentyfour.host.faults import note_fault
from twentyfour.storage import match_log
from twentyfour.storage.database import Database
from twentyfour.storage.errors import PlayedElsewhere, StorageError

RETRY_STORAGE_MS = 2_000


class Screen(Link, Protocol):
    """A front end's side of a seat. None of these may wait on the player or the network."""

    async def show(self, view: View) -> None: ...

    async def refuse(self, refusal: Refusal) -> None: ...

    async def dismiss(self, refusal: Refusal) -> None:
        """The screen has lost its seat and will be shown nothing more."""


class LiveMatch:
    def __init__(
        self, number: int, entries: int, match: Match, database: Database, clock: Clock
    ) -> None:
        self._number = number
        self._entries = entries
        self._match = match
        self._database = database
        self._clock = clock
        self._screens: dict[Screen, tuple[int, ...]] = {}
        # First come, first served, so changes are made in the order of their time stamps.
        self._turn = asyncio.Lock()
        self._shown_revision = -1
        self._timer: Timer | None = None
        self._timer_at = 0
        self._due_at: int | None = None
        # Set from a failed commit to the next that succeeds.
        self._retry_at = 0
        self._tasks: set[asyncio.Task[None]] = set()
        # When a player was last here.
        self.used_at = clock.now()
        self.closed = False
        self._set_timer()

    @property
    def is_idle(self) -> bool:
        """Whether the match could be loaded afresh with nobody the wiser."""
        if self._screens or self._turn.locked():
            return False
        return self._due_at is None or self._retry_at > 0

    async def sit(self, screen: Screen, seats: tuple[int, ...]) -> None:
        """Give the screen these seats. An older screen that held them is dismissed."""

        async def step(now: int) -> None:
            for older in [each for each, held in self._screens.items() if held == seats]:
                del self._screens[older]
                await older.dismiss(Refusal("replaced", "This game is open in another window."))
            self._screens[screen] = seats
            self._match.arrive(seats, screen, now)

        await self._in_turn(step)
        if self.closed:
            raise StorageError("This game could not be opened just now. Try again.")

    async def leave(self, screen: Screen) -> None:
        async def step(now: int) -> None:
            if seats := self._screens.pop(screen, None):
                self._match.leave(seats, now)
                self.used_at = now

        await self._in_turn(step)

    async def act(self, screen: Screen, command: Command) -> None:
        """Carry out a command. Its outcome reaches the screen as a view or a refusal."""

        async def step(now: int) -> None:
            if seats := self._screens.get(screen):
                try:
                    await self._commit(self._match.handle(command, seats, now))
                except Refusal as refusal:
                    await screen.refuse(refusal)

        await self._in_turn(step)

    async def seat_friend(self, name: str, token_hash: bytes) -> None:
        async with self._turn:
            await self._commit(
                rules.join(self._match.state, name),
                also=lambda db: match_log.add_token(db, self._number, token_hash, 1),
            )
            await self._publish()

    def close(self) -> None:
        self.closed = True
        self._screens.clear()
        if self._timer:
            self._timer.cancel()

    async def _in_turn(self, step: Callable[[int], Awaitable[None]]) -> None:
        """Do what fell due by now, so that a late timer never changes an outcome; then the step."""
        now = self._clock.now()
        async with self._turn:
            try:
                while self._due_at is not None and self._due_at <= now and not self.closed:
                    await self._attempt(self._commit(self._match.expire(now)))
                if not self.closed:
                    await self._attempt(step(now))
            except Exception as error:
                await self._abandon(note_fault(error))

    async def _attempt(self, change: Awaitable[None]) -> None:
        try:
            await change
        except PlayedElsewhere as error:
            await self._abandon(Refusal("replaced", str(error)))
        except StorageError as error:
            # Nobody may lose a round because the disk failed.
            now = self._clock.now()
            self._match.restart_clocks(now)
            self._retry_at = now + RETRY_STORAGE_MS
            for screen in list(self._screens):
                await screen.refuse(Refusal("storage", str(error)))
        await self._publish()

    async def _abandon(self, why: Refusal) -> None:
        """What is in memory cannot be trusted. Whoever comes back loads the match from its log."""
        screens = list(self._screens)
        self.close()
        for screen in screens:
            await screen.dismiss(why)

    async def _commit(
        self, events: Sequence[Event], also: Callable[[Connection], None] | None = None
    ) -> None:
        if not events:
            return
        entry = self._entries
        first_deal = self._match.state.deal == 0 and isinstance(events[-1], Dealt)

        def store(db: Connection) -> None:
            match_log.append(db, self._number, entry, events)
            if first_deal:
                match_log.mark_started(db, self._number)
            if also:
                also(db)

        try:
            if first_deal or also:
                await self._database.write(store)
            else:
                await self._database.write_row(match_log.append_rows, (self._number, entry, events))
        except asyncio.CancelledError:
            # The write goes ahead without us, which leaves the log ahead of memory.
            await self._abandon(Refusal("server_fault", "The game was interrupted. Open it again."))
            raise
        self._entries += 1
        self._retry_at = 0
        self._match.apply(events, self._clock.now())

    async def _publish(self) -> None:
        if self.closed:
            return
        self._set_timer()
        if self._shown_revision == self._match.revision:
            return
        self._shown_revision = self._match.revision
        # Neither player knows anything that the other does not, so one view serves both.
        view = self._match.view(0, self._clock.now())
        for screen, seats in list(self._screens.items()):
            await screen.show(view if seats[0] == 0 else replace(view, seat=1))

    def _set_timer(self) -> None:
        due = self._match.due()
        self._due_at = due = None if due is None else max(due, self._retry_at)
        # A timer that rings early finds nothing to do, which is cheaper than moving it each time.
        if due is None or (self._timer and self._timer_at <= due):
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_at = self._clock.call_at(due, self._ring), due

    def _ring(self) -> None:
        self._timer = None
        # The event loop holds its tasks only weakly.
        task = asyncio.create_task(self._in_turn(_nothing_more))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _nothing_more(now: int) -> None:
    pass
