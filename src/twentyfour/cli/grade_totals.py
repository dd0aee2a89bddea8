"""What `grade` says at the end: how many rows were correct, in all and by tier."""

from collections import Counter
from functools import lru_cache

from twentyfour.arithmetic.difficulty.model import TIERS, difficulty
from twentyfour.arithmetic.hand import TARGET, Hand
from twentyfour.cli.grading import BAD, Result

_NO_SOLUTION, _NO_TIER = "no solution", "no tier"


class Totals:
    def __init__(self) -> None:
        self.outcomes: Counter[str] = Counter()
        self._judged: Counter[str] = Counter()
        self._correct: Counter[str] = Counter()

    def add(self, result: Result) -> None:
        self.outcomes[result.outcome] += 1
        if result.outcome != BAD:
            tier = _tier(tuple(sorted(result.cards)), result.target)
            self._judged[tier] += 1
            self._correct[tier] += result.outcome == "correct"

    def lines(self) -> list[str]:
        outcomes = self.outcomes
        counts = (f"{outcomes[name]:,} {name}" for name in ("correct", "wrong", "unreadable", BAD))
        rows = "1 row" if outcomes.total() == 1 else f"{outcomes.total():,} rows"
        lines = [f"{rows}: {', '.join(counts)}."]
        if self._judged:
            lines.append(_share("Correct in all", self._correct.total(), self._judged.total()))
        tiers = [tier for tier in (*TIERS, _NO_SOLUTION, _NO_TIER) if tier in self._judged]
        return lines + [_share(f"  {t}", self._correct[t], self._judged[t]) for t in tiers]


def _share(name: str, correct: int, judged: int) -> str:
    return f"{name:<15}{correct / judged:>7.1%}  {correct:,} of {judged:,}"


@lru_cache(maxsize=2048)
def _tier(hand: Hand, target: int) -> str:
    if len(hand) != 4 or target != TARGET:
        return _NO_TIER
    rating = difficulty(hand)
    return rating.tier if rating else _NO_SOLUTION
