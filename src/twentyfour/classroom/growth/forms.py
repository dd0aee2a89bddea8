"""The hands of a check. Each form has different hands, of the same ideas and predicted times."""

from collections.abc import Sequence
from functools import cache
from math import log
from random import Random

from twentyfour.arithmetic.difficulty.model import difficulty
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.practice.idea_hands import hands_to_practise

# Each place's idea, and the seconds that a practised player should need. The times are those at
# which an idea has most hands alike. Stored checks are compared place by place, so keep the order.
PLACES: tuple[tuple[Idea, float], ...] = (
    ("spares", 5.4),
    ("sums", 7.3),
    ("keep-one", 6.5),
    ("keep-one", 9.0),
    ("two-and-two", 10.6),
    ("top-up", 11.0),
    ("overshoot", 14.4),
    ("share", 13.0),
    ("top-up", 16.0),
    ("fractions", 90.0),
)
# Only ten hands need fractions, and two of those are far from the rest.
FORMS = 8


def predicted_seconds(hand: Hand) -> float:
    rating = difficulty(hand)
    assert rating
    return rating.seconds


@cache
def forms() -> tuple[tuple[Hand, ...], ...]:
    """The first call is too slow for an event loop."""
    piles: list[list[Hand]] = []
    for at, (idea, seconds) in enumerate(PLACES):
        free = [it for it in hands_to_practise(idea) if not any(it in pile for pile in piles)]
        nearest = sorted(free, key=lambda it: abs(log(predicted_seconds(it) / seconds)))[:FORMS]
        # A form that has the quickest hand of one place has the slowest of the next.
        piles.append(sorted(nearest, key=predicted_seconds, reverse=at % 2 == 1))
    return tuple(zip(*piles, strict=True))


def next_form(had: Sequence[tuple[Hand, ...]], rng: Random) -> tuple[Hand, ...]:
    """One that is not among a pupil's latest seven. `had` is oldest first.

    Drawn for each pupil, so that neighbours seldom share hands, and so that no form's luck moves
    a whole class.
    """
    return rng.choice([form for form in forms() if form not in had[1 - FORMS :]])
