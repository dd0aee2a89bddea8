"""Judging what a pupil sends for one step of their work."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from twentyfour.arithmetic.answers.starting_over import judge_latest
from twentyfour.base.names import printable
from twentyfour.classroom.record import Miss
from twentyfour.classroom.work.dealing import idea_for
from twentyfour.classroom.work.progress import HandDone, Progress
from twentyfour.classroom.work.work import Work
from twentyfour.practice.attempts import AttemptOutcome
from twentyfour.practice.course.judging import AnswerText, PuzzleVerdict, judge_puzzle
from twentyfour.practice.course.steps import ALONE, HelpLevel, Puzzle, Quiz

# By the level of help. With every move shown, the hand was not found.
_OUTCOMES: tuple[AttemptOutcome, ...] = ("solved", "hinted", "hinted", "missed")


class WorkMove(Struct, frozen=True):
    step: Annotated[int, Meta(ge=0, le=1000)]
    # False if it only says how far they have got. A quiz's answer is its right picks, one a line.
    is_answer: bool
    text: AnswerText
    help: HelpLevel = ALONE
    ms: Annotated[int, Meta(ge=0, le=2**31 - 1)] = 0
    # They leave the hand unsolved. Only a check allows it.
    skips: bool = False


class Mark(NamedTuple):
    verdict: PuzzleVerdict | None = None
    slip: Miss | None = None


def mark(work: Work, step: Quiz | Puzzle, move: WorkMove) -> Mark:
    if move.skips or not move.is_answer:
        return Mark()
    if isinstance(step, Quiz):
        right = set(move.text.splitlines()) == {pick.label for pick in step.picks if pick.right}
        return Mark(PuzzleVerdict(right, False, "", []))
    verdict = judge_puzzle(idea_for(work, step.cards), step.cards, step.goal, move.text)
    if verdict.right or verdict.unfinished or not (step.last_step or work.kind == "check"):
        return Mark(verdict)
    text, judgement = judge_latest(move.text, step.cards)
    # What cannot be read is no slip of arithmetic.
    if judgement.verdict.outcome != "wrong":
        return Mark(verdict)
    return Mark(
        verdict, Miss(step.cards, judgement.reason, dict(judgement.values), printable(text))
    )


def after_move(
    work: Work, progress: Progress, step: Quiz | Puzzle, move: WorkMove, marked: Mark
) -> Progress:
    """A move for a step that is done changes nothing: the first right answer stands."""
    if move.step != progress.step:
        return progress
    is_check = work.kind == "check"
    progress = progress.with_effort(move.text, ALONE if is_check else move.help, move.ms)
    if is_check and move.skips and isinstance(step, Puzzle):
        return progress.after_step(HandDone(step.cards, "missed", progress.ms))
    if marked.slip:
        return progress.with_slip(marked.slip)
    if not (marked.verdict and marked.verdict.right):
        return progress
    if isinstance(step, Puzzle) and (step.last_step or is_check) and step.help == ALONE:
        return progress.after_step(HandDone(step.cards, _OUTCOMES[progress.help], progress.ms))
    return progress.after_step(None)
