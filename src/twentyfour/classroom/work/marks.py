"""What the teacher is told of one piece of work."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from twentyfour.arithmetic.answers.reasons import in_words
from twentyfour.arithmetic.hand import Hand
from twentyfour.classroom.pupil import Pupil
from twentyfour.classroom.report import SlipMade
from twentyfour.classroom.work.progress import Progress, Share
from twentyfour.classroom.work.work import Work

WorkState = Literal["waiting", "begun", "done", "on_paper"]
_IN_ORDER: tuple[WorkState, ...] = ("waiting", "begun", "done", "on_paper")


class PupilMarks(Struct, frozen=True):
    id: int
    name: str
    face: str
    state: WorkState
    # Finished after its day, or still not finished.
    late: bool
    done_at: int | None
    step: int
    steps: int
    alone: int
    helped: list[Hand]
    slips: list[SlipMade]


def marks(
    work: Work, pupils: Sequence[Pupil], shares: Sequence[Share], now: int
) -> list[PupilMarks]:
    """Those who have not finished come first, and then those who had most help."""
    by_pupil = {share.pupil: share for share in shares}
    rows = [_of(work, each, by_pupil[each.id], now) for each in pupils if each.id in by_pupil]
    return sorted(rows, key=lambda row: (_IN_ORDER.index(row.state), -len(row.helped)))


def _of(work: Work, pupil: Pupil, share: Share, now: int) -> PupilMarks:
    progress = share.progress
    return PupilMarks(
        pupil.id,
        pupil.name,
        pupil.face,
        _state(share),
        # When she ticks it off says nothing of when it was done.
        not share.on_paper and work.is_late(share.done_at or now),
        share.done_at,
        progress.step,
        share.steps,
        progress.alone,
        [hand.cards for hand in progress.hands if hand.outcome != "solved"],
        [SlipMade(it.hand, it.text, in_words(it.reason, it.values)) for it in progress.slips],
    )


def _state(share: Share) -> WorkState:
    if share.done_at:
        return "on_paper" if share.on_paper else "done"
    return "waiting" if share.progress == Progress() else "begun"
