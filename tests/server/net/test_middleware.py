"""Who may ask, and messages that must change nothing."""

import asyncio
import errno
import json
import socket

import aiohttp
import pytest

from tests.app.rig import until
from tests.logbook import stored_log
from twentyfour.game.live.match import Match
from twentyfour.host.host import Host
from twentyfour.server.context import Site

HANDSHAKE = (
    b"GET /api/v1/matches/x/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
    b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
)
POST = b"POST /api/v1/matches HTTP/1.1\r\nHost: localhost\r\n"


async def test_no_token_no_view(server):
    first, _ = await server.friends()
    stranger = await server.connect(first.id)
    await stranger.send("resign")
    await first.play("stuck", card=0)
    await server.wait(10_000)
    assert (await stranger.closed_with(), stranger.refusals) == (1008, ["no_hello"])
    assert (stranger.views, first.view["phase"]) == ([], "thinking")


@pytest.mark.parametrize("token", ["", "guess", "é" * 2_000], ids=len)
async def test_a_wrong_token_is_refused_and_disturbs_nobody(server, token):
    first = await server.alone("friend")
    stranger = await server.connect(first.id, token)
    assert (await stranger.closed_with(), stranger.refusals) == (1008, ["bad_token"])
    await first.catch_up()
    assert (stranger.views, len(first.views), first.is_open) == ([], 1, True)


async def test_a_socket_to_no_match_says_so(server):
    lost = await server.connect("nowhere", "token")
    assert (await lost.closed_with(), lost.refusals) == (1008, ["unknown_match"])


async def test_bad_messages_are_refused_and_change_nothing(server):
    first, second = await server.friends()
    seen = len(first.views), len(second.views)
    log = await stored_log(server.host.database, first.id)
    cases = {
        "bad_message": [
            *("", "{", "null", "[]", "{}", '{"type": "dance"}', '{"type": 7}', "[" * 9_000),
            '{"type": "slap", "deal": 1, "reaction_ms": NaN}',
            '{"type": "slap", "deal": 1, "reaction_ms": 1e999}',
            '{"type": "answer", "deal": 1, "text": "\\ud800"}',
            '{"type": "slap", "x": ' + "[" * 9_000,
            b"\xff\x00",
            {"type": "slap"},
            {"type": "slap", "deal": "1", "reaction_ms": 5},
            {"type": "slap", "deal": 1, "reaction_ms": -1},
            {"type": "slap", "deal": 1, "reaction_ms": 5, "seat": 2},
            {"type": "stuck", "deal": 1, "card": 4},
            {"type": "stuck", "deal": 1, "card": True},
            {"type": "working", "deal": 1, "text": "1" * 201},
        ],
        "old_deal": [{"type": "slap", "deal": deal, "reaction_ms": 5} for deal in (0, 2, 10**30)],
        "not_your_seat": [{"type": "resign", "seat": 1}],
        "not_your_card": [{"type": "stuck", "deal": 1, "card": 2}],
        "out_of_turn": [
            {"type": "answer", "deal": 1, "text": "24"},
            {"type": "give_up", "deal": 1},
            {"type": "rematch"},
            {"type": "hello", "token": second.token},
        ],
    }
    for code, messages in cases.items():
        for message in messages:
            data = json.dumps(message) if isinstance(message, dict) else message
            send = first.socket.send_bytes if isinstance(data, bytes) else first.socket.send_str
            await send(data)
            await first.catch_up()
            assert first.refusals == [code], message
            first.refusals.clear()
    await server.wait()
    assert (len(first.views), len(second.views)) == seen
    assert await stored_log(server.host.database, first.id) == log


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1"])
async def test_pages_of_other_sites_are_refused(server, origin):
    asked = await server.refusal("POST", "/api/v1/matches", headers={"Origin": origin})
    assert asked == (403, "bad_origin")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await server.connect("x", origin=origin)
    assert (await server.connect("x", origin=server.url)).is_open


@pytest.mark.parametrize(
    ("site", "name", "status"),
    [
        (Site(), "localhost:80", 200),
        (Site(), "[::1]:80", 200),
        (Site(), "rebound.example", 403),
        (Site(), "localhost.example", 403),
        (Site(public_url="https://games.example.org"), "games.example.org", 200),
        (Site(public_url="https://games.example.org"), "rebound.example", 403),
        (Site(loopback_only=False), "classroom.local:2424", 200),
        *[(Site(False), name, 403) for name in ("[", "a:b", "a:99999", "a" * 300)],
    ],
)
async def test_on_loopback_the_host_header_must_be_ours(start, site, name, status):
    server = await start(site=site)
    assert (await server.ask("GET", "/healthz", headers={"Host": name}))[0] == status


@pytest.mark.parametrize("path", ["/", "/healthz", "/nowhere", "/api/v1/codes/x"])
async def test_every_reply_carries_the_content_security_policy(server, path):
    async with server.http.get(server.url + path) as response:
        policy = response.headers["Content-Security-Policy"]
        assert response.headers["Cache-Control"] in ("no-store", "no-cache")
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


async def test_sockets_are_not_compressed_and_answer_pings(server):
    url = f"{server.url}/api/v1/matches/x/socket"
    async with server.http.ws_connect(url, compress=15, autoping=False) as link:
        await link.ping(b"there?")
        frames = [await link.receive() for _ in range(2)]
        assert link.compress == 0
    assert [frame.type.name for frame in frames] == ["PING", "PONG"]
    assert frames[1].data == b"there?"


@pytest.mark.parametrize(
    "data",
    [
        b"\x16\x03\x01\x02\x00\x01\x00",
        b"GET / HTTP/9.9\r\n\r\n",
        b"GET / HTTP/1.1\r\nNo colon\r\n\r\n",
        b"GET /" + b"a" * 9_000 + b" HTTP/1.1\r\n\r\n",
        b"GET http://[ HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"GET http://a:b/ HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"GET / HTTP/1.1\r\nHost: \xff\xfe\r\n\r\n",
        b"GET / HTTP/1.1\r\nHost: xn--\r\n\r\n",
        b"GET /api/v1/codes/\xff%ff%00 HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"POST /api/v1/matches/\xff%ff%00/seats HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"OPTIONS * HTTP/1.1\r\nHost: localhost\r\n\r\n",
        POST + b"Content-Length: -1\r\n\r\n",
        POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n",
        POST + b"Content-Encoding: gzip\r\nContent-Length: 2\r\n\r\n{}",
        POST + b"Expect: \xff\r\nContent-Length: 2\r\n\r\n{}",
        b"GET /api/nowhere HTTP/1.1\r\nHost: localhost\r\nExpect: \xff\r\n\r\n",
        HANDSHAKE + b"\r\n",
        HANDSHAKE + b"Sec-WebSocket-Key: \xff\r\n\r\n",
        HANDSHAKE + b"Sec-WebSocket-Protocol: secret\r\n\r\n",
    ],
    ids=lambda data: ascii(data[-30:]),
)
async def test_malformed_http_is_refused_and_not_logged(server, caplog, data):
    async with server.raw(data) as (reader, _):
        status_line = await asyncio.wait_for(reader.readline(), 10)
    assert 400 <= int(status_line.split()[1]) < 500
    assert caplog.records == []


@pytest.mark.parametrize(
    "data",
    [
        b"GET / HT",
        POST + b"Content-Length: 100\r\n\r\n{",
        POST + b"Transfer-Encoding: chunked\r\n\r\n5\r\n{",
        HANDSHAKE + b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
        HANDSHAKE + b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n\x81\xfe\x10",
        HANDSHAKE + b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n\xff\xff\xff\xff",
    ],
    ids=lambda data: ascii(data[-20:]),
)
async def test_a_client_that_vanishes_leaves_nothing_behind(server, caplog, data):
    for turns in range(12):
        async with server.raw(data):
            for _ in range(turns):
                await asyncio.sleep(0)
    assert await server.ask("GET", "/healthz") == (200, {"status": "ok"})
    await until(lambda: server.limiters.connections.total == server.limiters.sockets.total == 0)
    assert caplog.records == []


@pytest.mark.parametrize("route", ["invite", "invite.svg"])
async def test_a_host_that_is_not_text_gets_no_invite(server, route):
    path = f"/page/matches/{(await server.open())['id']}/{route}".encode()
    async with server.raw(b"GET " + path + b" HTTP/1.1\r\nHost: [::1%\xff]\r\n\r\n") as (reader, _):
        assert b" 403 " in await reader.readline()


@pytest.mark.parametrize("option", ["SO_KEEPALIVE", "TCP_NODELAY"])
async def test_a_peer_that_resets_before_its_socket_is_set_up_leaks_nothing(
    server, monkeypatch, caplog, option
):
    set_option = socket.socket.setsockopt

    def as_on_macos(peer, level, name, value):
        if name == getattr(socket, option) and peer.getsockname()[1] == server.port:
            raise OSError(errno.EINVAL, "Invalid argument")
        set_option(peer, level, name, value)

    with monkeypatch.context() as patch:
        patch.setattr(socket.socket, "setsockopt", as_on_macos)
        async with server.raw():
            # Connections are let in in order, so by this reply the first has been.
            await server.ask("GET", "/healthz")
    await until(lambda: server.limiters.connections.total == 0)
    assert caplog.records == []


async def test_a_fault_of_ours_is_put_plainly(server, monkeypatch, caplog):
    first, second = await server.friends()
    monkeypatch.setattr(Match, "handle", lambda *_: 1 / 0)
    await first.send("pause")
    assert (await second.closed_with(), second.refusals) == (1011, ["server_fault"])
    monkeypatch.setattr(Host, "load", lambda *_: 1 / 0)
    again = await server.connect(first.id, first.token)
    assert (await again.closed_with(), again.refusals) == (1011, ["server_fault"])
    monkeypatch.setattr(Host, "id_for_code", lambda *_: 1 / 0)
    assert await server.refusal("GET", "/api/v1/codes/x") == (500, "server_fault")
    assert caplog.text.count("ZeroDivisionError") == 3
    assert "Traceback" not in caplog.text
    caplog.clear()
