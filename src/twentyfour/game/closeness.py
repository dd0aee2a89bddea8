"""Keep it close: the head start for the next round."""

from collections.abc import Sequence
from statistics import median_low

from twentyfour.game.options import LONGEST_HEAD_START, Handicap
from twentyfour.game.state import PastRound

ROUNDS_REMEMBERED = 8


def next_handicap(recent: Sequence[PastRound], chosen: Handicap) -> Handicap:
    """Goes by the latest rounds, oldest first, and by what the players chose at the start."""
    lead = sum(1 if past.winner == 1 else -1 for past in recent)
    usual_ms = median_low(past.slap.reaction_ms for past in recent)
    seconds = min(LONGEST_HEAD_START, abs(lead) * usual_ms // 2_000)
    return Handicap(chosen.pace, (seconds, 0) if lead > 0 else (0, seconds))
