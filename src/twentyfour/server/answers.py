"""Checking an answer away from a match, for the lesson, practice and the solver."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from twentyfour.arithmetic.checking import check, values_left
from twentyfour.server.messages import read_body, reply

# Only hands that the deck can deal: their work is small enough to do between two live actions.
DeckHand = Annotated[list[Annotated[int, Meta(ge=1, le=13)]], Meta(min_length=4, max_length=4)]

routes = web.RouteTableDef()


class Attempt(Struct):
    cards: DeckHand
    text: str


@routes.post("/page/check")
async def check_answer(request: web.Request) -> web.Response:
    attempt = await read_body(request, Attempt)
    verdict = check(attempt.text, attempt.cards)
    left = None if verdict.outcome == "correct" else values_left(attempt.text, attempt.cards)
    return reply(
        {
            "outcome": verdict.outcome,
            "message": verdict.message,
            "steps": [str(step) for step in verdict.steps],
            "unfinished": len(left or ()) > 1,
        }
    )
