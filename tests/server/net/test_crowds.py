"""A whole school behind one address meets no refusal, and one client's work holds up no other's."""

import asyncio
import threading
from contextlib import AsyncExitStack

import pytest

from tests.app.rig import until
from tests.clock import ManualClock
from twentyfour.app.limits import Limiters, Limits, Rate
from twentyfour.app.solo import worksheets
from twentyfour.base.refusal import Refusal
from twentyfour.server import static
from twentyfour.storage.errors import StorageError

PUPILS, CLASSES = 3_000, 100


async def test_no_number_of_first_visits_is_refused_the_page(start):
    server = await start(limits=Limits(requests=Rate(1, 1)))
    assert [(await server.ask("GET", "/page/options"))[0] for _ in range(2)] == [200, 429]
    page = static._Page()
    for path in ["/", "/join", *(f"{page.root}/{name}" for name in page._files)]:
        async with server.http.get(server.url + path) as response:
            assert response.status == 200, path


def test_a_school_that_starts_in_one_instant_fits_every_limit():
    limiters = Limiters(Limits(), ManualClock())
    for device in range(PUPILS + 2 * CLASSES):
        # A dozen calls each, and an invite's QR code for each pair.
        limiters.requests.spend("school", 12 + 30 * (device % 2))
        limiters.new_players.spend("school")
        limiters.new_matches.spend("school")
        if device % 4 == 0:
            limiters.failed_codes.spend("school")
            limiters.failed_lesson_codes.spend("school")
        for _ in range(2):
            limiters.sockets.acquire("school")
        for _ in range(2 + 6):
            limiters.connections.acquire("school")
    assert limiters.sockets.total > 2 * PUPILS


async def test_right_codes_at_once_are_not_charged(start):
    server = await start(limits=Limits(failed_codes=Rate(2, 1)))
    right = f"/api/v1/codes/{(await server.open())['code']}"
    replies = await asyncio.gather(*(server.ask("GET", right) for _ in range(100)))
    assert {status for status, _ in replies} == {200}


@pytest.mark.parametrize(
    ("name", "last"),
    [("failed_codes", "too_many"), ("failed_lesson_codes", "too_many"), ("failed_keys", "right")],
)
async def test_past_the_limit_only_a_key_too_long_to_guess_passes(name, last):
    limit = getattr(Limiters(Limits(**{name: Rate(2, 1)}), ManualClock()), name)

    async def guess(trouble):
        try:
            with limit.guess("school"):
                await asyncio.sleep(0)
                if trouble:
                    raise trouble
        except (Refusal, StorageError) as error:
            return error.code
        return "right"

    wrong = Refusal("wrong", "Wrong.")
    together = [None, StorageError("Full."), wrong, wrong, wrong, None]
    expected = ["right", "storage", "wrong", "wrong", "too_many", last]
    assert await asyncio.gather(*map(guess, together)) == expected


async def test_a_check_waits_for_no_worksheet_and_abandoned_ones_are_not_made(server, monkeypatch):
    made, finish = [], threading.Event()

    def slow(seed, *_):
        made.append(seed)
        finish.wait(20)
        return {}

    monkeypatch.setattr(worksheets, "worksheet", slow)
    path = "/page/worksheet?hands=9&tiers=easy&whole=no&seed="
    async with AsyncExitStack() as stack:
        for _ in range(20):
            request = f"GET {path}abandoned HTTP/1.1\r\nHost: localhost\r\n\r\n"
            await stack.enter_async_context(server.raw(request.encode()))
        await until(lambda: made)
        answer = {"cards": [1, 2, 3, 4], "text": "1*2*3*4"}
        assert (await server.ask("POST", "/page/check", json=answer))[1]["outcome"] == "correct"
        assert made == ["abandoned"]
    await until(lambda: server.limiters.connections.total == 0)
    finish.set()
    assert (await server.ask("GET", f"{path}wanted"))[0] == 200
    assert made == ["abandoned", "wanted"]
