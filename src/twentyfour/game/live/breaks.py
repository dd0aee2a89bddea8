"""The breaks in play: how long each lasts, and who may end it."""

from collections.abc import Sequence

from twentyfour.game.live.clocks import PROMPT_MS
from twentyfour.game.live.presence import Presence
from twentyfour.game.state import State

RESULT_MS = 6_000
# Short, since both players have just watched the right answer being written.
BRISK_RESULT_MS, QUICK_RESULT_MS = 1_500, 700
# A miss leaves more to read: what went wrong, and a solution.
MISS_RESULT_MS = 9_000
# With the countdown, this brings the new cards within five seconds of a swap.
SWAP_RESULT_MS = 3_600
_SHOWN_MS = {"correct": RESULT_MS, "swapped": SWAP_RESULT_MS}
# Before the countdown, a player who was away has this long to read what they missed.
CATCH_UP_MS = 3_000


def result_shown_ms(state: State) -> int:
    assert state.result
    # A round that ends after the time limit has left a tie, which has to be explained.
    if state.result.outcome == "correct" and not state.time_is_up:
        if state.way_out:
            return RESULT_MS
        return QUICK_RESULT_MS if set(state.handicap.pace) == {"quick"} else BRISK_RESULT_MS
    return _SHOWN_MS.get(state.result.outcome, MISS_RESULT_MS)


class Breaks:
    """The wait before the first cards, after a result, and in a pause."""

    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        # Whether a teacher starts and pauses the match, and whether she has paused it.
        self.supervised = self.stopped = False
        # When a player who was away will have read what they missed.
        self.caught_up_at: int | None = None
        # When the last result was shown, and the seats that have not yet confirmed seeing it.
        self._shown_at = 0
        self._unconfirmed: set[int] = set()

    def show_result(self, now: int) -> None:
        """No cards follow until each link has shown that the result could get through."""
        self._shown_at = now
        self._unconfirmed = set(filter(self._presence.probe, self._presence.humans))

    def hear(self, seats: Sequence[int], now: int, after_break: bool) -> None:
        late = now - self._shown_at > PROMPT_MS and not self._unconfirmed.isdisjoint(seats)
        if after_break or late:
            self._shown_at = now
        self._unconfirmed.difference_update(seats)

    def result_read_at(self, state: State) -> int | None:
        return None if self._unconfirmed else self._shown_at + result_shown_ms(state)

    def must_wait(self, state: State) -> bool:
        """Whether play cannot go on. During an answer, only the writer has to be here."""
        presence, writer = self._presence, state.answering
        if writer in presence.humans:
            return self.stopped or presence.looking_away or writer in presence.left_at
        return self.stopped or not presence.all_here

    def follow(self, state: State, answer_is_stopped: bool, now: int) -> bool:
        """Keep up with any change. Returns whether the countdown may start now."""
        caught_up_at, self.caught_up_at = self.caught_up_at, None
        if self.must_wait(state):
            return False
        all_ready = self._presence.all_ready
        # A pause that only a dropped link caused ends when the link is back.
        was_away = state.pause is not None and state.pause.away
        if was_away and state.layout.gaps and not all_ready:
            self.caught_up_at = caught_up_at or now + CATCH_UP_MS
            return False
        if answer_is_stopped or (self.supervised and state.phase in ("waiting", "paused")):
            return True
        return state.phase != "over" and (all_ready or was_away)
