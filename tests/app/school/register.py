"""What a simulated class did, noted as they did it, and the figures that should follow.

It shares no counting with the application. It asks only which idea a hand is filed under.
"""

from collections import Counter
from dataclasses import dataclass, field
from statistics import geometric_mean, mean, median_low
from typing import NamedTuple

from twentyfour.arithmetic.ideas.hands import first_idea
from twentyfour.arithmetic.ideas.idea import IDEAS
from twentyfour.arithmetic.ideas.words import NAMES


class Round(NamedTuple):
    lesson: str
    hand: tuple
    # right, wrong, late, gave up; partner right, partner failed; shown.
    what: str
    seconds: int | None = None
    text: str = ""


@dataclass
class Entry:
    """One pupil's."""

    rounds: list = field(default_factory=list)
    homework: Counter = field(default_factory=Counter)
    # By check, if they finished it: each hand's seconds, or None for a skip.
    checks: dict = field(default_factory=dict)


def lesson_figures(rounds):
    did = Counter(each.what for each in rounds)
    times = [each.seconds for each in rounds if each.seconds]
    figures = {
        "Lessons": len({each.lesson for each in rounds}),
        "Rounds": len(rounds),
        "Rounds won": did["right"] + did["partner failed"],
        "Lost to a quicker partner": did["partner right"],
        "Answers": did["right"] + did["wrong"],
        "Right answers": did["right"],
        "Usual seconds": median_low(times) if times else None,
        "Ran out of time": did["late"],
        "Gave up": did["gave up"],
    }
    for idea in IDEAS:
        on_it = Counter(each.what for each in rounds if first_idea(each.hand) == idea)
        figures[f"{NAMES[idea]}: answers"] = on_it["right"] + on_it["wrong"]
        figures[f"{NAMES[idea]}: right"] = on_it["right"]
    return figures


def homework_figures(entry):
    names = ("set", "handed in", "late", "hands alone", "hands with help", "slips")
    return {f"Homework: {name}": entry.homework[name] for name in names}


def score(sittings):
    if not sittings:
        return None
    seconds = [min(each or 120, 120) for sitting in sittings for each in sitting]
    solved = mean(10 - sitting.count(None) for sitting in sittings)
    return {"solved": round(solved, 1), "seconds": round(geometric_mean(seconds))}


def missed_hands(rounds):
    unfound = ("wrong", "late", "gave up", "shown")
    return Counter(each.hand for each in rounds if each.what in unfound)
