"""A match's clocks. They are not stored: after a restart they start afresh."""

from twentyfour.game.events import RoundEnd
from twentyfour.game.options import TIME_ALLOWED, TimeAllowed
from twentyfour.game.state import NOBODY_STUCK, State
from twentyfour.game.view import Clocks, TimeLeft

AGREE_WITHIN_MS = 60_000
READING_MS = 4_000
# A link that takes longer than this to answer has stalled.
PROMPT_MS = 500
# While nothing else is stored the time is, this often. It is the most that a crash gives back.
STORED_EVERY_MS = 5_000


class Timer:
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


class AnswerClock:
    """The time to answer, and the time to write the next thing."""

    def __init__(self, allowed: TimeAllowed, allowance_ms: int, now: int) -> None:
        # The player sees the clock late and is heard late, so the deadline waits for the link.
        self._allowance_ms = allowance_ms
        self.whole = Timer(allowed.answer_ms, now)
        self.idle = Timer(allowed.idle_ms, now)
        self._held_at: int | None = None
        self.stop_is_real = False

    def keep_writing(self, now: int) -> None:
        self.idle.ends_at = max(self.idle.ends_at, now + self.idle.total_ms)
        self._held_at, self.stop_is_real = None, False

    def allow_reading(self, now: int) -> None:
        """The writer has been told what to mend, and has to read that first."""
        self.keep_writing(now + READING_MS)

    def hold(self, now: int) -> None:
        """The writing has stopped, but that may be the link's doing."""
        self._held_at = now

    def hear(self, now: int, after_silence: bool) -> None:
        """A link that answers promptly had nothing to bring. After a stall, writing starts anew."""
        held_at, self._held_at = self._held_at, None
        if after_silence or (held_at is not None and now - held_at > PROMPT_MS):
            self.keep_writing(now)
        elif held_at is not None:
            self.stop_is_real = True

    @property
    def deadline(self) -> int:
        return (
            self.whole if self.outcome == "out_of_time" else self.idle
        ).ends_at + self._allowance_ms

    @property
    def outcome(self) -> RoundEnd:
        """Of whichever clock will run out first."""
        whole_first = self._held_at is not None or self.whole.ends_at <= self.idle.ends_at
        return "out_of_time" if whole_first else "stopped_writing"


class Timekeeper:
    """Every clock of one match. It tells the time; what then happens is for the match to say."""

    def __init__(self, state: State, now: int) -> None:
        # How long these cards have been face up, pauses left out.
        self.thinking = Stopwatch(state.thought_ms)
        self.phase_began_at = now
        self.written_at = now
        # To the moment when the cards show.
        self.countdown: Timer | None = None
        self.answer: AnswerClock | None = None
        # The reading of `thinking` when the first player said stuck.
        self._stuck_ms = state.thought_ms

    def follow(self, before: State, state: State, now: int) -> None:
        """Keep up with a change of state, whether or not it begins a new phase."""
        if state.deal != before.deal:
            self.thinking = Stopwatch()
        if before.stuck == NOBODY_STUCK:
            self._stuck_ms = self.thinking.read(now)

    def begin_phase(self, state: State, allowance_ms: int, now: int) -> None:
        """`allowance_ms` is how late the player who is answering may be heard."""
        self.phase_began_at = self.written_at = now
        self.countdown = self.answer = None
        self.thinking.stop(now)
        if state.phase == "thinking":
            self.thinking.start(now)
        elif (seat := state.answering) is not None and (
            allowed := TIME_ALLOWED[state.handicap.pace[seat]]
        ):
            self.answer = AnswerClock(allowed, allowance_ms, now)

    def keep_writing(self, now: int) -> None:
        self.written_at = now
        if self.answer:
            self.answer.keep_writing(now)

    def head_start_due(self, state: State) -> int | None:
        """When the log must next be told how much of the head start is spent."""
        lead_ms = max(state.handicap.head_start) * 1000
        running = state.phase == "thinking" and state.thought_ms < lead_ms
        store_ms = min(lead_ms, state.thought_ms + STORED_EVERY_MS)
        return self.thinking.reaches(store_ms) if running else None

    def swap_due(self, state: State) -> int | None:
        """When a swap is made for a remote player who has not agreed to one."""
        stuck = state.phase == "thinking" and state.stuck != NOBODY_STUCK
        if stuck and state.options.opponent == "friend":
            return self.thinking.reaches(self._stuck_ms + AGREE_WITHIN_MS)
        return None

    def view(self, state: State, now: int) -> Clocks:
        if self.countdown:
            return Clocks(countdown=self.countdown.left(now))
        if self.answer:
            return Clocks(answer=self.answer.whole.left(now), idle=self.answer.idle.left(now))
        head_start = swap = None
        elapsed_ms, lead_ms = self.thinking.read(now), max(state.handicap.head_start) * 1000
        if state.phase == "thinking" and elapsed_ms < lead_ms:
            head_start = TimeLeft(lead_ms - elapsed_ms, lead_ms)
        if self.swap_due(state) is not None:
            swap = TimeLeft(max(0, self._stuck_ms + AGREE_WITHIN_MS - elapsed_ms), AGREE_WITHIN_MS)
        return Clocks(head_start=head_start, swap=swap)
