"""Whether the difference between two checks is more than luck. benchmarks/growth.py measures it.

Ten hands solved or not say little, so the rule goes by the logarithm of each hand's time. A hand
that was skipped counts as the longest time, so skipping quickly gains nothing.
"""

from collections.abc import Sequence
from math import exp, log, sqrt
from statistics import fmean
from typing import Literal

from twentyfour.classroom.work.progress import HandDone

Change = Literal["better", "worse", "too_small"]

LONGEST_SECONDS = 120
# Nobody enters an answer faster.
_SHORTEST_SECONDS = 2
FEWEST_PUPILS = 5
# How far the mood of two days can set two checks apart, as a standard deviation of log time. One
# check cannot show this, so it is allowed for: a pupil's own, and what a whole class shares.
_PUPILS_DAYS = 0.22
_CLASSES_DAYS = 0.12
_STANDARD_ERRORS = 2


def _log_times(hands: Sequence[HandDone]) -> list[float]:
    seconds = (it.ms / 1000 if it.outcome == "solved" else LONGEST_SECONDS for it in hands)
    return [log(min(max(each, _SHORTEST_SECONDS), LONGEST_SECONDS)) for each in seconds]


class Sitting:
    """One pupil's finished check."""

    def __init__(self, hands: Sequence[HandDone]) -> None:
        self.solved = sum(hand.outcome == "solved" for hand in hands)
        self.logs = _log_times(hands)
        self.mean_log = fmean(self.logs)


def seconds_a_hand(sittings: Sequence[Sitting]) -> int:
    """The geometric mean."""
    return round(exp(fmean(each.mean_log for each in sittings)))


def pupils_change(before: Sitting, after: Sitting) -> Change:
    gains = [old - new for old, new in zip(before.logs, after.logs, strict=True)]
    return _judge(gains, _PUPILS_DAYS, after.solved - before.solved)


def classes_change(pairs: Sequence[tuple[Sitting, Sitting]]) -> Change | None:
    """None if too few pupils did both."""
    if len(pairs) < FEWEST_PUPILS:
        return None
    gains = [before.mean_log - after.mean_log for before, after in pairs]
    more_solved = fmean(after.solved - before.solved for before, after in pairs)
    return _judge(gains, _CLASSES_DAYS, more_solved)


def _judge(gains: Sequence[float], days: float, more_solved: float) -> Change:
    count, mean = len(gains), fmean(gains)
    # Dividing by count - 3 gives Student's wider spread, since few gains show their own badly.
    luck = sum((gain - mean) ** 2 for gain in gains) / (count - 3) / count
    needed = _STANDARD_ERRORS * sqrt(luck + days**2)
    # Speed that costs more than one hand is no gain, and care that wins more than one is no loss.
    if mean > needed and more_solved >= -1:
        return "better"
    if mean < -needed and more_solved <= 1:
        return "worse"
    return "too_small"
