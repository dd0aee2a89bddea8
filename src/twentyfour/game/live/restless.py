"""A limit on commands that are stored but bring a game no nearer its end."""

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game import commands as c
from twentyfour.game.state import State

AT_ONCE = 300
THEN_EVERY_MS = 5_000


class RestlessLimit:
    """One seat's pauses, changes of mind when stuck, and rematches after a resignation."""

    def __init__(self) -> None:
        # When the seat will have its whole allowance again.
        self._repaid_at = 0

    def charge(self, state: State, seat: int, command: c.Command, now: int) -> None:
        """Raises Refusal."""
        if not (
            isinstance(command, c.Pause)
            or (isinstance(command, c.Stuck) and state.stuck[seat] is not None)
            or (isinstance(command, c.Rematch) and state.resigned)
        ):
            return
        repaid_at = max(self._repaid_at, now) + THEN_EVERY_MS
        if repaid_at - now > AT_ONCE * THEN_EVERY_MS:
            raise Refusal("too_fast", t("That has been done too often. Wait a few seconds."))
        self._repaid_at = repaid_at
