"""How a player does with each kind of hand, in games and in practice."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct

from twentyfour.arithmetic.difficulty.kinds import KINDS, Kind, kind_of
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.practice.attempts import Attempt

# Kinds of hand are judged by this many of the latest rounds, so that old weaknesses fade.
RECENT_ROUNDS = 100
# With fewer hands of a kind, a figure is mostly luck.
ENOUGH = 5
HANDS_TO_PRACTISE = 10


class Try(NamedTuple):
    """How one hand went: a `RoundOutcome`, and whether a hint was taken."""

    kind: Kind | None
    outcome: str
    hinted: bool


class KindScore(Struct, frozen=True):
    kind: Kind
    solved: int
    hinted: int
    # Answered wrongly, skipped or swapped.
    missed: int
    # Lost to a quicker slap, which is no mistake and is left out of the judgement.
    beaten: int
    # Out of time or given up after a slap, which is left out too.
    unfinished: int
    thin: bool

    @property
    def success(self) -> float:
        return self.solved / (self.solved + self.hinted + self.missed)


def practised(attempt: Attempt) -> Try:
    outcome = "missed" if attempt.outcome == "missed" else "solved"
    return Try(kind_of(attempt.hand), outcome, attempt.outcome == "hinted")


def kind_scores(tries: Sequence[Try]) -> list[KindScore]:
    """One for every kind, easiest first."""
    return [_score(kind, [each for each in tries if each.kind == kind]) for kind in KINDS]


def weakest(scores: Sequence[KindScore]) -> Kind | None:
    """None unless there is enough to go on, and something to mend."""
    judged = [score for score in scores if not score.thin and score.success < 1]
    return min(judged, key=lambda score: score.success).kind if judged else None


def hands_to_practise(kind: Kind, rng: Random) -> list[Hand]:
    """From the easier half of that kind, easiest first. The first call is slow."""
    hands = [hand for tier in hands_by_tier().values() for hand in tier if kind_of(hand) == kind]
    easier = hands[: max(HANDS_TO_PRACTISE, len(hands) // 2)]
    return sorted(rng.sample(easier, min(HANDS_TO_PRACTISE, len(easier))), key=hands.index)


def _score(kind: Kind, tries: list[Try]) -> KindScore:
    found = [each for each in tries if each.outcome == "solved"]
    hinted = sum(each.hinted for each in found)
    missed = sum(each.outcome in ("missed", "swapped") for each in tries)
    beaten = sum(each.outcome == "beaten" for each in tries)
    unfinished = sum(each.outcome in ("timed_out", "gave_up") for each in tries)
    thin = len(found) + missed < ENOUGH
    return KindScore(kind, len(found) - hinted, hinted, missed, beaten, unfinished, thin)
