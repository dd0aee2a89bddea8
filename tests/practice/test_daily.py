from datetime import date, timedelta

import pytest

from twentyfour.arithmetic.difficulty.model import TIERS, difficulty, needs_fractions
from twentyfour.practice.attempts import Attempt
from twentyfour.practice.daily import Streak, daily_hands, keeps_streak, streak

# Every install must agree on these. Moving any hand to another tier changes them.
PINNED = {
    "2025-01-01": ((6, 3, 3, 3), (7, 9, 9, 4), (6, 10, 10, 10), (7, 3, 8, 5), (6, 7, 5, 9)),
    "2027-01-15": ((3, 1, 1, 8), (6, 5, 3, 6), (9, 7, 6, 1), (9, 5, 2, 10), (5, 2, 8, 2)),
    "2028-02-29": ((8, 6, 9, 1), (9, 7, 7, 1), (3, 6, 7, 3), (4, 9, 5, 1), (4, 4, 10, 10)),
}
TODAY = date(2027, 3, 1)


@pytest.mark.parametrize("day", PINNED)
def test_a_date_always_has_the_same_hands(day):
    assert daily_hands(date.fromisoformat(day)) == PINNED[day]


def test_every_set_runs_easy_to_hard_in_whole_numbers():
    for ahead in range(366):
        hands = daily_hands(TODAY + timedelta(ahead))
        assert tuple(difficulty(hand).tier for hand in hands) == TIERS
        assert not any(map(needs_fractions, hands))


def test_no_hand_comes_twice_in_34_days():
    sets = [daily_hands(TODAY + timedelta(ahead)) for ahead in range(34)]
    assert len({tuple(sorted(hand)) for hands in sets for hand in hands}) == 34 * 5


@pytest.mark.parametrize(
    ("days_ago", "expected"),
    [
        ([], (0, 0)),
        ([0, 1, 2], (3, 3)),
        ([1, 2], (2, 2)),
        ([2, 3], (0, 2)),
        ([0, 2, 3, 4], (1, 3)),
        ([-1, 0], (1, 2)),  # after flying west
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, expected):
    assert streak([TODAY - timedelta(ago) for ago in days_ago], TODAY) == Streak(*expected)


@pytest.mark.parametrize(
    ("outcomes", "kept"),
    [(["solved"] * 4, False), (["missed"] * 5, True), (["hinted"] + ["missed"] * 4, True)],
)
def test_a_day_counts_once_all_five_are_played(outcomes, kept):
    hands = zip(daily_hands(TODAY), outcomes, strict=False)
    assert keeps_streak([Attempt(hand, "daily", outcome, 1) for hand, outcome in hands]) is kept
