"""Real time. Tests put their own clock in its place."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

_BEAT_MS = 100
# If a beat is late, the clock runs on for this long and then stops.
_LATEST_MS = 200
# A shorter stall is ignored.
STALL_MS = 500


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> int:
        """Milliseconds from some fixed moment; never goes back."""
        # Unlike `monotonic`, this is finer than a millisecond on Windows too.
        return time.perf_counter_ns() // 1_000_000

    def epoch_seconds(self) -> int:
        return int(time.time())

    def call_at(self, when: int, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later((when - self.now()) / 1000, callback)


class RunningClock(Clock):
    """Counts only the time in which the program runs.

    While it is suspended, or too busy to read its sockets, nobody can be heard. So `now` stands
    still, and with it every clock and heartbeat. The date goes on.
    """

    def __init__(self, real: Clock, on_stall: Callable[[int], None]) -> None:
        """After a stall, `on_stall` is given how far `now` ran on into it."""
        self._real, self._on_stall = real, on_stall
        self._lost_ms = 0
        self._set_beat()

    def now(self) -> int:
        return min(self._real.now(), self._beat_at + _LATEST_MS) - self._lost_ms

    def epoch_seconds(self) -> int:
        return self._real.epoch_seconds()

    def call_at(self, when: int, callback: Callable[[], object]) -> Timer:
        return _Alarm(self, self._real, when, callback)

    def close(self) -> None:
        self._beat.cancel()

    def real_time(self, when: int) -> int:
        """When the real clock will reach this time, if there is no further stall."""
        return when + self._lost_ms

    def _set_beat(self) -> None:
        self._beat_at, self._date = self._real.now() + _BEAT_MS, self._real.epoch_seconds()
        self._beat = self._real.call_at(self._beat_at, self._on_beat)

    def _on_beat(self) -> None:
        late_ms = self._real.now() - self._beat_at
        # On Linux and macOS the real clock stops too while the machine sleeps.
        slept = self._real.epoch_seconds() - self._date > 1
        self._lost_ms += max(0, late_ms - _LATEST_MS)
        self._set_beat()
        if late_ms >= STALL_MS or slept:
            self._on_stall(_BEAT_MS + min(late_ms, _LATEST_MS))


class _Alarm:
    """A stall makes the real timer ring early, and it is then set again."""

    __slots__ = ("_callback", "_clock", "_real", "_timer", "_when")

    def __init__(
        self, clock: RunningClock, real: Clock, when: int, callback: Callable[[], object]
    ) -> None:
        self._clock, self._real, self._when, self._callback = clock, real, when, callback
        self._timer: Timer | None = None
        self._set()

    def cancel(self) -> None:
        # The timer refers back to this alarm, and the two would wait for a garbage collection.
        timer, self._timer = self._timer, None
        if timer:
            timer.cancel()

    def _set(self) -> None:
        self._timer = self._real.call_at(self._clock.real_time(self._when), self._ring)

    def _ring(self) -> None:
        self._timer = None
        if self._clock.now() < self._when:
            self._set()
        else:
            self._callback()
