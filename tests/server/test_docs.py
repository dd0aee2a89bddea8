"""The examples and tables in docs/programmers/protocol.md and docs/hosts/."""

import asyncio
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from typing import get_args

import aiohttp
import msgspec
import pytest

from tests.app.rig import until
from tests.server.process import free_port
from tests.server.rig import Player
from twentyfour.app.calls import LIST_REQUEST_BYTES
from twentyfour.app.play.seating import stored_state
from twentyfour.game import commands, state, view
from twentyfour.game.published import NewMatch, ShownOptions
from twentyfour.host.host import Host
from twentyfour.server.context import Site
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.thread_worker import open_database

ROOT = Path(__file__).parents[2]
PROTOCOL = (ROOT / "docs/programmers/protocol.md").read_text(encoding="utf-8")
HOSTING = (ROOT / "docs/hosts/hosting.md").read_text(encoding="utf-8")
DATA = (ROOT / "docs/hosts/data.md").read_text(encoding="utf-8")


def example(page, language, number=0):
    return re.findall(f"```{language}\n(.*?)```", page, re.DOTALL)[number]


async def test_the_example_client_wins_a_game(server, capsys):
    client = {"__name__": "client"}
    exec(example(PROTOCOL, "python"), client)
    playing = asyncio.create_task(client["play"](server.url))
    async with asyncio.timeout(30):
        while not playing.done():
            await asyncio.wait([playing], timeout=0.01)
            await server.wait(100)
    await playing
    assert capsys.readouterr().out == "You won.\n"


def test_every_field_command_and_refusal_is_documented():
    shapes = [NewMatch, view.View, view.SeatView, view.Clocks, view.TimeLeft, ShownOptions]
    shapes += [view.Pausing, state.Result, state.FirstSlap, state.FaceUp]
    shapes += get_args(commands.Command)
    names = {field.name for shape in shapes for field in msgspec.structs.fields(shape)}
    names |= {command.__struct_config__.tag for command in get_args(commands.Command)}
    for folder in ("base", "game", "host", "server"):
        for path in (ROOT / "src" / "twentyfour" / folder).rglob("*.py"):
            source = path.read_text(encoding="utf-8")
            # A server that cannot listen tells its host, and no client.
            if path.name not in ("launch.py", "addresses.py", "metrics.py", "other_devices.py"):
                names |= set(re.findall(r'Refusal\(\s*"(\w+)"', source))
    documented = re.findall(r"\w+", " ".join(re.findall(r"(?<!`)`([^`\n]+)`", PROTOCOL)))
    unpublished = {"occupants", "pace_by_speed", "child", "hints", "hint", "supervised"}
    unpublished |= {"tallies", "stars", "faces", "even", "way_out", "known"}
    assert names - set(documented) == unpublished


async def test_a_backup_of_a_running_server_can_be_restored(server, tmp_path):
    first, _ = await server.friends()
    (restored := tmp_path / "restored").mkdir()
    program, command, _, flag, _ = shlex.split(example(DATA, "sh"))
    words = [sys.executable, "-m", program, command, restored / FILE_NAME, flag, tmp_path]
    await asyncio.to_thread(subprocess.run, words, check=True)
    with closing(open_database(restored)) as database, closing(Host(database)) as host:
        log = await stored_state(host, first.id, first.token)
    assert log == await stored_state(server.host, first.id, first.token)


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
@pytest.mark.parametrize(
    ("page", "name"), [("hosting", "twentyfour"), ("district", "twentyfour@1")]
)
def test_systemd_finds_no_fault_in_the_unit(tmp_path, page, name):
    unit = tmp_path / f"{name}.service"
    text = (ROOT / f"docs/hosts/{page}.md").read_text(encoding="utf-8")
    # It looks for the program too.
    unit.write_text(example(text, "ini").replace("/opt/twentyfour/bin/twentyfour", sys.executable))
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    # A misspelt setting is only a warning.
    assert (checked.returncode, unit.name in checked.stderr) == (0, False), checked.stderr


@contextmanager
def nginx(folder, port, plain_port, upstream_port):
    """The documented recipe, on loopback with a self-signed certificate."""
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1"
        " -nodes -days 1 -subj /CN=games.example.org"
        " -addext subjectAltName=IP:127.0.0.1"
        " -keyout games.example.org.key -out games.example.org.crt"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    recipe = (
        example(HOSTING, "nginx")
        .replace(":2424", f":{upstream_port}")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/ssl", str(folder))
    )
    recipe += example(HOSTING, "nginx", 1).replace("listen 80", f"listen 127.0.0.1:{plain_port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; {example(HOSTING, 'nginx', 2)}"
        f" http {{ access_log access.log; {paths} {recipe} }}"
    )
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            yield ssl.create_default_context(cafile=folder / "games.example.org.crt")
        finally:
            process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


needs_nginx = pytest.mark.skipif(
    not (shutil.which("nginx") and shutil.which("openssl")), reason="needs nginx"
)


@needs_nginx
async def test_the_proxy_recipe_takes_the_largest_class_list_and_a_crowd(start, tmp_path):
    port, plain_port = free_port(), free_port()
    url = f"https://127.0.0.1:{port}"
    server = await start(site=Site(public_url=url))
    with nginx(tmp_path, port, plain_port, server.port) as trust:
        await until(lambda: is_listening(port))
        connector = aiohttp.TCPConnector(ssl=trust, limit=0)
        async with aiohttp.ClientSession(connector=connector) as http:
            largest = '{"name": "4B", "roster": "Ada"}'.ljust(LIST_REQUEST_BYTES)
            made = await http.post(f"{url}/api/v1/classes", data=BytesIO(largest.encode()))
            assert made.status == 201
            # That takes 800 of nginx's connections.
            sockets = [await http.ws_connect(f"{url}/api/v1/matches/a/socket") for _ in range(400)]
            assert server.limiters.sockets.total == len(sockets)


@needs_nginx
async def test_a_round_through_the_proxy_recipe(start, tmp_path):
    port = free_port()
    public, url = f"https://games.example.org:{port}", f"https://127.0.0.1:{port}"
    server = await start(site=Site(public_url=public))
    # As a browser would send them, but for the forged address.
    headers = {"Host": f"games.example.org:{port}", "Origin": public, "X-Forwarded-For": "forged"}
    plain_port = free_port()
    with nginx(tmp_path, port, plain_port, server.port) as trust:
        await until(lambda: is_listening(port) and is_listening(plain_port))
        plain = f"http://127.0.0.1:{plain_port}/join?a"
        moved = await server.http.get(plain, allow_redirects=False)
        assert moved.status == 301
        assert moved.headers["Location"] == "https://games.example.org/join?a"
        connector = aiohttp.TCPConnector(ssl=trust)
        async with aiohttp.ClientSession(connector=connector, headers=headers) as http:
            opened = await http.post(f"{url}/api/v1/matches", json={"opponent": "friend"})
            ticket = await opened.json()
            invite = await (await http.get(f"{url}/page/matches/{ticket['id']}/invite")).json()
            assert invite["link"] == f"{public}/game/{ticket['id']}"
            for token in (ticket["token"], await server.join(ticket["id"])):
                server.players.append(await Player.connect(http, url, ticket["id"], token))
                await server.players[-1].send("ready")
            first, second = server.players
            await server.wait(2_000)
            await first.play("slap", reaction_ms=0)
            await server.wait(1_000)
            await first.play("give_up")
            await second.catch_up()
            assert second.view["result"]["winner"] == 1
    assert list(server.limiters.requests._buckets) == ["127.0.0.1"]
    assert (tmp_path / "access.log").read_text() == ""
