"""A division's table of results, worked out from its games."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from twentyfour.classroom.cup.cup import CupGame, Division

# What can put one player above another, in the order in which they are tried.
Test = Literal["final", "wins", "opponents", "between", "lead"]
TESTS: tuple[Test, ...] = ("final", "wins", "opponents", "between", "lead")


class Score(NamedTuple):
    """The fields are `TESTS`, so a better score is a greater one."""

    # 2 for winning the final, and 1 for being in it.
    final: int
    wins: int
    # The wins of everyone whom they have met.
    opponents: int
    # When exactly two are level so far: games won against the other.
    between: int
    # Rounds won, less rounds lost.
    lead: int


class Place(NamedTuple):
    place: int
    player: int
    score: Score


def standings(division: Division) -> list[Place]:
    """Best first. Of those who share a place, the quicker is listed first."""
    games = [game for game in division.games if game.decided and not game.is_final]
    wins = Counter(game.winner for game in games)
    opponents: Counter[int] = Counter()
    lead: Counter[int] = Counter()
    for game in (each for each in games if len(each.players) == 2):
        one, other = game.players
        opponents.update({one: wins[other], other: wins[one]})
        lead.update({one: game.lead, other: -game.lead})
    by_speed = sorted(division.contenders, key=lambda each: each.slowness)
    final = division.final
    scores = {
        player: Score(_in_final(final, player), wins[player], opponents[player], 0, lead[player])
        for player in (each.player for each in by_speed if not each.out)
    }
    for _, group in groupby(sorted(scores, key=scores.__getitem__), lambda each: scores[each][:3]):
        if len(level := list(group)) == 2:
            for player in level:
                scores[player] = scores[player]._replace(between=_wins_among(games, level, player))
    places: list[Place] = []
    for player in sorted(scores, key=scores.__getitem__, reverse=True):
        shared = places and places[-1].score == scores[player]
        places.append(
            Place(places[-1].place if shared else len(places) + 1, player, scores[player])
        )
    return places


def deciding_test(one: Score, other: Score) -> Test | None:
    """None if they share a place."""
    return next((test for test, a, b in zip(TESTS, one, other, strict=True) if a != b), None)


def winners(division: Division) -> list[int]:
    """Nobody wins a cup without winning a game."""
    first = [each for each in standings(division) if each.place == 1]
    return [each.player for each in first if each.score.wins or each.score.final == 2]


def _in_final(final: CupGame | None, player: int) -> int:
    if final is None or player not in final.players:
        return 0
    return 2 if final.winner == player else 1


def _wins_among(games: Sequence[CupGame], two: Sequence[int], player: int) -> int:
    return sum(game.winner == player and set(game.players) == set(two) for game in games)
