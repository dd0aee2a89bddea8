"""What a lesson makes of an answer that was never finished."""

import pytest

from tests.app.rig import running, solution
from tests.app.school.room import Room
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.host.school.live_lesson import TICK_MS


async def slap(room, pupil):
    await pupil.play("slap", reaction_ms=pupil.view["elapsed_ms"])
    await room.app.wait(TICK_MS)
    await pupil.play("working", text="1+")


@pytest.mark.parametrize("order", ["pause", "together"])
async def test_an_answer_waits_for_the_teacher(room, app, order):
    ada, _ = await room.play(2)
    await slap(room, ada)
    if order == "pause":
        await room.order("pause", paused=True)
    else:
        await room.order("together", number=1)
    await app.wait(60_000)
    assert (ada.view["phase"], ada.view["table"]) == ("paused", [])
    await (room.order("pause", paused=False) if order == "pause" else room.order("end_together"))
    await app.wait(COUNTDOWN_MS)
    assert (ada.view["answering"], ada.view["working"]) == (ada.view["seat"], "1+")
    await ada.play("answer", text=solution(ada.view))
    assert ada.view["result"]["outcome"] == "correct"


async def test_an_answer_goes_on_though_the_partner_left_during_the_pause(room, app):
    ada, jose = await room.play(2)
    await slap(room, ada)
    await room.order("pause", paused=True)
    await app.drop(jose)
    await app.wait(60_000)
    await room.order("pause", paused=False)
    await app.wait(COUNTDOWN_MS)
    assert (ada.view["answering"], ada.view["working"]) == (ada.view["seat"], "1+")
    await ada.play("answer", text=solution(ada.view))
    assert ada.view["result"]["outcome"] == "correct"


def move_the_date(app, seconds):
    clock = app.host.clock
    clock.epoch_seconds = lambda date=clock.epoch_seconds: date() + seconds


async def test_the_lesson_gets_back_the_time_in_which_the_server_was_off(place):
    async with running(place) as app:
        room = await Room.make(app)
        ada, _ = await room.play(2, minutes=5)
        await app.wait(60_000)
        stopped_at = app.host.clock.epoch_seconds()
    async with running(place) as room.app:
        move_the_date(room.app, stopped_at + 1_800 - room.app.host.clock.epoch_seconds())
        ada = await room.connect(ada.token)
        assert ada.screen["phase"] == "playing"
        assert 235 <= ada.screen["seconds_left"] <= 250


async def test_a_lesson_that_everyone_has_left_gets_no_time_back(room, app):
    ada, _ = await room.play(2, minutes=5)
    await app.wait(TICK_MS)
    for pupil in app.players:
        await app.drop(pupil)
    await app.wait(240_000)
    assert (await room.connect(ada.token)).screen["seconds_left"] <= 60


async def test_a_lesson_does_not_outlast_a_night_with_the_lid_shut(room, app):
    ada, _ = await room.play(2)
    move_the_date(app, 12 * 3600)
    await app.wait(TICK_MS)
    assert (await room.connect(ada.token)).refusals == ["lesson_over"]


@pytest.mark.parametrize("seconds", [120, 1_800])
async def test_the_lesson_gets_back_the_time_in_which_the_server_stood_still(room, app, seconds):
    ada, _ = await room.play(2, minutes=1)
    move_the_date(app, seconds)
    await app.wait(50_000)
    assert ada.screen["phase"] == "playing"
    await app.wait(12_000)
    assert ada.screen["phase"] == "time_up"


async def test_a_stop_and_giving_up_are_counted_apart_from_mistakes(room, app):
    ada, _ = await room.play(2)
    await slap(room, ada)
    for _ in range(12):
        await app.wait(400)
    await room.next_cards(ada)
    await slap(room, ada)
    await ada.play("give_up")
    row = (await room.report())[room.pupils[0]]
    assert (row["rounds"], row["accuracy"]["answers"], row["slips"]) == (2, 0, [])
