"""Which of a lesson's tables to close and which to open, going by who is here."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from twentyfour.classroom.lesson import Lesson, LessonTable
from twentyfour.classroom.pairing import (
    LONGEST_WAIT_MS,
    SHORTEST_WAIT_MS,
    Moment,
    Pairing,
    Waiting,
    moment_to_leave,
    pair,
)
from twentyfour.classroom.pupil import SchoolClass
from twentyfour.classroom.tables import GAME_MINUTES
from twentyfour.game.speed import Speed
from twentyfour.game.state import Phase
from twentyfour.game.view import View

# Long enough for a reload or a dropped link, and short enough to find the partner another.
GONE_AFTER_MS = 12_000
# When time is up the round in hand is finished, if that takes no longer than this.
LAST_ROUND_SECONDS = 45
# A game ends only when a round does. Once the game's time is up, its table is closed if nothing
# happens for this long.
LAST_HAND_MS = 60_000
# A pupil who never slaps or swaps has no rounds on record, so the desk goes by this time instead.
STUCK_AFTER_MS = 90_000
STUCK_ALONE_AFTER_MS = 180_000
# A pupil with no clock must not keep a partner waiting for ever. One who uses switches may need
# minutes, so each step that they write earns more time. Every clock is shorter than these.
LONGEST_STEP_MS = 120_000
LONGEST_ANSWER_MS = 300_000


class _Progress(NamedTuple):
    """Where a table's match stands. The times are in milliseconds of play."""

    match: str
    opened_at: int
    deal: int
    phase: Phase
    moved_at: int
    # The answer so far, and when it last changed. That time runs on after the lesson's is up.
    working: str
    wrote_at: int


def _writer(view: View) -> int | None:
    """The seat with an answer in hand, even one that the teacher has stopped."""
    in_hand = view.result is None and view.unheard is None and view.winner is None
    return view.slap.seat if view.slap and in_hand else None


class Seating:
    """None of this is stored: after a restart everyone has just arrived."""

    def __init__(self, playing: bool) -> None:
        # Each is by pupil, in milliseconds.
        self._heard_at: dict[int, int] = {}
        self._here_since: dict[int, int] = {}
        self._free_since: dict[int, int] = {}
        self._playing = playing
        # How long the games have been on, pauses left out, as of `_noted_at`.
        self._played_ms = 0
        self._noted_at: int | None = None
        # By table number.
        self._progress: dict[int, _Progress] = {}
        # By pupil at their own pace: the number of the hand that they are on, and since when.
        self._on_own_hand: dict[int, tuple[int, int]] = {}

    def note(self, heard_at: Mapping[int, int], playing: bool, now: int) -> None:
        """`heard_at` has the pupils who are connected. `playing` is whether the games are on."""
        if self._playing and self._noted_at is not None:
            self._played_ms += now - self._noted_at
        self._noted_at = now
        self._heard_at |= heard_at
        self._here_since = {pupil: self._here_since.get(pupil, now) for pupil in heard_at}
        if playing and not self._playing:
            # Whoever is here as the games start has waited long enough.
            self._here_since = dict.fromkeys(heard_at, now - LONGEST_WAIT_MS)
            self._free_since.clear()
        self._playing = playing

    def should_close(
        self, table: LessonTable, view: View | None, over_at: int | None, overtime: int, now: int
    ) -> bool:
        """`overtime` is the seconds since the lesson's time was up, or negative until then."""
        if view:
            self._note_progress(table, view, overtime)
        since = self._idle_since(table, view, over_at, overtime, now)
        if since is not None:
            self._free_since |= dict.fromkeys(table.pupils, since)
        return since is not None

    def pairings(
        self, lesson: Lesson, school_class: SchoolClass, speeds: Mapping[int, Speed], now: int
    ) -> list[Pairing]:
        """These may take pupils from games against the computer."""
        if not self._playing:
            return []
        seated = {pupil: table for table in lesson.tables for pupil in table.pupils}
        here = self._here_since.keys() - lesson.removed - school_class.at_own_pace
        # Two who are alone in the lesson have nobody else to meet.
        last_partners = lesson.last_partners if len(here) > 2 else {}
        waiting = []
        for pupil in sorted(here):
            speed, last = speeds.get(pupil, Speed()), last_partners.get(pupil)
            if pupil not in seated:
                since = self._here_since[pupil]
                waited = now - max(since, self._free_since.get(pupil, since))
                waiting.append(Waiting(pupil, speed, waited, last))
            elif moment := self._moment_to_leave(seated[pupil]):
                waiting.append(Waiting(pupil, speed, 0, last, moment))
        return pair(waiting, school_class.apart)

    def stuck(self, tables: Iterable[LessonTable]) -> set[int]:
        """The pupils who have been looking at one hand for a long time."""
        return {
            pupil
            for table in tables
            if (last := self._progress.get(table.number))
            and self._played_ms - last.moved_at >= STUCK_AFTER_MS
            and last.match == table.match
            and last.phase in ("thinking", "answering")
            for pupil in table.pupils
        }

    def stuck_alone(self, hands: Mapping[int, int]) -> set[int]:
        """`hands` has the number of the hand that each pupil at their own pace is on."""
        before, now = self._on_own_hand, self._played_ms
        self._on_own_hand = {
            pupil: before[pupil] if pupil in before and before[pupil][0] == hand else (hand, now)
            for pupil, hand in hands.items()
        }
        since = self._on_own_hand.items()
        return {pupil for pupil, (_, at) in since if now - at >= STUCK_ALONE_AFTER_MS}

    def _idle_since(
        self, table: LessonTable, view: View | None, over_at: int | None, overtime: int, now: int
    ) -> int | None:
        """When its pupils began to wait, if the table is done with."""
        if over_at is not None:
            return over_at if now - over_at >= SHORTEST_WAIT_MS else None
        # Whoever is here may finish an answer.
        writer = _writer(view) if view else None
        if writer is not None and not self._is_gone(table, writer):
            return now if self._answer_has_stalled(table, overtime) else None
        if overtime >= 0:
            in_hand = view and view.phase in ("thinking", "result") and not view.clocks.countdown
            return None if in_hand and overtime < LAST_ROUND_SECONDS else now
        if view and self._has_stalled(table):
            return now
        here = [pupil for pupil in table.pupils if pupil in self._here_since]
        if not self._playing or len(table.pupils) != 2 or len(here) != 1:
            return None
        left_at = min(self._heard_at.get(pupil, 0) for pupil in table.pupils)
        alone_since = max(left_at, self._here_since[here[0]])
        return alone_since if now - alone_since >= GONE_AFTER_MS else None

    def _note_progress(self, table: LessonTable, view: View, overtime: int) -> None:
        now, last = self._played_ms, self._progress.get(table.number)
        writing = view.working, self._with_overtime(overtime)
        if last is None or last.match != table.match:
            last = _Progress(table.match, now, view.deal, view.phase, now, *writing)
        elif (last.deal, last.phase) != (view.deal, view.phase):
            last = _Progress(table.match, last.opened_at, view.deal, view.phase, now, *writing)
        elif last.working != view.working:
            last = last._replace(working=view.working, wrote_at=writing[1])
        self._progress[table.number] = last

    def _with_overtime(self, overtime: int) -> int:
        return self._played_ms + max(0, overtime) * 1000

    def _has_stalled(self, table: LessonTable) -> bool:
        last = self._progress[table.number]
        waiting_since = max(last.opened_at + GAME_MINUTES * 60_000, last.moved_at)
        return self._played_ms - waiting_since >= LAST_HAND_MS

    def _answer_has_stalled(self, table: LessonTable, overtime: int) -> bool:
        # The computer does not mind waiting, so its table is left until the lesson's time is up.
        if table.level:
            return overtime * 1000 >= LONGEST_ANSWER_MS
        last, now = self._progress[table.number], self._with_overtime(overtime)
        return now - last.wrote_at >= LONGEST_STEP_MS or now - last.moved_at >= LONGEST_ANSWER_MS

    def _moment_to_leave(self, table: LessonTable) -> Moment | None:
        last = self._progress.get(table.number)
        if table.level and last and last.match == table.match:
            return moment_to_leave(last.phase, self._played_ms - last.moved_at)
        return None

    def _is_gone(self, table: LessonTable, seat: int) -> bool:
        return seat < len(table.pupils) and table.pupils[seat] not in self._here_since
