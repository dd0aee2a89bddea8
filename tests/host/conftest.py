from contextlib import closing
from random import Random

import pytest

from tests.clock import ManualClock
from twentyfour.host.host import Host
from twentyfour.storage.database import Database


@pytest.fixture
async def host(tmp_path):
    with (
        closing(Database(tmp_path)) as database,
        closing(Host(database, ManualClock(), Random(24))) as host,
    ):
        yield host
