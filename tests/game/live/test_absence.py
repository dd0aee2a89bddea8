"""The game does not go on without a player, and gives nothing twice."""

import pytest

from tests.game.table import dealt, every_card, refused
from twentyfour.game import commands as c
from twentyfour.game.live import restless
from twentyfour.game.live.breaks import CATCH_UP_MS
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.game.live.presence import SETTLING_MS
from twentyfour.game.review import review


def test_a_slap_against_a_closed_link_is_dealt_again_twice_in_each_game():
    table = dealt(cards_each=4)
    cards = every_card(table.state.layout)

    def slap_stands():
        table.leave(1)
        table.slap(0)
        table.restart()
        table.wait(SETTLING_MS)
        table.arrive(0)
        table.arrive(1)
        stands = table.state.answering == 0
        if not stands:
            table.wait(CATCH_UP_MS + COUNTDOWN_MS)
            assert (table.state.phase, table.state.round, table.counts) == ("thinking", 1, (4, 4))
        return stands

    assert [slap_stands() for _ in range(3)] == [False, False, True]
    assert every_card(table.state.layout) == cards
    table.give_up(0)
    assert len(review(table.log).rounds) == 1
    table.send(0, c.Resign())
    for seat in (0, 1):
        table.send(seat, c.Rematch())
    table.wait(COUNTDOWN_MS)
    assert not slap_stands()


def test_a_slap_within_a_head_start_stands_since_the_other_could_not_have_slapped():
    table = dealt(head_start=(8, 0))
    table.leave(1)
    table.slap(0)
    assert table.state.answering == 0


def test_a_spent_head_start_stays_spent_through_a_restart():
    table = dealt(head_start=(8, 0))
    table.wait(9_000)
    table.restart()
    table.arrive(0)
    table.arrive(1)
    assert (table.view().clocks.head_start, table.view().elapsed_ms) == (None, 8_000)
    table.slap(1)
    assert table.state.answering == 1


def test_a_restart_gives_back_at_most_5_s_of_a_running_head_start():
    table = dealt(head_start=(30, 0))
    table.wait(24_999)
    table.restart()
    table.arrive(0)
    table.arrive(1)
    assert table.view().clocks.head_start.remaining_ms == 10_000


def test_looking_away_while_the_computer_writes_pauses_after_that_verdict():
    table = dealt("computer", level="champion", gentle="easy")
    while table.state.answering is None:
        table.wait_for_next()
    table.match.look_away(True, table.now)
    table.wait(600_000)
    assert (table.state.phase, table.state.round, table.counts) == ("paused", 1, (22, 18))
    table.match.look_away(False, table.now)
    table.wait(CATCH_UP_MS + COUNTDOWN_MS - 1)
    assert table.view().result.outcome == "correct"
    table.wait(1)
    assert table.state.round == 2


def test_looking_away_keeps_no_friend_waiting():
    table = dealt()
    table.match.look_away(True, table.now)
    table.wait(10_000)
    assert table.state.phase == "thinking"


def resign_and_rematch(table, turn):
    if table.state.phase != "over":
        table.send(0, c.Resign())
    table.send(0, c.Rematch())


@pytest.mark.parametrize(
    "fidget",
    [
        lambda table, turn: table.stuck(0, turn % 2),
        lambda table, turn: table.send(0, c.Pause()),
        resign_and_rematch,
    ],
)
def test_there_is_a_limit_to_what_can_be_stored_without_playing(fidget):
    table = dealt("same-screen")
    table.stuck(0, 1)
    for turn in range(restless.AT_ONCE):
        fidget(table, turn)
    with refused("too_fast"):
        fidget(table, 0)
    table.wait(restless.THEN_EVERY_MS)
    stored = len(table.entries)
    fidget(table, 0)
    assert len(table.entries) == stored + 1
