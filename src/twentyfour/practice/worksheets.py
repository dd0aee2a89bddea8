"""Choosing a worksheet's hands. Teachers keep links, so a seed must always give the same sheet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest

from twentyfour.arithmetic.difficulty.model import TIERS, Tier, needs_fractions
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.hands import plan_for
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.ideas.words import EXAMPLES
from twentyfour.arithmetic.solver.explain import Way, explain
from twentyfour.practice.attempts import rating
from twentyfour.practice.idea_hands import hands_to_practise
from twentyfour.practice.shuffle import laid_out, shuffled


@dataclass(frozen=True, slots=True)
class Question:
    cards: tuple[int, ...]
    tier: Tier
    answer: Way


@dataclass(frozen=True, slots=True)
class Worksheet:
    questions: tuple[Question, ...]
    # How many hands there were to choose from.
    available: int


def worksheet(seed: str, count: int, tiers: Collection[Tier], whole_numbers: bool) -> Worksheet:
    """`count` different hands, or all that there are; the easier tiers come first."""
    piles = [_pile(seed, tier, whole_numbers) for tier in TIERS if tier in tiers]
    # One from each pile in turn, so that the tiers get equal shares for as long as they last.
    in_turn = [hand for hand in chain.from_iterable(zip_longest(*piles)) if hand]
    chosen = set(in_turn[:count])
    questions = [_question(seed, hand) for pile in piles for hand in pile if hand in chosen]
    return Worksheet(tuple(questions), available=len(in_turn))


def worksheet_on(idea: Idea, seed: str, count: int, example: bool) -> Worksheet:
    """`count` hands for one idea, or all that there are; the easier ones come first."""
    pool = [hand for hand in hands_to_practise(idea) if not (example and hand == EXAMPLES[idea])]
    pile = sorted(shuffled(pool, lambda hand: _label(seed, *hand)), key=_tier_number)
    # Whoever is learning an idea needs no expert hands, so the easier half is used up first.
    half = max(count, len(pile) // 2)
    chosen = shuffled(pile[:half], lambda hand: _label(f"{seed} {idea}", *hand))[:count]
    questions = tuple(question_for(idea, seed, hand) for hand in sorted(chosen, key=_tier_number))
    return Worksheet(questions, available=len(pool))


def question_for(idea: Idea, seed: str, hand: Hand) -> Question:
    """With an answer that uses the idea, which must work on the hand."""
    plan = plan_for(idea, hand)
    assert plan
    return replace(_question(seed, hand), answer=Way.following(plan))


def worksheet_of(hands: Sequence[Hand]) -> Worksheet:
    """These hands, which have solutions, in this order."""
    questions = tuple(_question("", tuple(sorted(hand))) for hand in hands)
    return Worksheet(questions, available=len(questions))


def _tier_number(hand: Hand) -> int:
    return TIERS.index(rating(hand).tier)


def _pile(seed: str, tier: Tier, whole_numbers: bool) -> list[Hand]:
    hands = [h for h in hands_by_tier()[tier] if not (whole_numbers and needs_fractions(h))]
    return shuffled(hands, lambda hand: _label(seed, *hand))


def _question(seed: str, hand: Hand) -> Question:
    explained = explain(hand)
    assert explained.tier
    cards = laid_out(hand, lambda place: _label(seed, *hand, place))
    # The easiest way keeps to whole numbers whenever any way does.
    return Question(cards, explained.tier, explained.ways[0])


def _label(seed: str, *numbers: int) -> str:
    return " ".join([seed, *map(str, numbers)])
