"""A clock for the thousands of heartbeats, which need not be exact."""

from collections.abc import Callable
from functools import partial

from twentyfour.host.clock import Clock, Timer
from twentyfour.host.internal_errors import log_internal_error

BEAT_MS = 50


class _Alarm:
    __slots__ = ("callback",)

    def __init__(self, callback: Callable[[], object]) -> None:
        self.callback: Callable[[], object] | None = callback

    def cancel(self) -> None:
        self.callback = None


class CoarseClock(Clock):
    """Its timers ring together, at the next beat: waking the loop costs more than a ping does."""

    def __init__(self, exact: Clock) -> None:
        self._exact = exact
        self._alarms: dict[int, list[_Alarm]] = {}

    def now(self) -> int:
        return self._exact.now()

    def epoch_seconds(self) -> int:
        return self._exact.epoch_seconds()

    def call_at(self, when: int, callback: Callable[[], object]) -> Timer:
        beat = when + -when % BEAT_MS
        if beat not in self._alarms:
            self._alarms[beat] = []
            self._exact.call_at(beat, partial(self._ring, beat))
        self._alarms[beat].append(alarm := _Alarm(callback))
        return alarm

    def _ring(self, beat: int) -> None:
        for alarm in self._alarms.pop(beat):
            if callback := alarm.callback:
                # Its owner may keep the alarm, and the two would then be a cycle.
                alarm.cancel()
                try:
                    callback()
                except Exception as error:
                    # Carry on: a heartbeat that was skipped would never be set again.
                    log_internal_error(error)
