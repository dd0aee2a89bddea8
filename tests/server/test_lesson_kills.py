"""Kill a real server in mid-lesson: it carries on, with no round lost or counted twice."""

import asyncio
from collections import Counter
from random import Random

from tests.app.rig import solution, until
from tests.app.school.room import Room
from tests.server.rig import Server
from tests.server.test_kills import SLOW_DISK
from tests.storage.trouble import connect
from twentyfour.game.events import Judged, Slapped
from twentyfour.storage import match_log

KILLS = 3


class Remote:
    ask, talk = Server.ask, Server.talk

    def __init__(self, http, url):
        self.http, self.url, self.players = http, url, []


async def keep_playing(pupil, rng):
    while pupil.is_open:
        await asyncio.sleep(rng.uniform(0.01, 0.1))
        view = pupil.view
        if view["phase"] == "thinking":
            await pupil.play("slap", reaction_ms=view["elapsed_ms"])
        elif view["answering"] == view["seat"]:
            await pupil.play("answer", text=solution(view))
        elif view["phase"] == "result":
            await pupil.send("ready")


def rounds_won(pupil):
    """As far as this socket was told."""
    results = [view for view in pupil.views if view["phase"] == "result"]
    return {view["deal"] for view in results if view["result"]["winner"] == view["seat"]}


def won_in_the_logs(db):
    won = Counter()
    for (match,) in db.execute("SELECT number FROM matches").fetchall():
        seated = dict(db.execute("SELECT seat, player FROM seats WHERE match = ?", (match,)))
        events = [event for entry in match_log.entries(db, match) for event in entry]
        assert any(isinstance(event, Slapped) for event in events)
        won.update(seated[1 - event.loser] for event in events if isinstance(event, Judged))
    return won


async def test_a_lesson_carries_on_after_a_kill(launch, http):
    rng, room, tokens, tables = Random(24), None, [], None
    told = Counter()
    for _ in range(KILLS):
        server = launch("serve", "--port", "0", first=SLOW_DISK)
        remote = Remote(http, server.url)
        if room is None:
            room = await Room.make(remote)
            await room.open_lesson()
            pupils = [await room.sign_in(pupil) for pupil in room.pupils]
            tokens = [pupil.token for pupil in pupils]
            await room.order("start")
        else:
            room.app = remote
            pupils = [await room.connect(token) for token in tokens]
        tables = tables or [pupil.screen["table"] for pupil in pupils]
        assert [pupil.screen["table"] for pupil in pupils] == tables
        busy = [asyncio.create_task(keep_playing(each, Random(rng.random()))) for each in pupils]
        await until(lambda: sum(len(rounds_won(each)) for each in pupils) >= 3)  # noqa: B023
        await asyncio.sleep(rng.uniform(0, 1.5))
        server.kill()
        await asyncio.gather(*busy)
        for pupil, player in zip(room.pupils, pupils, strict=True):
            told.update({(pupil, deal) for deal in rounds_won(player)} - set(told))
        assert server.output.endswith("Press Ctrl+C to stop.\n")

    with connect(server.data) as db:
        logged = won_in_the_logs(db)
    assert logged >= Counter(pupil for pupil, _ in told)
    room.app = Remote(http, launch("serve", "--port", "0").url)
    during = await room.report()
    assert Counter({pupil: row["won"] for pupil, row in during.items()}) == logged
    await room.order("end")
    assert await room.report() == during
