"""The time to answer, and the time to write the next thing.

Neither decides a round by itself, since what is missing may be on its way. When one runs out the
writer's link is asked for a sign of life, and only a prompt one lets the clock count.
"""

from twentyfour.game.live.clocks import PROMPT_MS, Countdown
from twentyfour.game.options import TimeAllowed

READING_MS = 4_000
# A writer who has been interrupted needs this long to pick up the thread.
FRESH_START_MS = 5_000
# Delayed frames arrive together, so the answer may be just behind the first of them.
_BURST_MS = 50


class AnswerClock:
    def __init__(self, allowed: TimeAllowed, allowance_ms: int, now: int) -> None:
        # The player sees the clock late and is heard late, so the deadline waits for the link.
        self._allowance_ms = allowance_ms
        self.whole = Countdown(allowed.answer_ms, now)
        self.idle = Countdown(allowed.idle_ms, now)
        self._asked_at: int | None = None
        # All that was written before `_sound_until` will have arrived by `_drained_at`.
        self._sound_until = self._drained_at = -1
        self._back_at: int | None = None

    def keep_writing(self, now: int) -> None:
        self.idle.ends_at = max(self.idle.ends_at, now + self.idle.total_ms)

    def allow_reading(self, now: int) -> None:
        """The writer has something to read first: what to mend, or their own working."""
        self.keep_writing(now + READING_MS)

    def allow_any_gap(self) -> None:
        """Play comes back from an outage with no warning, and the writer may have looked away."""
        self.idle.ends_at = self.whole.ends_at

    def go_on(self, stopped_at: int, now: int) -> None:
        """Start again, with the time that was left when the clock was stopped."""
        self.whole.ends_at = now + max(FRESH_START_MS, self.whole.ends_at - stopped_at)
        self.allow_reading(now)
        self._asked_at = self._back_at = None

    def ask(self, now: int) -> None:
        """Wait for a sign of life."""
        self._asked_at = now

    def hear(self, now: int) -> None:
        asked_at, self._asked_at = self._asked_at, None
        if asked_at is None:
            return
        if now - asked_at > PROMPT_MS:
            self.come_back(now)
        else:
            self._sound_until, self._drained_at = asked_at, now + min(_BURST_MS, now - asked_at)

    def come_back(self, now: int) -> None:
        """The link was broken until now."""
        self._asked_at, self._back_at = None, now
        self.allow_reading(now)

    @property
    def deadline(self) -> int:
        if self._asked_at is not None:
            return max(self._time_is_up_at, self._asked_at + PROMPT_MS)
        return self._drained_at if self.link_is_sound else self._runs_out_at

    @property
    def link_is_sound(self) -> bool:
        """Whether it has answered promptly since a clock ran out."""
        return self._sound_until >= self._runs_out_at

    @property
    def link_is_to_blame(self) -> bool:
        """Once time is up: whether the link is still silent, or came back too late."""
        late = self._back_at is not None and self.whole.ends_at - self._back_at < FRESH_START_MS
        return late or self._asked_at is not None

    def time_is_up(self, now: int) -> bool:
        return now >= self._time_is_up_at

    @property
    def _time_is_up_at(self) -> int:
        return self.whole.ends_at + self._allowance_ms

    @property
    def _runs_out_at(self) -> int:
        return min(self.whole.ends_at, self.idle.ends_at) + self._allowance_ms
