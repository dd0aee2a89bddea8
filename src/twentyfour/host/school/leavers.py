"""Who was signed in as a lesson ended, so that one whose link was down still gets a farewell.

It is kept in memory alone, and not for long, since devices are shared.
"""

from collections.abc import Mapping

from twentyfour.host.clock import Clock

FAREWELL_MS = 10 * 60_000


class Leavers:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # By lesson: until when, and its pupils by sign-in.
        self._kept: dict[str, tuple[int, dict[str, int]]] = {}

    def keep(self, lesson_id: str, sign_ins: Mapping[int, str]) -> None:
        pupils = {sign_in: pupil for pupil, sign_in in sign_ins.items()}
        self._kept[lesson_id] = self._clock.now() + FAREWELL_MS, pupils

    def pupil(self, lesson_id: str, sign_in: str) -> int | None:
        until, pupils = self._kept.get(lesson_id, (0, {}))
        return pupils.get(sign_in) if self._clock.now() < until else None

    def tidy(self) -> None:
        now = self._clock.now()
        self._kept = {lesson_id: kept for lesson_id, kept in self._kept.items() if now < kept[0]}
