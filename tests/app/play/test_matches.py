"""Opening a match and bringing a friend to it."""

import pytest

from tests.engines import refusing_rows


async def test_a_code_finds_the_match_however_it_is_typed(app):
    ticket = await app.open()
    code = ticket["code"]
    for typed in (code, code.lower(), f"{code[:3]} {code[3:]}", f"{code[:3]}-{code[3:].lower()}"):
        assert await app.ask("GET", f"/api/v1/codes/{typed}") == (200, {"id": ticket["id"]})


@pytest.mark.parametrize("opponent", ["computer", "same-screen"])
async def test_only_a_match_with_a_friend_has_a_seat_to_take(app, opponent):
    ticket = await app.open(opponent)
    assert ticket["code"] is None
    seats = f"/api/v1/matches/{ticket['id']}/seats"
    assert await app.refusal("POST", seats) == (409, "seat_taken")


@pytest.mark.parametrize("name", ["<img src=x>", "[bold]x", "🦊🂡", "مريم", ""])
async def test_a_name_stays_text(app, name):
    first = await app.alone("friend", name=name)
    await app.join(first.id, name=name)
    await first.catch_up()
    assert [player["name"] for player in first.view["players"]] == [name, name]


async def test_a_name_that_is_too_long_leaves_the_seat_free(app):
    match_id = (await app.open())["id"]
    seats = f"/api/v1/matches/{match_id}/seats"
    assert await app.refusal("POST", seats, json={"name": "x" * 500}) == (400, "bad_name")
    assert await app.join(match_id)


async def test_a_failed_write_opens_no_match_and_takes_no_seat(app, place):
    match_id = (await app.open())["id"]
    wanted = {"opponent": "friend"}
    with refusing_rows(place, "log"):
        assert await app.refusal("POST", "/api/v1/matches", json=wanted) == (503, "storage")
        assert await app.refusal("POST", f"/api/v1/matches/{match_id}/seats") == (503, "storage")
    assert await app.join(match_id)


async def test_a_match_opens_at_each_level_that_is_offered(app):
    status, offer = await app.ask("GET", "/page/options")
    assert (status, offer["classic"]["cards_each"]) == (200, 20)
    for level in offer["levels"]:
        player = await app.alone("computer", level=level["value"])
        assert player.view["options"]["level"] == level["value"]
