"""One player's WebSocket, as a client of the host. It also times the link and notices silence.

It writes frames straight to the transport. So sending never waits, and a ping shares one system
call and one packet with the view that it goes with.
"""

import asyncio
import struct
from collections import deque

from aiohttp import WSMsgType, web

from twentyfour.app.conversation import Peer
from twentyfour.base.last import Last
from twentyfour.base.refusal import Refusal
from twentyfour.game.live.slap import allowance
from twentyfour.game.view import View
from twentyfour.host.clock import Clock, Timer
from twentyfour.server.metrics import REFUSALS

# Together, these two notice a silent link within 6 s, even on a coarse clock.
QUIET_MS = 3_750
ANSWER_WITHIN_MS = 2_000
# A link whose last few round trips were all slow is given as long as they took, and this much more.
_SLOW_SAMPLES, _SLOW_MARGIN_MS = 3, 1_000
_SLOW_MS = ANSWER_WITHIN_MS - _SLOW_MARGIN_MS
# The socket of a silent link is kept this long, in case it recovers.
SILENCE_MS = 15_000
HELLO_WITHIN_MS = 10_000
# A link that keeps speaking is pinged only to time it, this long after its last ping.
_SAMPLE_EVERY_MS = 7_500
# Taken one after another as the socket opens, so that even the first slap is judged fairly.
_OPENING_SAMPLES = 4
_SAMPLES_KEPT = 8
_CLOSE_WITHIN_MS = 2_000

CLOSED_FOR_RESTART = 1012
_CLOSED_BY_REFUSAL = 1008
# The close code tells a client whether to connect again.
_CLOSE_CODES = {
    "server_fault": 1011,
    "moved": CLOSED_FOR_RESTART,
    "storage": 1013,
    "too_fast": 1013,
    "replaced": 4001,
}


def _frame(kind: WSMsgType, payload: bytes) -> bytes:
    """A whole, unmasked frame, as in section 5.2 of RFC 6455."""
    first, size = 0x80 | kind, len(payload)
    if size < 126:
        return struct.pack("!BB", first, size) + payload
    if size < 65_536:
        return struct.pack("!BBH", first, 126, size) + payload
    return struct.pack("!BBQ", first, 127, size) + payload


class SocketClient(Peer):
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        clock: Clock,
        most_unsent: int,
    ) -> None:
        super().__init__()
        self._socket, self._transport, self._clock = socket, transport, clock
        self._most_unsent = most_unsent
        self._round_trips: deque[int] = deque(maxlen=_SAMPLES_KEPT)
        self._pings = 0
        self._pinged_at: int | None = None
        # When the oldest unanswered ping was sent, and the longest such wait since the last deal.
        self._waiting_since: int | None = None
        self._longest_wait_ms = 0
        self._cards_showing: Last[bool] = Last()
        self._opened_at = self._sample_at = self.heard_at = clock.now()
        self._timer = clock.call_at(self._opened_at + QUIET_MS, self._heartbeat)
        self._ping_is_due, self._ping_ahead = False, b""
        # Runs from a ping until anything at all is heard.
        self._overdue: Timer | None = None
        self._probed = False
        self.is_silent = False
        self._telling: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[bool] | None = None
        self.allowance_ms = allowance(())

    @property
    def is_closing(self) -> bool:
        return self._closing is not None

    @property
    def delay_ms(self) -> int:
        waiting_ms = 0 if self._waiting_since is None else self._clock.now() - self._waiting_since
        return max(self._longest_wait_ms, waiting_ms)

    def probe(self) -> bool:
        if not self._probed:
            self._probed = self._ping_is_due = True
            self._await_answer()
            # The ping goes with the next view, if there is one before this is called.
            asyncio.get_running_loop().call_soon(self._write_frames)
        return True

    def hear(self, now: int) -> bool:
        """Note any frame. Returns whether the game was waiting for one."""
        self.heard_at = now
        # If this frame gets a reply, the ping can go with it.
        self._ping_is_due |= now >= self._sample_at
        if self._overdue:
            self._overdue.cancel()
            self._overdue = None
        awaited = self._probed or self.is_silent
        self._probed = self.is_silent = False
        return awaited

    async def tell_of_link(self) -> None:
        if self.live:
            await self.live.note_link(self, self.is_silent)

    def write(self, data: bytes) -> None:
        self._write_frames(self._ping_ahead + _frame(WSMsgType.TEXT, data))
        self._ping_ahead = b""

    def show(self, view: View) -> None:
        showing = view.phase == "thinking"
        # Sent just ahead of the cards, a ping tells whether they were held up.
        if self._cards_showing.changed(showing) and showing and not view.options.shares_screen:
            self._longest_wait_ms, self._ping_ahead = 0, self._next_ping()
        super().show(view)

    def refuse(self, refusal: Refusal) -> None:
        REFUSALS.labels(refusal.code).inc()
        super().refuse(refusal)

    def hang_up(self, refusal: Refusal) -> None:
        self.close(_CLOSE_CODES.get(refusal.code, _CLOSED_BY_REFUSAL))

    def ping(self) -> None:
        self._write_frames(self._next_ping())

    def answer_ping(self, payload: bytes) -> None:
        self._write_frames(_frame(WSMsgType.PONG, payload))

    def note_pong(self, payload: bytes) -> None:
        if self._pinged_at is None or payload != b"%d" % self._pings:
            return
        self._round_trips.append(trip_ms := self.heard_at - self._pinged_at)
        self._longest_wait_ms = self.delay_ms
        self._pinged_at = self._waiting_since = None
        self.allowance_ms = allowance(self._round_trips)
        # A slow trip is timed again at once, or a few stalls would pass for a slow link.
        newly_slow = trip_ms > _SLOW_MS >= self._usual_ms()
        if newly_slow or len(self._round_trips) < _OPENING_SAMPLES:
            self.ping()

    def close(self, code: int) -> None:
        """Start to close. A peer that does not answer the close frame is cut off."""
        if self._closing is None:
            self._closing = asyncio.create_task(self._socket.close(code=code, drain=False))
            self._timer.cancel()
            cut_off_at = self._clock.now() + _CLOSE_WITHIN_MS
            self._timer = self._clock.call_at(cut_off_at, self._transport.abort)

    async def finish(self) -> None:
        if self._closing:
            await self._closing
        self._timer.cancel()
        if self._overdue:
            self._overdue.cancel()
        # aiohttp keeps whatever ended the socket, and its traceback would make a reference cycle.
        if error := self._socket.exception():
            error.__traceback__ = error.__context__ = None
        # Closing waits for unsent bytes, which a stalled peer would never take.
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    def _write_frames(self, frames: bytes = b"") -> None:
        if self._ping_is_due:
            frames += self._next_ping()
        transport = self._transport
        # If the link is lost, the reading side notices and leaves the seat.
        if frames and not (self._closing or self._socket.closed or transport.is_closing()):
            transport.write(frames)
            if transport.get_write_buffer_size() > self._most_unsent:
                transport.abort()

    def _next_ping(self) -> bytes:
        self._pings += 1
        self._ping_is_due, self._pinged_at = False, self._clock.now()
        if self._waiting_since is None:
            self._waiting_since = self._pinged_at
        self._sample_at = self._pinged_at + _SAMPLE_EVERY_MS
        return _frame(WSMsgType.PING, b"%d" % self._pings)

    def _heartbeat(self) -> None:
        now = self._clock.now()
        if now - self.heard_at >= SILENCE_MS:
            self._transport.abort()
        elif not self.live and now - self._opened_at >= HELLO_WITHIN_MS:
            self.close(_CLOSED_BY_REFUSAL)
        else:
            next_at = self.heard_at + QUIET_MS
            if next_at <= now or self._ping_is_due:
                self.ping()
                self._await_answer()
                next_at = now + QUIET_MS
            if not self.live:
                next_at = min(next_at, self._opened_at + HELLO_WITHIN_MS)
            self._timer = self._clock.call_at(next_at, self._heartbeat)

    def _await_answer(self) -> None:
        if not (self._overdue or self.is_silent):
            overdue_at = self._clock.now() + self._patience_ms()
            self._overdue = self._clock.call_at(overdue_at, self._fall_silent)

    def _patience_ms(self) -> int:
        if self.reads_late:
            return SILENCE_MS
        return max(ANSWER_WITHIN_MS, self._usual_ms() + _SLOW_MARGIN_MS)

    def _usual_ms(self) -> int:
        return min(list(self._round_trips)[-_SLOW_SAMPLES:], default=0)

    def _fall_silent(self) -> None:
        self._overdue, self.is_silent = None, True
        self._telling = asyncio.create_task(self.tell_of_link())
