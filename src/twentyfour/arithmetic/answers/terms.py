"""Arithmetic as a player wrote it, before we ask where its numbers came from."""

from fractions import Fraction
from typing import NamedTuple

from twentyfour.arithmetic.steps import Step


class Term(NamedTuple):
    """A number (no parts), a negated term (one part) or a step (two parts)."""

    value: Fraction
    numbers: tuple[Fraction, ...]
    parts: tuple["Term", ...] = ()
    step: Step | None = None

    @property
    def is_lone(self) -> bool:
        """Whether it holds no step: `4` or `−4`."""
        return len(self.numbers) == 1

    @property
    def is_value(self) -> bool:
        """Whether it is how a result may be written: `4`, `−4`, `8/3` or `−8/3`."""
        if self.step is None:
            return not self.parts or self.parts[0].is_value
        return self.step.operator == "÷" and len(self.numbers) == 2 and self.value.denominator > 1

    def steps(self) -> tuple[Step, ...]:
        inner = tuple(step for part in self.parts for step in part.steps())
        return (*inner, self.step) if self.step else inner


class Side(NamedTuple):
    """What stands between equals signs."""

    term: Term
    tokens: list[str]


# `8+7=15+10=25` is one line of three sides.
Line = tuple[Side, ...]
