"""Checking an answer away from a match, for the lesson, practice and the solver."""

from aiohttp import web
from msgspec import Struct

from twentyfour.arithmetic.answers.check import judge
from twentyfour.practice.attempts import FourCards
from twentyfour.server.long_work import off_the_loop
from twentyfour.server.messages import read_body, reply

routes = web.RouteTableDef()


class Written(Struct):
    cards: FourCards
    text: str


@routes.post("/page/check")
async def check_answer(request: web.Request) -> web.Response:
    return reply(await off_the_loop(request, _report, await read_body(request, Written)))


def _report(written: Written) -> dict[str, object]:
    judgement = judge(written.text, written.cards)
    return {
        "outcome": judgement.verdict.outcome,
        "message": judgement.message,
        "steps": [str(step) for step in judgement.verdict.steps],
        "unfinished": judgement.unfinished,
    }
