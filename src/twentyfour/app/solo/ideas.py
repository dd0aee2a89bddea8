"""The eight ideas, for menus and worked examples."""

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.arithmetic.ideas.words import EXAMPLES, NAMES, THOUGHTS
from twentyfour.practice.worksheets import Question, question_for


class IdeaOffer(Struct):
    idea: Idea
    name: str
    thought: str
    example: Question


async def list_ideas(caller: Caller) -> list[IdeaOffer]:
    """In teaching order."""
    return [
        IdeaOffer(idea, NAMES[idea], THOUGHTS[idea], question_for(idea, "", EXAMPLES[idea]))
        for idea in IDEAS
    ]
