from random import Random

import pytest

from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.base.refusal import Refusal
from twentyfour.practice.attempts import Attempt
from twentyfour.practice.hand_list import MOST_HANDS, read_hands
from twentyfour.practice.scheduler import (
    HISTORY,
    SPRINT_HANDS,
    next_deal,
    sprint_deals,
    suited_tier,
)

POOL = hands_by_tier()


def practise(outcomes, chosen=None, ms=10_000, history=()):
    history, rng = list(history), Random(24)
    for outcome in outcomes:
        deal = next_deal(history[-HISTORY:], chosen, POOL, rng)
        history.append(Attempt(deal.cards, deal.mode, outcome, ms))
    return history


def test_a_quick_player_climbs_a_tier_every_three_hands_and_stays_at_the_top():
    tiers = [attempt.tier for attempt in practise(["solved"] * 18)]
    assert tiers == ["easy"] * 3 + ["medium"] * 3 + ["tricky"] * 3 + ["hard"] * 3 + ["expert"] * 6


def test_a_slow_but_sure_player_climbs_too():
    assert suited_tier(practise(["solved"] * 5, ms=200_000)) == "easy"
    assert suited_tier(practise(["solved"] * 6, ms=200_000)) == "medium"


def test_one_slip_is_forgiven_and_two_in_three_go_down_a_tier():
    assert suited_tier(practise(["solved"] * 3 + ["missed", "solved"])) == "medium"
    assert suited_tier(practise(["solved"] * 3 + ["missed", "solved", "hinted"])) == "easy"
    assert suited_tier(practise(["missed"] * 9)) == "easy"


def test_a_chosen_tier_holds_and_repeats_no_hand_until_all_are_seen():
    count = len(POOL["expert"])
    hands = [attempt.hand for attempt in practise(["solved"] * (count + 2), "expert")]
    assert sorted(hands[:count]) == list(POOL["expert"])
    assert hands[count:] == hands[:2]


@pytest.mark.parametrize("outcome", ["missed", "hinted"])
def test_a_miss_returns_after_three_hands_and_not_once_it_is_solved(outcome):
    history = practise([outcome] + ["solved"] * 30, "easy")
    assert [at for at, each in enumerate(history) if each.hand == history[0].hand] == [0, 4]
    assert history[4].mode == "again"


def test_a_second_miss_waits_twice_as_long():
    history = practise(["missed"] + ["solved"] * 3 + ["missed"] + ["solved"] * 20, "easy")
    assert [at for at, each in enumerate(history) if each.hand == history[0].hand] == [0, 4, 11]


def test_at_most_one_hand_in_three_is_a_return():
    returns = [each.mode == "again" for each in practise(["missed"] * 60)]
    assert max(sum(returns[at : at + 3]) for at in range(60)) == 1


@pytest.mark.parametrize("chosen", [None, "easy"])
def test_a_miss_far_beyond_the_player_waits(chosen):
    daily_miss = Attempt((3, 3, 8, 8), "daily", "missed", 1)
    history = practise(["solved"] * 5, chosen, ms=200_000, history=[daily_miss])
    assert {each.tier for each in history[1:]} == {"easy"}


def test_every_sprint_has_the_same_tiers_in_the_same_order_and_no_hand_twice():
    first, second = (sprint_deals(POOL, Random(seed)) for seed in (1, 2))
    assert first != second
    assert [deal.tier for deal in first] == [deal.tier for deal in second]
    assert len({tuple(sorted(deal.cards)) for deal in first}) == SPRINT_HANDS


def test_a_list_keeps_its_order_and_sets_aside_what_cannot_be_solved():
    hands = read_hands("8-3-8-3, 1-1-1-1,13-12-1-1,")
    assert hands == ([(8, 3, 8, 3), (13, 12, 1, 1)], [(1, 1, 1, 1)])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "names no hands"),
        ("1-2-3", "“1-2-3” is not a hand"),
        ("1-2-3-4,1-2-3-14", "“1-2-3-14” is not a hand"),
        ("0-2-3-4", "not a hand"),
        ("١-2-3-4", "not a hand"),
        ("1-1-1-1", "No hand in this link can make 24"),
        ("1-2-3-4," * (MOST_HANDS + 1), "The most is 100"),
    ],
    ids=range(7),
)
def test_a_bad_list_is_refused_with_the_cause(text, said):
    with pytest.raises(Refusal, match=said):
        read_hands(text)
