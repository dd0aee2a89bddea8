"""The steps of a unit. The same random numbers give the same steps."""

from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.arithmetic.ideas.shapes import Plan
from twentyfour.arithmetic.ideas.words import EXAMPLES, NAMES, THOUGHTS
from twentyfour.base.text import t
from twentyfour.practice.course.choosing import (
    plain_plans,
    plan_to_work,
    plans_for,
    telling_plans,
    trouble,
    varied,
)
from twentyfour.practice.course.puzzles import small_piece, whole_hand
from twentyfour.practice.course.questions import what_is_missing, which_make_24
from twentyfour.practice.course.steps import ALONE, GOAL, MOVES, THOUGHT, Puzzle, Quiz

# The whole unit; three hands to pass it by; or its brief return, some days later.
UnitForm = Literal["whole", "quick", "again"]
# How many hands of its own idea each form needs to be finished.
OWN_HANDS: dict[UnitForm, int] = {"whole": 4, "quick": 3, "again": 2}

ANIMALS: dict[Idea, str] = {
    "sums": "frog",
    "spares": "rabbit",
    "keep-one": "owl",
    "two-and-two": "bear",
    "top-up": "fox",
    "overshoot": "rabbit",
    "share": "bear",
    "fractions": "owl",
}


class Example(Struct, frozen=True):
    cards: Hand
    answer: str
    steps: list[str]


class Unit(Struct, frozen=True):
    idea: Idea
    name: str
    thought: str
    animal: str
    example: Example
    steps: list[Quiz | Puzzle]


def make_unit(idea: Idea, form: UnitForm, rng: Random) -> Unit:
    if form == "whole":
        steps = _whole(idea, rng)
    else:
        plans = telling_plans(idea) if form == "quick" else plain_plans(idea)
        chosen = sorted(varied(plans, OWN_HANDS[form], rng), key=trouble)
        steps = [whole_hand(plan, ALONE, t("Make 24 on your own."), rng) for plan in chosen]
    return Unit(idea, NAMES[idea], THOUGHTS[idea], ANIMALS[idea], example_of(idea), steps)


def example_of(idea: Idea) -> Example:
    (plan,) = plans_for(idea, [EXAMPLES[idea]])
    cards = tuple(map(int, plan.tree.cards))
    return Example(cards, str(plan.tree), [str(step) for step in plan.tree.steps])


def worked_hand(idea: Idea) -> Puzzle:
    """The same for every player, so that a class can look at it together."""
    plan, rng = plan_to_work(idea), Random(IDEAS.index(idea))
    hand = whole_hand(plan, MOVES, t("Make 24 on your own."), rng)
    return replace(hand, opener=what_is_missing(plan, rng))


def _whole(idea: Idea, rng: Random) -> list[Quiz | Puzzle]:
    worked = plan_to_work(idea)
    # Fractions have so few hands that the worked one has to come round again.
    chosen = [*varied((plan for plan in plain_plans(idea) if plan != worked), 6, rng), worked]
    # The hardest gets the most help.
    with_goal, with_thought, alone, among_others = sorted(chosen[:4], key=trouble, reverse=True)
    # With few hands to choose from, a piece prepares for a whole hand that is to come.
    pieces = chosen[4:6] or [alone, with_thought]
    on_your_own = t("Make 24 on your own.")
    mixed = t("Which way works here?") if IDEAS.index(idea) else on_your_own
    return [
        worked_hand(idea),
        which_make_24(plain_plans(idea), rng),
        *(small_piece(plan, rng) for plan in pieces),
        whole_hand(with_goal, GOAL, on_your_own, rng),
        whole_hand(with_thought, THOUGHT, on_your_own, rng),
        whole_hand(alone, ALONE, on_your_own, rng),
        *(whole_hand(plan, ALONE, mixed, rng) for plan in _mixed(among_others, rng)),
    ]


def _mixed(own: Plan, rng: Random) -> list[Plan]:
    """The unit's hand among two for earlier ideas. Sharing's hands may be another idea's too."""
    earlier = [idea for idea in IDEAS[: IDEAS.index(own.idea)] if idea != "share"]
    plans = [
        own,
        *(rng.choice(plain_plans(idea)) for idea in rng.sample(earlier, len(earlier))[:2]),
    ]
    rng.shuffle(plans)
    return plans
