"""The album starts with the hands that older data shows were solved alone."""

import json

from tests.app.people.test_album import collected
from tests.released.samples import restore
from tests.released.test_upgrade import browser
from tests.server.rig import running
from tests.storage.trouble import connect
from twentyfour.storage.engines.sqlite.thread_worker import open_database


def solved_in_practice(db):
    rows = db.execute("SELECT player, attempt FROM attempts")
    attempts = [(player, json.loads(attempt)) for player, attempt in rows]
    return {
        (player, tuple(sorted(attempt["cards"])))
        for player, attempt in attempts
        if attempt["outcome"] == "solved"
    }


def with_hands(rows):
    return {(player, tuple(map(int, hand.split()))) for player, hand in rows}


def test_the_rounds_and_practice_of_version_2_are_in_it(tmp_path):
    restore("2", tmp_path)
    with connect(tmp_path) as db:
        query = "SELECT player, hand FROM rounds WHERE outcome = 'solved' AND NOT hinted"
        rounds, practice = with_hands(db.execute(query)), solved_in_practice(db)
    open_database(tmp_path).close()
    with connect(tmp_path) as db:
        album = with_hands(db.execute("SELECT player, hand FROM album"))
    assert album == {(player, hand) for player, hand in rounds | practice if max(hand) <= 10}
    assert album - rounds
    assert album - practice


async def test_a_game_of_version_1_counts_once_it_has_its_players(tmp_path):
    sample = restore("1-devices", tmp_path)
    with connect(tmp_path) as db:
        practice = {hand for player, hand in solved_in_practice(db) if player == 1}
    async with running(tmp_path) as server:
        phone, saved, _ = browser(server, sample)
        assert await collected(phone) == practice
        await phone.ask("players/adopt", player=1, games=saved)
        assert await collected(phone) > practice
