"""Time in which the server did not run is given back."""

import asyncio
from contextlib import closing
from random import Random

import pytest

from tests.clock import ManualClock
from tests.host.clients import dealt_table
from tests.host.test_trouble import hold_the_disk
from twentyfour.game.commands import Slap
from twentyfour.host import host as hosting
from twentyfour.host.clock import RunningClock
from twentyfour.storage.engines.sqlite.thread_worker import open_database


@pytest.fixture
async def stalling(tmp_path, monkeypatch):
    """A host on its usual clock, and the real time beneath that."""
    real = ManualClock()
    monkeypatch.setattr(hosting, "Clock", lambda: real)
    with (
        closing(open_database(tmp_path)) as database,
        closing(hosting.Host(database, rng=Random(24))) as host,
    ):
        host.clock.advance = real.advance
        yield host, real


async def test_timers_wait_out_a_stall_and_the_clock_never_goes_back(host):
    real, stalls, rang = ManualClock(), [], []
    with closing(RunningClock(real, stalls.append)) as clock:
        began = clock.now()
        clock.call_at(began + 1_000, lambda: rang.append(clock.now() - began))
        clock.call_at(began + 900, lambda: rang.append("cancelled")).cancel()
        real.ms += 60_000
        during = clock.now()
        await real.advance(0, host.database)
        assert (clock.now(), stalls, rang) == (during, [during - began], [])
        await real.advance(1_000, host.database)
        assert (len(stalls), rang) == (1, [1_000])


@pytest.mark.parametrize(("thought_ms", "left_ms"), [(1_000, 7_000), (3_500, 5_000)])
async def test_a_stall_past_an_answers_deadline_costs_nothing(stalling, thought_ms, left_ms):
    host, real = stalling
    table = await dealt_table(host, pace="quick")
    await table.first.slap()
    await real.advance(thought_ms, host.database)
    real.ms += 60_000
    await real.advance(0, host.database)
    assert table.first.view.answering == 0
    assert table.first.view.clocks.answer.remaining_ms == left_ms


async def test_a_slow_disk_costs_the_writer_nothing(host):
    table = await dealt_table(host)
    await table.first.slap()
    go = hold_the_disk(host)
    storing = asyncio.create_task(table.second.act(Slap(1, 0)))
    await asyncio.sleep(0)
    host.clock.ms += 20_000
    go.set()
    await storing
    assert table.first.view.clocks.answer.remaining_ms == 15_000
