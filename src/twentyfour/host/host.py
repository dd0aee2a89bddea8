"""Every match on one server or terminal: opening, joining, loading on demand and unloading."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from random import Random, SystemRandom

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game import rules
from twentyfour.game.events import Event
from twentyfour.game.live.match import Match
from twentyfour.game.options import Options
from twentyfour.game.review import Review, review
from twentyfour.game.state import State
from twentyfour.host import keys
from twentyfour.host.clock import Clock
from twentyfour.host.keys import MatchKeys
from twentyfour.host.live_match import Client, LiveMatch
from twentyfour.storage.database import Database
from twentyfour.storage.errors import DamagedMatch, StorageError
from twentyfour.storage.match_log import CodeTaken, Invite

TIDY_EVERY_MS = 30_000
UNLOAD_AFTER_MS = 60_000
UNSTARTED_EXPIRE_SECONDS = 7 * 24 * 3600
_EXPIRED_AT_ONCE = 200


class Host:
    """Methods raise Refusal and StorageError. Make it inside the running event loop."""

    def __init__(
        self, database: Database, clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        self.database = database
        self.clock = clock or Clock()
        self._log = database.matches
        # A seeded generator's next shuffle can be worked out from enough earlier ones.
        self._rng = rng or SystemRandom()
        self._live: dict[str, LiveMatch] = {}
        self._tidying: asyncio.Task[None] | None = None
        self._timer = self.clock.call_at(self.clock.now() + TIDY_EVERY_MS, self._tidy)

    @property
    def matches_in_memory(self) -> int:
        return len(self._live)

    async def open(self, options: Options, names: Sequence[str] = ()) -> MatchKeys:
        """A new match. The token holds seat 0, or both seats on one screen."""
        events = rules.open_match(options, names, self._rng)
        match_id, token = keys.new_match_id(), keys.new_token()
        seat = None if options.opponent == "same-screen" else 0
        while True:
            code = keys.new_code() if options.opponent == "friend" else None
            with suppress(CodeTaken):
                await self._log.open(
                    match_id, code, self.clock.epoch_seconds(), keys.token_hash(token), seat, events
                )
                return MatchKeys(match_id, token, code)

    async def invite(self, match_id: str) -> Invite:
        """What a friend may know before taking the free seat. Looking takes nothing."""
        invite = await self._log.invite(match_id)
        if invite is None:
            raise rules.seat_taken()
        return invite

    async def id_for_code(self, typed: str) -> str:
        match_id = await self._log.id_for_code(keys.read_code(typed))
        if match_id is None:
            raise Refusal("unknown_code", t("No game has that code. Check it and try again."))
        return match_id

    async def join(self, match_id: str, name: str = "") -> str:
        """Take the free seat. Returns its token."""
        await self.invite(match_id)
        token = keys.new_token()
        live = await self._load(match_id)
        await live.seat_friend(name, keys.token_hash(token))
        return token

    async def sit(self, match_id: str, token: str, client: Client) -> LiveMatch:
        """Show the match to this client until it calls `leave`."""
        seats = await self._log.seats(match_id, keys.token_hash(token))
        live = await self._load(match_id)
        await live.sit(client, seats)
        return live

    async def history(self, match_id: str, token: str) -> tuple[tuple[int, ...], list[Event]]:
        """The token's seats, and the whole log. That names hidden cards: never send it as it is."""
        seats = await self._log.seats(match_id, keys.token_hash(token))
        return seats, await self._log.events(match_id)

    async def state(self, match_id: str, token: str) -> State:
        """As the log stands, with no seat taken. Like the log, it names hidden cards."""
        await self._log.seats(match_id, keys.token_hash(token))
        return (await self._log.load(match_id)).state

    async def review(
        self, match_id: str, token: str, game: int | None = None
    ) -> tuple[tuple[int, ...], Review]:
        """The token's seats, and the review of one game, which is worked out on a thread."""
        seats, log = await self.history(match_id, token)
        try:
            return seats, await asyncio.to_thread(review, log, game)
        except (ValueError, AssertionError, LookupError) as error:
            raise DamagedMatch from error

    def close(self) -> None:
        self._timer.cancel()
        if self._tidying:
            self._tidying.cancel()
        for live in self._live.values():
            live.close()

    async def _load(self, match_id: str) -> LiveMatch:
        if (live := self._in_memory(match_id)) is None:
            number, entries, state = await self._log.load(match_id)
            # The other player may have loaded it in the meantime.
            if (live := self._in_memory(match_id)) is None:
                match = Match(state, self._rng, self.clock.now())
                live = LiveMatch(number, entries, match, self._log, self.clock)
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
            old = await self._log.unstarted(before, _EXPIRED_AT_ONCE)
            if unwatched := [match_id for match_id in old if match_id not in self._live]:
                await self._log.delete_unstarted(unwatched)
