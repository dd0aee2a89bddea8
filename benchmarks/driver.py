"""Plays a match on a made-up clock, with nothing stored. The tests of the rules use it too."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from twentyfour.game import commands as c
from twentyfour.game import events as e
from twentyfour.game import rules
from twentyfour.game.cards import deck, values
from twentyfour.game.fold import replay, states_through
from twentyfour.game.layout import Layout
from twentyfour.game.live.match import Match
from twentyfour.game.options import Options
from twentyfour.game.seats import SEATS, BySeat
from twentyfour.game.speed import Speed
from twentyfour.game.state import State
from twentyfour.game.view import View

# More deadlines than this at one instant would mean that `expire` is going round in circles.
_MOST_AT_ONCE = 10


@dataclass(eq=False)
class _Link:
    allowance_ms: int
    delay_ms: int = 0

    def probe(self) -> bool:
        return False


class Driver:
    """It begins with everyone seated, before the first deal. A move may raise Refusal.

    `tops` stacks the first game, as `stacked` does. `allowances_ms` is each seat's link's.
    """

    def __init__(
        self,
        options: Options,
        rng: Random,
        names: Sequence[str] = (),
        tops: Sequence[Sequence[int]] | None = None,
        allowances_ms: Sequence[int] = (0, 0),
        speeds: Sequence[Speed | None] = (None, None),
    ) -> None:
        opening = rules.open_match(options, (*names, "", ""), rng, speeds)
        if tops:
            began = e.Began(stacked(options, tops))
            opening = [began if isinstance(event, e.Began) else event for event in opening]
        self.options = options
        self.now = 0
        # The log, in the batches in which a host would store it.
        self.entries: list[Sequence[e.Event]] = [opening]
        self.match = Match(replay(opening), rng, self.now)
        self._rng = rng
        self._allowances_ms = allowances_ms
        for seat in options.humans:
            self.arrive(seat)

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def log(self) -> list[e.Event]:
        return [event for entry in self.entries for event in entry]

    def view(self, seat: int = 0) -> View:
        return self.match.view(seat, self.now)

    def seats_with(self, seat: int) -> tuple[int, ...]:
        """All those held by the screen that holds this one."""
        return SEATS if self.options.shares_screen else (seat,)

    def arrive(self, seat: int) -> None:
        self.match.arrive(self.seats_with(seat), _Link(self._allowances_ms[seat]), self.now)

    def leave(self, seat: int) -> None:
        self.match.leave(self.seats_with(seat), self.now)

    def restart(self) -> None:
        """Load the match from its log. Nobody is here until they arrive again."""
        self.match = Match(replay(self.log), self._rng, self.now)

    def commit(self, events: Sequence[e.Event]) -> None:
        if events:
            self.entries.append(events)
            self.match.apply(events, states_through(self.state, events)[-1], self.now)

    def send(self, seat: int, command: c.Command) -> None:
        """No time passes, so even a deadline that has come waits for `wait`."""
        self.commit(self.match.handle(command, self.seats_with(seat), self.now))

    def wait(self, ms: int) -> None:
        until, at_once = self.now + ms, 0
        while (due := self.match.due()) is not None and due <= until:
            at_once = at_once + 1 if due <= self.now else 0
            assert at_once < _MOST_AT_ONCE
            self.now = max(self.now, due)
            self.commit(self.match.expire(self.now))
        self.now = until

    def wait_for_next(self) -> None:
        due = self.match.due()
        assert due is not None
        self.wait(max(0, due - self.now))

    def deal(self) -> None:
        """Show the next cards at once, with no ready and no countdown."""
        self.commit(rules.play_on(self.state, self._rng))

    def slap(self, seat: int, claimed_ms: int | None = None) -> None:
        """By default the claim is the truth."""
        claimed_ms = self.view().elapsed_ms if claimed_ms is None else claimed_ms
        self.send(seat, c.Slap(self.state.deal, claimed_ms, seat=seat))

    def write(self, seat: int, text: str) -> None:
        self.send(seat, c.Working(self.state.deal, text, seat=seat))

    def answer(self, seat: int, text: str) -> None:
        self.send(seat, c.Answer(self.state.deal, text, seat=seat))

    def give_up(self, seat: int) -> None:
        self.send(seat, c.GiveUp(self.state.deal, seat=seat))

    def stuck(self, seat: int, place: int) -> None:
        self.send(seat, c.Stuck(self.state.deal, place, seat=seat))

    def swap(self, places: Sequence[int] = (0, 2)) -> None:
        for seat in SEATS:
            self.stuck(seat, places[seat])


def stacked(options: Options, tops: Sequence[Sequence[int]]) -> Layout:
    """A deal in which each seat's pile begins with these values, and goes on in deck order."""
    rest = list(deck(options.face_cards))
    piles = [[rest.pop(values(rest).index(value)) for value in top] for top in tops]
    for pile in piles:
        while len(pile) < options.cards_each:
            pile.append(rest.pop(0))
    return Layout(BySeat(*map(tuple, piles)), tuple(rest))
