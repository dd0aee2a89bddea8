import pytest

from tests.app.rig import solution
from tests.logbook import Logbook
from twentyfour.game import events as e
from twentyfour.storage import match_log


def path(match_id):
    return f"/page/matches/{match_id}/review"


async def test_each_friend_reviews_the_game_from_their_own_seat(app):
    first, second = await app.friends(name="Ann")
    way = solution(first.view)
    await first.send("resign")
    for seat, player in enumerate((first, second)):
        status, body = await app.ask("POST", path(player.id), json={"token": player.token})
        assert (status, body["seats"]) == (200, [seat])
        assert (body["review"]["names"], body["review"]["winners"]) == (["Ann", ""], [1])
        easiest = body["review"]["rounds"][0]["hand"]["easiest"]
        assert (easiest and easiest["text"]) == way


async def test_no_token_no_review(app):
    mine, other = await app.open("computer"), await app.open("computer")
    address = path(mine["id"])
    for body, refusal in [
        ({}, (400, "bad_message")),
        ({"token": ""}, (403, "bad_token")),
        ({"token": other["token"]}, (403, "bad_token")),
        ({"token": mine["token"], "game": 2}, (404, "not_found")),
        ({"token": mine["token"], "game": "1"}, (400, "bad_message")),
    ]:
        assert await app.refusal("POST", address, json=body) == refusal
    unknown = await app.refusal("POST", path("0" * 20), json={"token": mine["token"]})
    assert unknown == (404, "unknown_match")
    in_the_address = f"{address}?token={mine['token']}"
    assert await app.refusal("GET", in_the_address) == (405, "bad_method")


async def test_a_damaged_log_is_refused_in_plain_words(app):
    def damage(db):
        change = match_log.Change(
            match_log.find(db, match_id).number, 1, [e.SlappedSecond(1)], None
        )
        match_log.append_first_deal(db, change)

    match_id, token = await Logbook().store(app.host.database)
    await app.host.database.write(damage)
    status, body = await app.ask("POST", path(match_id), json={"token": token})
    assert status == 503
    assert "damaged" in body["message"]


@pytest.mark.parametrize("faulty", ["app.play.reviews.review", "storage.match_log.replay"])
async def test_a_fault_of_ours_that_passes_for_damage_is_logged_once_by_its_place(
    app, monkeypatch, caplog, faulty
):
    match_id, token = await Logbook().store(app.host.database)
    monkeypatch.setattr(f"twentyfour.{faulty}", lambda *_: int("Xiomara"))
    for _ in range(2):
        await app.ask("POST", path(match_id), json={"token": token})
        await app.connect(match_id, token)
    (line,) = caplog.messages
    assert "ValueError (" in line
    assert "test_reviews.py:" in line
    assert "Xiomara" not in line
