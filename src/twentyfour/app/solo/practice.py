"""Hands, help and checking for a player alone. They work even while the database does not."""

from datetime import date
from fractions import Fraction
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.caller import Caller
from twentyfour.arithmetic.answers.check import judge
from twentyfour.arithmetic.answers.starting_over import judge_latest
from twentyfour.arithmetic.answers.verdicts import Outcome
from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.hints import Ladder, hints, next_step
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.arithmetic.ideas.shapes import idea_of
from twentyfour.arithmetic.solver.explain import Explanation, Way, explain
from twentyfour.arithmetic.solver.other_ways import other_ways
from twentyfour.arithmetic.solver.solve import solve
from twentyfour.game.mending import still_to_use
from twentyfour.practice.attempts import Attempt, FourCards, rating
from twentyfour.practice.daily import daily_hands
from twentyfour.practice.hand_list import read_hands
from twentyfour.practice.idea_hands import hands_to_practise
from twentyfour.practice.scheduler import HISTORY, Deal, next_deal, next_deal_among, sprint_deals

# No three cards make more than 13 × 13 × 13.
Ratio = tuple[Annotated[int, Meta(ge=-2197, le=2197)], Annotated[int, Meta(ge=1, le=2197)]]


class NextDealRequest(Struct):
    history: Annotated[list[Attempt], Meta(max_length=HISTORY)] = []
    tier: Tier | None = None
    # With an idea, the tier does not count.
    idea: Idea | None = None


class HandListRequest(Struct):
    hands: str


class HandListReply(Struct):
    deals: list[Deal]
    impossible: list[Hand]


class DailyRequest(Struct):
    day: date


class HandRequest(Struct):
    cards: FourCards
    text: str = ""


class CheckReply(Struct):
    outcome: Outcome
    message: str
    steps: list[str]
    unfinished: bool
    # What was judged: all that was sent, or a whole new answer at its end.
    text: str
    # Of a right answer.
    idea: Idea | None


class LadderRequest(Struct, kw_only=True):
    cards: FourCards
    prefer: Annotated[list[Idea], Meta(max_length=len(IDEAS))] = []


class NextStepRequest(LadderRequest, kw_only=True):
    values: Annotated[list[Ratio], Meta(min_length=2, max_length=3)]


class NextStepReply(Struct):
    step: str | None


async def deal_next(caller: Caller, request: NextDealRequest) -> Deal:
    if request.idea:
        hands = await caller.short_job(hands_to_practise, request.idea)
        return next_deal_among(request.history, hands, Random())
    pool = await caller.short_job(hands_by_tier)
    return next_deal(request.history, request.tier, pool, Random())


async def deal_sprint(caller: Caller) -> list[Deal]:
    return sprint_deals(await caller.short_job(hands_by_tier), Random())


async def deal_list(caller: Caller, request: HandListRequest) -> HandListReply:
    hands = await caller.long_job(read_hands, request.hands)
    deals = [Deal(cards, rating(cards).tier, "chosen") for cards in hands.playable]
    return HandListReply(deals, hands.impossible)


async def deal_daily(caller: Caller, request: DailyRequest) -> list[Deal]:
    hands = await caller.short_job(daily_hands, request.day)
    return [Deal(cards, rating(cards).tier, "daily") for cards in hands]


async def give_hints(caller: Caller, request: LadderRequest) -> Ladder | None:
    return await caller.short_job(hints, request.cards, request.prefer)


async def give_next_step(caller: Caller, request: NextStepRequest) -> NextStepReply:
    """The step is null when 24 is out of reach."""
    values = [Fraction(*each) for each in request.values]
    step = await caller.short_job(next_step, values, request.cards, request.prefer)
    return NextStepReply(str(step) if step else None)


async def list_ways(caller: Caller, request: HandRequest) -> list[Way]:
    """Every way but the one in the text, if that is a right answer."""
    hand = tuple(sorted(request.cards))
    tree = (await caller.short_job(judge, request.text, hand)).tree
    ways = await caller.short_job(other_ways, tree) if tree else solve(hand)
    return [Way.of(way) for way in ways]


async def check_answer(caller: Caller, request: HandRequest) -> CheckReply:
    text, judgement = await caller.short_job(judge_latest, request.text, request.cards)
    verdict = judgement.verdict
    steps = [str(step) for step in verdict.steps]
    unfinished = len(still_to_use(judgement, request.cards)) > 1
    idea = idea_of(judgement.tree) if judgement.tree else None
    return CheckReply(verdict.outcome, judgement.message, steps, unfinished, text, idea)


async def solve_hand(caller: Caller, request: HandRequest) -> Explanation:
    return explain(tuple(sorted(request.cards)))
