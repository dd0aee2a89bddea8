from contextlib import closing
from random import Random

import pytest

from tests.clock import ManualClock
from twentyfour.host.host import Host
from twentyfour.storage.engines.sqlite.thread_worker import open_database


@pytest.fixture
async def host(tmp_path):
    with (
        closing(open_database(tmp_path)) as database,
        closing(Host(database, ManualClock(), Random(24))) as host,
    ):
        yield host
