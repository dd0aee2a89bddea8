"""A match in play: the rules, plus who is here and what is due when.

`handle` and `expire` return events and leave the state alone. The host stores those events and
only then calls `apply`, so nobody sees a change that a crash could undo.
"""

from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from random import Random

from twentyfour.base.names import printable
from twentyfour.base.refusal import Refusal
from twentyfour.game import commands as c
from twentyfour.game import events as e
from twentyfour.game import rules
from twentyfour.game.computer.levels import LEVELS
from twentyfour.game.computer.player import Computer
from twentyfour.game.dealing import new_game
from twentyfour.game.fold import fold
from twentyfour.game.live.clocks import AnswerClock, Stopwatch
from twentyfour.game.live.contest import Contest, hear_slap, open_contest
from twentyfour.game.live.presence import Link, Seats, acting_seat
from twentyfour.game.live.slap import believe
from twentyfour.game.options import COMPUTER_SEAT, TIME_ALLOWED
from twentyfour.game.state import State
from twentyfour.game.view import Clocks, TimeLeft, View, view_of

COUNTDOWN_MS = 1_200
RESULT_MS = 6_000
# A miss leaves more to read: what went wrong, and the way that there was.
MISS_RESULT_MS = 9_000
# With the countdown, this brings the new cards within five seconds of a swap.
SWAP_RESULT_MS = 3_600
_SHOWN_MS = {"correct": RESULT_MS, "swapped": SWAP_RESULT_MS}
AGREE_WITHIN_MS = 60_000
DROP_GRACE_MS = 5_000

Deadline = tuple[int, Callable[[int], list[e.Event]]]


class Match:
    def __init__(self, state: State, rng: Random, now: int) -> None:
        self.state = state
        # Rises with every change that a seat could see.
        self.revision = 0
        self._rng = rng
        self._seats = Seats(state.options.humans, now)
        self._computer = None
        if state.options.opponent == "computer":
            self._computer = Computer(LEVELS[state.options.level], rng)
        self._stopwatch = Stopwatch(state.thought_ms)
        # The stopwatch's reading when the first player said stuck.
        self._stuck_ms = self._stopwatch.read(now)
        self._working = ""
        self.restart_clocks(now)

    def restart_clocks(self, now: int) -> None:
        """Give the present phase its full time: on entering it, or after trouble not of the
        players' making."""
        state = self.state
        self._contest: Contest | None = None
        self._phase_began_at = self._written_at = now
        self._countdown_ends_at: int | None = None
        self._stopwatch.stop(now)
        if state.phase == "thinking":
            self._stopwatch.start(now)
        self._answer_clock = None
        if (seat := state.answering) is not None and (
            allowed := TIME_ALLOWED[state.handicap.pace[seat]]
        ):
            returning = seat in self._seats.awaited
            allowance_ms = DROP_GRACE_MS if returning else self._seats.allowance_ms(seat)
            self._answer_clock = AnswerClock(allowed, allowance_ms, now)
        self._note_change(now)

    def arrive(self, seats: Sequence[int], link: Link, now: int) -> None:
        answering = self.state.answering
        back_after_restart = answering in seats and answering in self._seats.awaited
        for seat in seats:
            self._seats.arrive(seat, link)
        if back_after_restart:
            self.restart_clocks(now)
        else:
            self._note_change(now)

    def leave(self, seats: Sequence[int], now: int) -> None:
        for seat in seats:
            self._seats.leave(seat, now)
        self._note_change(now)

    def handle(self, command: c.Command, seats: Sequence[int], now: int) -> list[e.Event]:
        """A command from the player who holds `seats`. Raises Refusal."""
        state = self.state
        seat = acting_seat(command, seats, state.answering)
        if isinstance(command, c.Slap | c.Working | c.Answer | c.GiveUp | c.Stuck):
            rules.require_deal(state, command.deal)
        if self._contest and isinstance(command, c.Stuck | c.Pause):
            raise rules.already_slapped()
        match command:
            case c.Working(_, text):
                self._keep_writing(seat, now)
                self._working = printable(text)
                self._note_change(now)
                return []
            case c.Slap(_, reaction_ms):
                return self._slap(seat, round(reaction_ms), now)
            case c.Answer(_, text):
                # Enter is a key like any other, even if the answer is then refused.
                self._keep_writing(seat, now)
                return rules.answer(state, seat, text, self._rng)
            case c.Ready():
                return self._ready(seats, now)
            case c.GiveUp():
                rules.require_answering(state, seat)
                return rules.forfeit(state, "gave_up", self._working, self._rng)
            case c.Stuck(_, place):
                return rules.say_stuck(state, seat, place, self._rng)
            case c.Pause():
                return rules.pause(state, seat, False, self._stopwatch.read(now))
            case c.Resign():
                return rules.resign(state, seat)
            case c.Rematch():
                return self._rematch(seats, now)

    def apply(self, events: Sequence[e.Event], now: int) -> None:
        """Take in events that have been stored. Their clocks start `now`."""
        before = self.state
        for event in events:
            self.state = fold(self.state, event)
        state = self.state
        if state.deal != before.deal:
            self._stopwatch = Stopwatch()
        if before.stuck == (None, None):
            self._stuck_ms = self._stopwatch.read(now)
        if state.phase == before.phase and state.pause is before.pause:
            self._note_change(now)
            return
        self._working = ""
        # Asking for a rematch also says that one is ready for it.
        if state.game == before.game:
            self._seats.ready.clear()
        self.restart_clocks(now)

    def due(self) -> int | None:
        """When `expire` next has something to do."""
        return min(map(itemgetter(0), self._deadlines()), default=None)

    def expire(self, now: int) -> list[e.Event]:
        """Act on the earliest deadline, if it has come."""
        earliest = min(self._deadlines(), key=itemgetter(0), default=None)
        return earliest[1](now) if earliest and earliest[0] <= now else []

    def view(self, seat: int, now: int) -> View:
        elapsed_ms = self._stopwatch.read(now)
        clocks = self._clocks(elapsed_ms, now)
        return view_of(self.state, seat, self._seats, clocks, elapsed_ms, self._working)

    def _deadlines(self) -> Iterator[Deadline]:
        phase, seats = self.state.phase, self._seats
        if contest := self._contest:
            yield contest.closes_at, lambda _: [contest.first]
            return
        if self._countdown_ends_at is not None:
            yield self._countdown_ends_at, lambda _: rules.play_on(self.state, self._rng)
        elif self._answer_clock:
            yield self._answer_clock.deadline, self._run_out
        elif not seats.all_here:
            if phase in ("thinking", "result"):
                left_at = max(min(seats.left_at.values()), self._phase_began_at)
                yield left_at + DROP_GRACE_MS, self._pause_for_absence
        elif phase == "result":
            assert self.state.result
            shown_ms = _SHOWN_MS.get(self.state.result.outcome, MISS_RESULT_MS)
            yield self._phase_began_at + shown_ms, self._count_down
        elif self._is_waiting_for_agreement():
            yield self._stopwatch.reaches(self._stuck_ms + AGREE_WITHIN_MS), self._agree_for_them
        # The computer finishes an answer, but takes no round from a player whose link is down.
        if (move := self._computers_move) and phase == "answering":
            yield self._written_at + move.after_ms, self._move_computer
        elif move and seats.all_here:
            yield self._stopwatch.reaches(move.after_ms), self._move_computer

    def _clocks(self, elapsed_ms: int, now: int) -> Clocks:
        if self._countdown_ends_at is not None:
            return Clocks(countdown=TimeLeft(max(0, self._countdown_ends_at - now), COUNTDOWN_MS))
        if clock := self._answer_clock:
            return Clocks(
                answer=TimeLeft(max(0, clock.ends_at - now), clock.allowed.answer_ms),
                idle=TimeLeft(max(0, clock.idle_at - now), clock.allowed.idle_ms),
            )
        head_start = swap = None
        lead_ms = max(self.state.handicap.head_start) * 1000
        if self.state.phase == "thinking" and elapsed_ms < lead_ms:
            head_start = TimeLeft(lead_ms - elapsed_ms, lead_ms)
        if self._is_waiting_for_agreement():
            swap = TimeLeft(max(0, self._stuck_ms + AGREE_WITHIN_MS - elapsed_ms), AGREE_WITHIN_MS)
        return Clocks(head_start=head_start, swap=swap)

    def _note_change(self, now: int) -> None:
        self.revision += 1
        state, seats = self.state, self._seats
        # A pause that only a dropped link caused ends when the link is back.
        if not seats.all_here:
            self._countdown_ends_at = None
        elif state.phase != "over" and (seats.all_ready or (state.pause and state.pause.away)):
            self._count_down(now)
        self._computers_move = self._computer and self._computer.next_move(
            self.view(COMPUTER_SEAT, now)
        )

    def _slap(self, seat: int, claimed_ms: int, now: int) -> list[e.Event]:
        state, seats, stopwatch = self.state, self._seats, self._stopwatch
        if state.phase == "answering":
            # The stopwatch stopped when the first slap was decided.
            elapsed_ms = stopwatch.read(now) + now - self._phase_began_at
            late_ms = believe(claimed_ms, elapsed_ms, seats.allowance_ms(seat))
            return rules.slap_second(state, seat, late_ms)
        slap = hear_slap(state, seat, claimed_ms, seats, stopwatch, now)
        if self._contest:
            return self._contest.against(slap)
        self._contest = open_contest(state, slap, seats, stopwatch, now)
        return [] if self._contest else [slap]

    def _keep_writing(self, seat: int, now: int) -> None:
        rules.require_answering(self.state, seat)
        self._written_at = now
        if self._answer_clock:
            self._answer_clock.keep_writing(now)

    def _ready(self, seats: Sequence[int], now: int) -> list[e.Event]:
        # Otherwise it crossed with the deal that it asked for, which is no fault.
        if self.state.phase in ("waiting", "result", "paused"):
            self._note_ready(seats, now)
        return []

    def _rematch(self, seats: Sequence[int], now: int) -> list[e.Event]:
        if self.state.phase != "over":
            raise Refusal("out_of_turn", "This game is not over yet.")
        self._note_ready(seats, now)
        return [new_game(self.state.options, self._rng)] if self._seats.all_ready else []

    def _note_ready(self, seats: Sequence[int], now: int) -> None:
        if not self._seats.ready.issuperset(seats):
            self._seats.ready.update(seats)
            self._note_change(now)

    def _is_waiting_for_agreement(self) -> bool:
        state = self.state
        stuck = state.phase == "thinking" and state.stuck != (None, None)
        return stuck and state.options.opponent == "friend"

    def _count_down(self, now: int) -> list[e.Event]:
        if self._countdown_ends_at is None:
            self._countdown_ends_at = now + COUNTDOWN_MS
            self.revision += 1
        return []

    def _run_out(self, now: int) -> list[e.Event]:
        assert self._answer_clock
        return rules.forfeit(self.state, self._answer_clock.outcome, self._working, self._rng)

    def _pause_for_absence(self, now: int) -> list[e.Event]:
        return rules.pause(self.state, min(self._seats.left_at), True, self._stopwatch.read(now))

    def _agree_for_them(self, now: int) -> list[e.Event]:
        seat = self.state.stuck.index(None)
        return rules.say_stuck(self.state, seat, rules.longest_lying(self.state, seat), self._rng)

    def _move_computer(self, now: int) -> list[e.Event]:
        assert self._computers_move
        return self.handle(self._computers_move.command, (COMPUTER_SEAT,), now)
