"""Kill a real server at random moments: nothing that a client was told is lost."""

import asyncio
import shutil
from contextlib import suppress
from functools import reduce
from itertools import groupby
from random import Random

import aiohttp

from tests.app.rig import solution, until
from tests.server.rig import Player
from tests.storage.trouble import connect
from twentyfour.game.fold import fold, replay
from twentyfour.storage import match_log

KILLS = 6
MATCHES = 12
# On a quick disk a kill would seldom fall between a change and its commit.
SLOW_DISK = """
import time
from twentyfour.storage.engines.sqlite import inline_worker as worker
do = worker.run
worker.run = lambda *batch: (do(*batch), time.sleep(0.01))
"""


def told(view):
    cards = [(card["value"], card["suit"]) for card in view["table"]]
    stuck = [player["stuck"] for player in view["players"]]
    return view["phase"], view["game"], view["deal"], cards, view["piles"], stuck, view["answering"]


def changes_told(players):
    return sum(len(list(groupby(map(told, each.views)))) - 1 for each in players)


def stored(state):
    cards = [] if state.phase == "paused" else list(state.layout.showing)
    piles = [len(pile) for pile in state.layout.piles]
    return state.phase, state.game, state.deal, cards, piles, list(state.stuck), state.answering


def history(db, match_id):
    """The match as it stood after each entry of its log."""
    first, *rest = match_log.entries(db, match_log.find(db, match_id).number)
    states = [replay(first)]
    for events in rest:
        states.append(reduce(fold, events, states[-1]))
    return [stored(state) for state in states]


async def keep_playing(player, rng):
    """Mostly changing one's mind about being stuck, so that commits are always under way."""
    while player.is_open:
        await asyncio.sleep(0.03)
        view = player.view
        if view["phase"] == "thinking":
            if rng.random() < 0.1:
                await player.play("slap", reaction_ms=view["elapsed_ms"])
            elif view["seat"] == 0:
                await player.play("stuck", card=int(view["players"][0]["stuck"] == 0))
        elif view["answering"] == view["seat"]:
            answer = solution(view)
            await (player.play("answer", text=answer) if answer else player.play("give_up"))
        elif not view["players"][view["seat"]]["ready"]:
            await player.send("rematch" if view["phase"] == "over" else "ready")


async def post(http, url, body):
    async with http.post(url, json=body) as response:
        assert response.status == 201
        return await response.json()


async def keep_opening(http, url, opened):
    with suppress(aiohttp.ClientError):
        while True:
            opened.append((await post(http, f"{url}/api/v1/matches", {"opponent": "friend"}))["id"])
            await asyncio.sleep(0.005)


async def test_nothing_that_a_client_was_told_is_lost(launch, http, tmp_path):
    rng = Random(24)
    seats, logs, opened = [], {}, []
    for kill in range(KILLS):
        server = launch("serve", "--port", "0", first="" if kill % 3 == 0 else SLOW_DISK)
        url = server.url
        while len(seats) < 2 * MATCHES:
            ticket = await post(http, f"{url}/api/v1/matches", {"opponent": "friend"})
            friend = await post(http, f"{url}/api/v1/matches/{ticket['id']}/seats", {})
            seats += [(ticket["id"], ticket["token"]), (ticket["id"], friend["token"])]
        players = [await Player.connect(http, url, *seat) for seat in seats]
        for player in players if kill else ():
            assert told(player.views[0]) == logs[player.id][-1]

        busy = [asyncio.create_task(keep_playing(each, Random(rng.random()))) for each in players]
        busy.append(asyncio.create_task(keep_opening(http, url, opened)))
        # By count, so that a slow machine has as much to lose as a quick one.
        await until(lambda: changes_told(players[::2]) > 10 * MATCHES / KILLS)  # noqa: B023
        await asyncio.sleep(rng.uniform(0.05, 0.6))
        server.kill()
        await asyncio.gather(*busy)

        # A copy, so that the next server has to recover the files by itself.
        with connect(shutil.copytree(server.data, tmp_path / f"after kill {kill}")) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert set(opened) <= {each for (each,) in db.execute("SELECT id FROM matches")}
            earlier, logs = logs, {match_id: history(db, match_id) for match_id, _ in seats}
        for player in players:
            # In order: `in` uses up the iterator as far as the entry that it finds.
            entries = iter(logs[player.id][len(earlier[player.id]) - 1 if kill else 0 :])
            for view, _ in groupby(map(told, player.views)):
                assert view in entries
        assert server.output.endswith("Press Ctrl+C to stop.\n")
    assert sum(map(len, logs.values())) > 10 * MATCHES
