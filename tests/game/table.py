"""The driver, with what the tests of the rules keep asking of it."""

from contextlib import contextmanager
from random import Random

import pytest

from benchmarks.driver import Driver
from tests.options import options_for
from twentyfour import solve
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import Text
from twentyfour.game import commands as c
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.game.seats import other

HAND = (10, 1, 8, 7)
RIGHT = "(8+7)+(10-1)"
WRONG = "8+7+10+1"
NO_SOLUTION = (1, 1, 1, 2)


class Table(Driver):
    def __init__(self, options, hand=None, seed=0, allowances=(0, 0)):
        tops = hand and (hand[:2], hand[2:])
        super().__init__(options, Random(seed), ("Ann", "Bo"), tops, allowances)

    @property
    def hand(self):
        return [card.value for card in self.view().table]

    @property
    def counts(self):
        return tuple(player.cards for player in self.view().players)

    @property
    def solution(self):
        return str(solve(self.hand)[0])

    def send(self, seat, command):
        super().send(seat, command)
        self.wait(0)

    def go_on(self):
        for seat in self.options.humans:
            self.send(seat, c.Ready())
        self.wait(COUNTDOWN_MS)

    def win_round(self, seat):
        """By a right answer if there is one, or else by the other player's giving up."""
        solutions = solve(self.hand)
        slapper = seat if solutions else other(seat)
        self.wait(self.state.handicap.wait_ms(slapper))
        self.slap(slapper)
        if solutions:
            self.answer(seat, str(solutions[0]))
        else:
            self.give_up(slapper)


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
        options_for(opponent, pace=pace, head_start=head_start, **options), hand, seed, allowances
    )
    table.go_on()
    return table


def every_card(layout):
    return sorted((*layout.piles[0], *layout.piles[1], *layout.showing, *layout.undealt))


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code
    assert isinstance(caught.value.message, Text)
