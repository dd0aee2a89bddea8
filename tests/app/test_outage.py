"""PostgreSQL goes away in the middle of play, and comes back."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.app.device import slap
from tests.app.rig import running, solution
from tests.app.school.room import Room
from tests.storage.postgres_link import Link
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.host.host import FOLLOW_EVERY_MS

OUTAGE_MS = 90_000


@pytest.fixture
def link(postgres):
    with Link(postgres) as link:
        yield link


@pytest.fixture
async def app(link):
    async with running(link.address) as app:
        yield app


@asynccontextmanager
async def outage(app, link):
    link.go_down()
    await app.wait(FOLLOW_EVERY_MS)
    yield
    await app.wait(OUTAGE_MS)
    link.come_back()
    # A try that failed is not repeated in the same instant.
    await asyncio.sleep(0.1)


async def test_an_answer_in_hand_outlasts_it(app, link):
    first, second = await app.friends()
    await slap(app, first)
    async with outage(app, link):
        assert first.refusals == second.refusals == ["storage"]
        assert "cannot be reached" in second.last_refusal["message"]
        assert (await app.connect(first.id, first.token)).refusals == ["storage"]
    first, second = [await app.connect(each.id, each.token) for each in (first, second)]
    await app.wait(COUNTDOWN_MS)
    await first.play("answer", text=solution(first.view))
    assert second.view["result"]["outcome"] == "correct"


async def test_a_lesson_gets_its_time_back_and_keeps_its_rounds(app, link):
    room = await Room.make(app)
    pupils = await room.play(2)
    await room.answer(pupils[0])
    ends_at = (await app.school.lesson(room.lesson)).state.ends_at
    async with outage(app, link):
        assert [each.refusals for each in pupils] == [["storage"]] * 2
    pupils = [await room.connect(each.token) for each in pupils]
    assert (await app.school.lesson(room.lesson)).state.ends_at >= ends_at + OUTAGE_MS // 1000
    await room.next_cards(pupils[0])
    await room.answer(pupils[0])
    assert (await room.report())[room.pupils[0]]["won"] == 2
