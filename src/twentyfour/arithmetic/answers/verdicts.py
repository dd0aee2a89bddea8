"""What the checker says about an answer."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from twentyfour.arithmetic.answers.reasons import Values, in_words
from twentyfour.arithmetic.steps import Step

Outcome = Literal["correct", "wrong", "unreadable"]

# Reasons are public: programs match on them, so none is ever renamed.
OUTCOMES: dict[str, Outcome] = {
    "correct": "correct",
    "wrong_total": "wrong",
    "false_step": "wrong",
    "left_over": "wrong",
    "used_again": "wrong",
    "not_a_card": "wrong",
    "division_by_zero": "wrong",
    "empty": "unreadable",
    "too_long": "unreadable",
    "not_arithmetic": "unreadable",
    "not_allowed": "unreadable",
    "missing_number": "unreadable",
    "missing_sign": "unreadable",
    "unmatched_bracket": "unreadable",
    "rounded": "unreadable",
    "unclear": "unreadable",
}


@dataclass(frozen=True, slots=True)
class Verdict:
    """`reason` is a stable code; `message` is for players, and holds no control character.

    `steps` is the working as far as it could be worked out, whatever the outcome. A verdict is
    true only when it is correct.
    """

    outcome: Outcome
    reason: str
    message: str
    steps: tuple[Step, ...]

    @property
    def correct(self) -> bool:
        return self.outcome == "correct"

    def __bool__(self) -> bool:
        return self.correct


class Finding(NamedTuple):
    """A verdict not yet put into words. `reason` and `values` are those of reasons.py."""

    reason: str
    values: Values
    steps: tuple[Step, ...] = ()

    @property
    def public_reason(self) -> str:
        return self.reason.partition(".")[0]

    def verdict(self) -> Verdict:
        reason = self.public_reason
        message = str(in_words(self.reason, self.values))
        return Verdict(OUTCOMES[reason], reason, message, self.steps)


class Mistake(Exception):
    """Ends one reading of an answer, with what is wrong or unreadable in it."""

    def __init__(self, reason: str, steps: tuple[Step, ...] = (), /, **values: object) -> None:
        super().__init__(reason)
        self.finding = Finding(reason, values, steps)


class TooMuchWork(Exception):
    """The answer has more readings than one check may try."""


class WorkLimit:
    """Counts the work of one check, so that no text can hold up a server."""

    def __init__(self) -> None:
        self._left = 700  # A plain answer takes 15; three steps take about 30.

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise TooMuchWork
