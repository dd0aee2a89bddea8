"""Checking an answer away from a match, for the lesson, practice and the solver."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from twentyfour.arithmetic.checking import check, values_left
from twentyfour.server.long_work import off_the_loop
from twentyfour.server.messages import read_body, reply

# Only hands that the deck can deal, which bounds the work.
DeckHand = Annotated[list[Annotated[int, Meta(ge=1, le=13)]], Meta(min_length=4, max_length=4)]

routes = web.RouteTableDef()


class Attempt(Struct):
    cards: DeckHand
    text: str


@routes.post("/page/check")
async def check_answer(request: web.Request) -> web.Response:
    return reply(await off_the_loop(request, _judge, await read_body(request, Attempt)))


def _judge(attempt: Attempt) -> dict[str, object]:
    verdict = check(attempt.text, attempt.cards)
    left = None if verdict.outcome == "correct" else values_left(attempt.text, attempt.cards)
    return {
        "outcome": verdict.outcome,
        "message": verdict.message,
        "steps": [str(step) for step in verdict.steps],
        "unfinished": len(left or ()) > 1,
    }
