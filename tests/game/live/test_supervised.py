"""A match that a teacher starts and pauses."""

from random import Random

import pytest

from benchmarks.driver import Driver
from twentyfour.base.refusal import Refusal
from twentyfour.game.commands import Pause, Ready
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.game.occupants import FAR_APART
from twentyfour.game.options import Options


def dealt():
    table = Driver(Options(FAR_APART, minutes=3), Random(1))
    table.match.supervise(False, table.now)
    table.wait(COUNTDOWN_MS)
    assert table.state.phase == "thinking"
    return table


def test_it_starts_by_itself_and_no_player_can_pause_it():
    with pytest.raises(Refusal, match="teacher"):
        dealt().send(0, Pause())


def test_her_hold_covers_the_cards_and_stops_the_clock_until_she_lets_go():
    table = dealt()
    table.match.supervise(True, table.now)
    table.wait(0)
    table.send(0, Ready())
    table.send(1, Ready())
    table.wait(60_000)
    assert table.view().table == ()
    assert table.view().clocks.game.remaining_ms == 180_000
    table.match.supervise(False, table.now)
    table.wait(COUNTDOWN_MS)
    assert (table.state.phase, table.state.deal) == ("thinking", 1)


def test_its_time_is_stored_every_twenty_seconds():
    table, stored = dealt(), set()
    for _ in range(59):
        table.wait(1_000)
        stored.add(table.state.played_ms)
    assert stored == {0, 20_000, 40_000}
