import gc
import os
import sys
from functools import cache
from unittest.mock import patch

import pytest
from hypothesis import settings

from twentyfour import locales
from twentyfour.server import static
from twentyfour.storage.engines.sqlite import opening

pytest_plugins = ["tests.engines"]

# The commands that tests start speak English, whatever this computer speaks.
os.environ["LANGUAGE"] = "en"
# Nor may they use a real server's database.
os.environ.pop("TWENTYFOUR_DATABASE", None)
# Without bytecode, each of them would compile the whole game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# Seeded, so that a failure repeats; no deadline, so that a busy machine cannot cause one.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The tests and their libraries are many objects, which each collection would walk through.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def one_copy_of_the_page():
    """Servers share the page's files, read and zipped once, unless a test points to others."""
    read, usual = static.routes, (static.FOLDER, locales.FOLDER)
    shared = cache(read)

    def routes():
        return shared() if usual == (static.FOLDER, locales.FOLDER) else read()

    with patch.object(static, "routes", routes):
        yield


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Programs that a test starts, and perhaps kills, still sync every commit."""
    monkeypatch.setattr(opening, "SYNCHRONOUS", "OFF")
