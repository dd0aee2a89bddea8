"""A table whose players are on links that can stall and break, as the server sees such links."""

from contextlib import suppress

from tests.game.table import HAND, Table
from tests.options import options_for
from twentyfour.base.refusal import Refusal
from twentyfour.game.live.slap import SLACK_MS
from twentyfour.server.net.connection import ANSWER_WITHIN_MS, QUIET_MS


class Line:
    allowance_ms = SLACK_MS

    def __init__(self, table, seats):
        self.table, self.seats = table, seats
        self.stalled_at = self.probed_at = None
        self.is_silent = False
        self.held_up = []
        self.longest_wait_ms = 0

    @property
    def delay_ms(self):
        waiting_ms = 0 if self.probed_at is None else self.table.now - self.probed_at
        return max(self.longest_wait_ms, waiting_ms)

    @property
    def silent_at(self):
        if self.stalled_at is None or self.is_silent:
            return None
        pinged_at = self.stalled_at + QUIET_MS
        return min(pinged_at, self.probed_at or pinged_at) + ANSWER_WITHIN_MS

    def probe(self):
        self.probed_at = self.probed_at or self.table.now
        return True


class DistantTable(Table):
    def __init__(self, options, hand=HAND, seed=0):
        self.lines = {}
        super().__init__(options, hand, seed)
        self.go_on()

    def arrive(self, seat):
        seats = self.seats_with(seat)
        self.lines |= dict.fromkeys(seats, Line(self, seats))
        self.match.arrive(seats, self.lines[seat], self.now)

    def leave(self, seat):
        super().leave(seat)
        for each in self.seats_with(seat):
            del self.lines[each]

    def restart(self):
        self.lines.clear()
        super().restart()

    def is_up(self, seat):
        return seat in self.lines and self.lines[seat].stalled_at is None

    def stall(self, seat):
        self.lines[seat].stalled_at = self.now

    def resume(self, seat):
        """All that was held up arrives at once."""
        line = self.lines[seat]
        held_up, line.held_up, line.stalled_at = line.held_up, [], None
        for command in held_up:
            with suppress(Refusal):
                self.commit(self.match.handle(command, line.seats, self.now))
        self.wait(0)

    def send(self, seat, command):
        if self.is_up(seat):
            super().send(seat, command)
        elif seat in self.lines:
            self.lines[seat].held_up.append(command)

    def stand_still(self, ms):
        """The server does, and its clock runs on for this long before it notices."""
        self.now += ms
        self.match.stand_still(ms, self.now)

    def wait(self, ms):
        until = self.now + ms
        for _ in range(10_000):
            self._tell_of_lines()
            due = self.match.due()
            times = [due, *(line.silent_at for line in self.lines.values())]
            soon = [at for at in times if at is not None and at <= until]
            if not soon:
                self.now = until
                return
            self.now = max(self.now, min(soon))
            self.commit(self.match.expire(self.now))
        raise AssertionError("the match is going round in circles")

    def _tell_of_lines(self):
        for line in self.lines.values():
            if line.stalled_at is None and (line.is_silent or line.probed_at):
                self.match.hear(line.seats, self.now)
                line.is_silent, line.probed_at = False, None
            elif line.silent_at is not None and line.silent_at <= self.now:
                line.is_silent = True
                self.match.lose_touch(line.seats, self.now)


def distant(opponent="friend", **options):
    """With the first cards just turned over."""
    return DistantTable(options_for(opponent, **options))
