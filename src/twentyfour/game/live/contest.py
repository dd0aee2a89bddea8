"""Deciding a slap, when a quicker one may still be on its way."""

from msgspec import Struct

from twentyfour.base.refusal import Refusal
from twentyfour.game import rules
from twentyfour.game.events import Event, Slapped, SlappedSecond
from twentyfour.game.live.clocks import Stopwatch
from twentyfour.game.live.presence import Seats
from twentyfour.game.live.slap import believe
from twentyfour.game.state import State


class Contest(Struct, frozen=True):
    """A slap that has been heard, and the time at which it wins if no other is."""

    first: Slapped
    closes_at: int

    def against(self, second: Slapped) -> list[Event]:
        """The quicker of the two wins; a tie goes to the one heard first."""
        if second.seat == self.first.seat:
            raise rules.already_slapped()
        quicker, slower = sorted((self.first, second), key=lambda slap: slap.reaction_ms)
        return [quicker, SlappedSecond(slower.reaction_ms)]


def hear_slap(
    state: State, seat: int, claimed_ms: int, seats: Seats, stopwatch: Stopwatch, now: int
) -> Slapped:
    """The slap as far as it can be believed. Raises Refusal if it came too soon."""
    if stopwatch.started_at is None or now < stopwatch.started_at:
        raise Refusal("out_of_turn", "Wait for the cards.")
    reaction_ms = believe(claimed_ms, stopwatch.read(now), seats.allowance_ms(seat))
    rules.require_may_slap(state, seat, reaction_ms)
    return Slapped(seat, reaction_ms)


def open_contest(
    state: State, slap: Slapped, seats: Seats, stopwatch: Stopwatch, now: int
) -> Contest | None:
    """None if the other player cannot have been quicker, so that there is no need to wait."""
    other = 1 - slap.seat
    barred = slap.reaction_ms <= state.handicap.wait_ms(other)
    if barred or not seats.is_remote_from(other, slap.seat):
        return None
    # Anything heard after this could not be believed quicker.
    closes_at = stopwatch.reaches(slap.reaction_ms + seats.allowance_ms(other))
    return Contest(slap, closes_at) if closes_at > now else None
