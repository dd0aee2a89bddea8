"""Seeded games in which links fail, a teacher pauses and the server stalls, at any moment.

`Referee` keeps its own account of who could act when, and checks each event against it.
"""

from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
import pytest

from tests.game.live.lines import DistantTable
from tests.game.table import every_card
from tests.options import options_for
from twentyfour import check, solve
from twentyfour.base.refusal import Refusal
from twentyfour.classroom.record import Play, Record
from twentyfour.game import commands as c
from twentyfour.game import events as e
from twentyfour.game.cards import deck
from twentyfour.game.fold import replay, states_through
from twentyfour.game.speed import Speed
from twentyfour.game.summary import summarise

GAMES, MOVES = 25, 250
# The rules' own figures, so that a change to the code's does not pass unseen.
REDEALS, FRESH_START_MS, SHORTEST_GAP_MS = 2, 5_000, 4_000


class Referee(DistantTable):
    def __init__(self, options, seed):
        self.seen = Counter()
        self.stopped = False
        # By seat: since when nothing but their own thinking has kept them from answering.
        self.free_since = {0: 0, 1: 0}
        self.up_at = {0: 0, 1: 0}
        self.redeals = Counter()
        self.handed_in = set()
        self.wrong, self.records = Counter(), {0: Record(), 1: Record()}
        super().__init__(options, None, seed)

    def interrupt(self, *seats):
        self.free_since |= dict.fromkeys(seats or (0, 1), self.now)

    def commit(self, events):
        states = states_through(self.state, events)
        for event, before in zip(events, states, strict=False):
            self.check_event(event, before)
        speeds = dict.fromkeys(self.options.humans, Speed())
        for each in summary.rounds if (summary := summarise(states, events, speeds)) else ():
            assert each.seat != states[-1].cut_off
            play = Play(each.hand, each.outcome, 0, each.reason, each.values, each.text)
            self.records[each.seat] = self.records[each.seat].after(play)
        super().commit(events)

    def check_event(self, event, before):
        match event:
            case e.Dealt() | e.Resumed():
                self.dealt_at = self.now - (before.thought_ms if not before.layout.gaps else 0)
            case e.Began():
                self.redeals.clear()
            case e.Redealt(seat, _, excused):
                self.redeals[seat] += not excused
                assert self.redeals[seat] <= REDEALS
                self.seen["answer dealt again" if before.slap else "slap dealt again"] += 1
            case e.CutOff(seat):
                assert self.redeals[seat] == REDEALS
                self.seen["cut off"] += 1
            case e.Slapped(seat, reaction_ms):
                self.check_rival_could_slap(1 - seat, reaction_ms, before)
            case e.Judged():
                self.check_verdict(event, before)
            case e.Ended(on_time=True):
                self.seen["ended on time"] += 1

    def check_rival_could_slap(self, rival, reaction_ms, before):
        if rival not in self.options.humans or before.cut_off == rival:
            return
        if reaction_ms <= before.handicap.wait_ms(rival) > 0:
            return
        # The link may have failed since, while the slap was being decided.
        assert self.is_up(rival) or self.up_at[rival] >= self.dealt_at + reaction_ms

    def wait(self, ms):
        up = [seat for seat in (0, 1) if self.is_up(seat)]
        self.up_at |= dict.fromkeys(up, self.now + ms)
        super().wait(ms)

    def check_verdict(self, judged, before):
        seat = before.slap.seat
        self.seen[judged.outcome] += 1
        if seat not in self.options.humans or before.cut_off == seat:
            return
        if judged.outcome == "wrong":
            assert (before.deal, judged.text) in self.handed_in
            assert check(judged.text, before.layout.hand).outcome == "wrong"
            self.wrong[seat] += 1
        elif judged.outcome in ("out_of_time", "stopped_writing"):
            assert self.is_up(seat)
            assert not self.stopped
            least_ms = FRESH_START_MS if judged.outcome == "out_of_time" else SHORTEST_GAP_MS
            assert self.now - self.free_since[seat] >= least_ms

    def check_invariants(self):
        assert every_card(self.state.layout) == sorted(deck(False))
        assert sum(self.counts) == 2 * self.options.cards_each
        for seat, record in self.records.items():
            assert record.count("missed") == sum(record.slips.values()) == self.wrong[seat]
        if self.stopped:
            assert len(self.view().table) < 4 or self.match._contest.leader
            assert self.view().clocks.answer is None


class Mischief:
    """Each method whose name is in `WEIGHTS` is one move."""

    def __init__(self, table, rng):
        self.table, self.rng = table, rng
        self.supervised = False

    def move(self):
        table = self.table
        # Most trouble is aimed at whoever is answering.
        seat = self.rng.choice(table.options.humans)
        if table.state.answering in table.options.humans and self.rng.random() < 0.7:
            seat = table.state.answering
        (name,) = self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        with suppress(Refusal):
            getattr(self, name)(seat)
        table.wait(0)

    def wait(self, seat):
        self.table.wait(self.rng.choice((40, 400, 1_300, 3_900, 7_500, 16_000)))

    def go_on(self, seat):
        table = self.table
        for each in table.options.humans:
            self.come_back(each)
            table.send(each, c.Rematch() if table.state.phase == "over" else c.Ready())
        table.wait(1_300)

    def slap(self, seat):
        self.table.slap(seat)

    def keep_writing(self, seat):
        for _ in range(self.rng.randrange(1, 6)):
            self.table.write(seat, "1+")
            self.table.wait(3_000)

    def answer(self, seat):
        table = self.table
        hand = table.state.layout.hand
        text = self.rng.choice([*map(str, solve(hand)[:1] if len(hand) == 4 else ()), "2*(3"])
        if self.rng.random() < 0.5:
            text = "-".join(map(str, hand))
        table.handed_in.add((table.state.deal, text))
        table.write(seat, text)
        table.send(seat, c.Answer(table.state.deal, text, seat=seat))

    def give_up(self, seat):
        self.table.give_up(seat)

    def hint(self, seat):
        self.table.send(seat, c.Hint(self.table.state.deal, seat=seat))

    def swap(self, seat):
        for each in self.table.options.humans:
            self.table.stuck(each, 2 * each)

    def stall(self, seat):
        if self.table.is_up(seat):
            self.table.stall(seat)

    def vanish(self, seat):
        """For a long time, and just as somebody slaps."""
        table = self.table
        with suppress(Refusal):
            table.slap(self.rng.choice(table.options.humans))
        table.wait(self.rng.choice((0, 100)))
        self.rng.choice((self.stall, self.hang_up))(seat)
        table.wait(31_000)
        self.go_on(seat)

    def hang_up(self, seat):
        if seat in self.table.lines:
            self.table.leave(seat)

    def reload(self, seat):
        self.table.interrupt(*self.table.seats_with(seat))
        self.table.arrive(seat)

    def come_back(self, seat):
        table = self.table
        if seat not in table.lines:
            self.reload(seat)
        elif not table.is_up(seat):
            if table.lines[seat].is_silent:
                table.interrupt(*table.seats_with(seat))
            table.resume(seat)

    def hold(self, seat):
        if self.supervised:
            self.table.stopped = True
            self.table.match.supervise(True, self.table.now)

    def let_go(self, seat):
        if self.table.stopped:
            self.table.stopped = False
            self.table.interrupt()
            self.table.match.supervise(False, self.table.now)

    def stand_still(self, seat):
        self.table.stand_still(300)
        self.table.interrupt()

    def restart(self, seat):
        self.table.restart()
        if self.supervised:
            self.table.match.supervise(self.table.stopped, self.table.now)


WEIGHTS = {
    **{"wait": 12, "go_on": 8, "slap": 10, "keep_writing": 4, "answer": 4, "give_up": 1},
    **{"hint": 1, "swap": 1, "stall": 4, "hang_up": 2, "reload": 1, "come_back": 2},
    **{"hold": 2, "let_go": 5, "stand_still": 2, "restart": 1, "vanish": 3},
}


def play(opponent, seed):
    rng = Random(seed)
    options = options_for(
        opponent,
        cards_each=rng.choice((6, 20)),
        level=rng.choice(("beginner", "champion")),
        pace=tuple(rng.choices(("quick", "standard", "relaxed"), k=2)),
        head_start=rng.choice(((0, 0), (0, 0), (3, 0))),
        minutes=rng.choice((None, 1, 3)),
        hints=True,
    )
    table = Referee(options, seed)
    mischief = Mischief(table, rng)
    if opponent != "same-screen" and seed % 2:
        mischief.supervised = True
        table.match.supervise(False, table.now)
    for _ in range(MOVES):
        mischief.move()
        table.check_invariants()
    stored = msgspec.json.encode(table.log, enc_hook=str)
    assert replay(msgspec.json.decode(stored, type=list[e.Event])) == table.state
    return table.seen


@pytest.mark.parametrize("opponent", ["friend", "computer", "same-screen"])
def test_no_round_is_lost_and_no_mistake_recorded_for_anything_but_arithmetic(opponent):
    seen = sum((play(opponent, seed) for seed in range(GAMES)), Counter())
    # Otherwise the games have stopped reaching what they are meant to check.
    assert seen.keys() >= {
        *("correct", "wrong", "out_of_time", "stopped_writing", "gave_up"),
        *("answer dealt again", "cut off", "ended on time"),
    }
