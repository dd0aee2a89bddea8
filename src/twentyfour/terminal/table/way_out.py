"""A way to 24, played with the cards on the table: two are marked, and then become one."""

from collections.abc import Sequence
from typing import NamedTuple

STEP_MS = 1_400
# How long the two cards of a step are marked before they join.
_READING_MS = 800


class Scene(NamedTuple):
    """By place: what has been made there, the places that are used up, and what goes under each."""

    made: dict[int, str]
    gone: set[int]
    labels: dict[int, str]


def lasts_ms(steps: Sequence[str]) -> int:
    """With a step's time more, to look at the 24."""
    return (len(steps) + 1) * STEP_MS if steps else 0


def scene(cards: Sequence[int], steps: Sequence[str], ms: int) -> Scene:
    """The table after this long. In the end the cards are back as they were."""
    shown = Scene({}, set(), {})
    if ms >= lasts_ms(steps):
        return shown
    # The newest first: of two equal values, a person goes on from the one just made.
    values = [(str(card), place) for place, card in enumerate(cards)]
    for at, step in enumerate(steps[: ms // STEP_MS + 1]):
        left, sign, right, _, result = (word.strip("()") for word in step.split())
        first, second = _take(values, left), _take(values, right)
        shown.labels.clear()
        if ms - at * STEP_MS < _READING_MS:
            shown.labels.update({first: f"{left} {sign} …", second: f"… {sign} {right}"})
            break
        values.insert(0, (result, second))
        shown.gone.add(first)
        shown.made[second] = result
        shown.labels[second] = f"{left} {sign} {right}"
    return shown


def _take(values: list[tuple[str, int]], wanted: str) -> int:
    taken = next(each for each in values if each[0] == wanted)
    values.remove(taken)
    return taken[1]
