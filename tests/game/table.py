"""A match on a made-up clock, run the way that the host runs it."""

from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

import pytest

from twentyfour import solve
from twentyfour.base.refusal import Refusal
from twentyfour.game import commands as c
from twentyfour.game import events as e
from twentyfour.game import rules
from twentyfour.game.cards import deck
from twentyfour.game.fold import replay
from twentyfour.game.layout import Layout
from twentyfour.game.live.match import COUNTDOWN_MS, Match
from twentyfour.game.options import Options
from twentyfour.game.seats import BySeat

HAND = (10, 1, 8, 7)
RIGHT = "(8+7)+(10-1)"
WRONG = "8+7+10+1"
NO_SOLUTION = (1, 1, 1, 2)
# More deadlines than this at one instant would mean that `expire` is going round in circles.
MOST_AT_ONCE = 10


@dataclass(eq=False)
class Link:
    allowance_ms: int = 0


class Table:
    def __init__(self, options, hand=None, seed=0, allowances=(0, 0)):
        self.rng, self.now, self.options = Random(seed), 0, options
        self.log = rules.open_match(options, ("Ann", "Bo"), self.rng)
        if hand:
            self.log[1] = e.Began(stacked(hand, options))
        if options.opponent == "friend":
            self.log += rules.join(replay(self.log), "Bo")
        self._allowances = allowances
        self.restart()
        for seat in options.humans:
            self.arrive(seat)

    @property
    def state(self):
        return self.match.state

    @property
    def hand(self):
        return [card.value for card in self.view().table]

    @property
    def counts(self):
        return tuple(player.cards for player in self.view().players)

    def view(self, seat=0):
        return self.match.view(seat, self.now)

    def restart(self):
        self.match = Match(replay(self.log), self.rng, self.now)

    def arrive(self, seat):
        self.match.arrive(self.held(seat), Link(self._allowances[seat]), self.now)

    def leave(self, seat):
        self.match.leave(self.held(seat), self.now)

    def send(self, seat, command):
        self.store(self.match.handle(command, self.held(seat), self.now))
        self.wait(0)

    def wait(self, ms):
        until, at_once = self.now + ms, 0
        while (due := self.match.due()) is not None and due <= until:
            at_once = at_once + 1 if due <= self.now else 0
            assert at_once < MOST_AT_ONCE
            self.now = max(self.now, due)
            self.store(self.match.expire(self.now))
        self.now = until

    def wait_for_next(self):
        self.wait(max(0, self.match.due() - self.now))

    def go_on(self):
        for seat in self.options.humans:
            self.send(seat, c.Ready())
        self.wait(COUNTDOWN_MS)

    def slap(self, seat, claimed_ms=None):
        claimed_ms = self.view().elapsed_ms if claimed_ms is None else claimed_ms
        self.send(seat, c.Slap(self.state.deal, claimed_ms, seat=seat))

    def write(self, seat, text):
        self.send(seat, c.Working(self.state.deal, text, seat=seat))

    def answer(self, seat, text):
        self.send(seat, c.Answer(self.state.deal, text, seat=seat))

    def give_up(self, seat):
        self.send(seat, c.GiveUp(self.state.deal, seat=seat))

    def stuck(self, seat, place):
        self.send(seat, c.Stuck(self.state.deal, place, seat=seat))

    def swap(self, places=(0, 2)):
        self.stuck(0, places[0])
        self.stuck(1, places[1])

    def win_round(self, seat):
        """By a right answer if there is one, or else by the other player's giving up."""
        solutions = solve(self.hand)
        slapper = seat if solutions else 1 - seat
        self.wait(self.state.handicap.wait_ms(slapper))
        self.slap(slapper)
        if solutions:
            self.answer(seat, str(solutions[0]))
        else:
            self.give_up(slapper)

    def held(self, seat):
        return (0, 1) if self.options.opponent == "same-screen" else (seat,)

    def store(self, events):
        if events:
            self.log += events
            self.match.apply(events, self.now)


def dealt(
    opponent="friend",
    hand=HAND,
    pace="standard",
    head_start=(0, 0),
    allowances=(0, 0),
    seed=0,
    **options,
):
    """A table whose first four cards have just been turned over."""
    table = Table(
        Options(opponent, pace=pace, head_start=head_start, **options), hand, seed, allowances
    )
    table.go_on()
    return table


def stacked(hand, options):
    """A deal whose first four cards are these values."""
    rest = list(deck(options.face_cards))
    top = [rest.pop([card.value for card in rest].index(value)) for value in hand]
    more = options.cards_each - 2
    piles = (*top[:2], *rest[:more]), (*top[2:], *rest[more : 2 * more])
    return Layout(BySeat(*piles), tuple(rest[2 * more :]))


def every_card(layout):
    return sorted((*layout.piles[0], *layout.piles[1], *layout.showing, *layout.undealt))


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code
