from datetime import date, timedelta

import pytest

from twentyfour.practice.attempts import Attempt
from twentyfour.practice.progress import LONGEST_COUNTED_MS, DayTotals, Score, totals_of, trends

MONDAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    ("outcome", "ms", "solved", "counted"),
    [("solved", 900, 1, 900), ("solved", 10**7, 1, LONGEST_COUNTED_MS), ("hinted", 900, 0, 0)],
)
def test_only_hands_solved_alone_count_toward_the_time(outcome, ms, solved, counted):
    attempt = Attempt((1, 1, 1, 8), "chosen", outcome, ms)
    assert totals_of(attempt, MONDAY) == DayTotals(
        MONDAY, "easy", 1, solved, counted, hinted=1 - solved
    )


def test_tiers_come_easiest_first_and_averages_weigh_each_hand_alike():
    tuesday = MONDAY + timedelta(1)
    easy, hard = trends(
        [
            DayTotals(MONDAY, "hard", 2, 0, 0),
            DayTotals(tuesday, "easy", 3, 3, 6_000),
            DayTotals(MONDAY, "easy", 2, 1, 10_000),
        ]
    )
    assert easy.total == Score(MONDAY, 5, 4, 4_000)
    assert easy.points == [Score(MONDAY, 2, 1, 10_000), Score(tuesday, 3, 3, 2_000)]
    assert hard.total == Score(MONDAY, 2, 0, None)


@pytest.mark.parametrize(
    ("days", "period", "points", "first"),
    [
        (10, "day", 10, MONDAY),
        (11, "week", 2, MONDAY),
        (71, "month", 3, date(2027, 1, 1)),
        (360, "month", 10, date(2027, 3, 1)),
    ],
)
def test_the_period_grows_to_keep_the_chart_readable(days, period, points, first):
    (trend,) = trends([DayTotals(MONDAY + timedelta(n), "easy", 1, 1, 1) for n in range(days)])
    assert (trend.period, len(trend.points), trend.points[0].start) == (period, points, first)
    assert trend.total.played == days
