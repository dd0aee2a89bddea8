"""Who slapped first: the quicker hand, not the quicker connection.

A front end times the reaction itself, from the frame that showed the cards. The host sees a
longer time, from sending the cards to hearing the slap. The difference should be one round trip,
so a claim is believed only as far as the link's own round trips explain it.
"""

from collections.abc import Sequence

LARGEST_ALLOWANCE_MS = 500
# Covers drawing the cards, and a trip slower than any that was sampled.
SLACK_MS = 50


def allowance(round_trips_ms: Sequence[int]) -> int:
    """How much of a slap's delay may be put down to the link."""
    return min(LARGEST_ALLOWANCE_MS, max(round_trips_ms, default=0) + SLACK_MS)


def believe(claimed_ms: int, elapsed_ms: int, allowance_ms: int) -> int:
    return min(elapsed_ms, max(claimed_ms, elapsed_ms - allowance_ms))
