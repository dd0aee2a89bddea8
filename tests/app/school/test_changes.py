"""Changes to a class in the middle of a lesson, or just as one begins or ends."""

import pytest

from tests.app.rig import running, until
from tests.app.school.room import Room
from twentyfour.classroom.orders import EndLesson
from twentyfour.host.retention import DAY_SECONDS


def just_after(owner, method, happening):
    """The next call of that method returns only once this has happened."""
    real = getattr(owner, method)

    async def overtaken(*arguments):
        setattr(owner, method, real)
        result = await real(*arguments)
        await happening()
        return result

    setattr(owner, method, overtaken)


async def end_as_soon_as_it_is_found(room):
    live = await room.app.school.lesson(room.lesson)
    just_after(room.app.school, "lesson", lambda: live.obey(EndLesson()))


async def test_a_pupil_is_deleted_though_the_lesson_ends_just_then(room):
    ada, _ = await room.play(2)
    await room.answer(ada)
    await end_as_soon_as_it_is_found(room)
    left = await room.teach("delete-pupil", pupil=room.pupils[0])
    assert [pupil["id"] for pupil in left["pupils"]] == room.pupils[1:]
    assert (await room.report())[room.pupils[1]]["rounds"] == 1


async def test_a_class_is_deleted_though_the_lesson_ends_just_then(room):
    await room.play(2)
    await end_as_soon_as_it_is_found(room)
    assert await room.teach("delete") == {}
    assert await room.teach("open") == "bad_token"


async def test_she_gets_a_new_lesson_if_the_last_ends_as_she_opens_it(room):
    await room.open_lesson()
    first = room.lesson
    await end_as_soon_as_it_is_found(room)
    await room.open_lesson()
    assert room.lesson != first


@pytest.mark.parametrize("whole_class", [False, True])
async def test_one_who_signs_in_as_they_are_being_deleted_is_sent_away(room, app, whole_class):
    pupils = []

    async def begin():
        await room.open_lesson()
        pupils.extend([await room.sign_in(pupil) for pupil in room.pupils[:2]])

    just_after(app.school, "_stored", begin)
    if whole_class:
        await room.teach("delete")
    else:
        await room.teach("delete-pupil", pupil=room.pupils[0])
    await room.catch_up()
    expected = [["lesson_over"]] * 2 if whole_class else [["bad_token"], []]
    assert [pupil.refusals for pupil in pupils] == expected


async def test_a_pupil_renamed_in_mid_game_has_the_new_name_at_the_table(place):
    async with running(place) as app:
        room = await Room.make(app)
        ada, jose = await room.play(2)
        table = ada.screen["table"]
        await room.teach("change", pupil=room.pupils[0], name="Adele Brook")
        await room.catch_up()
        for pupil in (ada, jose):
            assert [each["name"] for each in pupil.view["players"]] == ["Adele", "José"]
        await room.answer(ada)
        assert "Adele" in str(jose.view["words"])

    async with running(place) as room.app:
        back = await room.connect(jose.token)
        assert (back.screen["table"], back.view["players"][0]["name"]) == (table, "Adele")


async def test_a_lesson_left_open_past_keep_days_is_summed_before_its_games_go(place):
    async with running(place, keep_days=2) as app:
        room = await Room.make(app)
        ada, _ = await room.play(2)
        await room.answer(ada)

    async with running(place, keep_days=2) as room.app:
        host = room.app.host
        host.clock.ms += 5 * DAY_SECONDS * 1000
        await room.app.wait(1)
        await until(host._tidying.done)
        assert (await room.report())[room.pupils[0]]["won"] == 1
        assert (await room.teach("open"))["lesson"] is None
