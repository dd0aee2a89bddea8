"""A data folder that already holds matches of a given length."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random

from driver import Driver
from wire import steps_for

from twentyfour.game.commands import Pause, Rematch
from twentyfour.game.events import Event
from twentyfour.game.occupants import FAR_APART
from twentyfour.game.options import Options
from twentyfour.game.seats import SEATS
from twentyfour.host import keys
from twentyfour.storage import match_log
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.thread_worker import open_database
from twentyfour.storage.people import seats
from twentyfour.storage.people.seats import Entrant


def store_matches(folder: Path, count: int, rounds: int) -> list[tuple[str, list[str]]]:
    """Copies of one match, rematches included. Returns each one's id and tokens."""
    open_database(folder).close()
    matches = [(keys.new_match_id(), [keys.new_token(), keys.new_token()]) for _ in range(count)]
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        first = None
        for match_id, tokens in matches:
            number = match_log.create(db, match_id, None, 0)
            for seat, token in enumerate(tokens):
                seats.add(db, number, seat, Entrant("", token_hash=keys.token_hash(token)))
            if first:
                copy = "INSERT INTO log SELECT ?, entry, events FROM log WHERE match = ?"
                db.execute(copy, (number, first))
            else:
                first = number
                for entry, events in enumerate(play(rounds)):
                    match_log.append_rows(db, [match_log.Change(number, entry, events)])
        db.execute("UPDATE matches SET started = 1")
    return matches


def play(rounds: int) -> list[Sequence[Event]]:
    rng = Random(24)
    driver = Driver(Options(FAR_APART), rng, ("Ada", "Grace"))
    for _ in range(rounds):
        if driver.state.phase == "over":
            for seat in SEATS:
                driver.send(seat, Rematch())
        driver.deal()
        driver.wait(5_000)
        driver.slap(seat := rng.choice(SEATS))
        if steps := steps_for(driver.state.layout.hand):
            driver.answer(seat, "\n".join(steps))
        else:
            driver.give_up(seat)
    # Left paused, as a match is when its players have gone.
    if driver.state.phase != "over":
        driver.send(0, Pause())
    return driver.entries
