"""The fair slap over real sockets, through a proxy that delays each player differently.

    python benchmarks/fair_slap.py [--matches N] [--rounds N] [--jitter MS]

Everything stays on loopback.
"""

import argparse
import asyncio
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random
from statistics import median

from wire import Pair, game_server, open_matches

from twentyfour.game.live.slap import LARGEST_ALLOWANCE_MS, allowance

ROUND_TRIPS_MS = (20, 250)
GAPS_MS = (10, 200)

rng = Random(24)


class SlowLink:
    """A TCP proxy for one player. Each way takes half the round trip, plus a random delay."""

    def __init__(self, server_port: int, round_trip_ms: int, jitter_ms: float) -> None:
        self._server_port = server_port
        self._one_way_ms, self._jitter_ms = round_trip_ms / 2, jitter_ms
        self.slap_arrived = asyncio.Queue()

    async def open(self) -> int:
        self.listener = await asyncio.start_server(self._join, "127.0.0.1", 0)
        return self.listener.sockets[0].getsockname()[1]

    async def _join(self, player_in, player_out) -> None:
        server_in, server_out = await asyncio.open_connection("127.0.0.1", self._server_port)
        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.gather(
                self._carry(player_in, server_out), self._carry(server_in, player_out)
            )

    async def _carry(self, reader, writer) -> None:
        loop, due = asyncio.get_running_loop(), 0.0
        while data := await reader.read(65_536):
            delay_ms = self._one_way_ms + self._jitter_ms * rng.expovariate(1)
            # TCP keeps order, so a late packet holds up those behind it.
            due = max(due + 1e-6, loop.time() + delay_ms / 1000)
            loop.call_at(due, self._deliver, writer, data)
        writer.close()

    def _deliver(self, writer, data: bytes) -> None:
        if not writer.is_closing():
            writer.write(data)
        if b'"type":"slap"' in data:
            self.slap_arrived.put_nowait(asyncio.get_running_loop().time())


async def slap(pair: Pair, seat: int, after_ms: float, claim: float | None = None) -> float:
    """Slap this long after seeing the cards. Returns the true reaction, as a page would time it."""
    clock = asyncio.get_running_loop().time
    await pair.until(lambda view: view.phase == "thinking", seats=(seat,))
    await asyncio.sleep(pair.dealt_at[seat] + after_ms / 1000 - clock())
    reaction_ms = 1000 * (clock() - pair.dealt_at[seat])
    claimed = reaction_ms if claim is None else claim
    pair.sockets[seat].send({"type": "slap", "deal": pair.views[seat].deal, "reaction_ms": claimed})
    return reaction_ms


async def close_call(pair: Pair, links: list[SlowLink]) -> tuple[float, bool, bool]:
    """The gap, and whether the server and the order of arrival each picked the quicker hand."""
    planned = [quick := rng.uniform(400, 700), quick + rng.uniform(*GAPS_MS)]
    rng.shuffle(planned)
    reactions = await asyncio.gather(*(slap(pair, seat, planned[seat]) for seat in (0, 1)))
    arrivals = [await link.slap_arrived.get() for link in links]
    await pair.until(lambda view: view.phase == "answering")
    quicker = reactions.index(min(reactions))
    gap_ms = max(reactions) - min(reactions)
    return gap_ms, pair.view.slap.seat == quicker, arrivals.index(min(arrivals)) == quicker


def false_claim(seat: int) -> Callable[[Pair, list[SlowLink]], Awaitable[float]]:
    async def gain(pair: Pair, links: list[SlowLink]) -> float:
        reaction_ms = await slap(pair, seat, rng.uniform(700, 1_000), claim=0)
        await pair.until(lambda view: view.phase == "answering")
        return reaction_ms - pair.view.slap.reaction_ms

    return gain


async def play(port: int, matches: int, rounds: int, jitter_ms: float, trial, pong_delay=0.0):
    """What the trial returns, for every round of every match."""

    async def one(match: tuple[str, list[str]]) -> list:
        await asyncio.sleep(rng.uniform(0, 3))
        links = [SlowLink(port, round_trip, jitter_ms) for round_trip in ROUND_TRIPS_MS]
        pair, results = Pair(), []
        pair.sockets[0].pong_delay = pong_delay
        await pair.sit([await link.open() for link in links], *match)
        for _ in range(rounds):
            for socket in pair.sockets:
                socket.send({"type": "rematch" if pair.view.phase == "over" else "ready"})
            results.append(await trial(pair, links))
            pair.sockets[pair.view.slap.seat].send({"type": "give_up", "deal": pair.view.deal})
            await pair.until(lambda view: view.phase in ("result", "over"))
        pair.close()
        for link in links:
            link.listener.close()
        return results

    played = await asyncio.gather(*map(one, await open_matches(port, matches)))
    return [result for results in played for result in results]


async def run(port: int, matches: int, rounds: int, jitter_ms: float) -> None:
    print(f"Round trips of {ROUND_TRIPS_MS} ms; jitter each way, exponential, mean {jitter_ms} ms")
    calls = await play(port, matches, rounds, jitter_ms, close_call)
    for low, high in (GAPS_MS, (10, 30)):
        band = [call for call in calls if low <= call[0] <= high]
        fair, arrival = (sum(call[column] for call in band) for column in (1, 2))
        print(
            f"  gaps of {low} to {high} ms, {len(band):,} slaps: fair slap right in {fair:,}"
            f" ({fair / len(band):.2%}), arrival order in {arrival:,} ({arrival / len(band):.2%})"
        )
    print("Claiming 0 ms gains:")
    for name, seat, pong_delay, allowed_ms in (
        ("on the fast link", 0, 0, allowance([ROUND_TRIPS_MS[0]])),
        ("on the slow link", 1, 0, allowance([ROUND_TRIPS_MS[1]])),
        ("on the fast link, holding its pongs for 1 s", 0, 1, LARGEST_ALLOWANCE_MS),
    ):
        gains = await play(port, matches // 2, 3, jitter_ms, false_claim(seat), pong_delay)
        print(
            f"  {name}: median {median(gains):.0f} ms, most {max(gains):.0f} ms"
            f" in {len(gains)} slaps (allowance before jitter {allowed_ms} ms)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--jitter", type=float, default=5, help="mean, in ms, each way")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, game_server(folder) as (_, port):
        asyncio.run(run(port, asked.matches, asked.rounds, asked.jitter))


if __name__ == "__main__":
    main()
