"""A match's clocks. They are not stored: after a restart they start afresh."""

from twentyfour.game.events import RoundEnd
from twentyfour.game.options import TimeAllowed


class Stopwatch:
    """How long these cards have been face up, pauses left out."""

    def __init__(self, reading_ms: int = 0) -> None:
        self._banked_ms = reading_ms
        self.started_at: int | None = None

    def start(self, now: int) -> None:
        self.started_at = now

    def stop(self, now: int) -> None:
        self._banked_ms, self.started_at = self.read(now), None

    def read(self, now: int) -> int:
        running_ms = 0 if self.started_at is None else max(0, now - self.started_at)
        return self._banked_ms + running_ms

    def reaches(self, reading_ms: int) -> int:
        """The time at which the running watch will show this reading."""
        assert self.started_at is not None
        return self.started_at + reading_ms - self._banked_ms


class AnswerClock:
    """The time to answer, and the time to write the next thing."""

    def __init__(self, allowed: TimeAllowed, allowance_ms: int, now: int) -> None:
        self.allowed = allowed
        # The player sees the clock late and is heard late, so the deadline waits for the link.
        self._allowance_ms = allowance_ms
        self.ends_at = now + allowed.answer_ms
        self.idle_at = now + allowed.idle_ms

    def keep_writing(self, now: int) -> None:
        self.idle_at = now + self.allowed.idle_ms

    @property
    def deadline(self) -> int:
        return min(self.ends_at, self.idle_at) + self._allowance_ms

    @property
    def outcome(self) -> RoundEnd:
        return "out_of_time" if self.ends_at <= self.idle_at else "stopped_writing"
