"""Opening a match and bringing a friend to it."""

import pytest

from tests.storage.trouble import fill_disk, free_disk
from twentyfour.server.context import Site


async def test_a_code_finds_the_match_however_it_is_typed(server):
    ticket = await server.open()
    code = ticket["code"]
    for typed in (code, code.lower(), f"{code[:3]} {code[3:]}", f"{code[:3]}-{code[3:].lower()}"):
        assert await server.ask("GET", f"/api/v1/codes/{typed}") == (200, {"id": ticket["id"]})


async def test_a_preview_of_the_link_takes_no_seat_and_a_third_person_gets_none(server):
    match_id = (await server.open(name="Ada"))["id"]
    invite = f"/page/matches/{match_id}/invite"
    for path in (f"/game/{match_id}", invite, f"{invite}.svg"):
        for method in ("GET", "HEAD"):
            async with server.http.request(method, server.url + path) as response:
                assert response.status == 200
    seats = f"/api/v1/matches/{match_id}/seats"
    assert await server.refusal("GET", seats) == (405, "bad_method")
    await server.join(match_id)
    assert await server.refusal("POST", seats) == (409, "seat_taken")
    assert await server.refusal("GET", invite) == (409, "seat_taken")


@pytest.mark.parametrize("opponent", ["computer", "same-screen"])
async def test_only_a_match_with_a_friend_has_a_seat_to_take(server, opponent):
    ticket = await server.open(opponent)
    assert ticket["code"] is None
    seats = f"/api/v1/matches/{ticket['id']}/seats"
    assert await server.refusal("POST", seats) == (409, "seat_taken")


@pytest.mark.parametrize(
    ("site", "origin", "reachable"),
    [
        (Site(), None, False),
        (Site(False, lan_urls=lambda: ["http://192.0.2.7:2424"]), "http://192.0.2.7:2424", True),
        (Site(public_url="https://games.example.org"), "https://games.example.org", True),
    ],
)
async def test_the_link_is_one_that_the_friend_can_open(start, site, origin, reachable):
    server = await start(site=site)
    match_id = (await server.open())["id"]
    _, invite = await server.ask("GET", f"/page/matches/{match_id}/invite")
    assert invite["link"] == f"{origin or server.url}/game/{match_id}"
    assert invite["reachable"] is reachable


@pytest.mark.parametrize("name", ["<img src=x>", "[bold]x", "🦊🂡", "مريم", ""])
async def test_a_name_stays_text(server, name):
    first = await server.alone("friend", name=name)
    await server.join(first.id, name=name)
    await first.catch_up()
    assert [player["name"] for player in first.view["players"]] == [name, name]


async def test_a_name_that_is_too_long_leaves_the_seat_free(server):
    match_id = (await server.open())["id"]
    seats = f"/api/v1/matches/{match_id}/seats"
    assert await server.refusal("POST", seats, json={"name": "x" * 500}) == (400, "bad_name")
    assert await server.join(match_id)


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"", 400, "bad_message"),
        (b"[]", 400, "bad_message"),
        (b"\xff\xfe", 400, "bad_message"),
        (b'{"opponent": "cat"}', 400, "bad_message"),
        (b'{"opponent": "friend", "cards": 6}', 400, "bad_message"),
        (b'{"opponent": "friend", "cards_each": "6"}', 400, "bad_message"),
        (b'{"opponent": "friend", "name": "\\ud800"}', 400, "bad_message"),
        (b'{"opponent": "friend", "cards_each": 5}', 400, "bad_options"),
        (b'{"opponent": "friend", "cards_each": 1%s}' % (b"0" * 40), 400, "bad_options"),
        (b'{"opponent": "friend", "pace": "none"}', 400, "bad_options"),
        (b'{"opponent": "friend", "head_start": [31, 0]}', 400, "bad_options"),
        pytest.param(b" " * 20_000, 413, "too_big", id="too big"),
    ],
)
async def test_a_bad_request_for_a_match_is_refused(server, body, status, code):
    assert await server.refusal("POST", "/api/v1/matches", data=body) == (status, code)


async def test_what_is_not_there_is_refused_in_json(server):
    assert await server.refusal("POST", "/api/v1/matches/x/seats") == (404, "unknown_match")
    assert await server.refusal("GET", "/api/v1/codes/000000") == (404, "unknown_code")
    assert await server.refusal("GET", "/api/v2/matches") == (404, "not_found")


async def test_a_full_disk_opens_no_match_and_takes_no_seat(server):
    match_id = (await server.open())["id"]
    await fill_disk(server.host.database)
    wanted = {"opponent": "friend"}
    assert await server.refusal("POST", "/api/v1/matches", json=wanted) == (503, "storage")
    assert await server.refusal("POST", f"/api/v1/matches/{match_id}/seats") == (503, "storage")
    await free_disk(server.host.database)
    assert await server.join(match_id)


async def test_a_match_opens_at_each_level_that_is_offered(server):
    status, offer = await server.ask("GET", "/page/options")
    assert (status, offer["classic"]["cards_each"]) == (200, 20)
    for level in offer["levels"]:
        player = await server.alone("computer", level=level["value"])
        assert player.view["options"]["level"] == level["value"]
