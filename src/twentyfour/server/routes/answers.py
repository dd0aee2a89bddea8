"""Checking an answer away from a match, for the lesson, practice and the solver."""

from aiohttp import web
from msgspec import Struct

from twentyfour.arithmetic.answers.starting_over import judge_latest
from twentyfour.arithmetic.answers.verdicts import Outcome
from twentyfour.game.mending import still_to_use
from twentyfour.practice.attempts import FourCards
from twentyfour.server.long_work import off_the_loop
from twentyfour.server.messages import Reply, read_body, reply

routes = web.RouteTableDef()


class CheckRequest(Struct):
    cards: FourCards
    text: str


class CheckReply(Struct):
    outcome: Outcome
    message: str
    steps: list[str]
    unfinished: bool
    # What was judged: all that was sent, or a whole new answer at its end.
    text: str


@routes.post("/page/check")
async def check_answer(request: web.Request) -> Reply[CheckReply]:
    asked = await read_body(request, CheckRequest)
    text, judgement = await off_the_loop(request, judge_latest, asked.text, asked.cards)
    verdict = judgement.verdict
    steps = [str(step) for step in verdict.steps]
    unfinished = len(still_to_use(judgement, asked.cards)) > 1
    return reply(CheckReply(verdict.outcome, judgement.message, steps, unfinished, text))
