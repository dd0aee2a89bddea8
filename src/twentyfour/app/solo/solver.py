"""Checking an answer away from a match, and listing every solution of a hand."""

from msgspec import Struct

from twentyfour.app.caller import Caller
from twentyfour.arithmetic.answers.starting_over import judge_latest
from twentyfour.arithmetic.answers.verdicts import Outcome
from twentyfour.arithmetic.solver.explain import Explanation, explain
from twentyfour.game.mending import still_to_use
from twentyfour.practice.attempts import FourCards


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


async def check_answer(caller: Caller, request: CheckRequest) -> CheckReply:
    text, judgement = await caller.short_job(judge_latest, request.text, request.cards)
    verdict = judgement.verdict
    steps = [str(step) for step in verdict.steps]
    unfinished = len(still_to_use(judgement, request.cards)) > 1
    return CheckReply(verdict.outcome, judgement.message, steps, unfinished, text)


class SolveRequest(Struct):
    cards: FourCards


async def solve_hand(caller: Caller, request: SolveRequest) -> Explanation:
    return explain(tuple(sorted(request.cards)))
