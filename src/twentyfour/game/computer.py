"""The computer player. It is given a seat's view and nothing else."""

from random import Random
from typing import NamedTuple

from twentyfour.arithmetic.difficulty import difficulty
from twentyfour.arithmetic.solving import solve
from twentyfour.game.commands import Answer, Command, GiveUp, Slap, Stuck, Working
from twentyfour.game.layout import PLACES
from twentyfour.game.options import Level
from twentyfour.game.view import View

_SLOWNESS: dict[Level, float] = {
    "beginner": 3.5,
    "learner": 2.5,
    "regular": 1.7,
    "sharp": 1.2,
    "champion": 0.8,
}


class Move(NamedTuple):
    """A command, due this long after the view that it answers."""

    after_ms: int
    command: Command


class Computer:
    def __init__(self, level: Level, rng: Random) -> None:
        self._slowness = _SLOWNESS[level]
        self._rng = rng
        self._deal = 0
        self._lines: list[str] = []
        # Both are readings of the deal's stopwatch.
        self._finds_ms: int | None = None
        self._gives_up_ms = 0
        self._heard_stuck = False

    def next_move(self, view: View) -> Move | None:
        """Asked after each change to the game; the answer replaces any earlier one."""
        if view.phase not in ("thinking", "answering"):
            return None
        if view.deal != self._deal:
            self._look(view)
        if view.phase == "thinking":
            return self._think(view)
        return self._write(view) if view.answering == view.seat else None

    def _look(self, view: View) -> None:
        hand = [card.value for card in view.table]
        rating = difficulty(hand)
        self._deal, self._heard_stuck = view.deal, False
        self._lines = [str(step) for step in solve(hand)[0].steps] if rating else []
        self._finds_ms = view.elapsed_ms + self._about(rating.seconds) if rating else None
        self._gives_up_ms = view.elapsed_ms + self._about(20)

    def _think(self, view: View) -> Move | None:
        other = view.players[1 - view.seat]
        if view.players[view.seat].stuck is not None:
            return None
        if other.stuck is not None and not self._heard_stuck:
            self._heard_stuck = True
            agrees_ms = view.elapsed_ms + self._rng.randint(1_000, 2_500)
            self._gives_up_ms = min(self._gives_up_ms, agrees_ms)
        if self._finds_ms is not None:
            slaps_ms = max(self._finds_ms, other.head_start * 1000)
            if slaps_ms <= self._gives_up_ms:
                return Move(slaps_ms - view.elapsed_ms, Slap(view.deal, slaps_ms))
        place = self._rng.choice(PLACES[view.seat])
        return Move(self._gives_up_ms - view.elapsed_ms, Stuck(view.deal, place))

    def _write(self, view: View) -> Move:
        written = len(view.working.splitlines()) + 1
        text = "\n".join(self._lines[:written])
        if not self._lines:
            return Move(1_000, GiveUp(view.deal))
        last = written >= len(self._lines)
        return Move(1_300, Answer(view.deal, text) if last else Working(view.deal, text))

    def _about(self, seconds: float) -> int:
        return round(1000 * seconds * self._slowness * self._rng.lognormvariate(0, 0.4))
