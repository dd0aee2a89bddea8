"""One hand together with a projector alone. There is no class, so nothing is stored."""

from random import Random

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.classroom.together import Together, chosen_hand, dealt_hand
from twentyfour.game.gentle import Gentle


class TogetherRequest(Struct):
    # As the teacher typed them, or empty for a deal.
    cards: str = ""
    hardest: Gentle | None = None


class CalledOutRequest(Struct):
    cards: str
    text: str


class CalledOutReply(Struct):
    # A place in the hand's `ways`.
    way: int


async def deal_together(caller: Caller, request: TogetherRequest) -> Together:
    if request.cards.strip():
        return await caller.short_job(chosen_hand, request.cards)
    return await caller.short_job(dealt_hand, request.hardest, Random())


async def check_called_out(caller: Caller, request: CalledOutRequest) -> CalledOutReply:
    hand = await caller.short_job(chosen_hand, request.cards)
    return CalledOutReply(await caller.short_job(hand.way_of, request.text))
