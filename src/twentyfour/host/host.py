"""Every match on one server or terminal: opening, loading on demand and unloading."""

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
from twentyfour.game.fold import replay
from twentyfour.game.live.match import Match
from twentyfour.game.options import Options
from twentyfour.game.state import State
from twentyfour.game.summary import Summary
from twentyfour.game.view import View
from twentyfour.host import keys, retention
from twentyfour.host.clock import Clock, RunningClock
from twentyfour.host.erasure import erase_player
from twentyfour.host.live_match import LiveMatch
from twentyfour.host.repeater import Repeater
from twentyfour.host.stored_matches import require_match
from twentyfour.storage import epochs, match_log
from twentyfour.storage.connection import Connection
from twentyfour.storage.database import Database
from twentyfour.storage.epochs import LessonEpoch
from twentyfour.storage.errors import (
    DamagedMatch,
    FolderUnwritable,
    StorageError,
    TakenOver,
    Unreachable,
)
from twentyfour.storage.match_log import CodeTaken, LoadedMatch, Opening
from twentyfour.storage.people import players, seats
from twentyfour.storage.people.seats import Entrant

TIDY_EVERY_MS = 30_000
UNLOAD_AFTER_MS = 60_000
# How often what is in memory is compared with what other processes have stored.
FOLLOW_EVERY_MS = 1_000
UNSTARTED_EXPIRE_SECONDS = 7 * 24 * 3600
_EXPIRED_AT_ONCE = 200
# A log of this many entries replays in about the time of a commit.
_SHORT_LOG = 100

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
        # Not a seeded generator, whose next shuffle could be worked out from earlier ones.
        self.rng = rng or SystemRandom()
        self._live: dict[str, LiveMatch] = {}
        # Each is called once a player's round or game has been committed.
        self.watchers: list[Callable[[str, State, Summary], None]] = []
        self._keep_days = keep_days
        self._sweep_at = 0
        self._loading: dict[str, asyncio.Task[None]] = {}
        # Those of them that have been changed or deleted since they were asked for.
        self._outdated: set[str] = set()
        # The matches that are not a lesson's tables. A lesson looks after its own.
        self._followed: set[str] = set()
        self._following = Repeater(self.clock, FOLLOW_EVERY_MS, self._follow_storage)
        database.listen(self._hear)
        self._damage_logged: set[str] = set()
        self._tidying: asyncio.Task[None] | None = None
        # Start at once if old data is to be deleted, in case the server runs only briefly.
        wait_ms = 0 if keep_days else TIDY_EVERY_MS
        self._timer = self.clock.call_at(self.clock.now() + wait_ms, self._tidy)

    def moving(self, match_id: str) -> View | None:
        """Seat 0's view, if somebody is at the table or something is due there."""
        live = self._in_memory(match_id)
        return live.view() if live and not live.is_idle else None

    def count_matches(self) -> int:
        """In memory. Any thread may ask."""
        return sum(not live.closed for live in list(self._live.values()))

    def opening(
        self,
        match_id: str,
        options: Options,
        entrants: Sequence[Entrant | None],
        supervised: bool = False,
    ) -> Opening:
        """A new match, shuffled and not yet stored. `entrants` are by seat."""
        padded = (*entrants, None, None)[:2]
        names = [each.name if each else None for each in padded]
        speeds = [each.speed if each else None for each in padded]
        events = rules.open_match(options, names, self.rng, speeds, supervised)
        return Opening(match_id, events, padded)

    async def open(
        self, match_id: str, options: Options, entrants: Sequence[Entrant | None]
    ) -> str | None:
        """Returns the invite code, if a seat is left free. Calling it again changes nothing."""
        opening = self.opening(match_id, options, entrants)
        invites = replay(opening.events).free_seat is not None
        while True:
            code, now = keys.new_code() if invites else None, self.clock.epoch_seconds()
            with suppress(CodeTaken):
                return await self.database.write(_add_once, opening, code, now)

    async def id_for_code(self, typed: str) -> str:
        match_id = await self.database.read(match_log.id_for_code, keys.read_code(typed))
        if match_id is None:
            raise Refusal("unknown_code", t("No game has that code. Check it and try again."))
        return match_id

    async def show_looks(self, player: int) -> None:
        """Show the player's new name and face in the matches that are in memory."""
        await self.show_players(*(await self.database.read(players.matches, player)).values())

    async def show_players(self, *match_ids: str) -> None:
        """The stored players of these matches have changed. Other processes follow."""
        self._outdated |= self._loading.keys() & match_ids
        await self.database.write(epochs.note_new_looks, match_ids)
        for match_id in match_ids:
            await self._read_players(match_id)

    async def _read_players(self, match_id: str) -> None:
        if live := self._in_memory(match_id):
            # The match may be withdrawn in the meantime.
            with suppress(Refusal):
                entrants = await self.database.read(
                    lambda db: seats.entrants(db, require_match(db, match_id).number)
                )
                live.know_players(entrants)
                named = enumerate(entrants)
                await live.rename({seat: it.name for seat, it in named if it and it.name})

    async def delete_player(self, player: int) -> None:
        """With all that is held about them, in memory as on disk."""
        await self.after_erasure(await self.database.write(erase_player, player))

    async def after_erasure(self, match_ids: Sequence[str]) -> None:
        await self.unload(match_ids)
        # The deletion is already saved. If wiping fails, the next tidy tries again.
        with suppress(StorageError):
            await self.database.wipe(may_hold_up_play=not self._live)

    def close(self) -> None:
        if isinstance(self.clock, RunningClock):
            self.clock.close()
        self._timer.cancel()
        self._following.close()
        if self._tidying:
            self._tidying.cancel()
        self.stop_play()

    def stop_play(self) -> None:
        """Nothing more is decided in the matches that are in memory."""
        for live in self._live.values():
            live.close()

    async def load(self, match_id: str, under: LessonEpoch | None = None) -> LiveMatch:
        """The match in memory, taken over from any other process. This checks no token."""
        if not under and (live := self._in_memory(match_id)):
            await self._follow({match_id: live})
        while (live := self._in_memory(match_id)) is None:
            # Both players share one loading, or the second would take it over from the first.
            if match_id not in self._loading:
                self._loading[match_id] = asyncio.create_task(self._load(match_id, under))
            await asyncio.shield(self._loading[match_id])
        return live

    async def _load(self, match_id: str, under: LessonEpoch | None) -> None:
        try:
            now = self.clock.epoch_seconds()
            try:
                stamp = await self.database.write(epochs.claim_match, match_id, now, under)
            except FolderUnwritable:
                stamp = await self.database.read(epochs.of_match, match_id)
            with self.logging_damage():
                loaded = await self.read(match_id)
            if stamp and match_id not in self._outdated:
                match = Match(loaded.state, self.rng, self.clock.now())
                tell = partial(self._tell_watchers, match_id)
                self._live[match_id] = LiveMatch(
                    loaded, stamp, match, self.database, self.clock, tell
                )
                if not under:
                    self._followed.add(match_id)
                    self._following.start()
        finally:
            del self._loading[match_id]
            self._outdated.discard(match_id)

    def _hear(self, prefix: str) -> None:
        if any(match_id.startswith(prefix) for match_id in self._followed):
            self._following.hurry()

    async def _follow_storage(self) -> None:
        followed = {each: live for each in self._followed if (live := self._in_memory(each))}
        self._followed = set(followed)
        if not followed:
            self._following.stop()
            return
        # The database has logged the trouble, and the next turn will try again.
        with suppress(StorageError):
            await self._follow(followed)

    async def _follow(self, matches: dict[str, LiveMatch]) -> None:
        """Another process may have taken one over, deleted it, or renamed one of its players."""
        try:
            stamps = await self.database.read(
                epochs.of_matches, {live.number: live.stamp for live in matches.values()}
            )
        except Unreachable as error:
            for live in matches.values():
                live.lose(error)
            raise
        for match_id, live in matches.items():
            stamp = stamps.get(live.number)
            if stamp is None or stamp.epoch != live.stamp.epoch:
                live.lose(TakenOver())
            elif stamp != live.stamp:
                await self._read_players(match_id)
                live.stamp = stamp

    async def read(self, match_id: str) -> LoadedMatch:
        """The match as its log stands. A short log does not wait behind long reads."""

        def load(db: Connection, only_if_short: bool) -> LoadedMatch | None:
            match = require_match(db, match_id).number
            if only_if_short and match_log.is_longer_than(db, match, _SHORT_LOG):
                return None
            return match_log.load(db, match)

        loaded = await self.database.read(load, True) or await self.database.read_long(load, False)
        assert loaded
        return loaded

    @contextmanager
    def logging_damage(self) -> Iterator[None]:
        """Log where a match failed to load, since a bug of ours looks just like a damaged log.

        Each place is logged once, because a page keeps trying to open its game.
        """
        try:
            yield
        except DamagedMatch as error:
            if (place := describe(error.__cause__ or error)) not in self._damage_logged:
                self._damage_logged.add(place)
                logger.warning("%s %s", error, place)
            raise

    async def unload(self, match_ids: Sequence[str]) -> None:
        self._outdated |= self._loading.keys() & match_ids
        for live in [self._live.pop(each) for each in match_ids if each in self._live]:
            live.unload()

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
            if await self.database.may_sweep("invites"):
                await self._expire_unstarted()
            if self._keep_days and await self.database.may_sweep("unused"):
                await self._delete_unused()
            await self.database.wipe(may_hold_up_play=False)

    async def _expire_unstarted(self) -> None:
        before = self.clock.epoch_seconds() - UNSTARTED_EXPIRE_SECONDS
        old = await self.database.read(match_log.unstarted, before, _EXPIRED_AT_ONCE)
        if unwatched := [match_id for match_id in old if match_id not in self._live]:
            await self.database.write(match_log.delete_unstarted, unwatched)

    async def _delete_unused(self) -> None:
        now = self.clock.epoch_seconds()
        if self._keep_days and now >= self._sweep_at:
            before = now - self._keep_days * retention.DAY_SECONDS
            await retention.sweep(self.database, before, self._live, self.unload)
            self._sweep_at = now + retention.SWEEP_EVERY_SECONDS


def _add_once(db: Connection, opening: Opening, code: str | None, now: int) -> str | None:
    if match_log.find(db, opening.id) is None:
        match_log.add(db, opening, code, now)
    return require_match(db, opening.id).code
