from contextlib import AsyncExitStack

import pytest

from tests.app.rig import running
from tests.app.school.room import Room


@pytest.fixture
async def start(place, caplog):
    """Start the application, on each engine. Whatever it is asked, it must log no error."""
    async with AsyncExitStack() as stack:
        yield lambda **options: stack.enter_async_context(running(place, **options))
    records = caplog.get_records("call") + caplog.records
    assert [record.getMessage() for record in records if record.levelname == "ERROR"] == []


@pytest.fixture
async def app(start):
    return await start()


@pytest.fixture
async def room(app):
    return await Room.make(app)
