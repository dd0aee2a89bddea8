"""The server under load, with storage on and clients that play real games.

    python benchmarks/load.py [steady] [saturation] [growth] [--matches N] [--seconds N]
    python benchmarks/load.py steady saturation --beside OTHER_CHECKOUT [--turns N]

Everything stays on loopback. Linux only: CPU time and memory are read from /proc.
"""

import argparse
import asyncio
import gc
import os
import sqlite3
import time
from argparse import Namespace
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from crowd import Crowd
from old_matches import store_matches
from wire import Socket, game_server, open_matches, percentile, process

from twentyfour.server.net.addresses import raise_file_limit
from twentyfour.storage.engines.sqlite.file import FILE_NAME


class Cost(NamedTuple):
    per_second: float
    cpu_us: float
    busy: float

    def __str__(self) -> str:
        return (
            f"{self.per_second:,.0f} actions/s, {self.cpu_us:.0f} µs of CPU each,"
            f" {self.busy:.0%} of a core"
        )


def cpu_seconds(pid: int) -> float:
    """User and system time of every thread."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


async def measure(pid: int, actions: Callable[[], int], seconds: float) -> Cost:
    before = actions(), cpu_seconds(pid), time.perf_counter()
    await asyncio.sleep(seconds)
    after = actions(), cpu_seconds(pid), time.perf_counter()
    done, cpu, wall = (late - early for early, late in zip(before, after, strict=True))
    return Cost(done / wall, 1e6 * cpu / done, cpu / wall)


def stored_answers(folder: Path) -> int:
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        query = """SELECT count(*) FROM log WHERE instr(CAST(events AS TEXT), '"correct"')"""
        return db.execute(query).fetchone()[0]


async def by_turns(runs: dict[str, Callable[[], Awaitable[Cost]]], turns: int) -> None:
    """The order is reversed at each turn, so that a change in the machine's speed hits them all."""
    costs = {name: [] for name in runs}
    for turn in range(turns):
        for name in reversed(runs) if turn % 2 else runs:
            print(f"  {name}: ", end="", flush=True)
            costs[name].append((await runs[name]()).cpu_us)
            gc.collect()
    ours = costs.pop("game")
    for name, theirs in costs.items():
        each = ", ".join(f"{a / b:.2f}" for a, b in zip(ours, theirs, strict=True))
        print(f"  CPU an action, game to {name}: {mean(ours) / mean(theirs):.2f} (by turn: {each})")


def games(run: Callable[..., Awaitable[Cost]], asked: Namespace) -> dict:
    others = {"other checkout": partial(run, asked, asked.beside)} if asked.beside else {}
    return others | {"game": partial(run, asked, None)}


async def steady(asked: Namespace) -> None:
    print(f"Steady, {asked.matches:,} matches:")
    await by_turns(games(steady_cost, asked), asked.turns)


async def steady_cost(asked: Namespace, checkout: Path | None) -> Cost:
    with TemporaryDirectory(dir=asked.dir) as folder, game_server(folder, checkout) as (pid, port):
        crowd = Crowd(port, rate=0.3 * asked.matches)
        await crowd.start(await open_matches(port, asked.matches))
        # Every match gets ready at once to begin with, and then they spread out.
        await asyncio.sleep(10)
        first, first_slap = len(crowd.delays), len(crowd.slap_delays)
        cost = await measure(pid, lambda: crowd.seen, 3 * asked.seconds)
        delays, slaps = crowd.delays[first:], crowd.slap_delays[first_slap:]
        megabytes = peak_megabytes(pid)
        lost = await crowd.stop() + abs(crowd.answers - stored_answers(Path(folder)))
    print(cost)
    for name, times in (("action to both players", delays), ("slap, with its wait", slaps)):
        figures = ", ".join(f"p{p} {percentile(times, p):.1f}" for p in (50, 99, 100))
        print(f"    {name}: {figures} ms")
    print(f"    peak resident {megabytes:.0f} MB; lost {lost} of {crowd.sent:,} actions")
    return cost


async def saturation(asked: Namespace) -> None:
    print(f"Saturation, {asked.matches:,} matches:")
    relay = {"relay": partial(relay_cost, asked.matches, asked.seconds / 2)}
    await by_turns(games(saturated_cost, asked) | relay, asked.turns)


async def saturated_cost(asked: Namespace, checkout: Path | None) -> Cost:
    with TemporaryDirectory(dir=asked.dir) as folder, game_server(folder, checkout) as (pid, port):
        seats = await open_matches(port, asked.matches)
        cost, lost = await flat_out(pid, port, seats, asked.seconds)
    print(f"{cost}; lost {lost}")
    return cost


async def growth(asked: Namespace) -> None:
    matches, playing = asked.matches, asked.matches // 5
    print(f"Growth, {playing:,} matches in play, the rest stored at 25 rounds:")
    for rounds, stored in ((100, matches), (1_000, matches), (100, 10 * matches)):
        with TemporaryDirectory(dir=asked.dir) as name:
            store_matches(Path(name), stored - playing, 25)
            seats = store_matches(Path(name), playing, rounds)
            with game_server(name) as (pid, port):
                cost, lost = await flat_out(pid, port, seats, asked.seconds)
        print(f"  {rounds:,} rounds, {stored:,} stored: {cost}; lost {lost}")


async def flat_out(pid: int, port: int, seats: list, seconds: float) -> tuple[Cost, int]:
    crowd = Crowd(port)
    await crowd.start(seats)
    await asyncio.sleep(5)
    return await measure(pid, lambda: crowd.seen, seconds), await crowd.stop()


async def relay_cost(matches: int, seconds: float) -> Cost:
    """Like the game's clients, each pair sends again once both have heard the last message."""
    message = {"type": "working", "deal": 12, "text": "8 + 7 = 15"}
    relayed = 0

    async def start_pair(port: int, name: int) -> list[Socket]:
        heard = 0

        def hear(text: bytes) -> None:
            nonlocal heard, relayed
            heard += 1
            if heard % 2 == 0:
                relayed += 1
                pair[heard // 2 % 2].send(message)

        pair = [Socket(hear), Socket(hear)]
        for socket in pair:
            await socket.open(port, f"/{name}")
        return pair

    with process(str(Path(__file__).with_name("relay.py"))) as (pid, port):
        pairs = [await start_pair(port, name) for name in range(matches)]
        for first, _ in pairs:
            first.send(message)
        await asyncio.sleep(1)
        cost = await measure(pid, lambda: relayed, seconds)
        for pair in pairs:
            for socket in pair:
                socket.transport.abort()
        await asyncio.sleep(0)
    print(cost)
    return cost


def main() -> None:
    parts = {"steady": steady, "saturation": saturation, "growth": growth}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default all")
    parser.add_argument("--matches", type=int, default=2_000, help="up to 2,000")
    parser.add_argument("--seconds", type=float, default=20, help="steady takes three times this")
    parser.add_argument("--dir", help="where to put the database, if temporary files are in RAM")
    parser.add_argument("--beside", type=Path, help="another checkout, to run by turns with this")
    parser.add_argument("--turns", type=int, default=1, help="for steady and saturation")
    asked = parser.parse_args()
    # Python would pass over a wrong path, and this checkout would be compared with itself.
    if asked.beside and not (asked.beside / "src" / "twentyfour").is_dir():
        parser.error(f"{asked.beside} is not a checkout of Twenty-Four")
    if not set(asked.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    raise_file_limit(10_000)
    # The clients' own collections would be counted as the server's delay.
    gc.disable()
    for name in asked.parts or parts:
        asyncio.run(parts[name](asked))
        gc.collect()


if __name__ == "__main__":
    main()
