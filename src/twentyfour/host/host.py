"""The door to every match: opening, joining, loading on demand and tidying away."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from random import Random, SystemRandom
from sqlite3 import Connection
from typing import NamedTuple

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game import rules
from twentyfour.game.events import Event
from twentyfour.game.fold import replay
from twentyfour.game.live.match import Match
from twentyfour.game.options import Options
from twentyfour.game.state import State
from twentyfour.host import keys
from twentyfour.host.clock import Clock
from twentyfour.host.live_match import LiveMatch, Screen
from twentyfour.storage import match_log
from twentyfour.storage.database import Database
from twentyfour.storage.errors import StorageError

TIDY_EVERY_MS = 30_000
UNLOAD_AFTER_MS = 60_000
UNSTARTED_EXPIRE_SECONDS = 7 * 24 * 3600
_EXPIRED_AT_ONCE = 200


class Ticket(NamedTuple):
    id: str
    token: str
    # For a remote friend to type; other matches have none.
    code: str | None


class Invite(NamedTuple):
    name: str
    options: Options
    code: str


class Host:
    """Methods raise Refusal and StorageError. Make it inside the running event loop."""

    def __init__(
        self, database: Database, clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        self.database = database
        self.clock = clock or Clock()
        # A seeded generator's next shuffle can be worked out from enough earlier ones.
        self._rng = rng or SystemRandom()
        self._live: dict[str, LiveMatch] = {}
        self._tidying: asyncio.Task[None] | None = None
        self._timer = self.clock.call_at(self.clock.now() + TIDY_EVERY_MS, self._tidy)

    @property
    def matches_in_memory(self) -> int:
        return len(self._live)

    async def open(self, options: Options, names: Sequence[str] = ()) -> Ticket:
        """A new match. The token holds seat 0, or both seats on one screen."""
        events = rules.open_match(options, names, self._rng)
        opened_at = self.clock.epoch_seconds()

        def store(db: Connection) -> Ticket:
            while True:
                code = keys.new_code() if options.opponent == "friend" else None
                ticket = Ticket(keys.new_match_id(), keys.new_token(), code)
                with suppress(match_log.CodeTaken):
                    number = match_log.create(db, ticket.id, code, opened_at)
                    break
            seat = None if options.opponent == "same-screen" else 0
            match_log.add_token(db, number, keys.token_hash(ticket.token), seat)
            match_log.append(db, number, 0, events)
            return ticket

        return await self.database.write(store)

    async def invite(self, match_id: str) -> Invite:
        """What a friend may know before taking the free seat. Looking takes nothing."""

        def look(db: Connection) -> Invite:
            stored = _find(db, match_id)
            if stored.code is None or match_log.is_seat_taken(db, stored.number, 1):
                raise rules.seat_taken()
            state = _replay(match_log.entries(db, stored.number))
            return Invite(state.names[0] or "", state.options, stored.code)

        return await self.database.read(look)

    async def id_for_code(self, typed: str) -> str:
        code = keys.read_code(typed)
        match_id = await self.database.read(lambda db: match_log.id_for_code(db, code))
        if match_id is None:
            raise Refusal("unknown_code", "No game has that code. Check it and try again.")
        return match_id

    async def join(self, match_id: str, name: str = "") -> str:
        """Take the free seat. Returns its token."""
        await self.invite(match_id)
        token = keys.new_token()
        live = await self._load(match_id)
        await live.seat_friend(name, keys.token_hash(token))
        return token

    async def sit(self, match_id: str, token: str, screen: Screen) -> LiveMatch:
        """Show the match on this screen until it calls `leave`."""
        seats = await self.database.read(lambda db: _seats(db, match_id, token))
        live = await self._load(match_id)
        await live.sit(screen, seats)
        return live

    async def history(self, match_id: str, token: str) -> tuple[tuple[int, ...], list[Event]]:
        """The token's seats, and the whole log. That names hidden cards: never send it as it is."""

        def read(db: Connection) -> tuple[tuple[int, ...], list[Event]]:
            seats = _seats(db, match_id, token)
            entries = match_log.entries(db, _find(db, match_id).number)
            return seats, list(chain.from_iterable(entries))

        return await self.database.read(read)

    async def state(self, match_id: str, token: str) -> State:
        """As the log stands, with no seat taken. Like the log, it names hidden cards."""
        _, log = await self.history(match_id, token)
        return _replay([log])

    def close(self) -> None:
        self._timer.cancel()
        if self._tidying:
            self._tidying.cancel()
        for live in self._live.values():
            live.close()

    async def _load(self, match_id: str) -> LiveMatch:
        def read(db: Connection) -> tuple[int, int, State]:
            number = _find(db, match_id).number
            entries = match_log.entries(db, number)
            return number, len(entries), _replay(entries)

        if (live := self._in_memory(match_id)) is None:
            number, entries, state = await self.database.read(read)
            # The other player may have loaded it in the meantime.
            if (live := self._in_memory(match_id)) is None:
                match = Match(state, self._rng, self.clock.now())
                live = LiveMatch(number, entries, match, self.database, self.clock)
                self._live[match_id] = live
        return live

    def _in_memory(self, match_id: str) -> LiveMatch | None:
        live = self._live.get(match_id)
        return None if live is None or live.closed else live

    def _tidy(self) -> None:
        now = self.clock.now()
        self._timer = self.clock.call_at(now + TIDY_EVERY_MS, self._tidy)
        for match_id, live in list(self._live.items()):
            if live.closed or (now - live.used_at >= UNLOAD_AFTER_MS and live.is_idle):
                self._live.pop(match_id).close()
        self._tidying = asyncio.create_task(self._expire_unstarted())

    async def _expire_unstarted(self) -> None:
        before = self.clock.epoch_seconds() - UNSTARTED_EXPIRE_SECONDS
        # The database has logged the trouble, and the next tidy will try again.
        with suppress(StorageError):
            old = await self.database.read(
                lambda db: match_log.unstarted(db, before, _EXPIRED_AT_ONCE)
            )
            if unwatched := [match_id for match_id in old if match_id not in self._live]:
                await self.database.write(lambda db: match_log.delete_unstarted(db, unwatched))


def _find(db: Connection, match_id: str) -> match_log.StoredMatch:
    stored = match_log.find(db, match_id)
    if stored is None:
        raise Refusal("unknown_match", "There is no such game here. An unused invite lasts a week.")
    return stored


def _seats(db: Connection, match_id: str, token: str) -> tuple[int, ...]:
    seats = match_log.seats_held(db, _find(db, match_id).number, keys.token_hash(token))
    if not seats:
        raise Refusal("bad_token", t("You have no seat at this game."))
    return seats


def _replay(entries: list[list[Event]]) -> State:
    try:
        return replay(list(chain.from_iterable(entries)))
    except Exception as error:
        raise match_log.unreadable_match() from error
