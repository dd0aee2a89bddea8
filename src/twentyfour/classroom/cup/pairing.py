"""Who meets whom in a cup's next round."""

from collections.abc import Container, Iterator, Sequence

from twentyfour.classroom.cup.cup import CupGame
from twentyfour.classroom.cup.form import MOST_FOR_ALL_PLAY_ALL
from twentyfour.classroom.cup.matching import Graph, most_pairs

# Whoever meets this has the bye. No player has its number.
_BYE = 0

Pair = tuple[int, ...]


def pair_round(
    ranked: Sequence[int],
    games: Sequence[CupGame],
    rounds_left: int,
    apart: Container[tuple[int, int]] = (),
) -> list[Pair]:
    """Each meets the nearest in `ranked` who leaves the fewest repeats. One alone has the bye.

    Empty if there is no new game to play, or if someone would need a second bye.
    """
    met = {frozenset((*game.players, _BYE)[:2]) for game in games}
    # The bye chooses first, and from the bottom.
    players = [_BYE, *ranked] if len(ranked) % 2 else list(ranked)
    allowed = {
        one: [
            other
            for other in (players[::-1] if one == _BYE else players)
            if other != one and (min(one, other), max(one, other)) not in apart
        ]
        for one in players
    }
    new = {
        one: [other for other in others if frozenset((one, other)) not in met]
        for one, others in allowed.items()
    }
    if _BYE in new and not new[_BYE]:
        return []
    pairs = _looking_ahead(new, players, rounds_left) or _nearest(new, players)
    if all(_BYE in pair for pair in pairs):
        return []
    paired = {player for pair in pairs for player in pair}
    pairs += _nearest(allowed, [player for player in players if player not in paired])
    games_first = sorted(pairs, key=lambda pair: (_BYE in pair, players.index(pair[0])))
    return [tuple(player for player in pair if player != _BYE) for pair in games_first]


def _nearest(graph: Graph, players: Sequence[int]) -> list[Pair]:
    """As many pairs as there can be. Earlier players have the first choice."""
    pairs: list[Pair] = []
    waiting, wanted = list(players), most_pairs(graph, players)
    while len(pairs) < wanted:
        one, *waiting = waiting
        for other in (each for each in graph[one] if each in waiting):
            rest = [each for each in waiting if each != other]
            if len(pairs) + 1 + most_pairs(graph, rest) == wanted:
                pairs.append((one, other))
                waiting = rest
                break
    return pairs


def _looking_ahead(graph: Graph, players: Sequence[int], rounds_left: int) -> list[Pair]:
    """In a small field, a round with no repeat can still force one later. This avoids that."""
    if len(players) > MOST_FOR_ALL_PLAY_ALL:
        return []
    return max(
        _whole_rounds(graph, players),
        key=lambda pairs: _rounds_possible(_without(graph, pairs), players, rounds_left - 1),
        default=[],
    )


def _rounds_possible(graph: Graph, players: Sequence[int], most: int) -> int:
    best = 0
    for pairs in _whole_rounds(graph, players):
        if best >= most:
            break
        best = max(best, 1 + _rounds_possible(_without(graph, pairs), players, most - 1))
    return best


def _whole_rounds(graph: Graph, players: Sequence[int]) -> Iterator[list[Pair]]:
    if not players:
        yield []
        return
    one, *waiting = players
    for other in (each for each in graph[one] if each in waiting):
        for rest in _whole_rounds(graph, [each for each in waiting if each != other]):
            yield [(one, other), *rest]


def _without(graph: Graph, pairs: Sequence[Pair]) -> Graph:
    mate = {one: other for pair in pairs for one, other in (pair, pair[::-1])}
    return {one: [each for each in others if each != mate[one]] for one, others in graph.items()}
