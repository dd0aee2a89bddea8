"""What a player's games add up to: against whom, and how fast."""

from msgspec import Struct

from twentyfour.game.computer.ideas import GLANCE_MS, USUAL_MS
from twentyfour.game.occupants import Level


class HeadToHead(Struct, frozen=True):
    """Games against one opponent."""

    # The computer's level. A person has a name and a face instead, both empty for all guests.
    level: Level | None
    name: str
    face: str
    won: int
    lost: int
    stars: int


class SpeedSpell(Struct, frozen=True):
    """A quarter of an hour of play. Only the page knows on which of the player's days it fell."""

    # Its start, in seconds since 1970.
    at: int
    # The player's time to the slap on a middling hand, as estimated at its end.
    ms: int
    rounds: int


def speed_spell(at: int, slowness: float, rounds: int) -> SpeedSpell:
    return SpeedSpell(at, round(GLANCE_MS + (USUAL_MS - GLANCE_MS) * slowness), rounds)
