"""Together: one hand for the whole room, and as many different ways as it can find."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.arithmetic.answers.check import judge
from twentyfour.arithmetic.cards import read_cards
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.solver.other_ways import way_of
from twentyfour.arithmetic.solver.solve import Solution, solve
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.gentle import Gentle, lets_through

_FEWEST_WAYS = 3
_HIGHEST_CARD = 13


class Together(Struct, frozen=True):
    """A way is a place in `ways`, which is stored so that a newer solver cannot renumber them."""

    cards: tuple[int, ...]
    ways: tuple[str, ...]
    # By pupil.
    found: dict[int, tuple[int, ...]] = {}
    turned_over: tuple[int, ...] = ()

    @property
    def finders(self) -> Counter[int]:
        """By way."""
        return Counter(chain.from_iterable(self.found.values()))

    def way_of(self, answer: str) -> int:
        """Raises Refusal, saying what is wrong, unless the answer is right."""
        solution = _solution(answer, self.cards)
        # A newer solver may write a stored way differently, so each is read as an answer.
        return [_solution(way, self.cards) for way in self.ways].index(solution)

    def with_find(self, pupil: int, way: int) -> "Together":
        theirs = self.found.get(pupil, ())
        # A way that is on the projector could be copied, so it no longer counts as found.
        if way in theirs or way in self.turned_over:
            return self
        return replace(self, found={**self.found, pupil: (*theirs, way)})

    def turn_over(self, ways: Iterable[int]) -> "Together":
        known = [way for way in ways if way in range(len(self.ways))]
        return replace(self, turned_over=tuple(dict.fromkeys([*self.turned_over, *known])))


def chosen_hand(typed: str) -> Together:
    try:
        cards = read_cards(typed)
    except ValueError:
        cards = ()
    if len(cards) != 4 or not all(1 <= card <= _HIGHEST_CARD for card in cards):
        raise Refusal("bad_cards", t("Type four cards from 1 to 13, such as 2 3 4 6."))
    if not (ways := _ways(tuple(sorted(cards)))):
        raise Refusal("bad_cards", t("Those cards cannot make 24. Choose others."))
    return Together(cards, ways)


def dealt_hand(hardest: Gentle | None, rng: Random) -> Together:
    """A hand that has several solutions."""
    every = chain.from_iterable(hands_by_tier().values())
    hands = [hand for hand in every if hardest is None or lets_through(hardest, hand)]
    rng.shuffle(hands)
    hand = next(each for each in hands if len(_ways(each)) >= _FEWEST_WAYS)
    return Together(tuple(rng.sample(hand, len(hand))), _ways(hand))


def _solution(answer: str, cards: tuple[int, ...]) -> Solution:
    judgement = judge(answer, cards)
    if judgement.tree is None:
        raise Refusal(judgement.verdict.outcome, judgement.message)
    return way_of(judgement.tree)


@lru_cache(maxsize=64)
def _ways(hand: Hand) -> tuple[str, ...]:
    return tuple(map(str, solve(hand)))
