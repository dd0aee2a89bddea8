"""An answer in hand, from the slap to the verdict. None of it is stored."""

from random import Random

from twentyfour.base.names import printable
from twentyfour.base.refusal import Refusal
from twentyfour.game import rules
from twentyfour.game.commands import Answer
from twentyfour.game.events import Event, RoundEnd
from twentyfour.game.live.answer_clock import AnswerClock
from twentyfour.game.live.presence import DROP_GRACE_MS, Presence
from twentyfour.game.options import TIME_ALLOWED
from twentyfour.game.state import State
from twentyfour.game.view import Clocks


class Answering:
    def __init__(self, state: State, presence: Presence, rng: Random, now: int) -> None:
        assert state.slap
        self.seat = state.slap.seat
        self.working = ""
        self.written_at = now
        self._presence, self._rng = presence, rng
        self._allowed = TIME_ALLOWED[state.handicap.pace[self.seat]]
        self._clock = self._full_clock(now)
        # An answer that was sent back as wrong, until it is changed.
        self._standing_miss: str | None = None
        self._stopped_at: int | None = None
        self._began_at = now

    @property
    def is_stopped(self) -> bool:
        return self._stopped_at is not None

    @property
    def deadline(self) -> int | None:
        return self._clock.deadline if self._clock and not self.is_stopped else None

    def clocks(self, now: int) -> Clocks:
        if self._clock is None or self.is_stopped:
            return Clocks()
        return Clocks(answer=self._clock.whole.left(now), idle=self._clock.idle.left(now))

    def write(self, text: str, now: int) -> None:
        self._keep_writing(now)
        self.working = printable(text)
        if self._standing_miss and self.working.split() != printable(self._standing_miss).split():
            self._standing_miss = None

    def hand_in(self, state: State, answer: Answer, now: int) -> list[Event]:
        """Raises Refusal."""
        # Enter is a key like any other, even if the answer is then refused.
        self._keep_writing(now)
        try:
            return rules.answer(state, self.seat, answer.text, self._rng)
        except Refusal as refusal:
            self._standing_miss = answer.text if refusal.code == "missed" else None
            if refusal.code != "unfinished" and self._clock:
                self._clock.allow_reading(now)
            raise

    def run_out(self, state: State, now: int) -> list[Event]:
        """The deadline has come. Returns no events while the link is still being checked."""
        clock, seat = self._clock, self.seat
        assert clock
        time_is_up, absent = clock.time_is_up(now), seat in self._presence.left_at
        if time_is_up and (absent or clock.link_is_to_blame):
            excused = self._presence.is_excused(seat, self._began_at)
            return rules.cut_off_answer(state, self.working, excused, self._rng)
        if absent or (not clock.link_is_sound and self._presence.probe(seat)):
            clock.ask(now)
            return []
        if self._standing_miss:
            return rules.let_stand(state, self._standing_miss, self._rng)
        outcome: RoundEnd = "out_of_time" if time_is_up else "stopped_writing"
        return rules.forfeit(state, outcome, self.working, self._rng)

    def hear(self, now: int) -> None:
        """The writer's link has spoken. Call this before the presence is told."""
        if self._clock and self.seat in self._presence.left_at:
            self._clock.come_back(now)
        elif self._clock:
            self._clock.hear(now)

    def come_back(self, now: int) -> None:
        """The writer has a new link, so the old one broke, noticed or not."""
        if self._clock:
            self._clock.come_back(now)

    def stop(self, now: int) -> None:
        if self._stopped_at is None:
            self._stopped_at = now

    def go_on(self, now: int) -> None:
        assert self._stopped_at is not None
        if self._clock:
            self._clock.go_on(self._stopped_at, now)
        self._stopped_at, self.written_at = None, now

    def give_back(self, lost_ms: int, now: int) -> None:
        """The server has stood still, and the clock ran on for this much of that time."""
        if not self.is_stopped:
            self.stop(now - lost_ms)
            self.go_on(now)

    def start_again(self, now: int) -> None:
        """Give the full time again, after a restart or a failure to store."""
        self._clock, self.written_at = self._full_clock(now), now
        if self._clock:
            self._clock.allow_any_gap()
        if self.is_stopped:
            self._stopped_at = now

    def _full_clock(self, now: int) -> AnswerClock | None:
        awaited = self.seat in self._presence.awaited
        allowance_ms = DROP_GRACE_MS if awaited else self._presence.allowance_ms(self.seat)
        return self._allowed and AnswerClock(self._allowed, allowance_ms, now)

    def _keep_writing(self, now: int) -> None:
        self.written_at = now
        if self._clock:
            self._clock.keep_writing(now)
