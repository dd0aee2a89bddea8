"""One line of working, and how exact values are written."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Operator = Literal["+", "−", "×", "÷"]


@dataclass(frozen=True, slots=True)
class Step:
    """Two values combined into one. `str(step)` reads `8 ÷ 3 = 8/3`."""

    left: Fraction
    operator: Operator
    right: Fraction
    result: Fraction

    def __str__(self) -> str:
        left, right = _operand(self.left), _operand(self.right)
        return f"{left} {self.operator} {right} = {write_value(self.result)}"


def write_value(value: Fraction | int) -> str:
    """A whole number or a fraction, never a decimal: `7`, `8/3`, `−4`."""
    return str(value).replace("-", "−")


def _operand(value: Fraction) -> str:
    # Without brackets, 8 ÷ 1/3 would read as (8 ÷ 1) ÷ 3.
    plain = value.denominator == 1 and value >= 0
    return write_value(value) if plain else f"({write_value(value)})"
