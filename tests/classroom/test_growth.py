"""The hands of checks, and the rule that tells change from luck."""

from math import prod

import pytest

from twentyfour.arithmetic.ideas.hands import works_on
from twentyfour.arithmetic.ideas.idea import IDEAS
from twentyfour.classroom.growth.change import Sitting, classes_change, pupils_change
from twentyfour.classroom.growth.forms import PLACES, forms, predicted_seconds
from twentyfour.classroom.work.progress import HandDone


def sat(*seconds):
    """None is a hand that was skipped at once."""
    return Sitting([HandDone((), "solved" if it else "missed", (it or 0) * 1000) for it in seconds])


def test_the_forms_share_no_hand_and_match_by_idea_and_predicted_time():
    assert len({hand for form in forms() for hand in form}) == 80
    assert {idea for idea, _ in PLACES} == set(IDEAS)
    for form in forms():
        for hand, (idea, seconds) in zip(form, PLACES, strict=True):
            assert works_on(idea, hand)
            assert 0.8 < predicted_seconds(hand) / seconds < 1.25
    means = [prod(map(predicted_seconds, form)) ** 0.1 for form in forms()]
    assert max(means) / min(means) < 1.06


@pytest.mark.parametrize(
    ("before", "after", "change"),
    [
        ([60] * 10, [20] * 10, "better"),
        ([30, 30, *[None] * 8], [*[30] * 9, None], "better"),
        ([30] * 10, [None] * 10, "worse"),
        # However steady, this much may be the day.
        ([30] * 10, [22] * 10, "too_small"),
        # Two lucky hands.
        ([100] * 10, [5, 5, *[100] * 8], "too_small"),
        # A long break in one hand.
        ([*[20] * 9, 50_000], [20] * 10, "too_small"),
        # Far quicker, but by skipping what is hard.
        ([110] * 10, [*[8] * 7, *[None] * 3], "too_small"),
        ([None] * 10, [None] * 10, "too_small"),
    ],
)
def test_a_pupils_change(before, after, change):
    assert pupils_change(sat(*before), sat(*after)) == change
    opposite = {"better": "worse", "worse": "better"}.get(change, change)
    assert pupils_change(sat(*after), sat(*before)) == opposite


def test_a_class_shows_a_change_that_is_too_small_in_each_pupil_but_not_one_pupils_leap():
    before, a_little, a_leap = (sat(*[seconds] * 10) for seconds in (30, 22, 3))
    assert classes_change([(before, a_little)] * 20) == "better"
    assert classes_change([(before, a_little)] * 4) is None
    assert classes_change([(before, a_leap), *[(before, before)] * 5]) == "too_small"
