import pytest

from tests.game.table import dealt
from twentyfour.game import commands as c
from twentyfour.game import wording
from twentyfour.game.live.clocks import STORED_EVERY_MS
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.game.review import review


def left(table):
    return table.view().clocks.game.remaining_ms


def test_a_game_with_no_limit_has_no_clock_and_stores_no_time():
    table = dealt()
    entries = len(table.entries)
    table.wait(3_600_000)
    assert (table.view().clocks.game, len(table.entries)) == (None, entries)


@pytest.mark.parametrize("opponent", ["friend", "same-screen"])
def test_the_round_in_hand_is_finished_through_swaps_and_fewer_cards_win(opponent):
    table = dealt(opponent, minutes=1)
    assert left(table) == 60_000
    table.wait(90_000)
    table.swap()
    table.go_on()
    assert (table.state.phase, left(table)) == ("thinking", 0)
    table.win_round(1)
    view = table.view()
    assert (view.winner, view.on_time, view.resigned, table.counts) == (1, True, False, (22, 18))
    assert view.result.winner == 1
    assert review(table.log).on_time
    assert wording.ending(view, 1) == "Time is up: 18 cards against 22."


def test_time_that_runs_out_between_rounds_ends_the_game_there():
    table = dealt(minutes=1)
    table.wait(58_000)
    table.win_round(0)
    table.wait(1_999)
    assert table.state.phase == "result"
    table.wait(1)
    assert (table.state.winner, table.state.on_time, table.state.round) == (0, True, 1)


@pytest.mark.parametrize("second_round_ms", [57_000, 70_000])
def test_level_players_play_one_more_round(second_round_ms):
    table = dealt(minutes=1)
    table.win_round(0)
    table.go_on()
    table.wait(second_round_ms)
    table.win_round(1)
    table.wait(20_000)
    assert (table.state.phase, table.state.round, left(table)) == ("thinking", 3, 0)
    table.win_round(1)
    assert (table.state.winner, table.state.on_time) == (1, True)


def test_running_out_of_cards_still_wins_at_once_and_a_rematch_has_the_whole_time():
    table = dealt("same-screen", minutes=2, cards_each=4)
    table.win_round(0)
    table.go_on()
    table.win_round(0)
    assert (table.state.winner, table.state.on_time) == (0, False)
    table.wait(10_000)
    assert left(table) == 120_000 - COUNTDOWN_MS
    table.send(0, c.Rematch())
    table.wait(COUNTDOWN_MS)
    assert (table.state.phase, left(table)) == ("thinking", 120_000)


def test_pauses_absences_and_restarts_are_left_out():
    table = dealt("same-screen", minutes=1)
    table.wait(7_000)
    table.send(0, c.Pause())
    table.wait(600_000)
    table.restart()
    table.arrive(0)
    table.go_on()
    assert (table.state.phase, left(table)) == ("thinking", 53_000)
    table.leave(0)
    table.wait(600_000)
    table.arrive(0)
    table.wait(COUNTDOWN_MS + 2 * STORED_EVERY_MS + 1_000)
    assert left(table) == 42_000
    table.restart()
    table.wait(3_000)
    assert left(table) == 43_000


def test_storing_the_time_shows_nothing_until_it_is_up():
    table = dealt("friend", minutes=1)
    shown = table.match.revision
    table.wait(59_999)
    assert (table.state.played_ms, table.match.revision) == (55_000, shown)
    table.wait(1)
    assert table.match.revision > shown


def test_a_game_against_the_computer_ends_on_time():
    table = dealt("computer", minutes=1, level="champion", gentle="easy")
    table.wait(120_000)
    assert (table.state.winner, table.state.on_time) == (1, True)
