"""Who is at the table, on which link, and which of them want to go on.

This is the only record of it: the host and a lesson's tables read it here.
"""

from collections.abc import Sequence
from typing import Protocol

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.commands import Command, Slap, Stuck

DROP_GRACE_MS = 5_000
# After trouble on the server everyone reconnects at once, and sound links look slow for a while.
SETTLING_MS = 10_000


class Link(Protocol):
    """A player's connection, as far as the game cares."""

    @property
    def allowance_ms(self) -> int: ...

    @property
    def delay_ms(self) -> int:
        """The longest delay seen on this link since the cards were shown."""

    def probe(self) -> bool:
        """Ask for a sign of life; the match is then told `hear` or `lose_touch`.

        False if this link cannot fail, so that there is nothing to wait for.
        """


class Presence:
    def __init__(self, humans: tuple[int, ...], now: int) -> None:
        self.humans = humans
        # The seats of each open link, and the same by seat.
        self.seats: dict[Link, Sequence[int]] = {}
        self._links: dict[int, Link] = {}
        self.left_at = dict.fromkeys(humans, now)
        # Those of them who went quiet, and did not hang up.
        self.silent: set[int] = set()
        # Whether the one screen at this table is hidden, or behind its menu.
        self.looking_away = False
        self.ready: set[int] = set()
        # Those who have not been here since the match was loaded.
        self.awaited = set(humans)
        # When the server last restarted, stood still or failed to store.
        self.trouble_at: int | None = None

    def arrive(self, seats: Sequence[int], link: Link) -> None:
        """It takes the place of any link that had these seats."""
        self.looking_away = False
        self.regain(seats)
        if older := self._links.get(seats[0]):
            del self.seats[older]
        self.seats[link] = seats
        for seat in seats:
            self._links[seat] = link
            self.awaited.discard(seat)

    def leave(self, seats: Sequence[int], now: int) -> None:
        del self.seats[self._links[seats[0]]]
        for seat in seats:
            del self._links[seat]
            self.left_at[seat] = now
            self.ready.discard(seat)

    def lose_touch(self, seats: Sequence[int], now: int) -> None:
        self.silent.update(seats)
        self.left_at.update(dict.fromkeys(seats, now))

    def regain(self, seats: Sequence[int]) -> None:
        for seat in seats:
            self.silent.discard(seat)
            self.left_at.pop(seat, None)

    def is_excused(self, seat: int, phase_began_at: int) -> bool:
        """Whether the server may be why this seat is not heard, in a phase that began then."""
        unsettled = self.trouble_at is not None and phase_began_at < self.trouble_at + SETTLING_MS
        return unsettled or seat in self.awaited

    def probe(self, seat: int) -> bool:
        """Whether there is now a sign of life to wait for."""
        return seat in self._links and self._links[seat].probe()

    def pause_due(self, phase_began_at: int) -> int:
        """A closed link gets a few seconds, in case it is a reload. A silent one has had them."""
        if self.silent or self.looking_away:
            return phase_began_at
        return max(min(self.left_at.values()), phase_began_at) + DROP_GRACE_MS

    def allowance_ms(self, seat: int) -> int:
        return link.allowance_ms if (link := self._links.get(seat)) else 0

    def delay_ms(self, seat: int) -> int:
        return link.delay_ms if (link := self._links.get(seat)) else 0

    def is_remote_from(self, seat: int, rival: int) -> bool:
        """Whether `seat` is a person on a different link from `rival`'s."""
        return seat in self._links and self._links[seat] is not self._links.get(rival)

    @property
    def all_here(self) -> bool:
        return not (self.left_at or self.looking_away)

    @property
    def all_ready(self) -> bool:
        return self.ready.issuperset(self.humans)


def acting_seat(command: Command, seats: Sequence[int], answering: int | None) -> int:
    """The seat for which a player who holds these seats gives this command."""
    if command.seat is not None:
        if command.seat not in seats:
            raise Refusal("not_your_seat", t("That is the other player's seat."))
        return command.seat
    if len(seats) > 1 and isinstance(command, Slap | Stuck):
        raise Refusal("bad_message", t("Two play on this screen, so `seat` must say which one."))
    return answering if answering is not None and answering in seats else seats[0]
