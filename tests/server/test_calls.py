"""The application's routes, over HTTP."""

import asyncio
import csv
import io
import re
import threading

import pytest

from tests.app.rig import until
from tests.app.school.room import Room
from tests.logbook import Logbook
from twentyfour.app.routes import ROUTES
from twentyfour.game.review import review
from twentyfour.server.context import Site


async def test_every_route_in_the_table_is_served(server):
    for route in ROUTES:
        url = server.url + re.sub("{.*?}", "x", route.path)
        async with server.http.request(route.method, url, json={}) as response:
            body = await response.json()
        refusal = body["code"] if response.status >= 400 else None
        assert refusal not in ("not_found", "bad_method", "server_fault"), route.path
        assert refusal or response.status == route.status
        assert await server.refusal("PUT", url.removeprefix(server.url)) == (405, "bad_method")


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


async def test_the_spreadsheet_keeps_accents_and_holds_no_formula(server):
    names = ["José Núñez", "=1+1", "@Ada", "-2+3", "王小一", "José Núñez"]
    room = await Room.make(server, names)
    address = f"{server.url}/api/v1/classes/{room.id}/report.csv"
    async with server.http.get(address, headers={"Authorization": f"Bearer {room.key}"}) as got:
        body = await got.read()
    assert got.content_type == "text/csv"
    assert body.startswith(b"\xef\xbb\xbfName,")
    header, *rows = csv.reader(io.StringIO(body.decode("utf-8-sig")))
    assert [row[0] for row in rows] == [names[0], "'=1+1", "'@Ada", "'-2+3", *names[4:]]
    assert [int(row[header.index("id")]) for row in rows] == room.pupils
    assert len({row[header.index("Face")] for row in rows}) == len(names)
    assert {len(row) for row in rows} == {len(header)}
    other = await Room.make(server)
    for headers in ({}, {"Authorization": f"Bearer {other.key}"}):
        path = address.removeprefix(server.url)
        assert await server.refusal("GET", path, headers=headers) == (403, "bad_token")


async def test_a_list_may_be_far_larger_than_other_requests(server):
    async def make(notes):
        roster = "Name\tNotes\n" + f"Ada\t{'é' * notes}\n" * 100
        return await server.ask("POST", "/api/v1/classes", json={"name": "4B", "roster": roster})

    assert len((await make(1_300))[1]["pupils"]) == 100
    for notes in (1_400, 3_000):
        status, refusal = await make(notes)
        assert status == 413
        assert "256 KiB" in refusal["message"]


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
        *(
            server.ask("POST", f"/page/matches/{match_id}/review", json={"token": token})
            for _ in range(3)
        )
    )
    await until(lambda: begun)
    first, _ = await server.friends()
    await first.send("resign")
    assert (first.view["phase"], len(begun), asked.done()) == ("over", 1, False)
    let_go.set()
    assert [len(body["review"]["rounds"]) for _, body in await asked] == [book.state.round] * 3
