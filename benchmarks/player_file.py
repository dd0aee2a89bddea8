"""The size of a player's file after a year of daily games, and the time to make and open it.

python benchmarks/player_file.py [--games 365] [--rounds 10]

The figure that matters to others is the write, since every move on the server waits for it.
"""

import argparse
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from old_matches import play

from twentyfour.app.people import device_players
from twentyfour.app.people.file import format as file_format
from twentyfour.app.people.file import moving
from twentyfour.host import keys
from twentyfour.host.retention import DAY_SECONDS
from twentyfour.storage import match_log
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.thread_worker import open_database
from twentyfour.storage.people import file_player
from twentyfour.storage.people.seats import Entrant


@contextmanager
def timed(what: str) -> Iterator[None]:
    began = time.process_time()
    yield
    print(f"{what}: {time.process_time() - began:.2f} s of CPU")


def add_daily_player(db: sqlite3.Connection, games: int, rounds: int) -> int:
    log = [event for entry in play(rounds) for event in entry]
    player = device_players.add(db, b"old", "Ada", 0)
    file_player.set_origin(db, player, "0" * 32)
    for day in range(games):
        opening = match_log.Opening(keys.new_match_id(), log, [Entrant("", None, player)])
        match_log.add(db, opening, None, day * DAY_SECONDS)
    return player


def measure(folder: Path, games: int, rounds: int) -> None:
    open_database(folder).close()
    now = games * DAY_SECONDS
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        player = add_daily_player(db, games, rounds)
        with timed("Making it"):
            data = file_format.write(moving.gather(db, player))
        print(f"Its size: {len(data) / 1e6:.2f} MB")
        with timed("Checking it"):
            file = file_format.read(data.decode(), now, Random(24))
        for what in ("Writing it", "Writing it again"):
            with timed(what):
                moving.merge(db, b"new", file, now)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=365)
    parser.add_argument("--rounds", type=int, default=10)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        measure(Path(name), asked.games, asked.rounds)
