"""Simulate the computer's levels: against each other, and against a child.

python benchmarks/levels.py [--rounds 4000]
"""

import argparse
from itertools import pairwise
from random import Random
from statistics import median

from simulation import CHILD, heading, play, row, share_of_games, share_of_rounds

from twentyfour.game.cards import deck, values
from twentyfour.game.computer.ideas import first_idea
from twentyfour.game.computer.levels import LEVELS, Strength
from twentyfour.game.occupants import ONE_SCREEN
from twentyfour.game.options import Options
from twentyfour.game.seats import both

FULL_GAME = Options(ONE_SCREEN)


def alone(strength: Strength, hands: list[tuple[int, ...]]) -> tuple[str, str]:
    """Left to itself: its median time to slap, and how often its patience runs out first."""
    rng = Random(24)
    ideas = [first_idea(hand, strength, rng) for hand in hands]
    times = [idea.after_ms for idea in ideas if idea and idea.after_ms <= strength.patience_ms]
    return f"{median(times) / 1000:.1f} s", f"{1 - len(times) / len(hands):.0%}"


def main(rounds: int) -> None:
    rng = Random(24)
    deals = [values(rng.sample(deck(face_cards=False), 4)) for _ in range(rounds)]
    heading("Level", "Slaps after", "Stuck", "Slaps 1 1 4 6 after", "Stuck on 1 3 4 6")
    for level, strength in LEVELS.items():
        easy, hard = alone(strength, [(1, 1, 4, 6)] * 1000), alone(strength, [(1, 3, 4, 6)] * 1000)
        row(level, *alone(strength, deals), easy[0], hard[1])

    heading("Level", "Against", "Rounds won", "Full games won", "Seconds a round")
    for (lower, weaker), (higher, stronger) in pairwise(LEVELS.items()):
        games = play(FULL_GAME, stronger, weaker, rounds)
        seconds = sum(g.ms for g in games) / sum(len(g.round_winners) for g in games) / 1000
        shares = f"{share_of_rounds(games):.0%}", f"{share_of_games(games):.0%}"
        row(higher, lower, *shares, f"{seconds:.0f}")

    heading("Child's slowness", "Rounds won against the beginner")
    relaxed = Options(ONE_SCREEN, pace=both("relaxed"))
    for slowness in (3.0, CHILD.slowness, 8.0):
        games = play(relaxed, CHILD._replace(slowness=slowness), LEVELS["beginner"], rounds)
        row(f"{slowness:g}", f"{share_of_rounds(games):.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4000, help="for each figure")
    main(parser.parse_args().rounds)
