"""Hands and help for a player alone. Nothing here needs the database, so play outlasts it."""

from datetime import date
from fractions import Fraction
from random import Random
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from twentyfour.arithmetic.answers.check import check
from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.solver.hints import hints
from twentyfour.arithmetic.solver.next_step import next_step
from twentyfour.arithmetic.solver.other_ways import other_ways
from twentyfour.arithmetic.solver.solve import solve
from twentyfour.practice.attempts import Attempt, FourCards, rating
from twentyfour.practice.daily import daily_hands
from twentyfour.practice.hand_list import read_hands
from twentyfour.practice.scheduler import HISTORY, Deal, next_deal, sprint_deals
from twentyfour.server.long_work import off_the_loop
from twentyfour.server.messages import read_body, reply

# No three cards make more than 13 × 13 × 13.
Ratio = tuple[Annotated[int, Meta(ge=-2197, le=2197)], Annotated[int, Meta(ge=1, le=2197)]]

routes = web.RouteTableDef()


class Learner(Struct):
    history: Annotated[list[Attempt], Meta(max_length=HISTORY)] = []
    tier: Tier | None = None


class Listed(Struct):
    hands: str


class Dated(Struct):
    day: date


class PracticeHand(Struct):
    cards: FourCards
    text: str = ""


class HalfMade(Struct):
    values: Annotated[list[Ratio], Meta(min_length=2, max_length=3)]


@routes.post("/page/practice/next")
async def deal_next(request: web.Request) -> web.Response:
    learner = await read_body(request, Learner)
    pool = await off_the_loop(request, hands_by_tier)
    return reply(next_deal(learner.history, learner.tier, pool, Random()))


@routes.post("/page/practice/sprint")
async def deal_sprint(request: web.Request) -> web.Response:
    return reply(sprint_deals(await off_the_loop(request, hands_by_tier), Random()))


@routes.post("/page/practice/list")
async def deal_list(request: web.Request) -> web.Response:
    hands = await off_the_loop(request, read_hands, (await read_body(request, Listed)).hands)
    deals = [Deal(cards, rating(cards).tier, "chosen") for cards in hands.playable]
    return reply({"deals": deals, "impossible": hands.impossible})


@routes.post("/page/practice/daily")
async def deal_daily(request: web.Request) -> web.Response:
    hands = await off_the_loop(request, daily_hands, (await read_body(request, Dated)).day)
    return reply([Deal(cards, rating(cards).tier, "daily") for cards in hands])


@routes.post("/page/practice/hints")
async def give_hints(request: web.Request) -> web.Response:
    return reply(hints((await read_body(request, PracticeHand)).cards))


@routes.post("/page/practice/step")
async def give_next_step(request: web.Request) -> web.Response:
    """The step is null when 24 is out of reach."""
    half_made = await read_body(request, HalfMade)
    step = await off_the_loop(request, next_step, [Fraction(*each) for each in half_made.values])
    return reply({"step": str(step) if step else None})


@routes.post("/page/practice/ways")
async def list_ways(request: web.Request) -> web.Response:
    """Every way but the one in the text, if that is a right answer."""
    dealt = await read_body(request, PracticeHand)
    hand = tuple(sorted(dealt.cards))
    verdict = await off_the_loop(request, check, dealt.text, hand)
    if verdict.outcome == "correct":
        ways = await off_the_loop(request, other_ways, hand, verdict.steps)
    else:
        ways = solve(hand)
    return reply([{"text": str(way), "steps": list(map(str, way.steps))} for way in ways])
