"""Each limit holds, none troubles a school, and a bad client harms only itself."""

import asyncio
import json
import socket
from contextlib import AsyncExitStack

import aiohttp
import pytest

from tests.app.rig import until
from tests.clock import ManualClock
from twentyfour.app.limits import Limits, Rate, RateLimit
from twentyfour.base.refusal import Refusal
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.server.context import Site
from twentyfour.server.net.listener import REQUEST_WITHIN_MS
from twentyfour.server.net.middleware import counted_as

PROXIED = Site(public_url="https://games.example.org")
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"


async def test_a_class_of_thirty_behind_one_address_trips_nothing(server):
    async def fetch(path):
        async with server.http.get(server.url + path) as response:
            assert response.status == 200

    async def pair():
        for _ in range(2 * 30):
            await fetch("/")
        ticket = await server.open()
        first = await server.connect(ticket["id"], ticket["token"])
        await fetch(f"/page/matches/{first.id}/invite.svg")
        for typo in range(5):
            assert await server.refusal("GET", f"/api/v1/codes/{typo}") == (404, "unknown_code")
        await fetch(f"/api/v1/codes/{ticket['code']}")
        second = await server.connect(first.id, await server.join(first.id))
        await asyncio.gather(first.send("ready"), second.send("ready"))

    await asyncio.gather(*(pair() for _ in range(15)))
    await server.wait(COUNTDOWN_MS)
    assert [(each.view["phase"], each.refusals) for each in server.players] == [
        ("thinking", [])
    ] * 30


async def test_new_matches_are_limited_for_a_while(start):
    server = await start(limits=Limits(new_matches=Rate(2, 1)))
    await server.open()
    await server.open()
    wanted = {"opponent": "friend"}
    assert await server.refusal("POST", "/api/v1/matches", json=wanted) == (429, "too_many")
    await server.wait(1_000)
    assert await server.open()


async def test_only_wrong_codes_count_and_past_the_limit_no_code_is_looked_up(start):
    server = await start(limits=Limits(failed_codes=Rate(2, 1)))
    right = f"/api/v1/codes/{(await server.open())['code']}"
    wrong = "/api/v1/codes/000000"
    paths = [right, right, right, wrong, wrong, wrong, right]
    statuses = [(await server.ask("GET", path))[0] for path in paths]
    assert statuses == [200, 200, 200, 404, 404, 429, 429]


@pytest.mark.parametrize(("site", "last"), [(PROXIED, 200), (Site(), 429)])
async def test_a_forwarded_address_counts_only_behind_a_proxy(start, site, last):
    server = await start(site=site, limits=Limits(requests=Rate(1, 1)))
    statuses = [
        (await server.ask("GET", "/healthz", headers={"X-Forwarded-For": chain}))[0]
        for chain in ("192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2")
    ]
    assert statuses == [200, 429, last]


def test_an_ipv6_network_counts_as_one_address():
    assert counted_as("2001:db8::1") == counted_as("2001:db8::2") != counted_as("2001:db8:1::1")
    assert counted_as("::ffff:192.0.2.1") == counted_as("192.0.2.1") != counted_as("192.0.2.2")


def test_the_addresses_remembered_are_bounded(monkeypatch):
    monkeypatch.setattr(RateLimit, "_MOST_ADDRESSES", 2)
    limit = RateLimit(Rate(1, 1), ManualClock(), "Too many.")
    for address in "abca":
        limit.spend(address)
    with pytest.raises(Refusal):
        limit.spend("c")


@pytest.mark.parametrize(
    ("limits", "status"), [(Limits(sockets=2), 503), (Limits(sockets_per_address=2), 429)]
)
async def test_sockets_are_capped(start, limits, status):
    server = await start(limits=limits)
    first, second = await server.friends()
    with pytest.raises(aiohttp.WSServerHandshakeError, match=str(status)):
        await server.connect(first.id)
    await server.drop(second)
    assert (await server.connect(second.id, second.token)).view["seat"] == 1


@pytest.mark.parametrize(
    ("site", "limits", "status"),
    [
        (Site(), Limits(connections=3), b"503"),
        (Site(), Limits(connections_per_address=3), b"429"),
        (PROXIED, Limits(connections_per_address=3), b"200"),
    ],
)
async def test_connections_that_say_nothing_are_capped_too(start, site, limits, status):
    server = await start(site=site, limits=limits)
    async with AsyncExitStack() as stack:
        for _ in range(3):
            await stack.enter_async_context(server.raw())
        async with server.raw(HEALTH) as (reader, _):
            assert status in await reader.readline()
    await until(lambda: server.limiters.connections.total == 0)
    assert (await server.ask("GET", "/healthz"))[0] == 200


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: loc",
        b"POST /api/v1/matches HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
    ],
)
async def test_a_request_that_never_ends_is_cut_off_while_sockets_stay(server, data):
    first, _ = await server.friends()
    async with server.raw(data):
        await until(lambda: server.limiters.connections.total == 3)
        await server.wait(REQUEST_WITHIN_MS - 1_000)
        assert server.limiters.connections.total == 3
        await server.wait(1_000)
        assert server.limiters.connections.total == 2
    assert first.is_open


async def test_each_request_on_a_connection_has_its_own_time(server):
    async with server.raw() as (reader, writer):
        for _ in range(3):
            writer.write(HEALTH)
            assert b"200 OK" in await reader.readuntil(b"}")
            await server.wait(REQUEST_WITHIN_MS - 1_000)


async def test_a_message_may_be_as_big_as_the_limit_and_no_bigger(server):
    player = await server.alone("computer")
    await player.socket.send_str('{"type": "ready"}'.ljust(Limits().message_bytes))
    await player.catch_up()
    assert player.view["players"][0]["ready"]
    await player.socket.send_str('{"type": "ready"}'.ljust(Limits().message_bytes + 1))
    assert await player.closed_with() == 1009


async def test_a_flood_is_refused_then_closed_and_others_play_on(server):
    (flooder, _), (bystander, _) = await server.friends(), await server.friends()
    for _ in range(2_000):
        await flooder.socket.send_str('{"type": "ready"}')
    await bystander.play("stuck", card=0)
    assert (bystander.view["players"][0]["stuck"], bystander.refusals) == (0, [])
    assert await flooder.closed_with() == 1013
    assert set(flooder.refusals) == {"too_fast"}


async def test_long_answers_use_up_the_rate_sooner(server):
    player = await server.alone("same-screen", pace="none")
    await player.send("ready")
    await server.wait(COUNTDOWN_MS)
    await player.play("slap", reaction_ms=0, seat=0)
    for _ in range(12):
        await player.socket.send_json({"type": "answer", "deal": 1, "text": "(" * 200})
    await until(lambda: len(player.refusals) == 12)
    assert player.refusals == ["unreadable"] * 9 + ["too_fast"] * 3


async def test_a_client_that_stops_reading_is_cut_off_and_holds_up_nobody(start):
    server = await start(limits=Limits(messages=Rate(10**6, 1), unsent_bytes=20_000))
    writer, gone = await server.friends()
    await writer.play("slap", reaction_ms=0)
    await until(lambda: writer.view["answering"] == 0)
    await server.drop(gone)
    hello = json.dumps({"type": "hello", "token": gone.token}).encode()
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", server.port))
        stalled.sendall(
            f"GET /api/v1/matches/{gone.id}/socket HTTP/1.1\r\nHost: localhost\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
            + bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0])
            + hello
        )
        await until(lambda: writer.view["players"][1]["connected"])
        # The system's own buffers take some megabytes first.
        for _ in range(1_000):
            for _ in range(50):
                await writer.socket.send_json({"type": "working", "deal": 1, "text": "🂡" * 200})
            await writer.catch_up()
            if not writer.view["players"][1]["connected"]:
                break
        assert not writer.view["players"][1]["connected"]
    assert (writer.view["phase"], writer.refusals) == ("answering", [])


async def test_only_a_few_large_files_are_received_at_once(start):
    server = await start(limits=Limits(large_files=2))
    path, limit = "/page/players/open-file", server.limiters.large_files
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000\r\n\r\n".encode()
    async with server.raw(head):
        await until(lambda: limit.total == 1)
        async with server.raw(head) as (reader, _):
            assert b"429" in await reader.readline()
        small = {"token": "a" * 48, "text": "{}"}
        assert await server.refusal("POST", path, json=small) == (400, "bad_file")
    await until(lambda: limit.total == 0)
