"""The server under load, with storage on and clients that play real games.

    python benchmarks/load.py [steady] [saturation] [growth] [--matches N] [--seconds N]

Everything stays on loopback. Linux only: CPU time and memory are read from /proc.
"""

import argparse
import asyncio
import gc
import os
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from crowd import Crowd
from old_matches import store_matches
from wire import Socket, game_server, open_matches, percentile, process

from twentyfour.server.net.addresses import raise_file_limit
from twentyfour.storage.database import FILE_NAME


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


async def steady(folder: Path, matches: int, seconds: float) -> None:
    rate = 0.3 * matches
    with game_server(folder) as (pid, port):
        crowd = Crowd(port, rate)
        await crowd.start(await open_matches(port, matches))
        # Every match gets ready at once to begin with, and then they spread out.
        await asyncio.sleep(10)
        first, first_slap = len(crowd.delays), len(crowd.slap_delays)
        cost = await measure(pid, lambda: crowd.seen, 3 * seconds)
        delays, slaps = crowd.delays[first:], crowd.slap_delays[first_slap:]
        megabytes = peak_megabytes(pid)
        lost = await crowd.stop() + abs(crowd.answers - stored_answers(folder))
    print(f"Steady, {matches:,} matches: {cost}")
    for name, times in (("action to both players", delays), ("slap, with its wait", slaps)):
        figures = ", ".join(f"p{p} {percentile(times, p):.1f}" for p in (50, 99, 100))
        print(f"  {name}: {figures} ms")
    print(f"  peak resident {megabytes:.0f} MB; lost {lost} of {crowd.sent:,} actions")


async def saturation(folder: Path, matches: int, seconds: float) -> None:
    before = await relay_cost(matches, seconds / 2)
    with game_server(folder) as (pid, port):
        game, lost = await flat_out(pid, port, await open_matches(port, matches), seconds)
    after = await relay_cost(matches, seconds / 2)
    print(f"Saturation, {matches:,} matches:\n  game: {game}; lost {lost}")
    print(f"  relay before: {before}\n  relay after: {after}")
    print(f"  ratio {2 * game.cpu_us / (before.cpu_us + after.cpu_us):.2f}")


async def growth(folder: Path, matches: int, seconds: float) -> None:
    playing = matches // 5
    print(f"Growth, {playing:,} matches in play, the rest stored at 25 rounds:")
    for rounds, stored in ((100, matches), (1_000, matches), (100, 10 * matches)):
        with tempfile.TemporaryDirectory(dir=folder) as name:
            store_matches(Path(name), stored - playing, 25)
            seats = store_matches(Path(name), playing, rounds)
            with game_server(name) as (pid, port):
                cost, lost = await flat_out(pid, port, seats, seconds)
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
    return cost


def main() -> None:
    parts = {"steady": steady, "saturation": saturation, "growth": growth}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default all")
    parser.add_argument("--matches", type=int, default=2_000, help="up to 2,000")
    parser.add_argument("--seconds", type=float, default=20, help="steady takes three times this")
    parser.add_argument("--dir", help="where to put the database, if temporary files are in RAM")
    asked = parser.parse_args()
    if not set(asked.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    raise_file_limit(10_000)
    # The clients' own collections would be counted as the server's delay.
    gc.disable()
    for name in asked.parts or parts:
        with tempfile.TemporaryDirectory(dir=asked.dir) as folder:
            asyncio.run(parts[name](Path(folder), asked.matches, asked.seconds))
        gc.collect()


if __name__ == "__main__":
    main()
