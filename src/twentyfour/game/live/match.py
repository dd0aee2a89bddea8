"""A match in play: the rules, plus who is here and what is due when.

`handle` and `expire` return events and leave the state alone. The host stores those events and
only then calls `apply`, so nobody sees a change that a crash could undo.
"""

from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from random import Random

from msgspec.structs import replace

from twentyfour.base.names import printable
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game import commands as c
from twentyfour.game import events as e
from twentyfour.game import rules
from twentyfour.game.computer.levels import strength_in
from twentyfour.game.computer.player import Computer, Move
from twentyfour.game.live.breaks import Breaks, result_shown_ms
from twentyfour.game.live.clocks import Timekeeper, Timer
from twentyfour.game.live.game_clock import GameClock
from twentyfour.game.live.presence import DROP_GRACE_MS, Link, Presence, acting_seat
from twentyfour.game.live.restless import RestlessLimit
from twentyfour.game.live.slap import SlapContest
from twentyfour.game.options import COMPUTER_SEAT
from twentyfour.game.state import State
from twentyfour.game.view import View, still_view

COUNTDOWN_MS = 1_200

# A time, and what to do when it comes.
Deadline = tuple[int, Callable[[int], list[e.Event]]]


class Match:
    def __init__(self, state: State, rng: Random, now: int) -> None:
        options = state.options
        self.state = state
        # Rises with every change that a seat could see.
        self.revision = 0
        self._rng = rng
        self._presence = Presence(options.humans, now)
        self._clocks = Timekeeper(state, now)
        self._game_clock = GameClock(state)
        self._contest = SlapContest(self._presence, self._clocks)
        self._restless = RestlessLimit(), RestlessLimit()
        self._breaks = Breaks(self._presence)
        # What the slapper has written so far.
        self._working = ""
        against_computer = options.opponent == "computer"
        self._computer = Computer(strength_in(options), rng) if against_computer else None
        self._computers_move: Move | None = None
        self._still_view: tuple[object, View] | None = None
        self.restart_clocks(now)

    def restart_clocks(self, now: int) -> None:
        """Give the present phase its full time: on entering it, or after trouble not of the
        players' making."""
        seat, allowance_ms = self.state.answering, 0
        if seat is not None:
            returning = seat in self._presence.awaited
            allowance_ms = DROP_GRACE_MS if returning else self._presence.allowance_ms(seat)
        self._contest.clear()
        self._clocks.begin_phase(self.state, allowance_ms, now)
        self._note_change(now)

    def arrive(self, seats: Sequence[int], link: Link, now: int) -> None:
        answering = self.state.answering
        back_after_restart = answering in seats and answering in self._presence.awaited
        self._contest.settle_probe(seats, heard=False)
        self._regain(seats, now)
        self._presence.arrive(seats, link)
        if back_after_restart:
            self.restart_clocks(now)
        else:
            self._note_change(now)

    def leave(self, seats: Sequence[int], now: int) -> None:
        self._presence.leave(seats, now)
        self._contest.settle_probe(seats, heard=False)
        self._note_change(now)

    def lose_touch(self, seats: Sequence[int], now: int) -> None:
        """Their link is still open, but does not answer."""
        self._presence.lose_touch(seats, now)
        self._contest.settle_probe(seats, heard=False)
        self._note_change(now)

    def hear(self, seats: Sequence[int], now: int) -> None:
        """Their link has spoken, after a probe or a silence."""
        self._contest.settle_probe(seats, heard=True)
        was_silent = not self._presence.silent.isdisjoint(seats)
        self._regain(seats, now)
        if was_silent:
            self._note_change(now)

    def look_away(self, away: bool, now: int) -> None:
        """With no friend kept waiting, play stops as soon as it can, until the player is back."""
        if self.state.options.opponent != "friend" and away != self._presence.looking_away:
            self._presence.looking_away = away
            self._note_change(now)

    def supervise(self, held: bool, now: int) -> None:
        """From now on a teacher, and no player, starts and pauses it. Like a player's pause, her
        hold lets an answer be finished first."""
        self._breaks.supervised, self._breaks.held = True, held
        self._note_change(now)

    def handle(self, command: c.Command, seats: Sequence[int], now: int) -> list[e.Event]:
        """A command from the player who holds `seats`. Raises Refusal."""
        return self._game_clock.stamp(self.state, self._carry_out(command, seats, now), now)

    def _carry_out(self, command: c.Command, seats: Sequence[int], now: int) -> list[e.Event]:
        state = self.state
        seat = acting_seat(command, seats, state.answering)
        if isinstance(command, c.AboutDeal):
            rules.require_deal(state, command.deal)
        if self._contest.leader and isinstance(command, c.Stuck | c.Pause | c.Hint):
            raise rules.already_slapped()
        if self._breaks.supervised and isinstance(command, c.Pause | c.Rematch):
            raise Refusal("supervised", t("In a lesson, the teacher starts and pauses the games."))
        self._restless[seat].charge(state, seat, command, now)
        match command:
            case c.Working(_, text):
                self._keep_writing(seat, now)
                self._working = printable(text)
                self._note_change(now)
                return []
            case c.Slap(_, reaction_ms):
                return self._contest.hear(state, seat, round(reaction_ms), now)
            case c.Answer():
                return self._answer(seat, command, now)
            case c.Ready():
                return self._ready(seats, now)
            case c.GiveUp():
                rules.require_answering(state, seat)
                return rules.forfeit(state, "gave_up", self._working, self._rng)
            case c.Stuck(_, place):
                return rules.say_stuck(state, seat, place, self._rng)
            case c.Hint():
                return rules.hint(state, seat)
            case c.Pause():
                return rules.pause(state, seat, False, self._clocks.thinking.read(now))
            case c.Resign():
                return rules.resign(state, seat)
            case c.Rematch():
                return self._rematch(seats, now)

    def apply(self, events: Sequence[e.Event], state: State, now: int) -> None:
        """Take in stored events, and the state that they lead to. Their clocks start `now`."""
        before, self.state = self.state, state
        # Every screen counts the game's time down for itself, so storing it is no news.
        if all(isinstance(event, e.Clocked) for event in events) and not state.time_is_up:
            return
        self._clocks.follow(before, state, now)
        if state.phase == before.phase and state.pause is before.pause:
            self._note_change(now)
            return
        self._working = ""
        # Asking for a rematch also says that one is ready for it.
        if state.game == before.game:
            self._presence.ready.clear()
        self.restart_clocks(now)

    def due(self) -> int | None:
        """When `expire` next has something to do."""
        return min(map(itemgetter(0), self._deadlines()), default=None)

    def expire(self, now: int) -> list[e.Event]:
        """Act on the earliest deadline, if it has come."""
        earliest = min(self._deadlines(), key=itemgetter(0), default=None)
        events = earliest[1](now) if earliest and earliest[0] <= now else []
        return self._game_clock.stamp(self.state, events, now)

    def view(self, seat: int, now: int) -> View:
        state, absent, ready = self.state, self._presence.left_at, self._presence.ready
        # Most views follow a tap, which changes only the working and the clocks.
        cause = state, set(absent), set(ready)
        if self._still_view is None or self._still_view[0] != cause:
            self._still_view = cause, still_view(state, absent, ready)
        return replace(
            self._still_view[1],
            seat=seat,
            clocks=replace(self._clocks.view(state, now), game=self._game_clock.left(now)),
            elapsed_ms=self._clocks.thinking.read(now),
            working=self._working,
        )

    def _deadlines(self) -> Iterator[Deadline]:
        """Everything that happens by itself, if no command comes first."""
        state, clocks, presence = self.state, self._clocks, self._presence
        if self._contest.leader:
            if (closes_at := self._contest.closes_at) is not None:
                yield closes_at, self._close_contest
            return
        if (store_at := clocks.head_start_due(state)) is not None:
            yield store_at, self._store_head_start
        if self._breaks.held and state.phase in ("thinking", "result"):
            yield clocks.phase_began_at, self._pause_for_teacher
            return
        if (tick_at := self._game_clock.due(state, self._breaks.supervised)) is not None:
            yield tick_at, self._game_clock.tick
        if clocks.countdown:
            yield clocks.countdown.ends_at, self._play_on
        elif clocks.answer:
            yield clocks.answer.deadline, self._run_out
        elif not presence.all_here:
            if state.phase in ("thinking", "result"):
                yield presence.pause_due(clocks.phase_began_at), self._pause_for_absence
        elif self._breaks.caught_up_at is not None:
            yield self._breaks.caught_up_at, self._count_down
        elif state.phase == "result":
            yield clocks.phase_began_at + result_shown_ms(state), self._count_down
        elif (swap_at := clocks.swap_due(state)) is not None:
            yield swap_at, self._agree_for_them
        # The computer finishes an answer, but takes no round from a player whose link is down.
        if (move := self._computers_move) and state.phase == "answering":
            yield clocks.written_at + move.after_ms, self._move_computer
        elif move and presence.all_here:
            yield clocks.thinking.reaches(move.after_ms), self._move_computer

    def _note_change(self, now: int) -> None:
        self.revision += 1
        self._game_clock.follow(self.state, self._presence.all_here, now)
        if self._breaks.follow(self.state, now):
            self._count_down(now)
        elif self._breaks.must_wait:
            self._clocks.countdown = None
        if self._computer:
            self._computers_move = self._computer.next_move(self.view(COMPUTER_SEAT, now))

    def _regain(self, seats: Sequence[int], now: int) -> None:
        seat, answer = self.state.answering, self._clocks.answer
        if answer and seat in seats:
            answer.hear(now, after_silence=seat in self._presence.silent)
            self.revision += 1
        self._presence.regain(seats)

    def _keep_writing(self, seat: int, now: int) -> None:
        rules.require_answering(self.state, seat)
        self._clocks.keep_writing(now)

    def _answer(self, seat: int, answer: c.Answer, now: int) -> list[e.Event]:
        # Enter is a key like any other, even if the answer is then refused.
        self._keep_writing(seat, now)
        try:
            return rules.answer(self.state, seat, answer.text, self._rng, answer.typed_live)
        except Refusal as refusal:
            if answer.typed_live and refusal.code != "unfinished" and self._clocks.answer:
                self._clocks.answer.allow_reading(now)
                self._note_change(now)
            raise

    def _ready(self, seats: Sequence[int], now: int) -> list[e.Event]:
        # Otherwise it crossed with the deal that it asked for, which is no fault.
        if self.state.phase in ("waiting", "result", "paused"):
            self._note_ready(seats, now)
        return []

    def _rematch(self, seats: Sequence[int], now: int) -> list[e.Event]:
        if self.state.phase != "over":
            raise Refusal("out_of_turn", t("This game is not over yet."))
        self._note_ready(seats, now)
        return rules.rematch(self.state, self._rng) if self._presence.all_ready else []

    def _note_ready(self, seats: Sequence[int], now: int) -> None:
        if not self._presence.ready.issuperset(seats):
            self._presence.ready.update(seats)
            self._note_change(now)

    def _count_down(self, now: int) -> list[e.Event]:
        if not self._clocks.countdown:
            self._clocks.countdown = Timer(COUNTDOWN_MS, now)
            self.revision += 1
        return []

    def _play_on(self, now: int) -> list[e.Event]:
        return rules.play_on(self.state, self._rng)

    def _run_out(self, now: int) -> list[e.Event]:
        seat, answer = self.state.answering, self._clocks.answer
        assert answer
        assert seat is not None
        in_doubt = answer.outcome == "stopped_writing" and not answer.stop_is_real
        if in_doubt and (seat in self._presence.silent or self._presence.probe(seat)):
            answer.hold(now)
            return []
        return rules.forfeit(self.state, answer.outcome, self._working, self._rng)

    def _close_contest(self, now: int) -> list[e.Event]:
        return self._contest.close(self.state, self._rng)

    def _store_head_start(self, now: int) -> list[e.Event]:
        return [e.HeadStartSpent(self._clocks.thinking.read(now))]

    def _pause_for_absence(self, now: int) -> list[e.Event]:
        absent = min(self._presence.left_at, default=0)
        return rules.pause(self.state, absent, True, self._clocks.thinking.read(now))

    def _pause_for_teacher(self, now: int) -> list[e.Event]:
        return rules.pause(self.state, 0, False, self._clocks.thinking.read(now))

    def _agree_for_them(self, now: int) -> list[e.Event]:
        seat = self.state.stuck.index(None)
        return rules.say_stuck(self.state, seat, rules.longest_lying(self.state, seat), self._rng)

    def _move_computer(self, now: int) -> list[e.Event]:
        assert self._computers_move
        return self._carry_out(self._computers_move.command, (COMPUTER_SEAT,), now)
