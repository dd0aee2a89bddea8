"""Checking an answer away from a match, for the lesson, practice and the solver."""

from aiohttp import web
from msgspec import Struct

from twentyfour.arithmetic.answers.check import check, values_left
from twentyfour.practice.attempts import FourCards
from twentyfour.server.long_work import off_the_loop
from twentyfour.server.messages import read_body, reply

routes = web.RouteTableDef()


class Written(Struct):
    cards: FourCards
    text: str


@routes.post("/page/check")
async def check_answer(request: web.Request) -> web.Response:
    return reply(await off_the_loop(request, _judge, await read_body(request, Written)))


def _judge(written: Written) -> dict[str, object]:
    verdict = check(written.text, written.cards)
    left = None if verdict.outcome == "correct" else values_left(written.text, written.cards)
    return {
        "outcome": verdict.outcome,
        "message": verdict.message,
        "steps": [str(step) for step in verdict.steps],
        "unfinished": len(left or ()) > 1,
    }
