from random import Random

import pytest

from twentyfour.arithmetic.difficulty.kinds import KINDS, kind_of
from twentyfour.practice.kind_scores import ENOUGH, Try, hands_to_practise, kind_scores, weakest


@pytest.mark.parametrize(
    ("hand", "kind"),
    [
        ((4, 4, 8, 8), "sums"),
        ((1, 5, 10, 10), "sums"),
        ((1, 2, 3, 4), "products"),
        ((4, 4, 10, 10), "division"),
        ((3, 3, 8, 8), "fractions"),
        ((1, 1, 1, 1), None),
    ],
)
def test_a_hands_kind_is_the_least_that_it_needs(hand, kind):
    assert kind_of(hand) == kind


def tries(kind, **counts):
    return [Try(kind, outcome, False) for outcome, count in counts.items() for _ in range(count)]


def test_thin_evidence_and_being_beaten_to_it_make_no_weakness():
    played = tries("sums", solved=ENOUGH, beaten=30) + tries("fractions", missed=ENOUGH - 1)
    assert [score.thin for score in kind_scores(played)] == [False, True, True, True]
    assert weakest(kind_scores(played)) is None
    played += tries("products", solved=8, missed=2) + tries("division", solved=3, swapped=2)
    assert weakest(kind_scores(played)) == "division"


@pytest.mark.parametrize("kind", KINDS)
def test_there_are_hands_of_every_kind_to_practise(kind):
    hands = hands_to_practise(kind, Random(24))
    assert len(set(hands)) == len(hands) >= ENOUGH
    assert set(map(kind_of, hands)) == {kind}


def test_an_answer_that_was_never_finished_is_counted_apart():
    sums, *_ = kind_scores(tries("sums", solved=ENOUGH, timed_out=2, gave_up=1))
    assert (sums.missed, sums.unfinished, sums.success) == (0, 3, 1)
