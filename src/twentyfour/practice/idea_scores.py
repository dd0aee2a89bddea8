"""Which ideas a player knows, how they do with each, and which to work on next."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.hands import first_idea, ideas_for
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.arithmetic.ideas.words import NAMES, THOUGHTS
from twentyfour.practice.attempts import Attempt

# Ideas are judged by this many of the latest rounds, so that old weaknesses fade.
RECENT_ROUNDS = 100
# Fewer than this may be luck.
ENOUGH = 3
_HANDS_TO_KNOW = 2
_MISSES = ("missed", "swapped")


class Try(NamedTuple):
    """How one hand went: a `RoundOutcome`, whether a hint was taken, and the idea written."""

    hand: Hand
    outcome: str
    hinted: bool = False
    idea: Idea | None = None

    @property
    def solved_alone(self) -> bool:
        return self.outcome == "solved" and not self.hinted


class IdeaScore(Struct, frozen=True):
    """Of the hands that are filed under the idea, however they were solved."""

    idea: Idea
    name: str
    solved: int
    hinted: int
    # Answered wrongly, skipped or swapped. A round lost to a quicker slap is no mistake.
    missed: int
    # Out of time or given up after a slap, which is left out of the judgement too.
    unfinished: int
    thin: bool


class NextIdea(Struct, frozen=True):
    idea: Idea
    name: str
    thought: str
    # The evidence: different hands that were never solved alone, and all that were tried.
    unsolved: int
    tried: int


def practised(attempt: Attempt) -> Try:
    outcome = "missed" if attempt.outcome == "missed" else "solved"
    return Try(attempt.hand, outcome, attempt.outcome == "hinted", attempt.idea)


def known_ideas(tries: Iterable[Try]) -> list[Idea]:
    """Those used without help on two different hands, in teaching order."""
    uses = {(_idea_used(each), each.hand) for each in tries if each.solved_alone}
    return [idea for idea in IDEAS if sum(used == idea for used, _ in uses) >= _HANDS_TO_KNOW]


def idea_scores(tries: Sequence[Try]) -> list[IdeaScore]:
    """One for every idea, in teaching order."""
    return [_score(idea, _filed_under(idea, tries)) for idea in IDEAS]


def next_idea(tries: Sequence[Try]) -> NextIdea | None:
    """The earliest idea that gives trouble. None if all is well, as far as we know."""
    for idea in IDEAS:
        filed = _filed_under(idea, tries)
        tried = _judged_hands(filed)
        unsolved = tried - {each.hand for each in filed if each.solved_alone}
        if gives_trouble(len(unsolved), len(tried)):
            return NextIdea(idea, NAMES[idea], THOUGHTS[idea], len(unsolved), len(tried))
    return None


def gives_trouble(failures: int, tries: int) -> bool:
    """Too many for bad luck, and at least two tries in five."""
    return failures >= ENOUGH and failures * 5 >= tries * 2


def _idea_used(solved: Try) -> Idea | None:
    """Where what was written is not known, only a hand with one idea tells."""
    if solved.idea:
        return solved.idea
    only, *others = ideas_for(solved.hand)
    return None if others else only


def _filed_under(idea: Idea, tries: Sequence[Try]) -> list[Try]:
    return [each for each in tries if first_idea(each.hand) == idea]


def _judged_hands(tries: list[Try]) -> set[Hand]:
    return {each.hand for each in tries if each.outcome in ("solved", *_MISSES)}


def _score(idea: Idea, tries: list[Try]) -> IdeaScore:
    return IdeaScore(
        idea,
        NAMES[idea],
        solved=sum(each.solved_alone for each in tries),
        hinted=sum(each.outcome == "solved" and each.hinted for each in tries),
        missed=sum(each.outcome in _MISSES for each in tries),
        unfinished=sum(each.outcome in ("timed_out", "gave_up") for each in tries),
        thin=len(_judged_hands(tries)) < ENOUGH,
    )
