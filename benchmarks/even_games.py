"""Simulate Make it even, and whole games of sums.

python benchmarks/even_games.py [--pairs 200] [--seed 28] [--only even|sums]
"""

import argparse
from collections import Counter
from random import Random
from statistics import fmean, median

from close_games import person
from first_games import PAIRS, Unhurried
from simulation import CHILD, STRANGERS, Game, heading, play_one, row, share_of_games

from twentyfour.game.computer.player import Computer
from twentyfour.game.gentle import lets_through
from twentyfour.game.occupants import ONE_SCREEN, against
from twentyfour.game.options import FEWEST_CARDS_EACH, Options, most_cards_each
from twentyfour.game.seats import both
from twentyfour.game.setup import presets

# After the game that a pair play as strangers.
LATER_GAMES = 4


def even(count: int, seed: int) -> None:
    heading("Slowness", "First games won", "Later games won", "Their first head start", "Minutes")
    options = presets.made_even(ONE_SCREEN)
    for name, strengths in PAIRS.items():
        rng = Random(f"{seed} {name}")
        first: list[Game] = []
        later: list[Game] = []
        for _ in range(count):
            speeds = STRANGERS
            for played in (first, *[later] * LATER_GAMES):
                players = [Unhurried(strength, rng) for strength in strengths]
                played.append(play_one(options, players, rng, speeds))
                speeds = played[-1].speeds
        shares = (f"{share_of_games(games):.1%}" for games in (first, later))
        lead, ms = median(game.leads[0] for game in later), fmean(game.ms for game in later)
        row(name, *shares, f"{lead:.0f} s", f"{ms / 60_000:.1f}")


def sums(count: int, seed: int) -> None:
    """Each game is played to its end, with no time limit."""
    heading("Deck", "Games", "Deals", "Not sums", "Hands seen", "Commonest", "Soonest repeat")
    rng = Random(seed)
    for face_cards in (False, True):
        lengths = range(FEWEST_CARDS_EACH, most_cards_each(face_cards) + 1, 2)
        games = []
        for cards_each in lengths:
            options = Options(
                against("beginner"), cards_each, face_cards, "sums", pace=both("relaxed")
            )
            players = [CHILD, person(2)] * (count // 100 + 1)
            games += [play_one(options, [Computer(each, rng)], rng) for each in players]
        dealt = Counter(hand for game in games for hand in game.hands)
        row(
            "With face cards" if face_cards else "Ace to 10",
            len(games),
            dealt.total(),
            sum(times for hand, times in dealt.items() if not lets_through("sums", hand)),
            len(dealt),
            f"{max(dealt.values()) / dealt.total():.1%}",
            f"{min(gap for game in games for gap in _gaps(game))} deals later",
        )


def _gaps(game: Game) -> list[int]:
    """How many deals after its last time each repeated hand came."""
    last, gaps = {}, []
    for at, hand in enumerate(game.hands):
        if hand in last:
            gaps.append(at - last[hand])
        last[hand] = at
    return gaps


if __name__ == "__main__":
    tables = {"even": even, "sums": sums}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=200, help="for each figure")
    parser.add_argument("--seed", type=int, default=29, help="tuning used 1, 2 and 26 to 28")
    parser.add_argument("--only", choices=tables)
    arguments = parser.parse_args()
    for table in [arguments.only] if arguments.only else tables:
        tables[table](arguments.pairs, arguments.seed)
