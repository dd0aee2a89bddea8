"""Plays simulated people against each other through the real match, on a made-up clock."""

from dataclasses import dataclass, field
from random import Random

from twentyfour.game import rules
from twentyfour.game.commands import Command, Ready, Working
from twentyfour.game.computer.levels import Skill
from twentyfour.game.computer.player import Computer
from twentyfour.game.events import Event, Judged, Swapped
from twentyfour.game.fold import replay
from twentyfour.game.live.match import Match
from twentyfour.game.options import Options

# Assumed, not measured: several times slower than a practised player, erratic and slow to write.
CHILD = Skill(5.0, 3_500, 45_000, slips=0.15, fractions=False, spread=0.7)
BOTH_SEATS = (0, 1)


@dataclass
class Game:
    winner: int = 0
    ms: int = 0
    round_winners: list[int] = field(default_factory=list)
    # By round: seat 0's head start in seconds, or seat 1's as a negative number.
    leads: list[int] = field(default_factory=list)
    misses: int = 0
    swaps: int = 0


class SameScreen:
    allowance_ms = 0


class Table:
    """One game. Any move that the rules refuse stops the simulation."""

    def __init__(self, options: Options, players: tuple[Computer, Computer], rng: Random) -> None:
        self._match = Match(replay(rules.open_match(options, (), rng)), rng, 0)
        self._players = players
        self._game = Game()
        self._now = self._dealt_at = self._written_at = 0

    def play(self) -> Game:
        match = self._match
        match.arrive(BOTH_SEATS, SameScreen(), 0)
        match.handle(Ready(), BOTH_SEATS, 0)
        while match.state.winner is None:
            self._store(self._next_events())
        self._game.winner, self._game.ms = match.state.winner, self._now
        return self._game

    def _next_events(self) -> list[Event]:
        due, move = self._match.due(), min(self._moves(), default=None)
        if move is None or (due is not None and due < move[0]):
            assert due is not None
            self._now = due
            return self._match.expire(due)
        self._now, seat, command = move
        if isinstance(command, Working):
            self._written_at = self._now
        return self._match.handle(command, (seat,), self._now)

    def _moves(self) -> list[tuple[int, int, Command]]:
        since = self._written_at if self._match.state.phase == "answering" else self._dealt_at
        return [
            (since + move.after_ms, seat, move.command)
            for seat, player in enumerate(self._players)
            if (move := player.next_move(self._match.view(seat, self._now)))
        ]

    def _store(self, events: list[Event]) -> None:
        if not events:
            return
        before, game = self._match.state, self._game
        self._match.apply(events, self._now)
        self._written_at = self._now
        if self._match.state.deal != before.deal:
            self._dealt_at = self._now
        game.swaps += isinstance(events[0], Swapped)
        if isinstance(judged := events[0], Judged):
            game.round_winners.append(1 - judged.loser)
            game.leads.append(before.handicap.head_start[0] - before.handicap.head_start[1])
            game.misses += judged.outcome != "correct"


def play(
    options: Options, first: Skill, second: Skill, rounds: int, kind: type[Computer] = Computer
) -> list[Game]:
    """Whole games, each a new match, until there are this many rounds. `kind` plays seat 0."""
    rng, games = Random(24), []
    while rounds > 0:
        games.append(Table(options, (kind(first, rng), Computer(second, rng)), rng).play())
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
