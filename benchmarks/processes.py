"""An action's CPU on PostgreSQL beside SQLite, and with 1, 2 and 4 processes, all through nginx.

    python benchmarks/processes.py [engines] [scaling] [--classes N] [--seconds N]

The classes are those of school.py. It starts everything itself, on loopback. Linux only.
"""

import argparse
import asyncio
import gc
import signal
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import psycopg
from school import HANDS, School, figures, session, stop
from wire import steps_for

sys.path.insert(0, str(Path(__file__).parents[1]))

from tools.cluster import cluster
from tools.postgres import Postgres
from twentyfour.server.net.addresses import raise_file_limit

# From the start of the lessons until slaps come at a steady rate.
WARM_SECONDS = 25


def cpu_seconds(*pids: int) -> float:
    """With their children's, living or not."""
    parents = [psutil.Process(pid) for pid in pids]
    family = [each for parent in parents for each in (parent, *parent.children())]
    return sum(sum(each.cpu_times()[:4]) for each in family)


class Site:
    """A whole cluster, on a PostgreSQL of its own or else on SQLite."""

    def __init__(self, stack: ExitStack, name: str, processes: int, on_postgres: bool) -> None:
        self.name, self._postgres = name, None
        if on_postgres:
            self._postgres = stack.enter_context(Postgres())
            place = self._url = self._postgres.create("costs")
        else:
            place = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self._running = stack.enter_context(cluster(place, processes))

    async def measure(self, classes_each: int, seconds: float, ready: asyncio.Barrier) -> float:
        """Prints its figures, and returns our processes' microseconds for an action."""
        classes = classes_each * len(self._running.processes)
        async with session(self._running.port) as http:
            school = School(http, self._running.port)
            gathered = await school.gather(classes)
            await ready.wait()
            teachers = [
                asyncio.create_task(school.teach(each, 5 * at / classes))
                for at, each in enumerate(gathered)
            ]
            await asyncio.sleep(WARM_SECONDS)
            school.timings.clear()
            before, began = self._counters(), time.perf_counter()
            await asyncio.sleep(seconds)
            used = {name: now - before[name] for name, now in self._counters().items()}
            moves, wall = school.timings.moves, time.perf_counter() - began
            stop(teachers)
        each = {name: amount / len(moves) for name, amount in used.items()}
        print(f"{self.name}: {classes} classes, {len(moves) / wall:.0f} actions a second")
        print("  an action:", "; ".join(f"{name} {amount:,.2f}" for name, amount in each.items()))
        print(f"  move to its view: {figures(moves)}; refused {dict(school.timings.refused) or 0}")
        return each["our µs"]

    def _counters(self) -> dict[str, float]:
        counters = {
            "our µs": 1e6 * cpu_seconds(*(each.child.pid for each in self._running.processes)),
            "nginx's µs": 1e6 * cpu_seconds(self._running.nginx_pid),
        }
        if self._postgres:
            with psycopg.connect(self._url) as db:
                query = "SELECT pg_current_wal_lsn() - '0/0', pg_current_xact_id()::text"
                wal, transactions = db.execute(query).fetchone()
            counters |= {
                "PostgreSQL's µs": 1e6 * cpu_seconds(self._postgres.pid),
                "commits": int(transactions),
                "conflicts": self._postgres.log().count("could not serialize"),
                "WAL bytes": int(wal),
            }
        return counters


def side_by_side(wanted: list[tuple[str, int, bool]], classes: int, seconds: float) -> None:
    """At the same time, so that a change in the machine's speed hits them all."""

    async def measure_all() -> list[float]:
        ready = asyncio.Barrier(len(sites))
        return await asyncio.gather(*(site.measure(classes, seconds, ready) for site in sites))

    with ExitStack() as stack:
        sites = [Site(stack, *each) for each in wanted]
        first, *others = asyncio.run(measure_all())
    for site, cost in zip(sites[1:], others, strict=True):
        print(f"Our CPU for an action, {site.name} ÷ {sites[0].name}: {cost / first:.2f}")


def main() -> None:
    parts = {
        "engines": (20, [("SQLite", 1, False), ("PostgreSQL", 1, True)]),
        "scaling": (
            10,
            [("1 process", 1, True), ("2 processes", 2, True), ("4 processes", 4, True)],
        ),
    }
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default both")
    parser.add_argument("--classes", type=int, help="for each process")
    parser.add_argument("--seconds", type=float, default=45)
    asked = parser.parse_args()
    if not set(asked.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    raise_file_limit(20_000)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for hand in HANDS:
        steps_for(hand)
    # The clients' own collections would be counted as the server's delay.
    gc.disable()
    for name in asked.parts or parts:
        classes, wanted = parts[name]
        side_by_side(wanted, asked.classes or classes, asked.seconds)


if __name__ == "__main__":
    main()
