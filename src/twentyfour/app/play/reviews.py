"""The review of a game, for those who played it."""

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.app.play.seating import Admitted, admit
from twentyfour.game.events import Event
from twentyfour.game.review import Review, review
from twentyfour.game.seats import BySeat
from twentyfour.game.wording import names_for
from twentyfour.storage import match_log
from twentyfour.storage.connection import Connection
from twentyfour.storage.errors import DamagedMatch


class ReviewRequest(Struct):
    token: str
    game: int | None = None


class ReviewReply(Struct):
    # Those that the token holds.
    seats: tuple[int, ...]
    # Whose each of those is, if it is a player's.
    players: list[int | None]
    # What the review calls each player.
    called: BySeat[str]
    review: Review


# A POST, to keep the token out of addresses, and so out of logs and browser history.
async def review_game(caller: Caller, match_id: str, request: ReviewRequest) -> ReviewReply:
    async with caller.long_turn():
        with caller.host.logging_damage():
            (_, seats, players), log = await caller.database.read_long(_read, match_id, request)
            try:
                told: Review = await caller.run_job(review, log, request.game)
            except (ValueError, AssertionError, LookupError) as error:
                raise DamagedMatch from error
    called = names_for(seats[0], told.occupants, told.names)
    return ReviewReply(seats, [players[seat] for seat in seats], called, told)


def _read(db: Connection, match_id: str, request: ReviewRequest) -> tuple[Admitted, list[Event]]:
    admitted = admit(db, match_id, request.token)
    entries = match_log.as_named_now(db, admitted.match.number)
    return admitted, [event for entry in entries for event in entry]
