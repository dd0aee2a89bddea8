"""Cups of simulated players: who reaches the final, how long people wait, and the cost of pairing.

    python benchmarks/cup_sims.py [final] [pairing] [--cups N]

Every game is played through the real match, on a made-up clock.
"""

import argparse
import time
from collections import Counter
from random import Random
from statistics import mean

from simulation import heading, play_one, row
from wire import percentile

from twentyfour.classroom.cup import form, rounds
from twentyfour.classroom.cup.cup import Cup, CupGame, CupRules
from twentyfour.classroom.cup.order import winners
from twentyfour.classroom.cup.rounds import Turnout
from twentyfour.classroom.pairing import SHORTEST_WAIT_MS
from twentyfour.game.computer.levels import Strength
from twentyfour.game.computer.player import Computer
from twentyfour.game.occupants import ONE_SCREEN
from twentyfour.game.options import Options
from twentyfour.game.seats import both
from twentyfour.game.speed import Speed

PLAYERS, RULES = 16, CupRules()
GAME = Options(ONE_SCREEN, gentle=RULES.hardest, minutes=RULES.minutes, pace=both(RULES.pace))
LONGEST_MS = 1000 * (60 * RULES.minutes + form.OVERTIME_SECONDS)


def play_game(
    game: CupGame, field: dict[int, Strength], rng: Random
) -> tuple[int | None, int, int]:
    """Its winner, the first player's lead, and its length."""
    seats = [Computer(field[player], rng) for player in game.players]
    played = play_one(GAME, seats, rng, until_ms=LONGEST_MS)
    lead = played.round_winners.count(0) - played.round_winners.count(1)
    # The tie-break by the quicker answer is left out.
    return game.players[lead < 0] if lead else None, lead, min(played.ms, LONGEST_MS)


def play_cup(step: float, known: bool, rng: Random) -> Counter[str]:
    """Each player is `step` times as slow as the one before. Player 1 is the quickest."""
    # Assumed: the other figures lie between those of the two easiest animals.
    field = {
        player: Strength(2 * step ** (player - 1), 2_000, 35_000, slips=0.12, fractions=False)
        for player in rng.sample(range(1, PLAYERS + 1), PLAYERS)
    }
    entered = {player: (it if known else Speed()).slowness for player, it in field.items()}
    cup, found = Cup("far_apart", RULES), Counter[str]()
    while (cup := rounds.next_round(cup, Turnout(entered, entered))).stage != "over":
        lengths, is_final = [], cup.undecided[0].is_final
        for game in cup.undecided:
            winner, lead, ms = play_game(game, field, rng)
            cup = rounds.decide(cup, game, winner, lead)
            lengths.append(ms)
        lasted = max(lengths) + (SHORTEST_WAIT_MS if is_final else 1000 * form.BREAK_SECONDS)
        found["ms"] += lasted
        found["playing"] += 2 * sum(lengths)
        found["ms of rounds"] += 0 if is_final else lasted
        found["playing in rounds"] += 0 if is_final else 2 * sum(lengths)
    (division,) = cup.divisions
    found["final"], found["won"] = 1 in division.final.players, winners(division) == [1]
    return found


def final(cups: int) -> None:
    estimate = form.plan(PLAYERS, RULES).minutes
    print(f"{cups} cups of {PLAYERS} to a row. The organiser is told {estimate} minutes.")
    heading(
        "Each is slower by",
        "Speeds known",
        "Quickest reaches the final",
        "Quickest wins",
        "At no table, before the final",
        "With the final",
        "Minutes",
    )
    for step, known in ((1.1, True), (1.1, False), (1.03, True)):
        rng = Random(24)
        found = sum((play_cup(step, known, rng) for _ in range(cups)), Counter[str]())
        row(
            f"{step - 1:.0%}",
            "yes" if known else "no",
            f"{found['final'] / cups:.0%}",
            f"{found['won'] / cups:.0%}",
            f"{1 - found['playing in rounds'] / PLAYERS / found['ms of rounds']:.0%}",
            f"{1 - found['playing'] / PLAYERS / found['ms']:.0%}",
            f"{found['ms'] / cups / 60_000:.1f}",
        )


def pairing(cups: int) -> None:
    """With the table of results that it starts from. Ten rounds is the most, and the hardest."""
    heading("Players", "Rounds paired", "Mean ms", "p99", "Longest")
    for players in (6, 63, 64):
        rng, times = Random(24), []
        for _ in range(cups):
            cup = Cup("far_apart", CupRules(rounds=10))
            entered = {player: rng.uniform(1, 6) for player in range(1, players + 1)}
            while cup.stage != "over":
                began = time.thread_time()
                cup = rounds.next_round(cup, Turnout(entered, entered))
                times.append(1000 * (time.thread_time() - began))
                for game in cup.undecided:
                    cup = rounds.decide(cup, game, rng.choice(game.players), rng.randint(-3, 3))
        figures = mean(times), percentile(times, 99), max(times)
        row(players, f"{len(times):,}", *(f"{each:.1f}" for each in figures))


def main() -> None:
    parts = {"final": final, "pairing": pairing}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default both")
    parser.add_argument("--cups", type=int, default=200)
    asked = parser.parse_args()
    if not set(asked.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    for name in asked.parts or parts:
        parts[name](asked.cups)


if __name__ == "__main__":
    main()
