import pytest

from tests.server.routes.school.room import Room


@pytest.fixture
async def room(server):
    return await Room.make(server)
