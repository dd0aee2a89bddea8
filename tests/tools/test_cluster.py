"""`make cluster`: the manual's recipe, with real processes."""

import asyncio
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import aiohttp
import psutil
import pytest

from tests.server.rig import Player
from twentyfour.app.routes import ROUTES

ROOT = Path(__file__).parents[2]


def test_nginx_finds_every_id_in_a_path():
    manual = (ROOT / "docs/hosts/district.md").read_text(encoding="utf-8")
    (pattern,) = re.findall(r'"~(.*)" \$1;', manual)
    for route in ROUTES:
        found = re.match(pattern, route.path.replace("{id}", "abcd2345efgh"))
        assert (found and found[1]) == ("abcd2345" if "{id}" in route.path else None), route.path


@pytest.fixture
def started(postgres_server):
    if not shutil.which("nginx") and not os.environ.get("CI"):
        pytest.skip("needs nginx")
    command = [sys.executable, "-m", "tools.cluster", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as child:
        try:
            yield child, "".join(child.stdout.readline() for _ in range(5))
        finally:
            child.terminate()


async def test_the_page_and_a_lessons_requests_get_past_a_frozen_process(started):
    _, said = started
    url = re.search(r"is at (\S+)", said)[1]
    frozen = int(re.search(r"Process (\d+)", said)[1])

    async def ask(lesson):
        path = f"{url}/page/lessons/{lesson:08}/sign-out"
        async with http.post(path, json={"token": "24" * 16}) as reply:
            return reply.status, await reply.text()

    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(40)) as http:
        usual = await ask(0)
        os.kill(frozen, signal.SIGSTOP)
        try:
            for _ in range(4):
                async with http.get(url) as reply:
                    assert reply.ok
            # Until nginx would try the frozen one again.
            await asyncio.sleep(2)
            # So many that some are sure to be its own.
            assert set(await asyncio.gather(*map(ask, range(24)))) == {usual}
        finally:
            os.kill(frozen, signal.SIGCONT)


async def test_a_game_outlives_its_process_and_ctrl_c_stops_them_all(started):
    child, said = started
    url = re.search(r"is at (\S+)", said)[1]
    family = psutil.Process(child.pid).children(recursive=True)
    data = next(each.cwd() for each in family if each.name() == "postgres")
    async with aiohttp.ClientSession(raise_for_status=True) as http:
        wanted = {"opponent": "computer", "name": "Xiomara"}
        ticket = await (await http.post(f"{url}/api/v1/matches", json=wanted)).json()

        async def sit():
            player = Player(await http.ws_connect(f"{url}/api/v1/matches/{ticket['id']}/socket"))
            await player.send("hello", token=ticket["token"])
            return player

        player = await sit()
        for _ in range(2):
            await player.send("resign")
        figures = {
            int(pid): await (await http.get(address)).text()
            for pid, address in re.findall(r"Process (\d+) has its metrics at (\S+)", said)
        }
        (owner,) = (pid for pid, text in figures.items() if "twentyfour_matches 1.0" in text)
        for line in ("sockets 1.0", "move_seconds_count 2.0", 'refusals_total{code="'):
            assert f"twentyfour_{line}" in figures[owner]
        assert not re.search(f"Xiomara|{ticket['id'][:8]}|127.0.0.1", figures[owner])
        os.kill(owner, signal.SIGKILL)
        await player.closed_with()
        assert (await sit()).view["winner"] == 1
    logs = Path(re.search(r"logs are in (.*)", said)[1])
    assert "Anyone who reaches it can make a class" in (logs / "process-1.log").read_text("utf-8")
    # An impatient hand presses it again and again.
    for _ in range(20):
        child.send_signal(signal.SIGINT)
        await asyncio.sleep(0.02)
    assert child.wait(30) == 0
    assert psutil.wait_procs(family, timeout=10)[1] == []
    assert not any(os.access(each, os.F_OK) for each in (logs, data))
