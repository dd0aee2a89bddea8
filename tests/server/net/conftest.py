import asyncio
from contextlib import suppress


def pytest_asyncio_loop_factories(config, item):
    """The server runs on either event loop, and their sockets differ in small ways."""
    factories = {"asyncio": asyncio.new_event_loop}
    with suppress(ImportError):
        import uvloop

        factories["uvloop"] = uvloop.new_event_loop
    return factories
