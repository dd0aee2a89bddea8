"""How long a player's progress takes to answer, with 100 rounds behind them and with 10,000.

python benchmarks/progress.py [--requests 300]

Both players are in one database, and are asked for by turns over loopback. Their rounds come from
a real match, 25 to a match and 100 to a day, and are written by the server's own statements.
"""

import argparse
import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from aiohttp.test_utils import TestClient, TestServer
from old_matches import play

from twentyfour.app.people import device_players
from twentyfour.game.events import Ended
from twentyfour.game.fold import replay, states_through
from twentyfour.game.speed import Speed
from twentyfour.game.summary import summarise
from twentyfour.host import keys
from twentyfour.host.host import Host
from twentyfour.host.retention import DAY_SECONDS
from twentyfour.server.app import make_app
from twentyfour.storage import match_log
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.thread_worker import open_database
from twentyfour.storage.people import summaries
from twentyfour.storage.people.seats import Entrant

SIZES = (100, 10_000)
ROUTES = ("/page/progress/games", "/page/home")
ROUNDS_A_MATCH, MATCHES_A_DAY = 25, 4
KEY = "24" * 24


def store_players(folder: Path) -> dict[int, int]:
    """Each size's player."""
    open_database(folder).close()
    first, *rest = play(ROUNDS_A_MATCH)
    state, noted = replay(first), []
    for events in [*rest, [Ended(0, resigned=True)]]:
        states = states_through(state, events)
        noted += filter(None, [summarise(states, events, {0: Speed()})])
        state = states[-1]
    made = {}
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        for size in SIZES:
            made[size] = player = device_players.add(db, keys.token_hash(KEY), str(size), 0)
            for count in range(size // ROUNDS_A_MATCH):
                at = count // MATCHES_A_DAY * DAY_SECONDS
                opening = match_log.Opening(keys.new_match_id(), first, [Entrant("", None, player)])
                match = match_log.add(db, opening, None, at)
                summaries.add(db, [(match, at, each) for each in noted])
            query = "SELECT count(*) FROM rounds WHERE player = ?"
            assert db.execute(query, (player,)).fetchone() == (size,)
    return made


async def measure(folder: Path, requests: int) -> None:
    made = store_players(folder)
    with closing(open_database(folder)) as database, closing(Host(database)) as host:
        async with TestClient(TestServer(make_app(host))) as client:
            for route in ROUTES:
                times: dict[int, list[float]] = {size: [] for size in SIZES}
                for size in SIZES * requests:
                    began = time.perf_counter()
                    reply = await client.post(route, json={"token": KEY, "player": made[size]})
                    reply.raise_for_status()
                    await reply.read()
                    times[size].append((time.perf_counter() - began) * 1000)
                few, many = (median(times[size]) for size in SIZES)
                print(f"{route}: median {few:.2f} ms and {many:.2f} ms, ratio {many / few:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=300)
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(measure(Path(name), parser.parse_args().requests))
