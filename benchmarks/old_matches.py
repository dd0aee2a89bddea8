"""A data folder that already holds matches of a given length."""

import sqlite3
from contextlib import closing
from functools import reduce
from pathlib import Path
from random import Random

from wire import steps_for

from twentyfour.game import rules
from twentyfour.game.dealing import new_game
from twentyfour.game.events import Event, Slapped
from twentyfour.game.fold import fold, replay
from twentyfour.game.options import Options
from twentyfour.host import keys
from twentyfour.storage import match_log
from twentyfour.storage.database import FILE_NAME, Database


def store_matches(folder: Path, count: int, rounds: int) -> list[tuple[str, list[str]]]:
    """Copies of one match, rematches included. Returns each one's id and tokens."""
    Database(folder).close()
    matches = [(keys.new_match_id(), [keys.new_token(), keys.new_token()]) for _ in range(count)]
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        first = None
        for match_id, tokens in matches:
            number = match_log.create(db, match_id, None, 0)
            match_log.mark_started(db, number)
            for seat, token in enumerate(tokens):
                match_log.add_token(db, number, keys.token_hash(token), seat)
            if first:
                copy = "INSERT INTO log SELECT ?, entry, events FROM log WHERE match = ?"
                db.execute(copy, (number, first))
            else:
                first = number
                for entry, events in enumerate(_play(rounds)):
                    match_log.append(db, number, entry, events)
    return matches


def _play(rounds: int) -> list[list[Event]]:
    rng = Random(24)
    log = [rules.open_match(Options("friend"), ["Ada"], rng)]
    state = replay(log[0])

    def add(events: list[Event]) -> None:
        nonlocal state
        log.append(events)
        state = reduce(fold, events, state)

    add(rules.join(state, "Grace"))
    for _ in range(rounds):
        if state.phase == "over":
            add([new_game(state.options, rng)])
        add(rules.play_on(state, rng))
        add([Slapped(seat := rng.randrange(2), 5_000)])
        if steps := steps_for(state.layout.hand):
            add(rules.answer(state, seat, "\n".join(steps), rng))
        else:
            add(rules.forfeit(state, "gave_up", "", rng))
    # Left paused, as a match is when its players have gone.
    if state.phase != "over":
        add(rules.pause(state, 0, False, 0))
    return log
