import os
from contextlib import AsyncExitStack, ExitStack

import aiohttp
import pytest

from tests.app.school.room import Room
from tests.server.process import ServerProcess
from tests.server.rig import running


@pytest.fixture
async def start(tmp_path, caplog):
    """Start a server in this process. Whatever its clients do, it must log no error."""
    async with AsyncExitStack() as stack:
        yield lambda **options: stack.enter_async_context(running(tmp_path, **options))
    records = caplog.get_records("call") + caplog.records
    assert [record.getMessage() for record in records if record.levelname == "ERROR"] == []


@pytest.fixture
async def server(start):
    return await start()


@pytest.fixture
async def room(server):
    return await Room.make(server)


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Run `twentyfour` as a process of its own."""
    # aiohttp reads every trusted certificate as it is imported, and the game uses none.
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)
    with ExitStack() as stack:
        yield lambda *words, **options: stack.enter_context(
            ServerProcess(tmp_path, *words, **options)
        )


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True)) as session:
        yield session
