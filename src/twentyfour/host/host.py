"""Every match on one server or terminal: opening, joining, loading on demand and unloading."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from random import Random, SystemRandom

from twentyfour.base.faults import describe
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game import rules
from twentyfour.game.events import Event
from twentyfour.game.fold import replay
from twentyfour.game.live.match import Match
from twentyfour.game.options import Options
from twentyfour.game.review import Review, review
from twentyfour.game.speed import Speed
from twentyfour.game.state import State
from twentyfour.game.summary import Summary
from twentyfour.game.view import View
from twentyfour.host import keys, retention
from twentyfour.host.clock import Clock, RunningClock
from twentyfour.host.keys import MatchKeys
from twentyfour.host.live_match import Client, LiveMatch
from twentyfour.storage.database import Database
from twentyfour.storage.errors import DamagedMatch, StorageError
from twentyfour.storage.match_log import CodeTaken, Invite
from twentyfour.storage.people.adoption import Claim

TIDY_EVERY_MS = 30_000
UNLOAD_AFTER_MS = 60_000
UNSTARTED_EXPIRE_SECONDS = 7 * 24 * 3600
_EXPIRED_AT_ONCE = 200

logger = logging.getLogger(__name__)


class Host:
    """Methods raise Refusal and StorageError. Make it inside the running event loop."""

    def __init__(
        self,
        database: Database,
        clock: Clock | None = None,
        rng: Random | None = None,
        keep_days: int | None = None,
    ) -> None:
        """With `keep_days`, games and players that go unused for that long are deleted."""
        self.database = database
        self.clock = clock or RunningClock(Clock(), self._stand_still)
        self._log = database.matches
        # A seeded generator's next shuffle can be worked out from enough earlier ones.
        self.rng = rng or SystemRandom()
        self._live: dict[str, LiveMatch] = {}
        # Each is given a match's id when one of its players' rounds or games has been committed.
        self.watchers: list[Callable[[str, State, Summary], None]] = []
        self._keep_days = keep_days
        self._sweep_at = 0
        # Goes up whenever stored matches are changed or deleted, other than by playing them.
        self._rewrites = 0
        self._damage_logged: set[str] = set()
        self._tidying: asyncio.Task[None] | None = None
        # A server that is only ever run for a moment must still delete what is old.
        wait_ms = 0 if keep_days else TIDY_EVERY_MS
        self._timer = self.clock.call_at(self.clock.now() + wait_ms, self._tidy)

    @property
    def matches_in_memory(self) -> int:
        return len(self._live)

    def moving(self, match_id: str) -> View | None:
        """Seat 0's view, if somebody is at the table or something is due there."""
        live = self._in_memory(match_id)
        return live.view() if live and not live.is_idle else None

    async def open(
        self,
        options: Options,
        names: Sequence[str] = (),
        speeds: Sequence[Speed | None] = (None, None),
    ) -> MatchKeys:
        """A new match. The token holds seat 0, or both seats on one screen."""
        here = names if options.shares_screen else names[:1]
        events = rules.open_match(options, here, self.rng, speeds)
        match_id, token = keys.new_match_id(), keys.new_token()
        seat = None if options.shares_screen else 0
        while True:
            code = keys.new_code() if options.far_apart else None
            with suppress(CodeTaken):
                await self._log.open(
                    match_id, code, self.clock.epoch_seconds(), keys.token_hash(token), seat, events
                )
                return MatchKeys(match_id, token, code)

    async def open_between(
        self, match_id: str, options: Options, players: Sequence[int | None]
    ) -> str | None:
        """A match for these players, by seat. Returns its invite code, if a seat is left free.

        A match that is open already is left as it is, so this may be called again.
        """
        entrants = await self._log.entrants(players)
        names = [each and each.name for each in entrants]
        speeds = [each.speed if each else None for each in entrants]
        events = rules.open_match(options, names, self.rng, speeds)
        invites = replay(events).free_seat is not None
        while True:
            code, now = keys.new_code() if invites else None, self.clock.epoch_seconds()
            with suppress(CodeTaken):
                return await self._log.open_between(match_id, code, now, events, players)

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
        live = await self.load(match_id)
        await live.seat_guest(name, keys.token_hash(token))
        return token

    async def join_as(self, match_id: str, player: int) -> None:
        """Give the free seat to a player, unless it is theirs already."""
        friend = (await self._log.entrants((None, player)))[1]
        assert friend
        await (await self.load(match_id)).seat_player(friend)

    async def adopt(
        self, match_id: str, token: str, device: bytes, player: int | None, played_at: int
    ) -> None:
        """Give a token's seats to a device's players."""
        seats, now = await self.seats(match_id, token), self.clock.epoch_seconds()
        state = (await self._log.load(match_id)).state
        await self._log.adopt(
            match_id, Claim(seats, state, device, player, min(played_at, now), now)
        )
        if live := self._in_memory(match_id):
            live.know_players(await self._log.entrants(await self._log.players(match_id)))

    async def show_looks(self, player: int) -> None:
        """Matches in memory take on the player's new name and face. Others do as they load."""
        self._rewrites += 1
        for match_id in await self.database.players.match_ids(player):
            if live := self._in_memory(match_id):
                # The match may be withdrawn, or the other player deleted, in the meantime.
                with suppress(Refusal):
                    entrants = await self._log.entrants(await self._log.players(match_id))
                    live.know_players(entrants)
                    named = enumerate(entrants)
                    await live.rename({seat: it.name for seat, it in named if it and it.name})

    async def remove(self, match_id: str, token: str) -> None:
        """Withdraw an invite that is still open. Any other match just leaves its player's lists."""
        if await self._log.remove(match_id, keys.read_pass(token)):
            await self._unload([match_id])

    async def delete_players(self, players: Sequence[int]) -> None:
        """With all that is held about them, in memory as on disk."""
        await self.after_erasure(await self.database.erasure.erase(players))

    async def after_erasure(self, match_ids: Sequence[str]) -> None:
        await self._unload(match_ids)
        # The deletion stands whatever becomes of this, which the server will try again.
        with suppress(StorageError):
            await self.database.erasure.wipe(may_hold_up_play=not self._live)

    async def seats(self, match_id: str, token: str) -> tuple[int, ...]:
        """Those that the token opens. Refuses one that opens none."""
        return await self._log.seats(match_id, keys.read_pass(token))

    async def sit(self, match_id: str, token: str, client: Client) -> LiveMatch:
        """Show the match to this client until it calls `leave`."""
        seats = await self.seats(match_id, token)
        live = await self.load(match_id)
        await live.sit(client, seats)
        return live

    async def history(self, match_id: str, token: str) -> tuple[tuple[int, ...], list[Event]]:
        """The token's seats, and the whole log. That names hidden cards: never send it as it is."""
        seats = await self.seats(match_id, token)
        return seats, await self._log.events(match_id)

    async def state(self, match_id: str, token: str) -> State:
        """As the log stands, with no seat taken. Like the log, it names hidden cards."""
        await self.seats(match_id, token)
        return (await self._log.load(match_id)).state

    async def review(
        self, match_id: str, token: str, game: int | None = None
    ) -> tuple[tuple[int, ...], Review]:
        """The token's seats, and the review of one game, which is worked out on a thread."""
        with self._logging_damage():
            seats, log = await self.history(match_id, token)
            try:
                return seats, await asyncio.to_thread(review, log, game)
            except (ValueError, AssertionError, LookupError) as error:
                raise DamagedMatch from error

    def close(self) -> None:
        if isinstance(self.clock, RunningClock):
            self.clock.close()
        self._timer.cancel()
        if self._tidying:
            self._tidying.cancel()
        for live in self._live.values():
            live.close()

    async def load(self, match_id: str) -> LiveMatch:
        """This checks no token, so the caller answers for whom it seats."""
        while (live := self._in_memory(match_id)) is None:
            rewrites = self._rewrites
            with self._logging_damage():
                loaded = await self._log.load(match_id)
            # In the meantime the other player may have loaded it, or one may have been deleted.
            if self._in_memory(match_id) is None and rewrites == self._rewrites:
                match = Match(loaded.state, self.rng, self.clock.now())
                tell = partial(self._tell_watchers, match_id)
                self._live[match_id] = LiveMatch(loaded, match, self._log, self.clock, tell)
        return live

    @contextmanager
    def _logging_damage(self) -> Iterator[None]:
        """A fault of our own looks just like a damaged log, so say where it showed.

        Once for each place, since a page keeps trying to open its game.
        """
        try:
            yield
        except DamagedMatch as error:
            if (place := describe(error.__cause__ or error)) not in self._damage_logged:
                self._damage_logged.add(place)
                logger.warning("%s %s", error, place)
            raise

    async def _unload(self, match_ids: Sequence[str]) -> None:
        self._rewrites += bool(match_ids)
        for live in [self._live.pop(each) for each in match_ids if each in self._live]:
            await live.unload()

    def _stand_still(self, lost_ms: int) -> None:
        for live in self._live.values():
            live.stand_still(lost_ms)

    def _tell_watchers(self, match_id: str, state: State, summary: Summary) -> None:
        for watcher in self.watchers:
            watcher(match_id, state, summary)

    def _in_memory(self, match_id: str) -> LiveMatch | None:
        live = self._live.get(match_id)
        return None if live is None or live.closed else live

    def _tidy(self) -> None:
        now = self.clock.now()
        self._timer = self.clock.call_at(now + TIDY_EVERY_MS, self._tidy)
        for match_id, live in list(self._live.items()):
            if live.closed or (now - live.used_at >= UNLOAD_AFTER_MS and live.is_idle):
                self._live.pop(match_id).close()
        if self._tidying is None or self._tidying.done():
            self._tidying = asyncio.create_task(self._tidy_storage())

    async def _tidy_storage(self) -> None:
        # The database has logged the trouble, and the next tidy will try again.
        with suppress(StorageError):
            await self._expire_unstarted()
            await self._delete_unused()
            await self.database.erasure.wipe(may_hold_up_play=False)

    async def _expire_unstarted(self) -> None:
        before = self.clock.epoch_seconds() - UNSTARTED_EXPIRE_SECONDS
        old = await self._log.unstarted(before, _EXPIRED_AT_ONCE)
        if unwatched := [match_id for match_id in old if match_id not in self._live]:
            await self._log.delete_unstarted(unwatched)

    async def _delete_unused(self) -> None:
        now = self.clock.epoch_seconds()
        if self._keep_days and now >= self._sweep_at:
            before = now - self._keep_days * retention.DAY_SECONDS
            await retention.sweep(self.database.erasure, before, self._live, self._unload)
            self._sweep_at = now + retention.SWEEP_EVERY_SECONDS
