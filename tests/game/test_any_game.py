"""What holds whatever the players do, and whenever."""

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.game.table import Table, every_card
from tests.options import options_for
from twentyfour import solve
from twentyfour.base.refusal import Refusal
from twentyfour.game import commands as c
from twentyfour.game import events as e
from twentyfour.game.cards import Card, deck
from twentyfour.game.computer.levels import LEVELS
from twentyfour.game.fold import replay

SEATS = st.sampled_from((0, 1))
PACES = st.sampled_from(("quick", "standard", "relaxed"))
TEXTS = st.sampled_from(("", "1+1", "8+7=15", "2*(3")) | st.text(max_size=8)


def any_options(opponent):
    paces = PACES if opponent == "friend" else PACES | st.just("none")
    head_starts = st.sampled_from(((0, 0), (2, 0), (0, 30)))
    return st.builds(
        options_for,
        st.just(opponent),
        cards_each=st.sampled_from((4, 6, 20)),
        face_cards=st.booleans(),
        level=st.sampled_from(list(LEVELS)),
        pace=st.tuples(paces, paces),
        head_start=head_starts,
        gentle=st.sampled_from((None, "easy")),
        keep_close=st.booleans(),
    )


def cards_in(shown):
    """Every card anywhere in a view, whichever field it is in."""
    if isinstance(shown, dict) and "suit" in shown:
        return {Card(shown["value"], shown["suit"])}
    if isinstance(shown, dict | list | tuple):
        return set().union(*map(cards_in, shown.values() if isinstance(shown, dict) else shown))
    assert shown not in ("spades", "hearts", "diamonds", "clubs")
    return set()


class AnyGame(RuleBasedStateMachine):
    table = None

    @initialize(data=st.data(), seed=st.integers(0, 999), slow_link=st.integers(0, 500))
    def sit_down(self, data, seed, slow_link):
        self.table = Table(data.draw(any_options(self.opponent)), None, seed, (slow_link, 50))
        self.table.go_on()

    def here(self, seat):
        return seat in self.table.options.humans and self.table.view().players[seat].connected

    def attempt(self, seat, command):
        table = self.table
        if not self.here(seat):
            return
        state, view, due = table.state, table.view(), table.match.due()
        try:
            events = table.match.handle(command, table.seats_with(seat), table.now)
        except Refusal as refusal:
            assert table.state is state
            # The one exception: an answer sent back for mending was still a key pressed.
            if refusal.code not in ("unreadable", "unfinished", "missed"):
                assert (table.view(), table.match.due()) == (view, due)
        else:
            table.commit(events)
            table.wait(0)

    @rule(seat=SEATS, command=st.sampled_from((c.Ready, c.Pause, c.Rematch)))
    def ask(self, seat, command):
        self.attempt(seat, command())

    @precondition(lambda self: self.table.state.round > 1)
    @rule(seat=SEATS)
    def resign(self, seat):
        self.attempt(seat, c.Resign(seat=seat))

    @rule(seat=SEATS, claimed=st.integers(0, 40_000), stale=st.sampled_from((0, 0, 0, 1)))
    def slap(self, seat, claimed, stale):
        self.attempt(seat, c.Slap(self.table.state.deal - stale, claimed, seat=seat))

    @rule(seat=SEATS, text=TEXTS, command=st.sampled_from((c.Working, c.Answer)))
    def write(self, seat, text, command):
        self.attempt(seat, command(self.table.state.deal, text))

    @precondition(lambda self: self.table.state.answering is not None)
    @rule()
    def answer_or_give_up(self):
        deal, solutions = self.table.state.deal, solve(self.table.hand)
        command = c.Answer(deal, str(solutions[0])) if solutions else c.GiveUp(deal)
        self.attempt(self.table.state.answering, command)

    @rule(places=st.lists(st.integers(0, 3), min_size=2, max_size=2))
    def say_stuck(self, places):
        for seat, place in enumerate(places):
            self.attempt(seat, c.Stuck(self.table.state.deal, place, seat=seat))

    @rule(ms=st.sampled_from((30, 400, 2_000, 8_000, 70_000)))
    def wait(self, ms):
        self.table.wait(ms)

    @rule(seat=SEATS)
    def drop(self, seat):
        if self.here(seat):
            self.table.leave(seat)

    @rule()
    def restart(self):
        self.table.restart()

    @rule()
    def come_back_and_go_on(self):
        for seat in self.table.options.humans:
            self.table.arrive(seat)
        self.table.go_on()

    @invariant()
    def no_card_is_lost_or_doubled(self):
        options = self.table.options
        assert every_card(self.table.state.layout) == sorted(deck(options.face_cards))
        assert sum(self.table.counts) == 2 * options.cards_each

    @invariant()
    def no_view_shows_a_hidden_card(self):
        table = self.table
        last_deal = next(event for event in reversed(table.log) if isinstance(event, e.Dealt))
        for seat in (0, 1):
            assert cards_in(msgspec.to_builtins(table.view(seat), enc_hook=str)) <= set(
                last_deal.table
            )
        assert table.state.phase != "paused" or not table.view().table

    def teardown(self):
        if table := self.table:
            self.play_to_the_end()
            stored = msgspec.json.encode(table.log)
            assert replay(msgspec.json.decode(stored, type=list[e.Event])) == table.state

    def play_to_the_end(self):
        """Seat 0 throws every round that it can."""
        table = self.table
        for _ in range(200):
            self.come_back_and_go_on()
            if table.state.winner is not None:
                assert table.state.resigned or table.counts[table.state.winner] == 0
                return
            table.wait(table.state.handicap.wait_ms(0))
            self.slap(0, table.view().elapsed_ms, stale=0)
            table.wait(500)
            for seat in (0, 1):
                self.attempt(seat, c.GiveUp(table.state.deal, seat=seat))
        raise AssertionError("the game did not end")


class WithAFriend(AnyGame):
    opponent = "friend"


class OnOneScreen(AnyGame):
    opponent = "same-screen"


class AgainstTheComputer(AnyGame):
    opponent = "computer"


TestWithAFriend = WithAFriend.TestCase
TestOnOneScreen = OnOneScreen.TestCase
TestAgainstTheComputer = AgainstTheComputer.TestCase
TestWithAFriend.settings = TestOnOneScreen.settings = TestAgainstTheComputer.settings = settings(
    max_examples=25, stateful_step_count=50
)
