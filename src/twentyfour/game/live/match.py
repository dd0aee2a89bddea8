"""A match in play: the rules, plus who is here and what is due when.

`handle` and `expire` return events and leave the state alone. The host stores those events and
only then calls `apply`, so nobody sees a change that a crash could undo.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from operator import itemgetter
from random import Random

from msgspec.structs import replace

from twentyfour.base.last import Last
from twentyfour.base.refusal import Refusal
from twentyfour.game import commands as c
from twentyfour.game import events as e
from twentyfour.game import rules
from twentyfour.game.allowed import allowed, refusal
from twentyfour.game.computer.levels import strength_in
from twentyfour.game.computer.player import Computer, Move
from twentyfour.game.fold import fold
from twentyfour.game.live.answering import Answering
from twentyfour.game.live.breaks import Breaks
from twentyfour.game.live.clocks import Countdown, Timekeeper
from twentyfour.game.live.game_clock import GameClock
from twentyfour.game.live.presence import Link, Presence, acting_seat
from twentyfour.game.live.restless import RestlessLimit
from twentyfour.game.live.slap import SlapContest
from twentyfour.game.seats import BySeat, other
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
        if state.deal:
            self._presence.trouble_at = now
        # Each link that is at the table, with its seats.
        self.seated: Mapping[Link, Sequence[int]] = self._presence.seats
        self._clocks = Timekeeper(state, now)
        self._game_clock = GameClock(state)
        self._contest = SlapContest(self._presence, self._clocks, rng)
        self._restless = RestlessLimit(), RestlessLimit()
        self._breaks = Breaks(self._presence)
        self._answering: Answering | None = None
        self._screens_are_ahead = False
        self._computer = Computer(strength_in(options), rng) if options.computer else None
        self._computers_move: Move | None = None
        self._last_still: Last[object] = Last()
        self._begin_phase(now)

    def restart_clocks(self, now: int) -> None:
        """Give the present phase its full time, after trouble not of the players' making."""
        self._presence.trouble_at = now
        if self._answering:
            self._answering.start_again(now)
            self._note_change(now)
        else:
            self._begin_phase(now)

    def stand_still(self, lost_ms: int, now: int) -> None:
        """The server has stood still, and `now` has moved on by `lost_ms` in that time."""
        self._contest.trusts_claims, self._presence.trouble_at = True, now
        if self._answering:
            self._answering.give_back(lost_ms, now)
        # The screens' clocks ran on. Most can wait: telling all at once could cause another stall.
        self._screens_are_ahead = True
        if self._answering or self._clocks.head_start_due(self.state) is not None:
            self._note_change(now)

    def arrive(self, seats: Sequence[int], link: Link, now: int) -> None:
        answering = self._answer_of(seats)
        back_after_restart = not self._presence.awaited.isdisjoint(seats)
        self._contest.settle_probe(seats, False, now)
        self._breaks.hear(seats, now, after_break=True)
        self._presence.arrive(seats, link)
        if answering and back_after_restart:
            answering.start_again(now)
        elif answering:
            answering.come_back(now)
        self._note_change(now)

    def leave(self, seats: Sequence[int], now: int) -> None:
        self._presence.leave(seats, now)
        self._contest.settle_probe(seats, False, now)
        self._note_change(now)

    def lose_touch(self, seats: Sequence[int], now: int) -> None:
        """Their link is still open, but does not answer."""
        self._presence.lose_touch(seats, now)
        self._contest.settle_probe(seats, False, now)
        self._note_change(now)

    def hear(self, seats: Sequence[int], now: int) -> None:
        """Their link has spoken, after a probe or a silence."""
        was_silent = not self._presence.silent.isdisjoint(seats)
        self._contest.settle_probe(seats, True, now)
        self._breaks.hear(seats, now, after_break=was_silent)
        if answering := self._answer_of(seats):
            answering.hear(now)
        self._presence.regain(seats)
        if was_silent or answering:
            self._note_change(now)

    def look_away(self, away: bool, now: int) -> None:
        """The game is hidden or shown. Unless a friend is playing, it pauses while hidden."""
        if not self.state.options.far_apart and away != self._presence.looking_away:
            self._presence.looking_away = away
            self._note_change(now)

    def supervise(self, stopped: bool, now: int) -> None:
        """From now on only a teacher starts and stops the match.

        She can stop it in the middle of an answer. One that was already sent is still judged.
        """
        if (self._breaks.supervised, self._breaks.stopped) != (True, stopped):
            self._breaks.supervised, self._breaks.stopped = True, stopped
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
        name, supervised = c.name_of(command), self._breaks.supervised
        # A slap that lost may still be recorded as a close call.
        second_slap = name == "slap" and state.phase == "answering"
        if not (second_slap or name in allowed(state, seat, supervised)):
            if why := refusal(state, name, supervised):
                raise why
            return []
        self._restless[seat].charge(state, seat, command, now)
        match command:
            case c.Working(_, text):
                self._answer_in_hand.write(text, now)
                self._note_change(now)
                return []
            case c.Slap(_, reaction_ms):
                return self._contest.hear(state, seat, round(reaction_ms), now)
            case c.Answer():
                return self._answer(command, now)
            case c.Ready():
                self._note_ready(seats, now)
                return []
            case c.GiveUp():
                working = self._answer_in_hand.working
                return rules.forfeit(state, "gave_up", working, self._rng)
            case c.Stuck(_, place):
                return rules.say_stuck(state, seat, place, self._rng)
            case c.Hint(_, known):
                return rules.hint(state, seat, known)
            case c.Pause():
                return self._pause(seat, now)
            case c.Resign():
                return [e.Ended(other(seat), resigned=True)]
            case c.Rematch():
                return self._rematch(seats, now)

    def apply(self, events: Sequence[e.Event], state: State, now: int) -> None:
        """Take in stored events, and the state that they lead to. Their clocks start `now`."""
        before, self.state = self.state, state
        # Each screen counts down the game's time itself, so storing the time needs no new view.
        only_the_time = all(isinstance(event, e.Clocked) for event in events)
        if only_the_time and not (state.time_is_up or self._screens_are_ahead):
            return
        self._clocks.follow(before, state, now)
        if state.phase == before.phase and state.pause is before.pause:
            self._note_change(now)
            return
        # Asking for a rematch also says that one is ready for it.
        if state.game == before.game:
            self._presence.ready.clear()
        self._begin_phase(now)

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
        answering = self._answering
        stopped = answering is not None and answering.is_stopped
        # Most views follow a tap, which changes only the working and the clocks.
        supervised = self._breaks.supervised
        cause = state, stopped, supervised, set(absent), set(ready)
        if self._last_still.changed(cause):
            # The log has no pause within an answer, but to the players it looks like any other.
            shown = fold(state, e.Paused(0, False, 0)) if stopped else state
            may = BySeat(allowed(state, 0, supervised), allowed(state, 1, supervised))
            self._still_view = still_view(shown, absent, ready, may)
        if answering and not stopped:
            clocks = answering.clocks(now)
        else:
            clocks = self._clocks.view(state, now)
        return replace(
            self._still_view,
            seat=seat,
            clocks=replace(clocks, game=self._game_clock.left(now)),
            elapsed_ms=self._clocks.thinking.read(now),
            working=answering.working if answering else "",
        )

    def _deadlines(self) -> Iterator[Deadline]:
        """Everything that happens by itself, if no command comes first."""
        state, clocks, presence = self.state, self._clocks, self._presence
        if self._contest.leader:
            if (closes_at := self._contest.closes_at) is not None:
                yield closes_at, lambda _: self._contest.close(state)
            return
        if (store_at := clocks.head_start_due(state)) is not None:
            yield store_at, self._store_head_start
        if self._breaks.stopped and state.phase in ("thinking", "result"):
            yield clocks.phase_began_at, partial(self._pause, 0)
            return
        if (tick_at := self._game_clock.due(state, self._breaks.supervised)) is not None:
            yield tick_at, self._game_clock.tick
        if clocks.countdown:
            yield clocks.countdown.ends_at, self._play_on
        elif self._answering:
            yield from self._answer_deadlines(self._answering)
        elif not presence.all_here:
            if state.phase in ("thinking", "result"):
                pause = partial(self._pause, min(presence.left_at, default=0), away=True)
                yield presence.pause_due(clocks.phase_began_at), pause
        elif self._breaks.caught_up_at is not None:
            yield self._breaks.caught_up_at, self._count_down
        elif state.phase == "result":
            if (read_at := self._breaks.result_read_at(state)) is not None:
                yield read_at, self._count_down
        elif (swap_at := clocks.swap_due(state)) is not None:
            yield swap_at, self._agree_for_them
        # The computer takes no round from a player whose link is down.
        if (move := self._computers_move) and state.phase == "thinking" and presence.all_here:
            yield clocks.thinking.reaches(move.after_ms), self._move_computer

    def _answer_deadlines(self, answering: Answering) -> Iterator[Deadline]:
        if (deadline := answering.deadline) is not None:
            yield deadline, partial(answering.run_out, self.state)
        if move := self._computers_move:
            yield answering.written_at + move.after_ms, self._move_computer

    def _begin_phase(self, now: int) -> None:
        state = self.state
        self._contest.clear()
        self._clocks.begin_phase(state, now)
        answer_is_due = state.phase == "answering"
        self._answering = (
            Answering(state, self._presence, self._rng, now) if answer_is_due else None
        )
        if state.phase == "result":
            self._breaks.show_result(now)
        self._note_change(now)

    def _note_change(self, now: int) -> None:
        self.revision += 1
        self._screens_are_ahead = False
        if self._answering and self._breaks.stopped:
            self._answering.stop(now)
        stopped = self._answering is not None and self._answering.is_stopped
        self._game_clock.follow(self.state, self._presence.all_here and not stopped, now)
        if self._breaks.follow(self.state, stopped, now):
            self._count_down(now)
        elif self._breaks.must_wait(self.state):
            self._clocks.countdown = None
        if self._computer and (animal := self.state.options.computer):
            self._computers_move = self._computer.next_move(self.view(animal.seat, now))

    def _answer_of(self, seats: Sequence[int]) -> Answering | None:
        return self._answering if self._answering and self._answering.seat in seats else None

    @property
    def _answer_in_hand(self) -> Answering:
        assert self._answering
        return self._answering

    def _answer(self, answer: c.Answer, now: int) -> list[e.Event]:
        answering = self._answer_in_hand
        try:
            return answering.hand_in(self.state, answer, now)
        except Refusal as refusal:
            if refusal.code != "unfinished":
                self._note_change(now)
            raise

    def _rematch(self, seats: Sequence[int], now: int) -> list[e.Event]:
        self._note_ready(seats, now)
        return rules.rematch(self.state, self._rng) if self._presence.all_ready else []

    def _note_ready(self, seats: Sequence[int], now: int) -> None:
        if not self._presence.ready.issuperset(seats):
            self._presence.ready.update(seats)
            self._note_change(now)

    def _count_down(self, now: int) -> list[e.Event]:
        if not self._clocks.countdown:
            self._clocks.countdown = Countdown(COUNTDOWN_MS, now)
            self.revision += 1
        return []

    def _play_on(self, now: int) -> list[e.Event]:
        if self._answering is None:
            return rules.play_on(self.state, self._rng)
        self._clocks.countdown = None
        self._answering.go_on(now)
        self._note_change(now)
        return []

    def _store_head_start(self, now: int) -> list[e.Event]:
        return [e.HeadStartSpent(self._clocks.thinking.read(now))]

    def _pause(self, seat: int, now: int, away: bool = False) -> list[e.Event]:
        return [e.Paused(seat, away, self._clocks.thinking.read(now))]

    def _agree_for_them(self, now: int) -> list[e.Event]:
        seat = self.state.stuck.index(None)
        return rules.say_stuck(self.state, seat, rules.longest_lying(self.state, seat), self._rng)

    def _move_computer(self, now: int) -> list[e.Event]:
        move, animal = self._computers_move, self.state.options.computer
        assert move
        assert animal
        if isinstance(move.command, c.Answer):
            # The computer never takes back a slip.
            return rules.let_stand(self.state, move.command.text, self._rng)
        return self._carry_out(move.command, (animal.seat,), now)
