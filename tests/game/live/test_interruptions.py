"""A link, a teacher or the server interrupts a round, and nobody loses by it."""

import pytest

from tests.game.live.lines import distant
from tests.game.table import HAND, RIGHT, WRONG, refused
from twentyfour.game import commands as c
from twentyfour.game.live.breaks import BRISK_RESULT_MS, CATCH_UP_MS
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.game.live.presence import SETTLING_MS
from twentyfour.game.narrator import Narrator
from twentyfour.game.review import review


def answering(**options):
    table = distant(**options)
    table.slap(0)
    assert table.state.answering == 0
    return table


def write_for(table, ms):
    for _ in range(ms // 1_000):
        table.write(0, "8+7")
        table.wait(1_000)


def told(table, seat):
    verdict = Narrator().tell(table.view(seat)).words.verdict
    return " ".join(sentence for paragraph in verdict for sentence in paragraph)


def use_up_redeals(table, seat):
    for _ in range(2):
        table.leave(seat)
        table.slap(1 - seat)
        table.arrive(seat)
        table.wait(CATCH_UP_MS + COUNTDOWN_MS)


@pytest.mark.parametrize("stalls_after_ms", [0, 8_000, 14_000])
def test_an_answer_that_could_not_be_heard_in_time_is_dealt_again(stalls_after_ms):
    table = answering()
    write_for(table, stalls_after_ms)
    table.stall(0)
    table.answer(0, RIGHT)
    table.wait(15_600 - stalls_after_ms)
    table.resume(0)
    assert (table.view().unheard, table.counts) == (0, (20, 20))
    assert "Your connection was lost while you answered" in told(table, 0)
    assert "Ann lost the connection while answering" in told(table, 1)
    table.wait(CATCH_UP_MS + COUNTDOWN_MS)
    assert (table.state.phase, table.state.round) == ("thinking", 1)


def test_an_answer_that_a_short_stall_carries_past_the_deadline_counts():
    table = answering()
    write_for(table, 14_000)
    table.stall(0)
    table.answer(0, RIGHT)
    table.wait(1_400)
    table.resume(0)
    assert table.view().result.outcome == "correct"


def test_on_a_sound_link_the_clock_still_runs_out():
    table = answering()
    write_for(table, 15_000)
    table.wait(50)
    assert told(table, 0).startswith("You did not finish Time ran out.")


def test_a_slow_reload_keeps_the_working_and_buys_no_time():
    table = answering()
    table.write(0, "8+7")
    table.leave(0)
    table.wait(9_000)
    table.arrive(0)
    assert (table.view().working, table.view().clocks.answer.remaining_ms) == ("8+7", 6_000)
    table.wait(6_050)
    assert table.view().result.outcome == "out_of_time"


def test_a_reload_that_leaves_too_little_time_is_dealt_again():
    table = answering()
    table.leave(0)
    table.wait(13_000)
    table.arrive(0)
    table.wait(2_050)
    assert (table.view().unheard, table.counts) == (0, (20, 20))


def test_the_third_lost_answer_loses_the_round_and_says_why():
    table = distant()
    use_up_redeals(table, 0)
    table.slap(0)
    table.stall(0)
    table.wait(16_000)
    assert table.counts == (22, 18)
    assert told(table, 0).startswith("You were cut off You lost the connection more than twice")
    (lost,) = review(table.log).rounds
    assert (lost.cut_off, "connection was lost" in lost.answer.message) == (0, True)


def test_the_third_slap_against_a_silent_link_stands_and_says_why():
    table = distant(gentle="hard")
    use_up_redeals(table, 1)
    table.stall(1)
    table.slap(0)
    table.wait(500)
    table.answer(0, table.solution)
    assert "Bo lost the connection more than twice" in told(table, 0)


def test_a_restart_uses_up_none_of_a_players_redeals():
    table = distant()
    use_up_redeals(table, 0)
    table.slap(0)
    table.restart()
    table.arrive(1)
    table.wait(21_000)
    assert (table.view().unheard, table.counts) == (0, (20, 20))


@pytest.mark.parametrize("comes_back", ["resume", "arrive"])
@pytest.mark.parametrize("stall_ms", [1_900, 5_000])
def test_a_verdict_is_left_up_for_a_player_who_could_not_get_it(comes_back, stall_ms):
    table = answering()
    table.stall(1)
    table.answer(0, RIGHT)
    table.wait(stall_ms)
    getattr(table, comes_back)(1)
    table.wait((BRISK_RESULT_MS if stall_ms < 2_000 else CATCH_UP_MS) - 1)
    assert told(table, 1).startswith("Ann made 24")
    assert table.view().clocks.countdown is None


def test_a_quicker_slap_that_a_short_stall_held_up_is_dealt_again():
    table = distant()
    table.wait(3_000)
    table.stall(1)
    table.slap(1)
    table.wait(500)
    table.slap(0)
    table.wait(1_000)
    table.resume(1)
    assert (table.view().unheard, table.state.answering) == (1, None)


def test_a_quicker_slap_at_cards_that_came_late_is_dealt_again():
    table = distant()
    table.lines[1].longest_wait_ms = 1_500
    table.wait(3_000)
    table.slap(0)
    table.wait(500)
    table.slap(1, claimed_ms=2_000)
    assert (table.view().unheard, table.state.answering) == (1, None)


def test_a_slower_slap_gains_nothing_by_a_stall():
    table = distant()
    table.wait(3_000)
    table.stall(1)
    table.slap(0)
    table.wait(500)
    table.slap(1)
    table.wait(500)
    table.resume(1)
    assert table.state.answering == 0


@pytest.mark.parametrize(("written_ms", "left_ms"), [(3_000, 12_000), (13_000, 5_000)])
def test_a_teachers_pause_stops_every_clock_and_keeps_the_working(written_ms, left_ms):
    table = answering(minutes=3)
    write_for(table, written_ms)
    table.match.supervise(True, table.now)
    table.wait(600_000)
    table.arrive(0)
    view = table.view()
    assert (view.phase, view.table, view.answering) == ("paused", (), None)
    table.match.supervise(False, table.now)
    table.wait(COUNTDOWN_MS)
    view = table.view()
    assert (view.answering, view.working, tuple(table.hand)) == (0, "8+7", HAND)
    assert view.clocks.answer.remaining_ms == left_ms
    assert view.clocks.game.remaining_ms == 180_000 - written_ms


def test_an_answer_that_crosses_with_her_pause_is_judged():
    table = answering()
    table.match.supervise(True, table.now)
    table.answer(0, RIGHT)
    assert (table.state.phase, table.counts) == ("paused", (18, 22))


def test_her_pause_stops_the_computers_answer_too():
    table = distant("computer", level="champion", gentle="easy")
    while table.state.answering is None:
        table.wait(100)
    table.match.supervise(True, table.now)
    table.wait(60_000)
    assert table.counts == (20, 20)
    table.match.supervise(False, table.now)
    table.wait(COUNTDOWN_MS + 3_000)
    assert table.view().result.outcome == "correct"


@pytest.mark.parametrize(("written_ms", "left_ms"), [(3_000, 12_000), (14_000, 5_000)])
def test_after_the_server_stood_still_an_answer_has_its_time_or_5_s(written_ms, left_ms):
    table = answering()
    write_for(table, written_ms)
    table.stand_still(300)
    assert table.view().clocks.answer.remaining_ms == left_ms


def test_of_two_slaps_made_while_the_server_stood_still_the_quicker_wins():
    table = distant()
    table.wait(2_000)
    table.stand_still(300)
    table.slap(0, claimed_ms=9_000)
    table.slap(1, claimed_ms=4_000)
    assert table.state.answering == 1


@pytest.mark.parametrize(
    ("then", "outcome", "message"),
    [(WRONG, "wrong", "That makes 26, not 24."), ("8+7", "stopped_writing", "The answer stopped")],
)
def test_a_wrong_answer_that_is_not_undone_is_judged_as_it_stands(then, outcome, message):
    table = answering(pace="relaxed")
    with refused("missed"):
        table.send(0, c.Answer(1, WRONG))
    table.write(0, then)
    table.wait(13_000)
    assert table.view().result.outcome == outcome
    assert table.view().result.message.startswith(message)


def test_giving_up_is_called_that():
    table = answering()
    table.give_up(0)
    assert told(table, 0).startswith("You gave up You take the cards. One way:")
    assert told(table, 1).startswith("Ann gave up")


def test_a_tie_after_the_last_round_is_explained():
    table = distant(minutes=1, gentle="hard")
    table.win_round(0)
    table.go_on()
    table.wait(60_000)
    table.slap(1)
    table.wait(50)
    table.answer(1, table.solution)
    assert told(table, 0).endswith("It is a tie! One more round decides.")
    table.go_on()
    assert "this round decides" in Narrator().tell(table.view()).words.sides[0].prompt


def test_a_slap_against_one_who_is_not_back_from_a_restart_only_holds_the_cards():
    table = distant()
    use_up_redeals(table, 1)
    before = table.view()
    table.restart()
    table.arrive(0)
    table.slap(0)
    assert (table.view().phase, table.view().unheard, table.view().table) == ("paused", None, ())
    table.arrive(1)
    table.wait(COUNTDOWN_MS)
    assert (table.view().table, table.view().deal) == (before.table, before.deal)


def restart_and_return(table):
    table.restart()
    table.arrive(0)
    table.arrive(1)


SERVER_TROUBLES = [
    restart_and_return,
    lambda table: table.stand_still(600),
    lambda table: table.match.restart_clocks(table.now),
]


@pytest.mark.parametrize("trouble", SERVER_TROUBLES, ids=["restart", "stall", "failed write"])
@pytest.mark.parametrize("slapper", [0, 1])
def test_a_link_that_breaks_just_after_trouble_on_the_server_is_not_blamed(trouble, slapper):
    table = distant()
    use_up_redeals(table, 1)
    trouble(table)
    if slapper == 0:
        table.leave(1)
    table.slap(slapper)
    if slapper == 1:
        table.wait(100)
        table.leave(1)
        table.wait(21_000)
    assert (table.view().unheard, table.view().cut_off, table.counts) == (1, None, (20, 20))


def test_once_the_server_has_settled_a_broken_link_counts_again():
    table = distant()
    table.send(0, c.Pause())
    restart_and_return(table)
    table.wait(SETTLING_MS)
    table.go_on()
    table.leave(1)
    table.slap(0)
    assert table.state.redeals[1] == 1


def test_a_stopped_answer_waits_for_a_writer_who_is_looking_away():
    table = answering(opponent="computer")
    table.match.supervise(True, table.now)
    table.match.look_away(True, table.now)
    table.match.supervise(False, table.now)
    table.wait(60_000)
    table.match.look_away(False, table.now)
    table.wait(COUNTDOWN_MS)
    assert table.view().answering == 0
