"""How quick a player is, going by recent rounds.

A round times only its slapper, and not even them if a head start held them back. Of the other
it may say "slower than this". So each possible slowness is weighed by how well it explains all
that was seen, and the estimate is their weighted mean.
"""

from collections.abc import Callable, Iterator, Sequence
from math import exp, log
from statistics import NormalDist, fmean

from twentyfour.game.computer.ideas import practised_ms
from twentyfour.game.computer.levels import SPREAD
from twentyfour.game.state import PastRound

# Everything here is a logarithm of a multiple of a practised player's time.
LUCK = NormalDist(0, SPREAD)
_PEOPLE = NormalDist(log(4), 1.3)  # assumed, and wide, so that the first rounds count for much
_CANDIDATES = [tenths / 10 for tenths in range(-12, 34, 2)]

# Anyone can be called away or see it at once, so no single round rules a candidate out.
_FLUKE = 0.02
# A slap this soon after a head start ends was waiting for it.
_HELD_BACK_MS = 1_000


def slowness(recent: Sequence[PastRound], seat: int) -> float:
    """This seat's time to find an answer, as a multiple of a practised player's."""
    weights = [_PEOPLE.pdf(candidate) for candidate in _CANDIDATES]
    for time, likelihood in _clues(recent, seat):
        for place, candidate in enumerate(_CANDIDATES):
            weights[place] *= _FLUKE + likelihood(time - candidate)
    return exp(fmean(_CANDIDATES, weights))


def _clues(
    recent: Sequence[PastRound], seat: int
) -> Iterator[tuple[float, Callable[[float], float]]]:
    """Each slap's time, and whether the seat had its answer at, by or only after that time."""
    for past in recent:
        hand_ms, slap_ms = practised_ms(past.hand), max(1, past.slap.reaction_ms)
        wait_ms = past.handicap.wait_ms(seat)
        held_back = wait_ms > 0 and slap_ms < wait_ms + _HELD_BACK_MS
        if hand_ms is None:
            continue
        if past.slap.seat == past.winner == seat:
            yield log(slap_ms / hand_ms), LUCK.cdf if held_back else LUCK.pdf
        # Another's miss says little of this seat, and must not count toward helping it.
        elif past.winner != seat and (past.slap.seat == seat or not held_back):
            yield log(slap_ms / hand_ms), _later


def _later(luck: float) -> float:
    return 1 - LUCK.cdf(luck)
