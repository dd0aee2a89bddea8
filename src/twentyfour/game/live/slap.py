"""Who slapped first: the quicker hand, not the quicker connection.

A front end times the reaction itself, from the frame that showed the cards. The host sees a
longer time, from sending the cards to hearing the slap. The difference should be one round trip,
so a claim is believed only as far as the link's own round trips explain it.

Nor does a slap win against a seat that could not be heard, so the other link is probed at each.
"""

from collections.abc import Sequence
from random import Random

from twentyfour.game import rules
from twentyfour.game.events import Event, Paused, Slapped, SlappedSecond
from twentyfour.game.live.clocks import PROMPT_MS, Timekeeper
from twentyfour.game.live.presence import Presence
from twentyfour.game.seats import other
from twentyfour.game.state import State

LARGEST_ALLOWANCE_MS = 500
# Covers drawing the cards, and a trip slower than any that was sampled.
SLACK_MS = 50
# A link that holds things up for longer than this is silent.
_LONGEST_STALL_MS = 2_000


def allowance(round_trips_ms: Sequence[int]) -> int:
    """How much of a slap's delay may be put down to the link."""
    return min(LARGEST_ALLOWANCE_MS, max(round_trips_ms, default=0) + SLACK_MS)


def believe(claimed_ms: int, elapsed_ms: int, allowance_ms: int) -> int:
    return min(elapsed_ms, max(claimed_ms, elapsed_ms - allowance_ms))


class SlapContest:
    """Decides a slap, holding it back while a quicker one may still be on its way."""

    def __init__(self, presence: Presence, clocks: Timekeeper, rng: Random) -> None:
        self._presence, self._clocks, self._rng = presence, clocks, rng
        # A slap that has been heard, and that wins at `closes_at` if no other is.
        self.leader: Slapped | None = None
        self._leaders_claim_ms = self._closes_at = 0
        # The leader's rival, until their link gives a sign of life.
        self._probed: int | None = None
        self._waits_until: int | None = None
        self._unheard = False
        # If the server stood still while these cards showed, it cannot check anyone's claim.
        self.trusts_claims = False

    @property
    def closes_at(self) -> int | None:
        """None while only the rival's link can settle it."""
        if self._unheard:
            return 0
        return self._closes_at if self._probed is None else self._waits_until

    def hear(self, state: State, seat: int, claimed_ms: int, now: int) -> list[Event]:
        """No events while the contest is open. Raises Refusal."""
        thinking, allowance_ms = self._clocks.thinking, self._presence.allowance_ms(seat)
        if state.phase == "answering":
            # The stopwatch stopped when the first slap was decided.
            elapsed_ms = thinking.read(now) + now - self._clocks.phase_began_at
            return rules.slap_second(state, seat, believe(claimed_ms, elapsed_ms, allowance_ms))
        if thinking.started_at is None or now < thinking.started_at:
            raise rules.wait_for_the_cards()
        slap = Slapped(seat, believe(claimed_ms, thinking.read(now), allowance_ms))
        rules.require_may_slap(state, seat, slap.reaction_ms)
        if self.leader:
            return self._between(state, self.leader, slap, claimed_ms)
        self._open(state, slap, now)
        if self._unheard and (rival := other(seat)) in self._presence.awaited:
            # Both were cut off by a restart, so the cards wait for the slower to reconnect.
            return [Paused(rival, True, thinking.read(now))]
        if self._closes_at <= now and self._probed is None and not self._unheard:
            return [slap]
        self.leader, self._leaders_claim_ms = slap, claimed_ms
        return []

    def settle_probe(self, seats: Sequence[int], heard: bool, now: int) -> None:
        if (rival := self._probed) is None or rival not in seats:
            return
        self._probed, self._unheard = None, not heard
        if heard and self.leader and self._has_stalled(rival):
            # The cards may have reached the rival that late, or their slap be just behind.
            late_ms = min(self._presence.delay_ms(rival), _LONGEST_STALL_MS)
            beatable_at = self._clocks.thinking.reaches(self.leader.reaction_ms + late_ms)
            self._closes_at = max(beatable_at, now) + SLACK_MS

    def close(self, state: State) -> list[Event]:
        """No other slap came in time."""
        assert self.leader
        if self._unheard or self._probed is not None:
            return self._cut_off(state, self.leader)
        return [self.leader]

    def clear(self) -> None:
        self.leader, self._probed = None, None
        self._unheard = self.trusts_claims = False

    def _open(self, state: State, slap: Slapped, now: int) -> None:
        presence, rival = self._presence, other(slap.seat)
        self._closes_at = now
        wait_ms = state.handicap.wait_ms(rival)
        if wait_ms and slap.reaction_ms <= wait_ms:
            return
        if rival in presence.left_at:
            self._unheard = True
        elif presence.is_remote_from(rival, slap.seat):
            if slap.reaction_ms:
                # Anything heard after this could not be believed quicker.
                beatable_ms = slap.reaction_ms + presence.allowance_ms(rival)
                self._closes_at = self._clocks.thinking.reaches(beatable_ms)
            if presence.probe(rival):
                self._probed = rival
                # With no redeals left the slap stands anyway. Wait briefly, to say why.
                self._waits_until = None if state.has_redeals(rival) else now + PROMPT_MS

    def _between(
        self, state: State, first: Slapped, second: Slapped, claimed_ms: int
    ) -> list[Event]:
        """The quicker of the two wins; a tie goes to the one heard first."""
        if second.seat == first.seat:
            raise rules.already_slapped()
        if self.trusts_claims and len(self._presence.humans) > 1:
            lead_ms = claimed_ms - self._leaders_claim_ms
            winner = first if lead_ms >= 0 else second
            close_call = abs(lead_ms) <= rules.CLOSE_CALL_MS
            return (
                [winner, SlappedSecond(winner.reaction_ms + abs(lead_ms))]
                if close_call
                else [winner]
            )
        earliest_ms = max(claimed_ms, state.handicap.wait_ms(second.seat))
        if earliest_ms < first.reaction_ms <= second.reaction_ms and self._has_stalled(second.seat):
            # It may have been the quicker, but a stall is easy to fake, so it does not win.
            return self._cut_off(state, first)
        quicker, slower = sorted((first, second), key=lambda slap: slap.reaction_ms)
        return [quicker, SlappedSecond(slower.reaction_ms)]

    def _cut_off(self, state: State, slap: Slapped) -> list[Event]:
        excused = self._presence.is_excused(other(slap.seat), self._clocks.phase_began_at)
        return rules.cut_off_slap(state, slap, excused, self._rng)

    def _has_stalled(self, seat: int) -> bool:
        return self._presence.delay_ms(seat) > self._presence.allowance_ms(seat)
