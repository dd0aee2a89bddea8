"""Making, changing and deleting a class, and its spreadsheet."""

from tests.app.device import Device
from tests.app.school.room import NAMES, Room, secret
from tests.engines import is_stored
from twentyfour.classroom.pupil import UNUSED_DAYS


async def test_each_request_is_safe_to_send_twice(room):
    async def twice(send, *route, **body):
        first = await send(*route, **body)
        assert isinstance(first, dict)
        assert await send(*route, **body) == first
        return first

    await twice(Device(room.app).ask, "classes/new", once=secret(), name="5A", names=["Kim"])
    added = await twice(room.teach, "add", once=secret(), names=["Lee Wu", "Lee Wu"])
    assert len({pupil["face"] for pupil in added["pupils"]}) == 6
    await twice(room.teach, "change", pupil=room.pupils[0], name="Ada Stream")
    left = await twice(room.teach, "delete-pupil", pupil=room.pupils[1])
    assert [pupil["name"] for pupil in left["pupils"]] == [
        "Ada Stream",
        *NAMES[2:],
        *["Lee Wu"] * 2,
    ]
    assert await room.teach("add", once=secret(), names=["Kim"] * 96) == "too_many_pupils"
    await twice(room.teach, "delete")


async def test_a_new_card_cancels_the_old_one_and_its_open_desk(room):
    await room.open_lesson()
    desk, once = await room.connect(room.key), secret()
    card = await room.teach("new-card", once=once)
    assert await room.teach("new-card", once=once) == card
    assert await room.teach("new-card", once=secret()) == "bad_token"
    await desk.catch_up()
    assert desk.refusals == ["bad_token"]
    assert (await room.teach("open", token=card["key"]))["name"] == "Class 4B"


async def test_deleting_in_mid_lesson_leaves_no_name_in_the_files(app, place):
    room = await Room.make(app, ["Zenobia Quill", "Wendeline Pike"])
    gone, stays = await room.play(2)
    await room.answer(stays)
    assert is_stored(place, "Zenobia")
    await room.teach("delete-pupil", pupil=room.pupils[0])
    await app.wait(20_000)
    assert not is_stored(place, "Zenobia")
    assert (gone.refusals, stays.screen["status"]) == (["bad_token"], "playing")
    assert (await room.report())[room.pupils[1]]["won"] == 1
    await room.teach("delete")
    assert not any(is_stored(place, name) for name in ("Wendeline", "Class 4B"))
    assert await room.teach("open") == "bad_token"


async def test_a_class_unused_for_a_year_is_deleted(app, place):
    used, unused = await Room.make(app), await Room.make(app, ["Zenobia"])
    await unused.open_lesson()
    for days in (UNUSED_DAYS - 1, 2):
        assert is_stored(place, "Zenobia")
        await used.teach("open")
        app.host.clock.ms += days * 86_400_000
        await app.school.tidy()
    assert await unused.teach("open") == "bad_token"
    assert not is_stored(place, "Zenobia")
    assert (await used.teach("open"))["id"] == used.id
