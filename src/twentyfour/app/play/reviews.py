"""The review of a game, for those who played it."""

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.game.review import Review


class ReviewRequest(Struct):
    token: str
    game: int | None = None


class ReviewReply(Struct):
    # Those that the token holds.
    seats: tuple[int, ...]
    # Whose each of those is, if it is a player's.
    players: list[int | None]
    review: Review


# A POST, to keep the token out of addresses, and so out of logs and browser history.
async def review_game(caller: Caller, match_id: str, request: ReviewRequest) -> ReviewReply:
    async with caller.long_turn():
        seats, review = await caller.host.review(match_id, request.token, request.game)
        seated = await caller.database.matches.players(match_id)
        return ReviewReply(seats, [seated[seat] for seat in seats], review)
