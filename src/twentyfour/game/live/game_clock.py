"""The time limit. Unlike a match's other clocks it is stored, so a restart does not reset it."""

from functools import reduce

from twentyfour.game import events as e
from twentyfour.game import rules
from twentyfour.game.fold import fold
from twentyfour.game.live.clocks import STORED_EVERY_MS, Stopwatch
from twentyfour.game.state import IN_PLAY, State
from twentyfour.game.view import TimeLeft

# Each match stores its time a little early, on a common beat, so that many share one commit.
_BEAT_MS = 100
# A school has hundreds of tables at once, and every write takes time from their moves.
_IN_A_LESSON_EVERY_MS = 20_000


class GameClock:
    """In a game with no time limit it never runs."""

    def __init__(self, state: State) -> None:
        self._limit_ms = state.options.limit_ms
        self._game = state.game
        self._played = Stopwatch(state.played_ms)

    def follow(self, state: State, in_play: bool, now: int) -> None:
        if state.game != self._game:
            self._game, self._played = state.game, Stopwatch()
        self._played.stop(now)
        if self._limit_ms and in_play and state.phase in IN_PLAY:
            self._played.start(now)

    def due(self, state: State, in_a_lesson: bool) -> int | None:
        """When the time must next be stored, though nothing else has happened."""
        if self._played.started_at is None or state.time_is_up:
            return None
        every_ms = _IN_A_LESSON_EVERY_MS if in_a_lesson else STORED_EVERY_MS
        store_at = self._played.reaches(state.played_ms + every_ms)
        return min(store_at - store_at % _BEAT_MS, self._played.reaches(self._limit_ms))

    def tick(self, now: int) -> list[e.Event]:
        return [e.Clocked(self._read(now))]

    def stamp(self, state: State, events: list[e.Event], now: int) -> list[e.Event]:
        """Put the time played before these events, and the game's end after them if it is due."""
        if not events or not self._limit_ms:
            return events
        if self._read(now) != state.played_ms and not isinstance(events[0], e.Clocked):
            events = self.tick(now) + events
        if self._read(now) < self._limit_ms:
            return events
        return events + rules.end_on_time(reduce(fold, events, state))

    def left(self, now: int) -> TimeLeft | None:
        limit_ms = self._limit_ms
        return TimeLeft(limit_ms - self._read(now), limit_ms) if limit_ms else None

    def _read(self, now: int) -> int:
        return min(self._played.read(now), self._limit_ms)
