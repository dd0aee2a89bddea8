"""What the server relies on in either event loop."""

from tests.app.rig import until
from twentyfour.host.clock import Clock, RunningClock


async def test_no_timer_rings_early_though_the_loop_rounds_its_time():
    clock, lateness = RunningClock(Clock(), lambda lost_ms: None), []
    for when in range(clock.now(), clock.now() + 50):
        clock.call_at(when, lambda when=when: lateness.append(clock.now() - when))
    await until(lambda: len(lateness) == 50)
    clock.close()
    assert min(lateness) >= 0
