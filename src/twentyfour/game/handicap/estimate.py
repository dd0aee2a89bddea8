"""What a round tells of a player's speed.

A round gives the time of the slapper only, and not even that if a head start made them wait. Of
the other player it shows only that they were slower. So each possible slowness is weighed by
how well it explains the round, and the new speed is their weighted mean and spread.
"""

from collections.abc import Callable
from math import exp, hypot, log, sqrt
from operator import mul
from statistics import NormalDist

from twentyfour.game.computer.ideas import GLANCE_MS, practised_ms
from twentyfour.game.computer.levels import SPREAD
from twentyfour.game.speed import LEAST_DOUBT, Speed
from twentyfour.game.state import PastRound

# Everything here is a logarithm of a multiple of a practised player's time.
LUCK = NormalDist(0, SPREAD)
# The slownesses to weigh: the present estimate, plus these multiples of its doubt.
_OFFSETS = [thirds / 3 for thirds in range(-12, 13)]
_SQUARES = [offset**2 for offset in _OFFSETS]
_BELIEFS = [NormalDist().pdf(offset) for offset in _OFFSETS]
_ALL_BELIEFS = sum(_BELIEFS)

# Anyone can be called away or see it at once, so no single round rules a slowness out.
_FLUKE = 0.02
# The doubt that a round adds if it is too slow to be anything but a fluke. Without it, a child
# under whose name a grown-up once played would be held to the quick pace for good.
_SHAKEN = 0.3
# How long, on average, someone who has an answer ready takes to slap once their wait ends. Assumed.
_USUAL_DELAY_MS = 2_000
# A slap within the first glance counts as this much thought.
_LEAST_THOUGHT_MS = 300
# Anything quicker than this is a slap made before thinking, and says no more than "very quick".
_LEAST_SLOWNESS = 0.4


def updated(speed: Speed, past: PastRound, seat: int) -> Speed:
    """The speed of the player in this seat, once this round is taken into account."""
    hand_ms, likelihood = practised_ms(past.hand), _likelihood(past, seat)
    # A time that a hint shortened says nothing of the player's own.
    if hand_ms is None or likelihood is None or past.hinted:
        return speed
    shown = _thought_ms(past.slap.reaction_ms) / (hand_ms - GLANCE_MS)
    luck, doubt = log(max(_LEAST_SLOWNESS, shown) / speed.slowness), speed.doubt
    weights = [
        belief * (_FLUKE + likelihood(luck - offset * doubt))
        for belief, offset in zip(_BELIEFS, _OFFSETS, strict=True)
    ]
    # Plain sums, since a server does this for both players of every round.
    total = sum(weights)
    shift = sum(map(mul, weights, _OFFSETS)) / total
    spread = sqrt(sum(map(mul, weights, _SQUARES)) / total - shift**2)
    surprise = _FLUKE * _ALL_BELIEFS / total if luck > 0 else 0
    new_doubt = hypot(spread * doubt, surprise * _SHAKEN)
    return Speed(speed.slowness * exp(shift * doubt), max(LEAST_DOUBT, new_doubt))


def _likelihood(past: PastRound, seat: int) -> Callable[[float], float] | None:
    """How likely it is that the seat found its answer at the slap, or would have after it."""
    solved = past.slap.seat == past.winner == seat
    # A round won by the other player's miss says nothing of this seat's speed.
    if past.winner == seat and not solved:
        return None
    wait_ms, slap_ms = past.handicap.wait_ms(seat), past.slap.reaction_ms
    if not wait_ms:
        return LUCK.pdf if solved else _later
    if slap_ms < wait_ms:
        return None
    # After a wait, they were either thinking until now, or ready in time but slow to move.
    # The second gets less likely as the seconds pass.
    unmoved = exp((wait_ms - slap_ms) / _USUAL_DELAY_MS)
    since_wait = log(_thought_ms(slap_ms) / _thought_ms(wait_ms))
    if not solved:
        return lambda luck: _later(luck) + LUCK.cdf(luck - since_wait) * unmoved
    # Like `LUCK.pdf`, a density over the logarithm of the time.
    moving = unmoved * _thought_ms(slap_ms) / _USUAL_DELAY_MS
    return lambda luck: LUCK.pdf(luck) + LUCK.cdf(luck - since_wait) * moving


def _thought_ms(reaction_ms: int) -> int:
    return max(_LEAST_THOUGHT_MS, reaction_ms - GLANCE_MS)


def _later(luck: float) -> float:
    return 1 - LUCK.cdf(luck)
