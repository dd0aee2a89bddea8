"""Hands and help for a player alone. Nothing here needs the database, so play outlasts it."""

from datetime import date
from fractions import Fraction
from random import Random
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from twentyfour.arithmetic.answers.check import judge
from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.solver.explain import Way
from twentyfour.arithmetic.solver.hints import hints, next_step
from twentyfour.arithmetic.solver.other_ways import other_ways
from twentyfour.arithmetic.solver.solve import solve
from twentyfour.practice.attempts import Attempt, FourCards, rating
from twentyfour.practice.daily import daily_hands
from twentyfour.practice.hand_list import read_hands
from twentyfour.practice.scheduler import HISTORY, Deal, next_deal, sprint_deals
from twentyfour.server.long_work import long_job, off_the_loop
from twentyfour.server.messages import Reply, read_body, reply

# No three cards make more than 13 × 13 × 13.
Ratio = tuple[Annotated[int, Meta(ge=-2197, le=2197)], Annotated[int, Meta(ge=1, le=2197)]]

routes = web.RouteTableDef()


class NextDealRequest(Struct):
    history: Annotated[list[Attempt], Meta(max_length=HISTORY)] = []
    tier: Tier | None = None


class HandListRequest(Struct):
    hands: str


class HandListReply(Struct):
    deals: list[Deal]
    impossible: list[Hand]


class DailyRequest(Struct):
    day: date


class HelpRequest(Struct):
    cards: FourCards
    text: str = ""


class NextStepRequest(Struct):
    values: Annotated[list[Ratio], Meta(min_length=2, max_length=3)]


class NextStepReply(Struct):
    step: str | None


@routes.post("/page/practice/next")
async def deal_next(request: web.Request) -> Reply[Deal]:
    asked = await read_body(request, NextDealRequest)
    pool = await off_the_loop(request, hands_by_tier)
    return reply(next_deal(asked.history, asked.tier, pool, Random()))


@routes.post("/page/practice/sprint")
async def deal_sprint(request: web.Request) -> Reply[list[Deal]]:
    return reply(sprint_deals(await off_the_loop(request, hands_by_tier), Random()))


@routes.post("/page/practice/list")
async def deal_list(request: web.Request) -> Reply[HandListReply]:
    asked = await read_body(request, HandListRequest)
    hands = await long_job(request, read_hands, asked.hands)
    deals = [Deal(cards, rating(cards).tier, "chosen") for cards in hands.playable]
    return reply(HandListReply(deals, hands.impossible))


@routes.post("/page/practice/daily")
async def deal_daily(request: web.Request) -> Reply[list[Deal]]:
    asked = await read_body(request, DailyRequest)
    hands = await off_the_loop(request, daily_hands, asked.day)
    return reply([Deal(cards, rating(cards).tier, "daily") for cards in hands])


@routes.post("/page/practice/hints")
async def give_hints(request: web.Request) -> Reply[tuple[str, ...]]:
    return reply(hints((await read_body(request, HelpRequest)).cards))


@routes.post("/page/practice/step")
async def give_next_step(request: web.Request) -> Reply[NextStepReply]:
    """The step is null when 24 is out of reach."""
    asked = await read_body(request, NextStepRequest)
    step = await off_the_loop(request, next_step, [Fraction(*each) for each in asked.values])
    return reply(NextStepReply(str(step) if step else None))


@routes.post("/page/practice/ways")
async def list_ways(request: web.Request) -> Reply[list[Way]]:
    """Every way but the one in the text, if that is a right answer."""
    asked = await read_body(request, HelpRequest)
    hand = tuple(sorted(asked.cards))
    tree = (await off_the_loop(request, judge, asked.text, hand)).tree
    ways = await off_the_loop(request, other_ways, tree) if tree else solve(hand)
    return reply([Way.of(way) for way in ways])
