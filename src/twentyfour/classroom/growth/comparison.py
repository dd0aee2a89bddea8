"""Two checks side by side, for each pupil and for the class."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from twentyfour.base.text import Text, t
from twentyfour.classroom.growth.change import (
    Change,
    Sitting,
    classes_change,
    pupils_change,
    seconds_a_hand,
)
from twentyfour.classroom.pupil import Pupil
from twentyfour.classroom.work.progress import Share

CHANGES: dict[Change, Text] = {
    "better": t("Improved"),
    "worse": t("Fell back"),
    "too_small": t("Too small to tell"),
}


class CheckSet(Struct, frozen=True):
    id: str
    due: date
    pupils: int
    done: int


class CheckScore(Struct, frozen=True):
    # For a class, the mean to one decimal place.
    solved: float
    seconds: int


class Compared(Struct, frozen=True):
    """A score is None if that check was not finished, and then there is no change either."""

    before: CheckScore | None
    after: CheckScore | None
    change: Change | None
    says: str | None


class PupilGrowth(Struct, frozen=True):
    id: int
    name: str
    face: str
    compared: Compared


class Growth(Struct, frozen=True):
    # All of them, oldest first, and then the two that are compared.
    checks: list[CheckSet]
    before: CheckSet | None
    after: CheckSet | None
    # In the roster's order.
    pupils: list[PupilGrowth]
    # Of those who finished every check that is compared, so that absence is not taken for change.
    whole_class: Compared
    counted: int


def to_compare(
    checks: Sequence[CheckSet], wanted: Sequence[str]
) -> tuple[CheckSet | None, CheckSet | None]:
    """The earlier first. Unless others are wanted, the first and last that anyone has finished."""
    chosen = [it for it in checks if it.id in wanted] or [it for it in checks if it.done]
    return chosen[0] if chosen else None, chosen[-1] if len(chosen) > 1 else None


def compare(
    pupils: Sequence[Pupil],
    checks: list[CheckSet],
    pair: tuple[CheckSet | None, CheckSet | None],
    shares: Sequence[Sequence[Share]],
) -> Growth:
    """`shares` has those of each of the pair."""
    before, after = (
        {it.pupil: Sitting(it.progress.hands) for it in each if it.done_at} for each in shares
    )
    rows = [
        PupilGrowth(it.id, it.name, it.face, _of_pupil(before.get(it.id), after.get(it.id)))
        for it in pupils
    ]
    pairs = [(before[pupil], after[pupil]) for pupil in before if pupil in after]
    firsts = [first for first, _ in pairs] if pair[1] else [*before.values()]
    whole_class = _compared(firsts, [second for _, second in pairs], classes_change(pairs))
    return Growth(checks, *pair, rows, whole_class, len(firsts))


def _of_pupil(before: Sitting | None, after: Sitting | None) -> Compared:
    change = pupils_change(before, after) if before and after else None
    return _compared([before] if before else [], [after] if after else [], change)


def _compared(before: list[Sitting], after: list[Sitting], change: Change | None) -> Compared:
    return Compared(_score(before), _score(after), change, CHANGES[change] if change else None)


def _score(sittings: list[Sitting]) -> CheckScore | None:
    if not sittings:
        return None
    solved = sum(each.solved for each in sittings) / len(sittings)
    return CheckScore(round(solved, 1), seconds_a_hand(sittings))
