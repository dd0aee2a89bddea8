"""A ladder of hints, each giving away more of the easiest solution."""

from collections.abc import Iterable

from twentyfour.arithmetic.hand import TARGET
from twentyfour.arithmetic.solver.solve import solve


def hints(cards: Iterable[int]) -> tuple[str, ...]:
    """The last step, the first step, then the whole answer. Empty when there is no solution."""
    solutions = solve(cards)
    if not solutions:
        return ()
    easiest = solutions[0]
    first, last = easiest.steps[0], easiest.steps[-1]
    ending, _, _ = str(last).partition(" = ")
    return f"Try {ending}.", f"Start with {first}.", f"{easiest} = {TARGET}"
