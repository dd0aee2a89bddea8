"""The pace, pauses, dropped links and restarts."""

import pytest

from tests.game.table import HAND, RIGHT, dealt, refused
from twentyfour.game import commands as c
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.game.live.presence import DROP_GRACE_MS


def assert_lost_after(table, ms, outcome):
    table.wait(ms - 1)
    assert table.view().phase == "answering"
    table.wait(1)
    assert (table.view().result.outcome, table.view().result.winner) == (outcome, 1)


@pytest.mark.parametrize(("pace", "seconds"), [("quick", 8), ("standard", 15), ("relaxed", 30)])
def test_the_slappers_own_pace_ends_an_answer_however_busy(pace, seconds):
    table = dealt("same-screen", pace=(pace, "none"))
    table.slap(0)
    for _ in range(seconds - 1):
        table.wait(1_000)
        table.write(0, "8")
    assert table.view().clocks.answer.remaining_ms == 1_000
    assert_lost_after(table, 1_000, "out_of_time")


@pytest.mark.parametrize(("pace", "ms"), [("quick", 4000), ("standard", 4000), ("relaxed", 8000)])
def test_the_slapper_must_keep_writing(pace, ms):
    table = dealt(pace=pace)
    table.slap(0)
    table.wait(2_000)
    table.write(0, "8")
    assert table.view(1).clocks.idle.remaining_ms == ms
    assert_lost_after(table, ms, "stopped_writing")


def test_an_answer_sent_back_for_mending_counts_as_writing():
    table = dealt()
    table.slap(0)
    table.wait(3_000)
    with refused("unreadable"):
        table.answer(0, "8+")
    # Twice the usual time, so that the refusal can be read.
    assert_lost_after(table, 8_000, "stopped_writing")


def test_with_no_pace_there_is_no_clock():
    table = dealt("same-screen", pace="none")
    table.slap(0)
    assert table.match.due() is None
    table.wait(3_600_000)
    table.answer(0, RIGHT)
    assert table.view().result.winner == 0


def test_the_deadline_waits_for_a_slow_link():
    table = dealt(allowances=(300, 0))
    table.slap(0)
    assert_lost_after(table, 4_300, "stopped_writing")


def test_nothing_expires_early():
    table = dealt()
    assert table.match.expire(table.now) == []
    table.slap(0)
    assert table.match.expire(table.now + 3_999) == []


def test_a_pause_covers_the_cards_until_both_are_ready_and_stops_the_watch():
    table = dealt()
    table.wait(3_000)
    table.send(1, c.Pause())
    table.send(0, c.Ready())
    table.wait(86_400_000)
    assert (table.view().phase, table.view().table, table.view().paused.seat) == ("paused", (), 1)
    with refused("out_of_turn"):
        table.slap(0)
    table.go_on()
    assert (tuple(table.hand), table.view().deal, table.view().elapsed_ms) == (HAND, 1, 3_000)


def test_a_pause_between_rounds_holds_back_the_next_deal():
    table = dealt()
    table.win_round(0)
    table.send(0, c.Pause())
    table.wait(60_000)
    assert table.view().deal == 1
    table.go_on()
    assert (table.view().round, table.view().elapsed_ms) == (2, 0)


@pytest.mark.parametrize("seat", [0, 1])
def test_nobody_can_pause_while_an_answer_is_due(seat):
    table = dealt()
    table.slap(0)
    with refused("answer_due"):
        table.send(seat, c.Pause())


def test_a_drop_pauses_after_a_grace_and_coming_back_resumes():
    table = dealt()
    table.leave(1)
    table.wait(DROP_GRACE_MS - 1)
    assert (table.view().phase, table.view().players[1].connected) == ("thinking", False)
    table.wait(1)
    assert (table.view().paused.seat, table.view().paused.away) == (1, True)
    assert table.match.due() is None
    table.arrive(1)
    table.wait(COUNTDOWN_MS)
    assert (tuple(table.hand), table.view().elapsed_ms) == (HAND, DROP_GRACE_MS)


def test_no_cards_are_dealt_to_an_empty_chair():
    table = dealt()
    table.win_round(0)
    table.send(0, c.Ready())
    table.send(1, c.Ready())
    table.leave(1)
    table.wait(60_000)
    assert (table.view().phase, table.view().deal) == ("paused", 1)


def test_a_paused_game_comes_back_days_later_as_it_was():
    table = dealt()
    table.wait(2_000)
    table.stuck(0, 1)
    before = table.view()
    table.send(0, c.Pause())
    table.wait(3 * 86_400_000)
    table.restart()
    table.arrive(0)
    table.arrive(1)
    table.go_on()
    assert table.view() == before


def test_after_a_restart_the_answer_clock_starts_afresh_once_its_player_is_back():
    table = dealt()
    table.slap(0)
    table.wait(3_000)
    table.restart()
    table.arrive(1)
    table.wait(6_000)
    table.arrive(0)
    assert table.view().clocks.answer.remaining_ms == 15_000
    table.wait(1_000)
    table.arrive(0)
    assert table.view().clocks.answer.remaining_ms == 14_000


def test_whoever_has_waited_out_an_outage_is_not_hurried_to_write_again():
    table = dealt()
    table.slap(0)
    table.restart()
    table.arrive(1)
    table.arrive(0)
    # The page sends what it has kept, with no key pressed.
    table.send(0, c.Working(table.view().deal, "1 +"))
    assert_lost_after(table, 15_000, "out_of_time")


def test_resigning_ends_the_game_even_with_an_answer_due():
    table = dealt()
    table.slap(0)
    table.send(1, c.Resign())
    assert (table.view().winner, table.view().resigned, table.match.due()) == (0, True, None)
    for command in (c.Resign(), c.Pause()):
        with refused("out_of_turn"):
            table.send(0, command)
