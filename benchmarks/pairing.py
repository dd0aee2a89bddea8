"""Simulated classes play two lessons through the real pairing and rules.

python benchmarks/pairing.py [--first-seed N] [--classes N] [--pupils N]

The pairing was tuned on seeds 0 to 7, and not changed once the default seeds had been run.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from math import inf, log
from random import Random
from typing import NamedTuple

from msgspec.structs import replace
from simulation import CHILD, Game, heading, play_one, row

from twentyfour.classroom.pairing import (
    LONGEST_WAIT_MS,
    Moment,
    Pairing,
    Waiting,
    moment_to_leave,
    pair,
)
from twentyfour.classroom.tables import table_options
from twentyfour.game.computer.levels import Strength
from twentyfour.game.computer.player import Computer
from twentyfour.game.occupants import ONE_SCREEN
from twentyfour.game.speed import Speed
from twentyfour.host.school.live_lesson import TICK_MS

LESSON_MS = 20 * 60_000
# Assumed: the middle pupil's slowness, and the spread of its logarithm over a class.
MEDIAN, SPREAD = 4.0, 0.6


class Table(NamedTuple):
    pupils: tuple[int, ...]
    against_computer: bool
    opened_at: int
    # As it would go if it were played out, and the same game again as far as some moment.
    game: Game
    replay: Callable[..., Game]

    def moment(self, now: int) -> Moment | None:
        played = now - self.opened_at
        began, phase = next(each for each in reversed(self.game.phases) if each[0] <= played)
        return moment_to_leave(phase, played - began) if self.against_computer else None


class Lesson:
    """`pupils` are slowest first. Their `speeds` are brought up to date."""

    def __init__(self, pupils: list[Strength], speeds: list[Speed], rng: Random) -> None:
        self._pupils, self._speeds, self._rng = pupils, speeds, rng
        self._free_at = dict.fromkeys(range(len(pupils)), -LONGEST_WAIT_MS)
        self._tables: dict[int, Table] = {}
        self._partners: dict[int, int] = {}
        self._counts: Counter[str] = Counter()

    def play(self, by_speed: bool) -> Counter[str]:
        # Under other numbers, since the pairing breaks ties by number.
        numbers = self._rng.sample(range(len(self._pupils)), len(self._pupils))
        for now in range(0, LESSON_MS, TICK_MS):
            waiting = []
            for number, each in enumerate(numbers):
                if (table := self._tables.get(each)) and now >= table.opened_at + table.game.ms:
                    self._close(table, table.game.ms)
                speed = self._speeds[each] if by_speed else Speed()
                last = numbers.index(self._partners[each]) if each in self._partners else None
                if each not in self._tables:
                    waiting.append(Waiting(number, speed, now - self._free_at[each], last))
                elif moment := self._tables[each].moment(now):
                    waiting.append(Waiting(number, speed, 0, last, moment))
            for pairing in pair(waiting, ()):
                self._open(pairing, tuple(numbers[each] for each in pairing.pupils), now)
        while self._tables:
            table = next(iter(self._tables.values()))
            self._close(table, table.game.ms)
        return self._counts

    def _open(self, pairing: Pairing, seated: tuple[int, ...], now: int) -> None:
        for each in seated:
            if table := self._tables.get(each):
                self._close(table, now - table.opened_at)
            waited = now - max(0, self._free_at[each])
            self._counts["longest wait"] = max(self._counts["longest wait"], waited)
        options = table_options(pairing, [False] * len(seated), "medium", (LESSON_MS - now) // 1000)
        if not pairing.level:
            self._partners |= dict(zip(seated, reversed(seated), strict=True))
            # One Ready then starts it. With no links between them, the rules are the same.
            options = replace(options, occupants=ONE_SCREEN)
        known, seed = [*(self._speeds[each] for each in seated), Speed()], self._rng.random()

        def replay(until_ms: float = inf) -> Game:
            rng = Random(seed)
            players = [Computer(self._pupils[each], rng) for each in seated]
            return play_one(options, players, rng, (known[0], known[1]), until_ms)

        table = Table(seated, pairing.level is not None, now, replay(), replay)
        self._tables |= dict.fromkeys(seated, table)

    def _close(self, table: Table, ms: int) -> None:
        game = table.game if ms == table.game.ms else table.replay(ms)
        for seat, each in enumerate(table.pupils):
            del self._tables[each]
            if table.against_computer:
                self._partners.pop(each, None)
            self._free_at[each], self._speeds[each] = table.opened_at + ms, game.speeds[seat]
            self._counts.update({"ms": ms, "computer ms": ms * table.against_computer})
            if each < len(self._pupils) / 4:
                self._counts.update(
                    {"slow ms": ms, "slow computer ms": ms * table.against_computer}
                )
                self._counts.update(
                    rounds=len(game.round_winners), won=game.round_winners.count(seat)
                )


def _pupil(slowness: float) -> Strength:
    """Assumed: one who thinks faster than CHILD also writes faster, in proportion."""
    step_ms = round(CHILD.step_ms * min(1, slowness / CHILD.slowness))
    return CHILD._replace(slowness=slowness, step_ms=step_ms)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--classes", type=int, default=20)
    parser.add_argument("--pupils", type=int, default=28)
    parser.add_argument("--no-baseline", action="store_true")
    asked = parser.parse_args()
    heading(
        "Paired",
        "Lesson",
        "Slowest quarter's rounds won",
        "Time against the computer",
        "The slowest quarter's",
        "Longest wait",
    )
    for by_speed in (True,) if asked.no_baseline else (True, False):
        totals: list[Counter[str]] = [Counter(), Counter()] if by_speed else [Counter()]
        longest = 0
        for seed in range(asked.first_seed, asked.first_seed + asked.classes):
            rng = Random(seed)
            slownesses = [rng.lognormvariate(log(MEDIAN), SPREAD) for _ in range(asked.pupils)]
            pupils = [_pupil(each) for each in sorted(slownesses, reverse=True)]
            speeds = [Speed()] * asked.pupils
            for total in totals:
                counts = Lesson(pupils, speeds, rng).play(by_speed)
                longest = max(longest, counts["longest wait"])
                total.update(counts)
        for number, total in enumerate(totals, 1):
            row(
                "by speed" if by_speed else "at random",
                number,
                f"{total['won'] / total['rounds']:.1%}",
                f"{total['computer ms'] / total['ms']:.1%}",
                f"{total['slow computer ms'] / total['slow ms']:.1%}",
                f"{longest / 1000:.1f} s",
            )


if __name__ == "__main__":
    main()
