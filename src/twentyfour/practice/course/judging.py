"""Whether a puzzle has been solved, and whether a unit has been finished."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.arithmetic.answers.starting_over import judge_latest
from twentyfour.arithmetic.hand import TARGET, Hand
from twentyfour.arithmetic.ideas.hands import works_on
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.ideas.shapes import idea_of, plan_under
from twentyfour.arithmetic.ideas.words import NAMES
from twentyfour.arithmetic.steps import write_value
from twentyfour.base.text import t
from twentyfour.game.mending import still_to_use
from twentyfour.practice.attempts import FourCards
from twentyfour.practice.course.units import OWN_HANDS, UnitForm

AnswerText = Annotated[str, Meta(max_length=1000)]


class PuzzleVerdict(Struct, frozen=True):
    right: bool
    # True so far, with more steps to take.
    unfinished: bool
    says: str
    steps: list[str]
    # The idea that a right answer to a whole hand used, and its name.
    idea: Idea | None = None
    way: str = ""


class HandAnswer(Struct, frozen=True):
    cards: FourCards
    text: AnswerText
    helped: bool


def judge_puzzle(idea: Idea, cards: Hand, goal: str, text: str) -> PuzzleVerdict:
    """Any right answer will do. One that fits the puzzle's idea is named after that."""
    _, judgement = judge_latest(text, cards)
    verdict, tree = judgement.verdict, judgement.tree
    steps = [str(step) for step in verdict.steps]
    if verdict.reason not in ("correct", "wrong_total"):
        unfinished = len(still_to_use(judgement, cards)) > 1
        return PuzzleVerdict(False, unfinished, judgement.message, steps)
    total = write_value(verdict.steps[-1].result) if steps else ""
    if total != goal:
        miss = t("That makes {total}, not {target}.", total=total, target=goal)
        return PuzzleVerdict(
            False, False, judgement.message if goal == str(TARGET) else miss, steps
        )
    if not tree or len(cards) < 4:
        return PuzzleVerdict(True, False, t("Yes! You made {goal}.", goal=goal), steps)
    used = idea if plan_under(idea, tree) else idea_of(tree)
    says = t("24! You used this way:") if used == idea else t("24! You found another way:")
    return PuzzleVerdict(True, False, says, steps, used, NAMES[used])


def finishes(idea: Idea, form: UnitForm, answers: Iterable[HandAnswer]) -> bool:
    """Whether enough different hands of the idea are right. A quick pass allows no help."""
    solved = {
        tuple(sorted(answer.cards))
        for answer in answers
        if not (form == "quick" and answer.helped)
        and judge_latest(answer.text, answer.cards)[1].verdict.correct
    }
    return sum(works_on(idea, hand) for hand in solved) >= OWN_HANDS[form]
