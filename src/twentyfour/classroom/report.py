"""What the teacher is told of her pupils: who needs her first, and with what."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from twentyfour.arithmetic.answers.reasons import in_words
from twentyfour.arithmetic.ideas.idea import IDEAS
from twentyfour.arithmetic.ideas.words import NAMES
from twentyfour.base.text import Text, t, tn
from twentyfour.classroom.advice import IdeaToTeach, idea_to_teach
from twentyfour.classroom.pupil import Pupil
from twentyfour.classroom.record import Record, missed_hand
from twentyfour.classroom.work.progress import HomeworkTotals
from twentyfour.practice.idea_scores import gives_trouble

# A share of fewer answers than this says little.
ENOUGH_ANSWERS = 5
_MISSES_IN_A_ROW = 3
_UNFINISHED = 3
_SHOWN = 3
_ROUNDS_UNANSWERED = 6
_SLIPS_LISTED = 6

# What a record counts hands under. Lessons from before there were ideas keep their own two groups.
GROUPS: dict[str, Text] = {
    **{str(idea): name for idea, name in NAMES.items()},
    "earlier-products": t("Products (earlier lessons)"),
    "earlier-division": t("Division (earlier lessons)"),
}
_SLIPS = {
    "false_step": t("A step worked out wrongly"),
    "wrong_total": t("An answer that does not make 24"),
    "left_over": t("A card or a result left out"),
    "used_again": t("A card used twice"),
    "not_a_card": t("A number that is not on the table"),
    "division_by_zero": t("Dividing by zero"),
}


class Need(NamedTuple):
    # Higher comes first.
    urgency: float
    why: str | None


class Accuracy(Struct, frozen=True):
    """Of the answers given. A round lost to a quicker partner is not among them."""

    right: int
    answers: int
    # Too few answers to judge by.
    thin: bool


class GroupAccuracy(Struct, frozen=True):
    # One of `GROUPS`.
    group: str
    name: str
    accuracy: Accuracy


class SlipMade(Struct, frozen=True):
    cards: tuple[int, ...]
    # What the pupil wrote.
    text: str
    why: str


class PupilReport(Struct, frozen=True):
    id: int
    name: str
    face: str
    need: str | None
    lessons: int
    rounds: int
    won: int
    # Rounds that a quicker partner took.
    beaten: int
    # Slaps that ended with no answer to judge. They are no mistakes.
    timed_out: int
    gave_up: int
    accuracy: Accuracy
    # The median time to the slap of a right answer.
    usual_seconds: int | None
    # In teaching order, and only those with an answer.
    ideas: list[GroupAccuracy]
    # The earliest idea that gives trouble.
    to_work_on: GroupAccuracy | None
    # The latest first.
    slips: list[SlipMade]
    # Only in a report of all lessons.
    homework: HomeworkTotals | None = None


class CommonSlip(Struct, frozen=True):
    what: str
    pupils: int


class ClassReport(Struct, frozen=True):
    # Whoever needs her most is first, and those who were not there are last.
    pupils: list[PupilReport]
    common_slips: list[CommonSlip]
    # All of them, the most missed first. Each has a solution.
    missed_hands: list[tuple[int, ...]]
    to_teach: IdeaToTeach | None


def report(pupils: Sequence[Pupil], records: Mapping[int, Record]) -> ClassReport:
    theirs = [(pupil, records.get(pupil.id) or Record()) for pupil in pupils]
    theirs.sort(key=lambda each: (not each[1].lessons, -need(each[1]).urgency))
    slips = Counter(slip for _, record in theirs for slip in record.slips)
    # A Counter is slower over a year's hands.
    hands: dict[str, int] = defaultdict(int)
    for _, record in theirs:
        for key, count in record.missed_hands.items():
            hands[key] += count
    return ClassReport(
        [pupil_report(pupil, record) for pupil, record in theirs],
        [CommonSlip(_slip_words(slip), count) for slip, count in slips.most_common(_SLIPS_LISTED)],
        [missed_hand(key)[0] for key in sorted(hands, key=hands.__getitem__, reverse=True)],
        idea_to_teach(record for _, record in theirs if record.lessons),
    )


def pupil_report(pupil: Pupil, record: Record) -> PupilReport:
    ideas = _by_idea(record)
    return PupilReport(
        pupil.id,
        pupil.name,
        pupil.face,
        need(record).why,
        record.lessons,
        record.rounds,
        record.won,
        record.count("beaten"),
        record.count("timed_out"),
        record.count("gave_up"),
        _accuracy(record.count("solved"), record.count("missed")),
        record.usual_seconds,
        ideas,
        next(filter(_needs_work, ideas), None),
        [
            SlipMade(miss.hand, miss.text, in_words(miss.reason, miss.values))
            for miss in reversed(record.misses)
        ],
    )


def need(record: Record) -> Need:
    right, wrong = record.count("solved"), record.count("missed")
    # Count some extra right answers, so that a single slip does not put a pupil first.
    doubt = wrong / (right + wrong + ENOUGH_ANSWERS)
    if (run := record.misses_in_a_row) >= _MISSES_IN_A_ROW:
        return Need(3 + doubt, tn("{count} miss in a row", "{count} misses in a row", run))
    if right + wrong >= ENOUGH_ANSWERS and wrong > right:
        why = t("Answers right: {right} of {answers}", right=right, answers=right + wrong)
        return Need(2 + doubt, why)
    if (shown := record.count("shown")) >= _SHOWN and shown > right:
        why = t("Shown the way: {count} of {hands}", count=shown, hands=record.rounds)
        return Need(2 + doubt, why)
    slaps = right + wrong + record.unfinished
    if record.unfinished >= _UNFINISHED and record.unfinished * 2 > slaps:
        why = t("Slaps with no answer: {count} of {slaps}", count=record.unfinished, slaps=slaps)
        return Need(1.5 + doubt / 2, why)
    if (run := record.rounds_unanswered) >= _ROUNDS_UNANSWERED:
        why = tn("No slap in the last {count} round", "No slap in the last {count} rounds", run)
        return Need(1 + doubt / 2, why)
    return Need(doubt, None)


def _by_idea(record: Record) -> list[GroupAccuracy]:
    right, wrong = Counter(record.solved_ideas), Counter(record.missed_ideas)
    return [
        GroupAccuracy(group, name, _accuracy(right[group], wrong[group]))
        for group, name in GROUPS.items()
        if right[group] or wrong[group]
    ]


def _needs_work(each: GroupAccuracy) -> bool:
    right, answers = each.accuracy.right, each.accuracy.answers
    return each.group in IDEAS and gives_trouble(answers - right, answers)


def _accuracy(right: int, wrong: int) -> Accuracy:
    return Accuracy(right, right + wrong, thin=right + wrong < ENOUGH_ANSWERS)


def _slip_words(slip: str) -> Text:
    match slip.split("|"):
        case [_, working, claim]:
            return t("{working} taken for {claim}", working=working, claim=claim)
    return _SLIPS.get(slip) or t("Another kind of slip")
