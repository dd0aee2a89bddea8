"""How much one client may ask for. docs/hosts/limits.md gives the reasons for these figures."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import Text, t
from twentyfour.host.clock import Clock


class Rate(NamedTuple):
    """`burst` at once, then `per_second`."""

    burst: int
    per_second: float


class Limits(NamedTuple):
    message_bytes: int = 16 * 1024
    unsent_bytes: int = 256 * 1024
    messages: Rate = Rate(200, 60)
    # These are for each address, and a school of 3,000 may share one.
    requests: Rate = Rate(100_000, 1_000)
    new_matches: Rate = Rate(6_000, 5)
    new_players: Rate = Rate(6_000, 1 / 60)
    failed_codes: Rate = Rate(1_000, 0.5)
    failed_lesson_codes: Rate = Rate(1_000, 0.5)
    failed_keys: Rate = Rate(1_000, 0.5)
    failed_staff_keys: Rate = Rate(100, 0.1)
    sockets_per_address: int = 8_000
    connections_per_address: int = 26_000
    # These are for the whole server. Connections are sockets and plain HTTP together.
    sockets: int = 10_000
    connections: int = 32_000
    # Players' files that are larger than a class list, and are being received or opened.
    large_files: int = 4

    def within(self, connections: int) -> "Limits":
        """Scaled down to this many connections, of which a quarter are kept for plain requests."""
        connections = min(self.connections, connections)
        return self._replace(
            connections=connections, sockets=min(self.sockets, connections * 3 // 4)
        )


class Bucket:
    __slots__ = ("_counted_at", "_rate", "spent")

    def __init__(self, rate: Rate, now: int) -> None:
        self._rate, self._counted_at = rate, now
        self.spent = 0.0

    def has_room(self, now: int, cost: int = 1) -> bool:
        burst, per_second = self._rate
        self.spent = max(0.0, self.spent - (now - self._counted_at) * per_second / 1000)
        self._counted_at = now
        return self.spent + cost <= burst

    def take(self, now: int, cost: int = 1) -> bool:
        if not self.has_room(now, cost):
            return False
        self.spent += cost
        return True


class RateLimit:
    """A bucket for each address. The oldest are forgotten, so the memory used is bounded."""

    _MOST_ADDRESSES = 20_000

    def __init__(self, rate: Rate, clock: Clock, message: Text) -> None:
        self._rate, self._clock, self._message = rate, clock, message
        self._buckets: dict[str, Bucket] = {}

    def spend(self, address: str, cost: int = 1) -> None:
        now = self._clock.now()
        bucket = self._buckets.pop(address, None) or Bucket(self._rate, now)
        self._buckets[address] = bucket
        if len(self._buckets) > self._MOST_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]
        if not bucket.take(now, cost):
            raise Refusal("too_many", self._message)

    @contextmanager
    def guess(self, address: str) -> Iterator[None]:
        """Charges only for a wrong guess, a Refusal from the block. A right one always passes."""
        try:
            yield
        except Refusal:
            self.spend(address)
            raise


class CodeLimit(RateLimit):
    """For codes short enough to guess. Past the limit a right one is refused like a wrong one."""

    @contextmanager
    def guess(self, address: str) -> Iterator[None]:
        """Act on the code only after the block, since leaving the block can still refuse it."""
        self._require_room(address)
        with super().guess(address):
            yield
        # Guesses sent together all pass the first check.
        self._require_room(address)

    def _require_room(self, address: str) -> None:
        bucket = self._buckets.get(address)
        if bucket and not bucket.has_room(self._clock.now()):
            raise Refusal("too_many", self._message)


class ConnectionLimit:
    """How many are open at once, in all and from each address. None counts only to the total."""

    def __init__(self, most: int, most_per_address: int) -> None:
        self._most, self._most_per_address = most, most_per_address
        self._by_address: Counter[str | None] = Counter()
        self.total = 0

    def acquire(self, address: str | None) -> None:
        if self.total >= self._most:
            raise Refusal("server_full", t("The server is full. Try again in a moment."))
        if address is not None and self._by_address[address] >= self._most_per_address:
            raise Refusal("too_many", t("Too many connections are open from this network."))
        self._by_address[address] += 1
        self.total += 1

    def release(self, address: str | None) -> None:
        self.total -= 1
        self._by_address[address] -= 1
        if not self._by_address[address]:
            del self._by_address[address]


class Limiters:
    """The limits' running counts for one server."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        self.limits = limits
        self.requests = RateLimit(limits.requests, clock, t("Too many requests. Wait a moment."))
        self.new_matches = RateLimit(
            limits.new_matches, clock, t("Too many new games from this network. Wait a moment.")
        )
        self.new_players = RateLimit(
            limits.new_players, clock, t("Too many new players from this network. Try again later.")
        )
        wrong_codes = t("Too many wrong codes. Wait a minute, or use the link.")
        self.failed_codes = CodeLimit(limits.failed_codes, clock, wrong_codes)
        self.failed_lesson_codes = CodeLimit(limits.failed_lesson_codes, clock, wrong_codes)
        self.failed_keys = RateLimit(
            limits.failed_keys, clock, t("Too many wrong keys. Check the card, or scan it.")
        )
        self.failed_staff_keys = CodeLimit(
            limits.failed_staff_keys, clock, t("Too many wrong staff keys. Wait a minute.")
        )
        self.sockets = ConnectionLimit(limits.sockets, limits.sockets_per_address)
        self.large_files = ConnectionLimit(limits.large_files, limits.large_files // 2)
        self.connections = ConnectionLimit(limits.connections, limits.connections_per_address)
