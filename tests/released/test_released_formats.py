"""What a released version stored must open, whole, in every later one.

`N.sql` is a dump of a database of version N that holds every kind of event, and `N.json` is what
its players last saw. Add a pair for each new version, and never change an old one.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.rig import running
from twentyfour.storage.database import FILE_NAME
from twentyfour.storage.schema import MIGRATIONS
from twentyfour.terminal.saved_games import SavedGames

HERE = Path(__file__).parent


def as_far_as(old, new):
    """`new`, without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_far_as(value, new.get(name)) for name, value in old.items()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


@pytest.fixture(params=range(1, len(MIGRATIONS) + 1))
def seen(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((HERE / f"{request.param}.sql").read_text(encoding="utf-8"))
    return json.loads((HERE / f"{request.param}.json").read_text(encoding="utf-8"))


async def test_every_seat_opens_as_it_was_left(seen, tmp_path):
    async with running(tmp_path) as server:
        for seat in seen["seats"]:
            player = await server.connect(seat["id"], seat["token"])
            assert as_far_as(seat["view"], player.view) == seat["view"]
            path = f"/page/matches/{seat['id']}/review"
            status, _ = await server.ask("POST", path, json={"token": seat["token"], "game": 1})
            assert status == 200


async def test_progress_opens_as_it_was_left(seen, tmp_path):
    async with running(tmp_path) as server:
        for part in ("profile", "trends"):
            _, reply = await server.ask("POST", f"/page/progress/{part}", json=seen["learner"])
            assert as_far_as(seen[part], reply) == seen[part]


def test_a_terminal_ticket_of_version_1_opens(tmp_path):
    (tmp_path / "terminal").mkdir()
    (tmp_path / "terminal" / "ab.json").write_text('{"version":1,"id":"ab","token":"cd"}')
    (ticket,), unreadable = SavedGames(tmp_path).read()
    assert (ticket.id, ticket.token, unreadable) == ("ab", "cd", 0)
