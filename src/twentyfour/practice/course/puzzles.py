"""A plan made into a puzzle, with what the animal says about it."""

from random import Random

from twentyfour.arithmetic.hand import TARGET, Hand
from twentyfour.arithmetic.ideas.shapes import Plan
from twentyfour.arithmetic.steps import write_value
from twentyfour.arithmetic.tree import Tree
from twentyfour.base.text import Text, t
from twentyfour.practice.course.steps import GOAL, HelpLevel, LastStep, Puzzle, Slot


def whole_hand(plan: Plan, level: HelpLevel, alone: Text, rng: Random) -> Puzzle:
    """`alone` is what is said while there is no help."""
    goal = _smaller_goal(plan)
    return Puzzle(
        _laid_out(plan.tree, rng),
        str(TARGET),
        (alone, _thought(plan), goal, goal),
        level,
        _moves(plan.tree),
        LastStep(_slot(plan.first), plan.operator, _slot(plan.second)),
        plan.idea,
    )


def small_piece(plan: Plan, rng: Random) -> Puzzle:
    """Just the part of a hand that has to be searched for. Its only help is the moves."""
    part = plan.second if plan.second.parts else plan.first
    goal = write_value(part.value)
    says = t("Make {goal} from these cards.", goal=goal)
    return Puzzle(_laid_out(part, rng), goal, (says, says, says, says), GOAL, _moves(part))


def _thought(plan: Plan) -> Text:
    match plan.idea:
        case "sums" if plan.operator == "+":
            return t("Add them all up.")
        case "sums":
            return t("Add three cards. Take one away.")
        case "keep-one":
            return t("Keep the {card}.", card=plan.first.value)
        case "two-and-two":
            return t("Make two pairs. Then multiply.")
        case "fractions":
            return t("Keep the {card}. You need a fraction.", card=plan.first.value)
    return t("Start with {working}.", working=str(plan.first))


def _smaller_goal(plan: Plan) -> Text:
    first, second = write_value(plan.first.value), write_value(plan.second.value)
    if not plan.second.parts:
        return t("Keep the {card}. Make {goal} from the rest.", card=second, goal=first)
    if not plan.first.parts:
        return t("Keep the {card}. Make {goal} from the rest.", card=first, goal=second)
    if plan.idea == "two-and-two":
        return t("Make {first} from one pair, {second} from the other.", first=first, second=second)
    return t("Do {working}. Make {goal} from the rest.", working=str(plan.first), goal=second)


def _slot(part: Tree) -> Slot:
    return Slot(write_value(part.value), tuple(map(int, part.cards)))


def _moves(tree: Tree) -> list[str]:
    return [str(step) for step in tree.steps]


def _laid_out(tree: Tree, rng: Random) -> Hand:
    return tuple(int(card) for card in rng.sample(tree.cards, len(tree.cards)))
