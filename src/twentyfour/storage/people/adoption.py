"""Giving players the seats that a browser took when games had no players."""

from collections.abc import Sequence
from typing import NamedTuple

from twentyfour.game.state import State
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import players, seats, summaries


class Claim(NamedTuple):
    """A device has shown the token for these seats of a match, which stands in this state."""

    seats: Sequence[int]
    state: State
    device: bytes
    # Who gets a seat that has no name. With none, the device's first player.
    player: int | None
    # Version 1 left it to the browser to remember when a match was last played.
    played_at: int
    now: int


def adopt(db: Connection, match: int, claim: Claim) -> None:
    """A seat with no player goes to the device's player of the same name, made if need be."""
    seated = seats.seated(db, match)
    # Named seats first, or whoever is playing might take the other seat from the one they sat in.
    for seat in sorted(claim.seats, key=lambda seat: not claim.state.names[seat]):
        if seated[seat] is None and (found := _namesake(db, claim, seat)) not in seated:
            seated = seated.with_seat(seat, found)
            # Or a newly made opponent would seem to have played last, and be greeted.
            players.mark_used(db, found, claim.now)
    seats.note(db, match, claim.state, seated)
    query = "SELECT 1 FROM standings WHERE match = ? AND standing IS NOT NULL"
    if not db.execute(query, (match,)).fetchone():
        summaries.note_standing(db, match, claim.played_at, claim.state)


def _namesake(db: Connection, claim: Claim, seat: int) -> int:
    device, name = claim.device, claim.state.names[seat]
    if not name:
        return players.require_or_first(db, device, claim.player, claim.now)
    # As in a new game, whoever has practised with no name takes that of the first seat. Their
    # streak would otherwise stay behind, with a player whom nobody recognises.
    playing = claim.player or next((each.number for each in players.held(db, device)), None)
    return players.named(db, device, name, playing if seat == claim.seats[0] else None, claim.now)
