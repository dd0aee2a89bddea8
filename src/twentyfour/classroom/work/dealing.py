"""The hands that each pupil is given, and the steps that their screen makes of them."""

from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest
from random import Random

from twentyfour.arithmetic.hand import TARGET, Hand
from twentyfour.arithmetic.ideas.hands import first_idea, plan_for
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.base.text import t
from twentyfour.classroom.growth.forms import next_form
from twentyfour.classroom.record import Record, missed_hand
from twentyfour.classroom.work.progress import HandDone, Share
from twentyfour.classroom.work.work import Work
from twentyfour.practice.course.choosing import hand_of, plain_plans
from twentyfour.practice.course.puzzles import whole_hand
from twentyfour.practice.course.steps import ALONE, Puzzle, Quiz
from twentyfour.practice.course.units import make_unit
from twentyfour.practice.idea_hands import hands_to_practise
from twentyfour.practice.worksheets import Question, question_for, worksheet_on

# For a pupil who has missed nothing yet.
_FIRST_IDEAS = IDEAS[:4]
_UNIT_ON_PAPER = 6


def hands_on_offer(idea: Idea | None, wanted: int) -> int:
    """Only ten hands need fractions."""
    return min(wanted, len(hands_to_practise(idea))) if idea else wanted


def deal(
    work: Work, records: Mapping[int, Record], earlier: Mapping[int, Sequence[HandDone]]
) -> list[Share]:
    """For each pupil in `records`. `earlier` has their latest hands of homework, oldest first."""
    if work.idea is None:
        dealt = {
            pupil: _to_try_again(work, record, earlier.get(pupil, ()))
            for pupil, record in records.items()
        }
        return [Share(pupil, hands, len(hands)) for pupil, hands in dealt.items()]
    hands = () if work.kind == "unit" else _of_idea(work.idea, work)
    steps = len(steps_of(work, hands))
    return [Share(pupil, hands, steps) for pupil in records]


def deal_check(work: Work, had: Mapping[int, Sequence[tuple[Hand, ...]]]) -> list[Share]:
    """For each pupil in `had`, which has the hands of their earlier checks, oldest first."""
    rng = Random(work.id)
    return [Share(pupil, next_form(forms, rng), work.hands) for pupil, forms in had.items()]


def steps_of(work: Work, hands: Sequence[Hand]) -> list[Quiz | Puzzle]:
    """The same each time, so that every device shows a pupil the same cards."""
    rng = Random(work.id)
    if work.kind == "unit" and work.idea:
        return make_unit(work.idea, "whole", rng).steps
    if work.kind == "check":
        return [_with_no_help(hand, rng) for hand in hands]
    plans = [plan_for(idea_for(work, hand), hand) for hand in hands]
    return [whole_hand(plan, ALONE, t("Make 24 on your own."), rng) for plan in plans if plan]


def on_paper(work: Work, hands: Sequence[Hand]) -> list[Question]:
    """A unit becomes hands of its idea, to go under a worked example."""
    if work.kind == "unit" and work.idea:
        return [*worksheet_on(work.idea, work.id, _UNIT_ON_PAPER, example=True).questions]
    return [question_for(idea_for(work, hand), work.id, hand) for hand in hands]


def idea_for(work: Work, cards: Hand) -> Idea:
    """The idea that help with this hand, and its printed answer, go by."""
    idea = work.idea or first_idea(tuple(sorted(cards)))
    assert idea
    return idea


def _with_no_help(hand: Hand, rng: Random) -> Puzzle:
    """Nothing in it, not even the order of its cards, tells of a way."""
    says = t("Make 24 on your own.")
    return Puzzle(
        tuple(rng.sample(hand, len(hand))), str(TARGET), (says, says, says, says), ALONE, []
    )


def _of_idea(idea: Idea, work: Work) -> tuple[Hand, ...]:
    sheet = worksheet_on(idea, work.id, work.hands, example=False)
    return tuple(tuple(sorted(question.cards)) for question in sheet.questions)


def _to_try_again(work: Work, record: Record, earlier: Sequence[HandDone]) -> tuple[Hand, ...]:
    """The latest misses that they have not since put right, made up with hands like them.

    A pupil's own practice is private, so only lessons and homework count.
    """
    outcomes = {tuple(sorted(each.cards)): each.outcome for each in earlier}
    in_lessons = [missed_hand(key)[0] for key in record.missed_hands]
    in_turn = chain.from_iterable(zip_longest(in_lessons, reversed(outcomes)))
    missed = [hand for hand in in_turn if hand and outcomes.get(hand) != "solved"]
    ideas = dict.fromkeys(idea_for(work, hand) for hand in missed[: work.hands])
    like = [hand for hand in _from_each(work, [*ideas]) if hand not in outcomes]
    chosen = dict.fromkeys([*missed, *like, *_from_each(work, _FIRST_IDEAS)])
    return tuple(chosen)[: work.hands]


def _from_each(work: Work, ideas: Sequence[Idea]) -> list[Hand]:
    rng = Random(work.id)
    piles = [rng.sample(plans, len(plans)) for plans in map(plain_plans, ideas)]
    return [hand_of(plan) for plan in chain.from_iterable(zip_longest(*piles)) if plan]
