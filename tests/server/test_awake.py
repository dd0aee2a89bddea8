"""The computer stays awake for as long as a lesson is open."""

import logging
from contextlib import contextmanager
from threading import Event

import pytest
import wakepy

from tests.app.rig import until
from tests.app.school.room import Room
from tests.server.rig import running
from twentyfour.host.host import TIDY_EVERY_MS, UNLOAD_AFTER_MS
from twentyfour.server import awake


@pytest.fixture
def holds(monkeypatch):
    held = []

    @contextmanager
    def stay_awake(**_):
        held.append(True)
        yield
        held.pop()

    monkeypatch.setattr(wakepy.keep, "running", stay_awake)
    return held


async def test_it_may_sleep_once_the_last_lesson_has_ended(holds, room, server):
    other = await Room.make(server)
    assert not holds
    for each in (room, other):
        await each.open_lesson()
    await until(lambda: holds)
    await room.order("end")
    # Nobody has come to the other yet, so it leaves memory.
    await server.wait(UNLOAD_AFTER_MS + TIDY_EVERY_MS)
    assert holds == [True]
    await other.order("end")
    await server.wait(TIDY_EVERY_MS)
    await until(lambda: not holds)


async def test_it_may_sleep_when_the_server_stops(holds, tmp_path):
    async with running(tmp_path) as server:
        await (await Room.make(server)).open_lesson()
        await until(lambda: holds)
    await until(lambda: not holds)


def test_nothing_is_said_where_there_is_no_desktop_to_ask(monkeypatch, recwarn, caplog):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    caplog.set_level(logging.WARNING)
    released = Event()
    released.set()
    awake._hold(released)
    assert (list(recwarn), caplog.records) == ([], [])
