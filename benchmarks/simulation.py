"""Plays simulated people against each other through the real match, on a made-up clock."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from random import Random

from driver import Driver
from msgspec.structs import replace

from twentyfour.base.refusal import Refusal
from twentyfour.game.commands import Command, Ready
from twentyfour.game.computer.levels import Strength
from twentyfour.game.computer.player import Computer
from twentyfour.game.events import Dealt, Event, Judged, Swapped
from twentyfour.game.fold import fold, replay
from twentyfour.game.handicap.estimate import updated
from twentyfour.game.options import Options
from twentyfour.game.seats import other
from twentyfour.game.speed import Speed
from twentyfour.game.state import Phase

# Assumed, not measured: several times slower than a practised player, erratic and slow to write.
CHILD = Strength(5.0, 3_500, 45_000, slips=0.15, fractions=False, spread=0.7)

Speeds = tuple[Speed, Speed]
STRANGERS = Speed(), Speed()


@dataclass
class Game:
    winner: int = 0
    ms: int = 0
    # In results and countdowns.
    waiting_ms: int = 0
    # As they would be remembered afterwards.
    speeds: Speeds = STRANGERS
    round_winners: list[int] = field(default_factory=list)
    # By round: seat 0's head start in seconds, or seat 1's as a negative number.
    leads: list[int] = field(default_factory=list)
    # Each deal's values, in rising order.
    hands: list[tuple[int, ...]] = field(default_factory=list)
    misses: int = 0
    swaps: int = 0
    # When each began.
    phases: list[tuple[int, Phase]] = field(default_factory=list)


def play_one(
    options: Options,
    players: Sequence[Computer],
    rng: Random,
    speeds: Speeds = STRANGERS,
    until_ms: float = inf,
) -> Game:
    """With one player, the match's own computer is the other. Nobody skips a result or takes a
    hint, and any illegal move stops the simulation. A game that is left at `until_ms`
    counts only the rounds finished by then."""
    driver, moved_at, waiting_ms = Driver(options, rng, speeds=speeds), 0, 0
    driver.send(0, Ready())
    phases: list[tuple[int, Phase]] = []
    logged = 0
    while driver.now <= until_ms:
        logged = len(driver.log)
        if not phases or phases[-1][1] != driver.state.phase:
            phases.append((driver.now, driver.state.phase))
        if driver.state.winner is not None:
            break
        began_at, waiting = driver.now, driver.state.phase in ("waiting", "result")
        due = driver.match.due()
        move = None if waiting else min(_moves(driver, players, moved_at), default=None)
        if move is None or (due is not None and due < move[0]):
            driver.wait_for_next()
        else:
            moved_at, seat, command = move
            driver.now = moved_at
            try:
                driver.send(seat, replace(command, seat=seat))
            except Refusal as refusal:
                if refusal.code != "missed":
                    raise
                # A slow pace lets a slip be mended, but these players never do.
                driver.give_up(seat)
        waiting_ms += (driver.now - began_at) * waiting
    game = Game(driver.state.winner or 0, driver.now, waiting_ms, speeds, phases=phases)
    _read_log(game, driver.log[:logged])
    return game


def _read_log(game: Game, log: Sequence[Event]) -> None:
    state = replay(log[:1])
    for event in log[1:]:
        game.swaps += isinstance(event, Swapped)
        if isinstance(event, Judged):
            past = state.past_round(other(event.loser))
            game.round_winners.append(past.winner)
            game.leads.append(past.handicap.lead)
            game.misses += event.outcome != "correct"
            game.speeds = updated(game.speeds[0], past, 0), updated(game.speeds[1], past, 1)
        state = fold(state, event)
        if isinstance(event, Dealt):
            game.hands.append(state.layout.hand)


def _moves(
    driver: Driver, players: Sequence[Computer], moved_at: int
) -> Iterator[tuple[int, int, Command]]:
    """When each seat means to do what."""
    for seat, player in enumerate(players):
        view = driver.view(seat)
        if move := player.next_move(view):
            since = moved_at if view.phase == "answering" else driver.now - view.elapsed_ms
            yield since + move.after_ms, seat, move.command


def play(
    options: Options,
    first: Strength,
    second: Strength,
    rounds: int,
    kind: type[Computer] = Computer,
) -> list[Game]:
    """Whole games, each a new match, until there are this many rounds. `kind` plays seat 0."""
    rng, games = Random(24), []
    while rounds > 0:
        games.append(play_one(options, (kind(first, rng), Computer(second, rng)), rng))
        rounds -= len(games[-1].round_winners)
    return games


def share_of_rounds(games: list[Game]) -> float:
    """Won by seat 0."""
    winners = [winner for game in games for winner in game.round_winners]
    return winners.count(0) / len(winners)


def share_of_games(games: list[Game]) -> float:
    """Won by seat 0."""
    return sum(game.winner == 0 for game in games) / len(games)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")
