"""Being stuck."""

from msgspec.structs import replace

from tests.game.table import NO_SOLUTION, dealt, every_card, refused
from twentyfour import check
from twentyfour.game import commands as c
from twentyfour.game.live.clocks import AGREE_WITHIN_MS


def test_each_card_taken_back_goes_under_its_owners_pile_and_the_round_goes_on():
    table = dealt()
    before = table.state.layout
    (first, second), cards = before.piles, before.table
    table.swap((1, 2))
    table.wait(5_000)
    assert table.state.layout.table == (cards[0], first[0], second[0], cards[3])
    assert table.state.layout.piles == ((*first[1:], cards[1]), (*second[1:], cards[2]))
    assert (table.view().phase, table.view().round, table.view().deal) == ("thinking", 1, 2)


def test_a_player_picks_one_of_their_own_cards_and_may_change_their_mind():
    table = dealt()
    with refused("not_your_card"):
        table.stuck(0, 2)
    table.stuck(0, 0)
    table.stuck(0, 1)
    assert [player.stuck for player in table.view(1).players] == [1, None]


def test_until_both_have_picked_either_may_slap():
    for seat in (0, 1):
        table = dealt()
        table.stuck(0, 0)
        table.slap(seat)
        assert table.view().answering == seat
        with refused("too_late"):
            table.stuck(1, 2)


def test_once_both_have_picked_nobody_may():
    table = dealt()
    table.swap()
    with refused("out_of_turn"):
        table.slap(0)


def test_with_an_empty_pile_the_same_card_comes_back():
    table = dealt(cards_each=4)
    table.win_round(0)
    table.go_on()
    last_two = table.state.layout.table[:2]
    table.swap()
    table.go_on()
    assert table.state.layout.table[:2] == last_two


def test_a_swap_says_whether_there_was_a_solution():
    missed, hopeless = dealt(), dealt(hand=NO_SOLUTION)
    hand = missed.hand
    missed.swap()
    hopeless.swap()
    assert check(missed.view().result.solution, hand).outcome == "correct"
    assert hopeless.view().result.solution is None


def test_nothing_gives_away_a_hand_with_no_solution():
    solvable, hopeless = dealt(), dealt(hand=NO_SOLUTION)
    assert replace(solvable.view(), table=()) == replace(hopeless.view(), table=())


def test_a_remote_player_who_never_agrees_loses_their_longest_lying_card():
    table = dealt()
    table.swap((0, 2))
    table.go_on()
    table.wait(7_000)
    table.stuck(0, 0)
    table.wait(AGREE_WITHIN_MS - 1)
    table.stuck(0, 1)
    assert table.view(1).clocks.swap.remaining_ms == 1
    table.wait(1)
    assert table.view().result.taken_back == (1, 3)


def test_time_spent_paused_does_not_count_against_agreeing():
    table = dealt()
    table.stuck(0, 0)
    table.wait(10_000)
    table.send(1, c.Pause())
    table.wait(AGREE_WITHIN_MS)
    table.go_on()
    assert table.view().clocks.swap.remaining_ms == AGREE_WITHIN_MS - 10_000


def test_on_one_screen_nobody_is_hurried_into_agreeing():
    table = dealt("same-screen")
    table.stuck(0, 0)
    assert table.match.due() is None


def swap_and_go_on(table):
    table.swap()
    reshuffled = table.view().result.reshuffled
    table.go_on()
    return reshuffled


def test_every_eighth_swap_of_a_round_deals_all_the_cards_again():
    table = dealt(cards_each=6)
    assert not any(swap_and_go_on(table) for _ in range(5))
    table.win_round(0)
    table.go_on()
    before = table.state.layout
    assert [swap for swap in range(1, 17) if swap_and_go_on(table)] == [8, 16]
    assert table.counts == (4, 8)
    assert every_card(table.state.layout) == every_card(before)
    assert set(table.state.layout.undealt) != set(before.undealt)
