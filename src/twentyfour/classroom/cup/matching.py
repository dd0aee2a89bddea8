"""The most pairs that can be made at once, by Edmonds' blossom algorithm.

docs/programmers/cups.md says why this is not a library's.
"""

from collections.abc import Mapping, Sequence

# For each player, those whom they may meet.
Graph = Mapping[int, Sequence[int]]


def most_pairs(graph: Graph, players: Sequence[int]) -> int:
    among = set(players)
    mate: dict[int, int] = {}
    # Taking the first free partner leaves few for the slow search, and usually none.
    for player in players:
        if player not in mate:
            free = (each for each in graph[player] if each in among and each not in mate)
            if (partner := next(free, None)) is not None:
                mate[player], mate[partner] = partner, player
    for player in players:
        if player not in mate and len(players) - len(mate) > 1:
            _Search(graph, among, mate, player).run()
    return len(mate) // 2


class _Search:
    """Grows a tree of alternating paths from one unpaired player, until it reaches another."""

    def __init__(self, graph: Graph, among: set[int], mate: dict[int, int], root: int) -> None:
        self._graph, self._mate = graph, mate
        # An odd cycle, or blossom, counts as one player: its base.
        self._base = {player: player for player in among}
        self._parent: dict[int, int] = {}
        # Those an even number of steps from the root. It grows as it is read.
        self._outer = [root]

    def run(self) -> None:
        base, mate, parent = self._base, self._mate, self._parent
        for one in self._outer:
            for other in self._graph[one]:
                if other not in base or base[one] == base[other] or mate.get(one) == other:
                    continue
                if other in self._outer:
                    self._shrink(one, other)
                elif other not in parent:
                    parent[other] = one
                    if other not in mate:
                        self._swap_partners(other)
                        return
                    self._outer.append(mate[other])

    def _bases_to_root(self, player: int) -> list[int]:
        path = [self._base[player]]
        while path[-1] in self._mate:
            path.append(self._base[self._parent[self._mate[path[-1]]]])
        return path

    def _shrink(self, one: int, other: int) -> None:
        base, above = self._base, self._bases_to_root(one)
        stem = next(each for each in self._bases_to_root(other) if each in above)
        blossom = set()
        for player, across in ((one, other), (other, one)):
            while base[player] != stem:
                partner = self._mate[player]
                blossom |= {base[player], base[partner]}
                self._parent[player] = across
                player, across = self._parent[partner], partner
        for player in base:
            if base[player] in blossom:
                base[player] = stem
                if player not in self._outer:
                    self._outer.append(player)

    def _swap_partners(self, end: int | None) -> None:
        while end is not None:
            partner = self._parent[end]
            freed = self._mate.get(partner)
            self._mate[end], self._mate[partner] = partner, end
            end = freed
