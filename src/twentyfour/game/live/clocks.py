"""A match's clocks. They are not stored: after a restart they start afresh."""

from twentyfour.game.state import NOBODY_STUCK, State
from twentyfour.game.view import Clocks, TimeLeft

AGREE_WITHIN_MS = 60_000
# A link that takes longer than this to answer has stalled.
PROMPT_MS = 500
# The time is stored at least this often, so a crash gives the players back no more than this.
STORED_EVERY_MS = 5_000


class Countdown:
    """Counts down from `total_ms`."""

    def __init__(self, total_ms: int, now: int) -> None:
        self.total_ms = total_ms
        self.ends_at = now + total_ms

    def left(self, now: int) -> TimeLeft:
        return TimeLeft(max(0, self.ends_at - now), self.total_ms)


class Stopwatch:
    """Counts up, while it is running."""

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


class Timekeeper:
    """The clocks of the table. The match decides what happens when one runs out."""

    def __init__(self, state: State, now: int) -> None:
        # How long these cards have been face up, pauses left out.
        self.thinking = Stopwatch(state.thought_ms)
        self.phase_began_at = now
        # To the moment when the cards show.
        self.countdown: Countdown | None = None
        # The reading of `thinking` when the first player said stuck.
        self._stuck_ms = state.thought_ms

    def follow(self, before: State, state: State, now: int) -> None:
        """Keep up with a change of state, whether or not it begins a new phase."""
        if state.deal != before.deal:
            self.thinking = Stopwatch()
        if before.stuck == NOBODY_STUCK:
            self._stuck_ms = self.thinking.read(now)

    def begin_phase(self, state: State, now: int) -> None:
        self.phase_began_at = now
        self.countdown = None
        self.thinking.stop(now)
        if state.phase == "thinking":
            self.thinking.start(now)

    def head_start_due(self, state: State) -> int | None:
        """When the log must next be told how much of the head start is spent."""
        lead_ms = max(state.handicap.head_start) * 1000
        running = state.phase == "thinking" and state.thought_ms < lead_ms
        store_ms = min(lead_ms, state.thought_ms + STORED_EVERY_MS)
        return self.thinking.reaches(store_ms) if running else None

    def swap_due(self, state: State) -> int | None:
        """When a swap is made for a remote player who has not agreed to one."""
        stuck = state.phase == "thinking" and state.stuck != NOBODY_STUCK
        if stuck and state.options.far_apart:
            return self.thinking.reaches(self._stuck_ms + AGREE_WITHIN_MS)
        return None

    def view(self, state: State, now: int) -> Clocks:
        if self.countdown:
            return Clocks(countdown=self.countdown.left(now))
        head_start = swap = None
        elapsed_ms, lead_ms = self.thinking.read(now), max(state.handicap.head_start) * 1000
        if state.phase == "thinking" and elapsed_ms < lead_ms:
            head_start = TimeLeft(lead_ms - elapsed_ms, lead_ms)
        if self.swap_due(state) is not None:
            swap = TimeLeft(max(0, self._stuck_ms + AGREE_WITHIN_MS - elapsed_ms), AGREE_WITHIN_MS)
        return Clocks(head_start=head_start, swap=swap)
