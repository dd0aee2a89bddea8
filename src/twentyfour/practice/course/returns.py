"""When a finished unit comes back. Days are the player's own."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from twentyfour.arithmetic.ideas.idea import IDEAS, Idea

# Before each return. After the last, the unit stays finished.
WAITS_IN_DAYS = (3, 10, 30)


class FinishedUnit(NamedTuple):
    # When it was finished, or last came back.
    day: date
    returns: int = 0

    def is_due(self, today: date) -> bool:
        waits = WAITS_IN_DAYS[self.returns :]
        return bool(waits) and (today - self.day).days >= waits[0]


def after_finishing(before: FinishedUnit | None, today: date, helped: bool) -> FinishedUnit:
    """A return that needed help comes again after the same wait. An early one changes nothing."""
    if before is None:
        return FinishedUnit(today)
    return FinishedUnit(today, before.returns + (not helped)) if before.is_due(today) else before


def next_unit(finished: Mapping[Idea, FinishedUnit]) -> Idea | None:
    """The first one left after the furthest that is finished, or else the first one left."""
    furthest = max(map(IDEAS.index, finished), default=0)
    return next((idea for idea in IDEAS[furthest:] + IDEAS if idea not in finished), None)
