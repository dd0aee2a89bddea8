"""Which hands show an idea plainly enough to learn it from."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain
from random import Random

from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.hands import hands_by_idea, plan_for
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.ideas.shapes import Plan, idea_of

_MOST_TO_CHOOSE_FROM = 100
_DIVIDING = 12  # as much trouble as making a number of this size
# The products that each of these ideas may start with.
_PRODUCTS = {"top-up": range(14, 24), "overshoot": range(25, 41), "share": (48, 72)}


def hand_of(plan: Plan) -> Hand:
    return tuple(sorted(int(card) for card in plan.tree.cards))


@cache
def plain_plans(idea: Idea) -> tuple[Plan, ...]:
    """The easier hands for the idea, easiest first. If it can be, no earlier idea works on them."""
    filed = hands_by_idea()
    # Only three hands need sharing, so it borrows from the other ideas.
    hands = chain(*filed.values()) if idea == "share" else filed[idea]
    plans = sorted(filter(_is_plain, plans_for(idea, hands)), key=trouble)
    return tuple(plans[:_MOST_TO_CHOOSE_FROM])


def telling_plans(idea: Idea) -> list[Plan]:
    """Hands that no earlier idea will solve."""
    return plans_for(idea, hands_by_idea()[idea]) if idea == "share" else list(plain_plans(idea))


def plan_to_work(idea: Idea) -> Plan:
    """The hand that the animal works. If it can be, "tap the 3" points at just one card."""

    def doubts(plan: Plan) -> tuple[bool, int]:
        # Adding up needs no showing, but taking one away does.
        return (idea, plan.operator) == ("sums", "+"), -len(set(plan.tree.cards))

    return min(plain_plans(idea), key=doubts)


def varied(plans: Iterable[Plan], count: int, rng: Random) -> list[Plan]:
    """Up to `count` at random, with as many different last steps as can be."""
    shuffled = list(plans)
    rng.shuffle(shuffled)
    seen: Counter[object] = Counter()

    def repeats(plan: Plan) -> int:
        by_sign = plan.idea in ("sums", "spares")
        shape = plan.operator if by_sign else plan.first.value
        seen[shape] += 1
        return seen[shape]

    return sorted(shuffled, key=repeats)[:count]


def trouble(plan: Plan) -> tuple[int, Hand]:
    """A beginner minds big numbers and division. Tiers go by practised players, who mind less."""
    steps = (*plan.first.steps, *plan.second.steps)
    size = sum(step.result.numerator + _DIVIDING * (step.operator == "÷") for step in steps)
    return size + sum(hand_of(plan)), hand_of(plan)


def plans_for(idea: Idea, hands: Iterable[Hand]) -> list[Plan]:
    return [plan for hand in hands if (plan := plan_for(idea, hand))]


def _is_plain(plan: Plan) -> bool:
    if idea_of(plan.tree) != plan.idea:
        return False
    if plan.idea in _PRODUCTS:
        return len(plan.first.cards) == 2 and plan.first.value in _PRODUCTS[plan.idea]
    if plan.idea == "fractions":
        # 6 ÷ 1/4 can be drawn as cakes, and 5 × 24/5 cannot.
        return plan.operator == "÷"
    # 1 × 24 keeps a card, but is really adding up.
    return plan.first.value != 1
