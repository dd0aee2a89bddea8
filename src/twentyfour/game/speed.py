"""How quick a player is: all that is remembered of it from game to game."""

from msgspec import Struct

# With less doubt than this, a speed says more than a guess would.
_KNOWN = 0.7
# People get quicker, so an estimate is never so sure that it stops following them.
LEAST_DOUBT = 0.15


class Speed(Struct, frozen=True):
    """The defaults are a stranger's: assumed, and wide, so that the first rounds count for much."""

    # Time to find an answer, as a multiple of a practised player's.
    slowness: float = 4.0
    # The standard deviation of its logarithm.
    doubt: float = 1.3

    @property
    def is_known(self) -> bool:
        return self.doubt < _KNOWN


def known_speed(slowness: float) -> Speed:
    return Speed(slowness, LEAST_DOUBT)
