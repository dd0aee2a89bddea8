import asyncio
import threading

import pytest

from tests.logbook import Logbook
from tests.server.rig import solution, until
from twentyfour.game import events as e
from twentyfour.game.review import review


def path(match_id):
    return f"/page/matches/{match_id}/review"


async def test_each_friend_reviews_the_game_from_their_own_seat(server):
    first, second = await server.friends(name="Ann")
    way = solution(first.view)
    await first.send("resign")
    for seat, player in enumerate((first, second)):
        status, body = await server.ask("POST", path(player.id), json={"token": player.token})
        assert (status, body["seats"]) == (200, [seat])
        assert (body["review"]["names"], body["review"]["winners"]) == (["Ann", ""], [1])
        easiest = body["review"]["rounds"][0]["hand"]["easiest"]
        assert (easiest and easiest["text"]) == way


async def test_no_token_no_review(server):
    mine, other = await server.open("computer"), await server.open("computer")
    address = path(mine["id"])
    for body, refusal in [
        ({}, (400, "bad_message")),
        ({"token": ""}, (403, "bad_token")),
        ({"token": other["token"]}, (403, "bad_token")),
        ({"token": mine["token"], "game": 2}, (404, "not_found")),
        ({"token": mine["token"], "game": "1"}, (400, "bad_message")),
    ]:
        assert await server.refusal("POST", address, json=body) == refusal
    unknown = await server.refusal("POST", path("0" * 20), json={"token": mine["token"]})
    assert unknown == (404, "unknown_match")
    async with server.http.get(server.url + address, params={"token": mine["token"]}) as response:
        assert response.status in (404, 405)


async def test_a_damaged_log_is_refused_in_plain_words(server):
    book = Logbook()
    book.entries.append([e.SlappedSecond(1)])
    match_id, token = await book.store(server.host.database)
    status, body = await server.ask("POST", path(match_id), json={"token": token})
    assert status == 503
    assert "damaged" in body["message"]


@pytest.mark.parametrize("faulty", ["app.play.reviews.review", "storage.match_log.replay"])
async def test_a_fault_of_ours_that_passes_for_damage_is_logged_once_by_its_place(
    server, monkeypatch, caplog, faulty
):
    match_id, token = await Logbook().store(server.host.database)
    monkeypatch.setattr(f"twentyfour.{faulty}", lambda *_: int("Xiomara"))
    for _ in range(2):
        await server.ask("POST", path(match_id), json={"token": token})
        await server.connect(match_id, token)
    (line,) = caplog.messages
    assert "ValueError (" in line
    assert "test_reviews.py:" in line
    assert "Xiomara" not in line


@pytest.fixture
def held_up(monkeypatch):
    """Reviews that, once begun, do not finish until the test lets them."""
    begun, let_go = [], threading.Event()

    def slow_review(*arguments):
        begun.append(True)
        let_go.wait(20)
        return review(*arguments)

    monkeypatch.setattr("twentyfour.app.play.reviews.review", slow_review)
    yield begun, let_go
    let_go.set()


async def test_play_goes_on_while_long_reviews_take_their_turns(server, held_up):
    begun, let_go = held_up
    book = Logbook(cards_each=20).play_out(winner=0, even_rounds=1_000)
    match_id, token = await book.store(server.host.database)
    asked = asyncio.gather(
        *(server.ask("POST", path(match_id), json={"token": token}) for _ in range(3))
    )
    await until(lambda: begun)
    first, _ = await server.friends()
    await first.send("resign")
    assert (first.view["phase"], len(begun), asked.done()) == ("over", 1, False)
    let_go.set()
    assert [len(body["review"]["rounds"]) for _, body in await asked] == [book.state.round] * 3
