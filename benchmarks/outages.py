"""Classes at play through nginx, while processes are killed and frozen and PostgreSQL restarts.

    python benchmarks/outages.py [--classes N] [--kills N] [--freezes N] [--restarts N]

It starts all of them itself, on loopback, and exits with 1 if any move was lost or doubled.
"""

import argparse
import asyncio
import os
import signal
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random

import aiohttp
from school import HANDS, Access, stop
from wire import percentile, steps_for
from witness import WatchedSchool, compare

sys.path.insert(0, str(Path(__file__).parents[1]))

from tools.cluster import Cluster, Process, cluster
from tools.postgres import Postgres
from twentyfour.server.net.addresses import raise_file_limit

PLAY_SECONDS, DOWN_SECONDS = (1.5, 3), (1, 4)
# As docs/hosts/district.md asks between two restarts.
NGINX_FORGIVES_SECONDS = 2
GIVE_UP_SECONDS = 90


class Troubles:
    """Each returns the seconds until the last pupil could play on."""

    def __init__(self, postgres: Postgres, running: Cluster, school: WatchedSchool) -> None:
        self._postgres, self._processes, self._pupils = postgres, running.processes, school.pupils
        self._rng = Random(24)

    async def kill(self) -> float:
        return await self._replace(await self._busiest(), signal.SIGKILL)

    async def freeze(self) -> float:
        """It is woken only once every one of its pupils is playing elsewhere."""
        victim = await self._busiest()
        victim.child.send_signal(signal.SIGSTOP)
        # What it had sent already may still arrive.
        await asyncio.sleep(0.2)
        seconds = 0.2 + await self.all_playing(heard_after=time.monotonic())
        victim.child.send_signal(signal.SIGCONT)
        await asyncio.sleep(NGINX_FORGIVES_SECONDS)
        return seconds

    async def restart_postgres(self) -> float:
        """Half are like a crash. The time is counted from when it takes connections again."""
        await asyncio.to_thread(self._postgres.stop, self._rng.choice(["fast", "immediate"]))
        await asyncio.sleep(self._rng.uniform(*DOWN_SECONDS))
        if any([await asyncio.to_thread(each.is_ready) for each in self._processes]):
            raise RuntimeError("/readyz gave 200 with no database.")
        await asyncio.to_thread(self._postgres.start)
        return await self.all_playing()

    async def restart_each(self) -> float:
        return max([await self._replace(each, signal.SIGTERM) for each in self._processes])

    async def all_playing(self, heard_after: float = 0) -> float:
        began = time.monotonic()
        async with asyncio.timeout(GIVE_UP_SECONDS):
            while any(x.is_held_up or x.link.heard_at < heard_after for x in self._pupils):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return time.monotonic() - began

    async def play(self) -> None:
        await self.all_playing()
        await asyncio.sleep(self._rng.uniform(*PLAY_SECONDS))

    async def _replace(self, process: Process, how: signal.Signals) -> float:
        began = time.monotonic()
        await asyncio.to_thread(process.stop, how)
        # Time for its pupils to notice.
        await asyncio.sleep(0.2)
        await self.all_playing()
        seconds = time.monotonic() - began
        process.start()
        await asyncio.to_thread(process.wait_until_ready)
        if how == signal.SIGTERM:
            await asyncio.sleep(NGINX_FORGIVES_SECONDS)
        return seconds

    async def _busiest(self) -> Process:
        return await asyncio.to_thread(max, self._processes, key=Process.sockets)


async def _repeat(
    name: str, times: int, trouble: Callable[[], Awaitable[float]], troubles: Troubles
) -> None:
    seconds = []
    for _ in range(times):
        await troubles.play()
        seconds.append(await trouble())
    if seconds:
        print(
            f"{name} × {times}: the last pupil played on after {percentile(seconds, 50):.1f} s"
            f" (median), {max(seconds):.1f} s at worst; over 5 s: {sum(x > 5 for x in seconds)};"
            f" load average {os.getloadavg()[1]:.1f}",
            flush=True,
        )


async def _stop_and_count_wins(school: WatchedSchool, classes: list[Access]) -> int:
    for each in classes:
        order = {"type": "pause", "paused": True}
        await school.post(f"/page/lessons/{each.lesson}/order", token=each.token, order=order)
    wins = 0
    for each in classes:
        report = await school.post(f"/page/classes/{each.class_id}/report", token=each.token)
        wins += sum(row["won"] for row in report["pupils"])
    return wins


async def run(postgres: Postgres, url: str, running: Cluster, asked: argparse.Namespace) -> int:
    address = f"http://127.0.0.1:{running.port}"
    # Each pupil's browser has connections of its own.
    many = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(address, connector=many, raise_for_status=True) as http:
        school = WatchedSchool(http, running.port)
        classes = await school.gather(asked.classes)
        teachers, troubles = school.start(classes), Troubles(postgres, running, school)
        print(f"{len(classes)} classes, {len(school.pupils)} pupils, 2 processes", flush=True)
        await asyncio.sleep(asked.classes / 4 + 10)
        await _repeat("kill -9", asked.kills, troubles.kill, troubles)
        await _repeat("Freeze", asked.freezes, troubles.freeze, troubles)
        await _repeat("PostgreSQL restart", asked.restarts, troubles.restart_postgres, troubles)
        await _repeat("Rolling restart", 1, troubles.restart_each, troubles)
        await asyncio.sleep(6)
        await troubles.play()
        stop(teachers)
        wins = await _stop_and_count_wins(school, classes)
        stop(school.links)
    checked, faults = compare(school.seen, url, wins)
    logs = [each.log.read_text(encoding="utf-8") for each in running.processes]
    errors = [line for log in logs for line in log.splitlines() if " ERROR " in line]
    faults["errors logged"] = len(errors)
    faults["logs that hold the password"] = sum(postgres.password in log for log in logs)
    checked["times that a pupil was cut off"] = sum(each.breaks for each in school.pupils)
    for name, counts in (
        ("Checked", checked),
        ("Refused", school.seen.refusals),
        ("Faults", faults),
    ):
        print(f"{name}:", "; ".join(f"{what} {count:,}" for what, count in counts.items()))
    print(*errors[:5], sep="\n")
    return faults.total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, usual in (("classes", 20), ("kills", 100), ("freezes", 20), ("restarts", 10)):
        parser.add_argument(f"--{name}", type=int, default=usual)
    asked = parser.parse_args()
    raise_file_limit(10_000)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for hand in HANDS:
        steps_for(hand)
    with Postgres() as postgres, cluster(url := postgres.create("outages")) as running:
        sys.exit(bool(asyncio.run(run(postgres, url, running, asked))))


if __name__ == "__main__":
    main()
