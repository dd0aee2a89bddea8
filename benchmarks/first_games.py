"""Simulate the five-minute games that our screens offer: who wins, and how much of it is waiting.

python benchmarks/first_games.py [--games 200] [--seed 25] [--only frog|pairs|waiting]
"""

import argparse
from random import Random
from statistics import median, quantiles

from close_games import person
from simulation import CHILD, Game, heading, play_one, row, share_of_games

from twentyfour.game.commands import Slap
from twentyfour.game.computer.levels import LEVELS, Strength
from twentyfour.game.computer.player import Computer, Move
from twentyfour.game.occupants import ONE_SCREEN
from twentyfour.game.options import Options
from twentyfour.game.seats import other
from twentyfour.game.setup import presets
from twentyfour.game.speed import Speed
from twentyfour.game.view import View

PAIRS = {
    f"{slow} : {quick}": (person(slow), person(quick))
    for slow, quick in [(5, 1.7), (3, 1), (8, 2), (9, 3), (3, 2), (5, 4)]
} | {"The child : 1.7": (CHILD, person(1.7))}


class Unhurried(Computer):
    """Takes a little over a second to slap once its wait ends, as people do."""

    def next_move(self, view: View) -> Move | None:
        move = super().next_move(view)
        wait_ms = view.players[other(view.seat)].head_start * 1000
        if move and wait_ms and isinstance(move.command, Slap):
            after_ms = max(move.after_ms, wait_ms + 1_200)
            return Move(after_ms, Slap(view.deal, after_ms))
        return move


def against_the_computer(options: Options, player: Strength, games: int, rng: Random) -> list[Game]:
    return [play_one(options, [Computer(player, rng)], rng) for _ in range(games)]


def minutes(games: list[Game]) -> str:
    deciles = quantiles([game.ms / 60_000 for game in games], n=10)
    return ", ".join(f"{deciles[place]:.1f}" for place in (0, 4, 8))


def waiting(games: list[Game]) -> str:
    return f"{sum(game.waiting_ms for game in games) / sum(game.ms for game in games):.1%}"


def frog(count: int, seed: int) -> None:
    rng = Random(seed)
    heading("The child's slowness", "First games won", "Minutes: 10th, 50th, 90th percentile")
    options = presets.five_minutes("beginner")
    for slowness in (3, CHILD.slowness, 8):
        games = against_the_computer(options, CHILD._replace(slowness=slowness), count, rng)
        row(f"{slowness:g}", f"{share_of_games(games):.0%}", minutes(games))


def pairs(count: int, seed: int) -> None:
    heading("Slowness", "First games won", "Second games won", "Their first head start", "Waiting")
    options = presets.child_and_grown_up(ONE_SCREEN, child=0)
    for name, strengths in PAIRS.items():
        rng = Random(seed)
        first: list[Game] = []
        later: list[Game] = []
        for _ in range(count):
            speeds = Speed(), Speed()
            for played in (first, later):
                players = [Unhurried(strength, rng) for strength in strengths]
                played.append(play_one(options, players, rng, speeds))
                speeds = played[-1].speeds
        shares = (f"{share_of_games(games):.0%}" for games in (first, later))
        lead = median(game.leads[0] for game in later)
        row(name, *shares, f"{lead:.0f} s", waiting(first + later))


def waits(count: int, seed: int) -> None:
    rng = Random(seed)
    heading("Game", "Waiting")
    cases = [("The child against the beginner", presets.five_minutes("beginner"), CHILD)]
    cases += [
        (f"The {name} against its equal", presets.five_minutes(name), LEVELS[name])
        for name in LEVELS
    ]
    cases += [("Classic, the learner against its equal", presets.classic(), LEVELS["learner"])]
    for name, options, player in cases:
        # A classic game has about ten times the rounds.
        games = count // 5 + 1 if options.minutes else count // 50 + 1
        row(name, waiting(against_the_computer(options, player, games, rng)))


if __name__ == "__main__":
    tables = {"frog": frog, "pairs": pairs, "waiting": waits}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each figure")
    parser.add_argument("--seed", type=int, default=25, help="tuning used 1, 2 and 24")
    parser.add_argument("--only", choices=tables)
    arguments = parser.parse_args()
    for table in [arguments.only] if arguments.only else tables:
        tables[table](arguments.games, arguments.seed)
