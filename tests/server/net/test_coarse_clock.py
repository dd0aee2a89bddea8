from contextlib import closing
from random import Random

from tests.clock import ManualClock
from twentyfour.server.net.coarse_clock import BEAT_MS, CoarseClock
from twentyfour.storage.engines.sqlite.thread_worker import open_database


async def test_timers_share_beats_and_ring_never_early_and_less_than_a_beat_late(tmp_path):
    exact, rng = ManualClock(), Random(24)
    clock, rung = CoarseClock(exact), {}
    asked = rng.sample(range(exact.now(), exact.now() + 1_000), 200)
    timers = {
        when: clock.call_at(when, lambda when=when: rung.update({when: clock.now()}))
        for when in asked
    }
    for when in asked[:50]:
        timers[when].cancel()
    with closing(open_database(tmp_path)) as database:
        await exact.advance(1_000, database)
    assert rung.keys() == set(asked[50:])
    assert all(0 <= at - when < BEAT_MS for when, at in rung.items())
    assert len(set(rung.values())) <= 1 + 1_000 // BEAT_MS


async def test_a_timer_set_for_the_beat_that_is_ringing_is_not_lost(tmp_path):
    exact = ManualClock()
    clock, rung = CoarseClock(exact), []
    clock.call_at(clock.now() + 1, lambda: clock.call_at(clock.now(), lambda: rung.append("again")))
    with closing(open_database(tmp_path)) as database:
        await exact.advance(BEAT_MS, database)
    assert rung == ["again"]


async def test_a_timer_cancelled_by_another_on_its_beat_does_not_ring(tmp_path):
    exact = ManualClock()
    clock, rung = CoarseClock(exact), []
    clock.call_at(clock.now() + 1, lambda: cancelled.cancel())
    cancelled = clock.call_at(clock.now() + 2, lambda: rung.append("cancelled"))
    clock.call_at(clock.now() + 3, lambda: rung.append("kept"))
    with closing(open_database(tmp_path)) as database:
        await exact.advance(BEAT_MS, database)
    assert rung == ["kept"]


async def test_a_fault_in_one_timer_is_logged_and_stops_no_other(tmp_path, caplog):
    exact = ManualClock()
    clock, rung = CoarseClock(exact), []
    clock.call_at(clock.now() + 1, lambda: 1 // 0)
    clock.call_at(clock.now() + 2, lambda: rung.append("next"))
    with closing(open_database(tmp_path)) as database:
        await exact.advance(BEAT_MS, database)
    assert rung == ["next"]
    assert "ZeroDivisionError" in caplog.text
