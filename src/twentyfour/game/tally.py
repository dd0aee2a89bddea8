"""How one player's game has gone, for its stars and its good moment."""

from msgspec import Struct
from msgspec.structs import replace


class Find(Struct, frozen=True, order=True):
    """A right answer."""

    reaction_ms: int
    hand: tuple[int, ...]


class Tally(Struct, frozen=True):
    # Rounds lost minus rounds won: now, and at the worst.
    behind: int = 0
    furthest_behind: int = 0
    # Right answers in a row: now, and at the best.
    run: int = 0
    longest_run: int = 0
    quickest: Find | None = None
    # Whether the player has had a hint or a head start in this game.
    helped: bool = False

    def after_round(self, won: bool, find: Find | None, had_head_start: bool) -> "Tally":
        behind = self.behind - 1 if won else self.behind + 1
        run = self.run + 1 if find else 0
        return replace(
            self,
            behind=behind,
            furthest_behind=max(behind, self.furthest_behind),
            run=run,
            longest_run=max(run, self.longest_run),
            quickest=min(filter(None, (self.quickest, find)), default=None),
            helped=self.helped or had_head_start,
        )
