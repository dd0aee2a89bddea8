"""One match in memory: a change is committed, then folded in, then shown."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, cast

from msgspec.structs import replace

from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.base.last import Last
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game import rules
from twentyfour.game.commands import Command, Hint
from twentyfour.game.events import Dealt, Event
from twentyfour.game.fold import states_through
from twentyfour.game.live.match import Match
from twentyfour.game.live.presence import Link
from twentyfour.game.seats import BySeat
from twentyfour.game.speed import Speed
from twentyfour.game.state import State
from twentyfour.game.summary import Summary, summarise
from twentyfour.game.view import View
from twentyfour.host.clock import STALL_MS, Clock, Timer
from twentyfour.host.internal_errors import log_internal_error
from twentyfour.host.stored_matches import append_join
from twentyfour.storage import match_log
from twentyfour.storage.database import Database
from twentyfour.storage.epochs import Stamp
from twentyfour.storage.errors import PlayedElsewhere, StorageError, TakenOver, Unreachable
from twentyfour.storage.match_log import Change, LoadedMatch
from twentyfour.storage.people import ideas
from twentyfour.storage.people.seats import Entrant

RETRY_STORAGE_MS = 2_000

# Is given the time, changes the match, and returns any events that must be stored.
_Step = Callable[[int], Sequence[Event] | None]


class Client(Link, Protocol):
    """A front end's side of a seat."""

    def show(self, view: View) -> None: ...

    def refuse(self, refusal: Refusal) -> None: ...

    def dismiss(self, refusal: Refusal) -> None:
        """The client has lost its seat and will be shown nothing more."""


class LiveMatch:
    def __init__(
        self,
        loaded: LoadedMatch,
        stamp: Stamp,
        match: Match,
        database: Database,
        clock: Clock,
        on_finish: Callable[[State, Summary], None],
    ) -> None:
        """`on_finish` is called once the end of a round or a game has been committed."""
        self.number, self.stamp = loaded.number, stamp
        self._entries = loaded.entries
        self._on_finish = on_finish
        self.know_players(loaded.entrants)
        self._new_names: dict[int, str] = {}
        self._match = match
        self._database = database
        self._clock = clock
        self.seated = cast(Mapping[Client, Sequence[int]], match.seated)
        # First come, first served, so changes are made in the order of their time stamps.
        self._lock = asyncio.Lock()
        self._shown_revision: Last[int] = Last()
        self._timer: Timer | None = None
        self._timer_at = 0
        self._due_at: int | None = None
        # Set from a failed commit to the next that succeeds.
        self._retry_at = 0
        # Set from a stall until the match has been told of it.
        self._stalled_ms: int | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        # When a player was last here.
        self.used_at = clock.now()
        self.closed = False
        # Why it was closed, if another process or an outage was the cause.
        self.lost: StorageError | None = None
        # Is given seat 0's view after every change.
        self.onlooker: Callable[[View], None] | None = None
        self._note_due()

    @property
    def is_idle(self) -> bool:
        """Whether the match could be unloaded without any player noticing."""
        if self.seated or self._lock.locked():
            return False
        return self._due_at is None or self._retry_at > 0

    @property
    def state(self) -> State:
        """It names hidden cards, so never send it to a player."""
        return self._match.state

    def view(self) -> View:
        """Seat 0's."""
        view = self._match.view(0, self._clock.now())
        for seat, name in self._new_names.items():
            renamed = replace(view.players[seat], name=name)
            view = replace(view, players=view.players.with_seat(seat, renamed))
        return replace(view, faces=self._faces)

    def know_players(self, entrants: BySeat[Entrant | None]) -> None:
        self._entrants = entrants
        self._faces = entrants.map(lambda entrant: entrant.face if entrant else "")
        self._speeds = {
            seat: entrant.speed or Speed() for seat, entrant in enumerate(entrants) if entrant
        }

    async def rename(self, names: Mapping[int, str]) -> None:
        """Show these names, by seat, in place of those that the players sat down with."""
        logged = self._match.state.names
        new_names = {seat: name for seat, name in names.items() if name != logged[seat]}
        if new_names != self._new_names:
            self._new_names = new_names
            self._shown_revision.forget()
            await self._in_order(_nothing_more)

    async def sit(self, client: Client, seats: tuple[int, ...]) -> None:
        """Give the client these seats. An older client that held them is dismissed."""

        def step(now: int) -> None:
            for older, its_seats in self.seated.items():
                if its_seats == seats:
                    older.dismiss(Refusal("replaced", t("This game is open in another window.")))
            self._match.arrive(seats, client, now)

        await self._in_order(step)
        if self.closed:
            raise StorageError(t("This game could not be opened just now. Try again."))

    async def leave(self, client: Client) -> None:
        def step(now: int) -> None:
            if seats := self.seated.get(client):
                self._match.leave(seats, now)
                self.used_at = now

        await self._in_order(step)

    async def note_link(self, client: Client, silent: bool) -> None:
        """The client's link has gone silent, or has spoken after a probe or a silence."""

        def step(now: int) -> None:
            if seats := self.seated.get(client):
                (self._match.lose_touch if silent else self._match.hear)(seats, now)

        await self._in_order(step)
        # A slap or an answer that was waiting for this link is decided at once.
        if self._due_at is not None and self._due_at <= self._clock.now():
            await self._in_order(_nothing_more)

    async def look_away(self, client: Client, away: bool) -> None:
        def step(now: int) -> None:
            if client in self.seated:
                self._match.look_away(away, now)

        await self._in_order(step)

    async def supervise(self, stopped: bool) -> None:
        await self._in_order(lambda now: self._match.supervise(stopped, now))

    def stand_still(self, lost_ms: int) -> None:
        """The server has stood still, and the clock ran on for this much of that time."""
        # Behind a slow commit, the match may not have been told of an earlier stall yet.
        self._stalled_ms = (self._stalled_ms or 0) + lost_ms
        if self._due_at is not None:
            self._catch_up_soon()

    async def act(self, client: Client, command: Command) -> None:
        """Carry out a command. Its outcome reaches the client as a view or a refusal."""
        if isinstance(command, Hint):
            command = replace(command, known=await self._ideas_known_at(client))

        def step(now: int) -> Sequence[Event]:
            if seats := self.seated.get(client):
                try:
                    return self._match.handle(command, seats, now)
                except Refusal as refusal:
                    client.refuse(refusal)
            return ()

        await self._in_order(step)

    async def _ideas_known_at(self, client: Client) -> tuple[Idea, ...]:
        """Only the first hint on some cards chooses an idea, so only that one is worth a read."""
        state, seats = self._match.state, self.seated.get(client)
        entrant = self._entrants[seats[0]] if seats else None
        chooses = state.options.hints and not state.hinted and not state.layout.gaps
        if not (chooses and entrant and entrant.player):
            return ()
        try:
            return tuple(await self._database.read(ideas.known, entrant.player))
        except StorageError:
            return ()

    async def join(self, entrant: Entrant) -> None:
        """Give the free seat. A player who has a seat already just keeps it."""
        async with self._lock:
            if any(each and each.player == entrant.player for each in self._entrants):
                return
            seat = self._match.state.free_seat
            if seat is None:
                raise rules.seat_taken()
            events = rules.join(self._match.state, entrant.name, entrant.speed)
            await self._commit(events, (seat, entrant))
            if entrant.player:
                self.know_players(self._entrants.with_seat(seat, entrant))
            self._publish()

    def unload(self) -> None:
        """For when the stored match has been changed. Its players' screens open it again."""
        self._abandon(_interrupted())

    def lose(self, why: StorageError) -> None:
        """It has been taken over, or the database has gone. Closing stops all of its clocks."""
        self.lost = why
        self._abandon(why.as_refusal())

    async def stop(self) -> None:
        """Close, once any change in hand has been committed. Its clients stay connected."""
        async with self._lock:
            self.close()

    def close(self) -> None:
        self.closed = True
        # It refers back to this match, which would then have to wait for a garbage collection.
        self.onlooker = None
        if self._timer:
            self._timer.cancel()

    async def _in_order(self, step: _Step) -> None:
        """First do whatever is due, so that a late timer never changes an outcome."""
        now = self._clock.now()
        async with self._lock:
            try:
                if self._stalled_ms is not None and not self.closed:
                    self._match.stand_still(self._stalled_ms, self._clock.now())
                    self._stalled_ms = None
                    self._publish()
                while self._due_at is not None and self._due_at <= now and not self.closed:
                    await self._attempt(self._match.expire(now))
                if not self.closed and (events := step(now)):
                    await self._attempt(events)
                else:
                    self._publish()
            except Exception as error:
                self._abandon(log_internal_error(error))

    async def _attempt(self, events: Sequence[Event]) -> None:
        try:
            await self._commit(events)
        except (PlayedElsewhere, TakenOver, Unreachable) as error:
            self.lose(error)
        except StorageError as error:
            # Nobody may lose a round because the disk failed.
            now = self._clock.now()
            self._match.restart_clocks(now)
            self._retry_at = now + RETRY_STORAGE_MS
            for client in self.seated:
                client.refuse(error.as_refusal())
        self._publish()

    def _abandon(self, why: Refusal) -> None:
        """What is in memory cannot be trusted. Whoever comes back loads the match from its log."""
        if not self.closed:
            self.close()
            for client in self.seated:
                client.dismiss(why)

    async def _commit(
        self, events: Sequence[Event], joining: tuple[int, Entrant] | None = None
    ) -> None:
        if not events:
            return
        states = states_through(self._match.state, events)
        summary = summarise(states, events, self._speeds)
        at, began_at = self._clock.epoch_seconds(), self._clock.now()
        change = Change(self.number, self._entries, events, summary, at, self.stamp.epoch)
        try:
            if joining:
                await self._database.write(append_join, change, *joining)
            elif states[0].deal == 0 and isinstance(events[-1], Dealt):
                await self._database.write(match_log.append_first_deal, change)
            else:
                await self._database.write_row(match_log.append_rows, change)
        except asyncio.CancelledError:
            # The write goes ahead without us, which leaves the log ahead of memory.
            self._abandon(_interrupted())
            raise
        self._entries += 1
        self._retry_at = 0
        now = self._clock.now()
        # While the disk kept this match waiting, none of its players could be heard.
        if now - began_at >= STALL_MS:
            self._match.stand_still(now - began_at, now)
        self._match.apply(events, states[-1], now)
        if summary and (summary.rounds or summary.games):
            self._speeds |= {each.seat: each.speed for each in summary.rounds}
            self._on_finish(self._match.state, summary)

    def _publish(self) -> None:
        if self.closed:
            return
        self._note_due()
        if not self._shown_revision.changed(self._match.revision):
            return
        # Neither player knows anything that the other does not, so one view serves both.
        view = self.view()
        for client, seats in self.seated.items():
            client.show(view if seats[0] == 0 else replace(view, seat=1))
        if self.onlooker:
            self.onlooker(view)

    def _note_due(self) -> None:
        due = self._match.due()
        self._due_at = None if due is None else max(due, self._retry_at)
        self._set_timer()

    def _set_timer(self) -> None:
        due = self._due_at
        # A timer that rings early finds nothing to do, which is cheaper than moving it each time.
        if due is None or (self._timer and self._timer_at <= due):
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_at = self._clock.call_at(due, self._on_timer), due

    def _on_timer(self) -> None:
        self._timer = None
        if self._due_at is not None and self._due_at <= self._clock.now():
            self._catch_up_soon()
        else:
            self._set_timer()

    def _catch_up_soon(self) -> None:
        # The event loop holds its tasks only weakly.
        task = asyncio.create_task(self._in_order(_nothing_more))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _interrupted() -> Refusal:
    return Refusal("server_fault", t("The game was interrupted. Open it again."))


def _nothing_more(now: int) -> None:
    pass
