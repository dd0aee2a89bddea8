"""Simulated classes play two lessons through the real pairing and rules.

python benchmarks/pairing.py [--first-seed N] [--classes N]

The pairing was tuned on seeds 0 to 7, and not changed once the default seeds had been run.
"""

import argparse
from collections import Counter
from math import log
from random import Random

from msgspec.structs import replace
from simulation import CHILD, heading, play_one, row

from twentyfour.classroom.pairing import LONGEST_WAIT_MS, Pairing, Waiting, pair
from twentyfour.classroom.tables import table_options
from twentyfour.game.computer.levels import Strength
from twentyfour.game.computer.player import Computer
from twentyfour.game.speed import Speed
from twentyfour.host.school.live_lesson import TICK_MS

PUPILS = 28
LESSON_MS = 20 * 60_000
# Assumed: the middle pupil's slowness, and the spread of its logarithm over a class.
MEDIAN, SPREAD = 4.0, 0.6


def lesson(
    pupils: list[Strength], speeds: list[Speed], by_speed: bool, rng: Random
) -> Counter[str]:
    """`pupils` are slowest first. Their `speeds` are brought up to date."""
    counts: Counter[str] = Counter()
    numbers = rng.sample(range(PUPILS), PUPILS)
    free_at = dict.fromkeys(numbers, -LONGEST_WAIT_MS)
    partners: dict[int, int | None] = dict.fromkeys(numbers)
    for now in range(0, LESSON_MS, TICK_MS):
        # Under other numbers, since the pairing breaks ties by number.
        waiting = [
            Waiting(
                numbers.index(each), speeds[each] if by_speed else Speed(), now - at, partners[each]
            )
            for each, at in free_at.items()
            if at <= now
        ]
        for pairing in pair(waiting, ()):
            seated = [numbers[each] for each in pairing.pupils]
            counts["longest wait"] = max(
                counts["longest wait"], *(now - max(0, free_at[each]) for each in seated)
            )
            ms = _play(pairing, seated, pupils, speeds, LESSON_MS - now, counts, rng)
            for seat, each in enumerate(seated):
                free_at[each] = now + ms
                partners[each] = None if pairing.level else pairing.pupils[1 - seat]
    return counts


def _play(
    pairing: Pairing,
    seated: list[int],
    pupils: list[Strength],
    speeds: list[Speed],
    ms_left: int,
    counts: Counter[str],
    rng: Random,
) -> int:
    options = table_options(pairing, [False] * len(seated), "medium", ms_left // 1000)
    if not pairing.level:
        # One Ready then starts it. With no links between them, the rules are the same.
        options = replace(options, opponent="same-screen")
    players = [Computer(pupils[each], rng) for each in seated]
    known = [speeds[each] for each in seated] + [Speed()]
    game = play_one(options, players, rng, (known[0], known[1]))
    counts["games"] += 1
    counts["computer games"] += pairing.level is not None
    for seat, each in enumerate(seated):
        speeds[each] = game.speeds[seat]
        if each < PUPILS // 4:
            counts["rounds"] += len(game.round_winners)
            counts["won"] += game.round_winners.count(seat)
            counts["slow games"] += 1
            counts["slow computer games"] += pairing.level is not None
    return game.ms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--classes", type=int, default=20)
    parser.add_argument("--no-baseline", action="store_true")
    asked = parser.parse_args()
    heading(
        "Paired",
        "Lesson",
        "Slowest quarter's rounds won",
        "Games against the computer",
        "The slowest quarter's",
        "Longest wait",
    )
    for by_speed in (True,) if asked.no_baseline else (True, False):
        totals: list[Counter[str]] = [Counter(), Counter()] if by_speed else [Counter()]
        longest = 0
        for seed in range(asked.first_seed, asked.first_seed + asked.classes):
            rng = Random(seed)
            slownesses = [rng.lognormvariate(log(MEDIAN), SPREAD) for _ in range(PUPILS)]
            pupils = [CHILD._replace(slowness=each) for each in sorted(slownesses, reverse=True)]
            speeds = [Speed()] * PUPILS
            for total in totals:
                counts = lesson(pupils, speeds, by_speed, rng)
                longest = max(longest, counts["longest wait"])
                total.update(counts)
        for number, total in enumerate(totals, 1):
            row(
                "by speed" if by_speed else "at random",
                number,
                f"{total['won'] / total['rounds']:.1%}",
                f"{total['computer games'] / total['games']:.1%}",
                f"{total['slow computer games'] / total['slow games']:.1%}",
                f"{longest / 1000:.1f} s",
            )


if __name__ == "__main__":
    main()
