"""Simulate "keep it close" in games with no time limit, each between strangers.

python benchmarks/close_games.py [--rounds 1500]
"""

import argparse
from statistics import fmean, median

from simulation import CHILD, heading, play, row, share_of_games, share_of_rounds

from twentyfour.game.computer.levels import Strength
from twentyfour.game.occupants import ONE_SCREEN
from twentyfour.game.options import LONGEST_HEAD_START, Options


def person(slowness: float) -> Strength:
    """Slower players are given more patience, and nobody is assumed to make more slips."""
    patience_ms = round(15_000 + 6_000 * slowness)
    return Strength(slowness, 1_500, patience_ms, slips=0.05, fractions=True)


def options(cards_each: int = 6, **others: object) -> Options:
    return Options(ONE_SCREEN, cards_each, keep_close=True, **others)


CASES = [
    *((f"{3 * n:g} against {n:g}", person(3 * n), person(n), options()) for n in (1, 2, 3)),
    ("3 against 1, 20 cards each", person(3), person(1), options(20)),
    ("9 against 3, easy hands only", person(9), person(3), options(gentle="easy")),
    ("The child against 1.7", CHILD, person(1.7), options()),
    ("3 against 2", person(3), person(2), options()),
    ("2 against 2, 20 cards each", person(2), person(2), options(20)),
]


def main(rounds: int) -> None:
    heading(
        "Slowness",
        "Rounds won without",
        "Rounds won",
        "Games won",
        "Median head start, either way",
        "Rounds a game: mean, longest",
        "Minutes a game",
    )
    for name, slower, quicker, chosen in CASES:
        plain = Options(ONE_SCREEN, gentle=chosen.gentle)
        without = play(plain, slower, quicker, rounds)
        games = play(chosen, slower, quicker, rounds)
        lengths = [len(game.round_winners) for game in games]
        row(
            name,
            f"{share_of_rounds(without):.0%}",
            f"{share_of_rounds(games):.0%}",
            f"{share_of_games(games):.0%} of {len(games)}",
            f"{median(abs(lead) for game in games for lead in game.leads):.0f} s",
            f"{fmean(lengths):.0f}, {max(lengths)}",
            f"{fmean(game.ms for game in games) / 60_000:.0f}",
        )

    heading("Slowness", "Rounds won with the longest head start throughout")
    longest = Options(ONE_SCREEN, head_start=(LONGEST_HEAD_START, 0))
    for n in (2, 3):
        games = play(longest, person(3 * n), person(n), rounds)
        row(f"{3 * n} against {n}", f"{share_of_rounds(games):.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1500, help="for each figure")
    main(parser.parse_args().rounds)
