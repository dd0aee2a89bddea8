"""The ideas, in teaching order. docs/programmers/solver.md says what shape each has."""

from typing import Literal, get_args

Idea = Literal[
    "sums", "spares", "keep-one", "two-and-two", "top-up", "overshoot", "share", "fractions"
]
IDEAS: tuple[Idea, ...] = get_args(Idea)
