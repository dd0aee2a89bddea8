"""The quicker hand wins, not the quicker connection."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.game.table import Table, dealt, refused
from twentyfour.game import commands as c
from twentyfour.game.live.slap import LARGEST_ALLOWANCE_MS, SLACK_MS, allowance, believe
from twentyfour.game.occupants import ONE_SCREEN
from twentyfour.game.options import Options
from twentyfour.game.state import FirstSlap

MS = st.integers(0, 100_000)


def race(heard_ms, claimed_ms, allowances):
    """Each seat's slap reaches the table at its own time."""
    table = dealt(allowances=allowances)
    dealt_at = table.now
    for seat in sorted((0, 1), key=heard_ms.__getitem__):
        table.wait(dealt_at + heard_ms[seat] - table.now)
        table.slap(seat, claimed_ms[seat])
    return table.view().slap


def test_the_allowance_is_the_slowest_round_trip_and_some_slack_up_to_a_cap():
    assert allowance([]) == SLACK_MS
    assert allowance([20, 250, 30]) == 250 + SLACK_MS
    assert allowance([5_000]) == LARGEST_ALLOWANCE_MS == 500


@given(MS, MS, st.integers(0, LARGEST_ALLOWANCE_MS))
def test_a_claim_is_believed_just_as_far_as_the_link_explains(claimed, elapsed, allowed):
    believed = believe(claimed, elapsed, allowed)
    assert max(0, elapsed - allowed) <= believed <= elapsed
    assert (believed == claimed) == (elapsed - allowed <= claimed <= elapsed)


@given(
    st.lists(st.integers(3_000, 3_400), min_size=2, max_size=2, unique=True),
    st.tuples(st.integers(0, 450), st.integers(0, 450)),
)
def test_between_honest_players_the_quicker_hand_wins_on_any_links(reactions, trips):
    heard = [reaction + trip for reaction, trip in zip(reactions, trips, strict=True)]
    slap = race(heard, reactions, [allowance([trip]) for trip in trips])
    quicker = min(reactions)
    assert slap == FirstSlap(reactions.index(quicker), quicker, max(reactions) - quicker)


@pytest.mark.parametrize(("heard_ms", "winner"), [(3_299, 1), (3_300, 0)])
def test_claiming_no_time_at_all_gains_only_the_allowance(heard_ms, winner):
    assert race((3_020, heard_ms), (3_000, 0), (70, 300)).seat == winner


def test_a_first_slap_waits_only_while_the_other_could_have_been_quicker():
    table = dealt(allowances=(70, 300))
    table.wait(3_020)
    table.slap(0, 3_000)
    table.wait(279)
    assert table.view().answering is None
    table.wait(1)
    assert table.view().slap == FirstSlap(0, 3_000)


def test_a_slap_from_the_slow_link_need_not_wait():
    table = dealt(allowances=(70, 300))
    table.wait(3_250)
    table.slap(1, 3_000)
    assert table.view().answering == 1


def test_a_slap_being_decided_cannot_be_repeated_paused_or_swapped_away():
    table = dealt(allowances=(300, 300))
    table.wait(3_000)
    table.stuck(0, 0)
    table.slap(0)
    for seat, command in ((0, c.Slap(1, 0)), (1, c.Pause()), (1, c.Stuck(1, 2))):
        with refused("too_late"):
            table.send(seat, command)
    table.wait(300)
    assert table.view().slap == FirstSlap(0, 3_000)


def test_on_one_screen_the_first_slap_wins_at_once_and_a_close_second_shows_the_margin():
    table = dealt("same-screen", allowances=(300, 300))
    table.wait(3_000)
    with refused("bad_message"):
        table.send(0, c.Slap(1, 3_000))
    table.slap(1)
    assert table.view().answering == 1
    table.wait(40)
    table.slap(0, 3_040)
    assert table.view().slap == FirstSlap(1, 3_000, 40)


def test_a_slap_far_behind_is_only_too_late():
    table = dealt()
    table.slap(0)
    table.wait(1_001)
    with refused("too_late"):
        table.slap(1, 0)


def test_a_slap_before_the_cards_show_is_not_counted():
    table = Table(Options(ONE_SCREEN))
    table.send(0, c.Ready())
    with refused("out_of_turn"):
        table.slap(0)
    table.go_on()
    assert (table.view().phase, table.view().slap) == ("thinking", None)


def test_a_reload_resets_no_reaction():
    table = dealt(allowances=(100, 0))
    table.wait(6_000)
    table.leave(0)
    table.wait(1_000)
    table.arrive(0)
    table.wait(200)
    assert table.view().elapsed_ms == 7_200
    table.slap(0, 200)
    assert table.view().slap.reaction_ms == 7_100


def test_a_head_start_bars_the_other_player_after_each_deal():
    table = dealt(head_start=(5, 0))
    for _ in range(2):
        table.wait(4_999)
        assert table.view(1).clocks.head_start.remaining_ms == 1
        with refused("head_start"):
            table.slap(1, 9_000)
        table.swap()
        table.go_on()
    table.wait(5_000)
    table.slap(1)
    assert table.view().answering == 1


def test_a_slap_within_ones_own_head_start_waits_for_nobody():
    table = dealt(head_start=(5, 0), allowances=(0, 500))
    table.wait(2_000)
    table.slap(0)
    assert table.view().answering == 0
    with refused("too_late"):
        table.slap(1)


def test_a_pause_does_not_use_up_a_head_start():
    table = dealt(head_start=(5, 0))
    table.wait(2_000)
    table.send(1, c.Pause())
    table.wait(60_000)
    table.go_on()
    assert table.view().clocks.head_start.remaining_ms == 3_000
