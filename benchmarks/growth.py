"""How often two checks mark a change: in pupils and classes that have not changed, and that have.

    python benchmarks/growth.py [SEED]

The hands and the rule are the game's own, and the pupils are assumed: see
docs/programmers/simulations.md. Seed 1 was used while the rule was written.
"""

import sys
from collections import Counter
from dataclasses import dataclass, replace
from math import exp, log
from random import Random

from twentyfour.arithmetic.hand import Hand
from twentyfour.classroom.growth.change import Change, Sitting, classes_change, pupils_change
from twentyfour.classroom.growth.forms import PLACES, forms, next_form, predicted_seconds
from twentyfour.classroom.work.progress import HandDone

CLASSES = 600
PUPILS = 30
# Of a practised player's time, this much is a glance and writing, which slowness does not stretch.
FIXED_SECONDS = 3.5
WRITING_SECONDS = 8


@dataclass(frozen=True)
class World:
    """Each spread is a standard deviation of the logarithm of thinking time."""

    slowness: float = 5
    between_pupils: float = 0.5
    hand_to_hand: float = 0.7
    # How wrong a hand's predicted time is, for everyone alike.
    misjudged: float = 0.3
    pupils_day: float = 0.2
    classes_day: float = 0.1
    # The shares of days on which a pupil is twice as slow, and of hands with a minute's daydream.
    off_days: float = 0.05
    daydreams: float = 0.05
    patience_seconds: float = 90


USUAL = World()
WORLDS = {
    "As assumed": USUAL,
    "Quick pupils (slowness 2)": replace(USUAL, slowness=2),
    "Slow pupils (slowness 10)": replace(USUAL, slowness=10),
    "Steady from hand to hand (0.4)": replace(USUAL, hand_to_hand=0.4),
    "Erratic from hand to hand (1.0)": replace(USUAL, hand_to_hand=1.0),
    "Quick to skip (30 s)": replace(USUAL, patience_seconds=30),
    "Days vary half as much again": replace(USUAL, pupils_day=0.3, classes_day=0.15),
    "Days vary twice as much": replace(USUAL, pupils_day=0.4, classes_day=0.2),
}


def sit(
    world: World, thinking: list[float], slowness: float, patience: float, rng: Random
) -> Sitting:
    """`thinking` has a practised player's seconds for each hand."""
    slowness *= exp(rng.gauss(0, world.pupils_day)) * (2 if rng.random() < world.off_days else 1)
    patience *= exp(rng.gauss(0, world.pupils_day))
    hands = []
    for seconds in thinking:
        needed = seconds * slowness * exp(rng.gauss(0, world.hand_to_hand))
        found = needed < patience * exp(rng.gauss(0, 0.4))
        taken = needed + WRITING_SECONDS + (60 if rng.random() < world.daydreams else 0)
        hands.append(HandDone((), "solved" if found else "missed", round(taken * 1000)))
    return Sitting(hands)


def one_class(
    world: World, quicker: float, size: int, rng: Random
) -> list[tuple[Sitting, Sitting]]:
    """Between the checks, every pupil comes to think `quicker` times as fast."""
    true_seconds = {
        hand: (predicted_seconds(hand) - FIXED_SECONDS) * exp(rng.gauss(0, world.misjudged))
        for form in forms()
        for hand in form
    }
    days = [exp(rng.gauss(0, world.classes_day)) / gain for gain in (1, quicker)]
    pairs = []
    for _ in range(size):
        slowness = world.slowness * exp(rng.gauss(0, world.between_pupils))
        patience = world.patience_seconds * exp(rng.gauss(0, 0.4))
        knack = {idea: exp(rng.gauss(0, 0.4)) for idea, _ in PLACES}
        had: list[tuple[Hand, ...]] = []
        sittings = []
        for day in days:
            had.append(next_form(had, rng))
            thinking = [
                true_seconds[it] * knack[idea]
                for it, (idea, _) in zip(had[-1], PLACES, strict=True)
            ]
            sittings.append(sit(world, thinking, slowness * day, patience, rng))
        pairs.append((sittings[0], sittings[1]))
    return pairs


def marked(
    world: World, quicker: float, rng: Random, classes: int = CLASSES
) -> tuple[Counter[Change], Counter[Change | None], float]:
    """What was said of the pupils and of the classes, and how many more hands a pupil solved."""
    every = [one_class(world, quicker, PUPILS, rng) for _ in range(classes)]
    pairs = [pair for each in every for pair in each]
    more = sum(after.solved - before.solved for before, after in pairs) / len(pairs)
    return Counter(pupils_change(*it) for it in pairs), Counter(map(classes_change, every)), more


def main() -> None:
    rng = Random(int(sys.argv[1]) if len(sys.argv) > 1 else 2027)
    means = [exp(sum(log(predicted_seconds(it)) for it in form) / len(form)) for form in forms()]
    print(f"The forms' mean predicted times run from {min(means):.2f} to {max(means):.2f} s.")
    print(f"\nNo change; {CLASSES} classes of {PUPILS} a row. Marked as changed: pupils, classes")
    for name, world in WORLDS.items():
        pupils, classes, _ = marked(world, 1, rng)
        shares = (1 - said["too_small"] / said.total() for said in (pupils, classes))
        print(f"  {name:34}", *(f"{share:6.1%}" for share in shares))
    print("\nThinking this much faster: more hands solved; marked as improved: pupils, classes")
    for quicker in (1.25, 1.5, 2, 3, 4, 6):
        pupils, classes, more = marked(USUAL, quicker, rng)
        shares = (said["better"] / said.total() for said in (pupils, classes))
        print(f"  {quicker:4}× {more:+5.1f}", *(f"{share:6.1%}" for share in shares))


if __name__ == "__main__":
    main()
