"""The computer player. It is given a seat's view and nothing else."""

from random import Random
from typing import NamedTuple

from twentyfour.game.commands import Answer, Command, GiveUp, Slap, Stuck, Working
from twentyfour.game.computer.ideas import first_idea
from twentyfour.game.computer.levels import Strength
from twentyfour.game.layout import PLACES
from twentyfour.game.seats import other
from twentyfour.game.view import View

# Each is a range, so that it never keeps time like a machine.
_AGREES_MS = (1_000, 2_500)  # after the other player says stuck
_POUNCES_MS = (250, 700)  # after the other player's head start ends
_PATIENCE = (0.8, 1.2)
# It takes a fresh look after a pause, and a last look after a head start.
_LOOK_MS = 2_000


class Move(NamedTuple):
    """A command, due this long after the cards showed, pauses left out; or, while answering,
    after the last thing written. So asking again never delays a move."""

    after_ms: int
    command: Command


class Computer:
    def __init__(self, strength: Strength, rng: Random) -> None:
        self._strength = strength
        self._rng = rng
        self._deal = 0
        self._lines: tuple[str, ...] = ()
        self._takes_back = 0
        self._heard_stuck = False
        # These three are readings of the view's `elapsed_ms`.
        self._slaps_ms: int | None = None
        self._gives_up_ms = 0
        self._looks_until_ms = 0

    def next_move(self, view: View) -> Move | None:
        """Asked after each change to the game; the answer replaces any earlier one."""
        if view.phase == "paused":
            self._looks_until_ms = view.elapsed_ms + _LOOK_MS
        if view.phase not in ("thinking", "answering"):
            return None
        if view.deal != self._deal:
            self._look(view)
        if view.phase == "thinking":
            return self._think(view)
        return self._write(view) if view.answering == view.seat else None

    def _look(self, view: View) -> None:
        """Settle, once for each deal, what it will see and when."""
        rng, wait_ms = self._rng, view.players[other(view.seat)].head_start * 1000
        self._deal, self._heard_stuck, self._looks_until_ms = view.deal, False, 0
        # Chosen without looking at the cards, so that saying stuck gives nothing away. It is never
        # within a head start, since silence during one would then show that there is a solution.
        patience_ms = round(self._strength.patience_ms * rng.uniform(*_PATIENCE))
        self._gives_up_ms = max(view.elapsed_ms + patience_ms, wait_ms + _LOOK_MS)
        self._takes_back = rng.choice(PLACES[view.seat])
        self._slaps_ms, self._lines = None, ()
        hand = [card.value for card in view.table]
        if idea := first_idea(hand, self._strength, rng, view.options.gentle):
            allowed_ms = wait_ms + rng.randint(*_POUNCES_MS)
            self._slaps_ms = max(view.elapsed_ms + idea.after_ms, allowed_ms)
            self._lines = idea.lines

    def _think(self, view: View) -> Move | None:
        # Having given up, it leaves the other player all the time that they want.
        if view.players[view.seat].stuck is not None:
            return None
        if view.players[other(view.seat)].stuck is not None and not self._heard_stuck:
            self._heard_stuck = True
            agrees_ms = view.elapsed_ms + self._rng.randint(*_AGREES_MS)
            self._gives_up_ms = min(self._gives_up_ms, agrees_ms)
        if self._slaps_ms is not None and self._slaps_ms <= self._gives_up_ms:
            slaps_ms = max(self._slaps_ms, self._looks_until_ms)
            return Move(slaps_ms, Slap(view.deal, slaps_ms))
        gives_up_ms = max(self._gives_up_ms, self._looks_until_ms)
        return Move(gives_up_ms, Stuck(view.deal, self._takes_back))

    def _write(self, view: View) -> Move:
        step_ms = self._strength.step_ms
        if not self._lines:
            # It slapped on a wrong idea, and a restart has made it forget which.
            return Move(step_ms, GiveUp(view.deal))
        written = len(view.working.splitlines()) + 1
        text = "\n".join(self._lines[:written])
        last = written >= len(self._lines)
        return Move(step_ms, Answer(view.deal, text) if last else Working(view.deal, text))
