"""An idea's worked hand, which the teacher takes the room through one step at a time."""

from functools import cache

from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.ideas.words import NAMES, THOUGHTS
from twentyfour.classroom.screens import WorkedView
from twentyfour.practice.course.steps import GOAL
from twentyfour.practice.course.units import ANIMALS, worked_hand

# The first call is slow.
puzzle_for = cache(worked_hand)


def worked_view(idea: Idea, step: int) -> WorkedView:
    """Step 0 gives the thought, step 1 the smaller goal, and each later one a move."""
    puzzle = puzzle_for(idea)
    return WorkedView(
        idea,
        step,
        NAMES[idea],
        ANIMALS[idea],
        puzzle.cards,
        says=puzzle.says[GOAL] if step else THOUGHTS[idea],
        moves=puzzle.moves[: max(0, step - 1)],
        is_done=step > len(puzzle.moves),
    )
