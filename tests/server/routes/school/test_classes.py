"""Making, changing and deleting a class, and its spreadsheet."""

import csv
import io

from tests.server.people import Device
from tests.server.routes.school.room import NAMES, Room, secret
from twentyfour.classroom.pupil import UNUSED_DAYS


def is_stored(folder, name):
    return any(name.encode() in path.read_bytes() for path in folder.glob("*.sqlite3*"))


async def test_the_spreadsheet_keeps_accents_and_holds_no_formula(server):
    names = ["José Núñez", "=1+1", "@Ada", "-2+3", "王小一", "José Núñez"]
    room = await Room.make(server, names)
    address = f"{server.url}/api/v1/classes/{room.id}/report.csv"
    async with server.http.get(address, headers={"Authorization": f"Bearer {room.key}"}) as got:
        body = await got.read()
    assert got.content_type == "text/csv"
    assert body.startswith(b"\xef\xbb\xbfName,")
    header, *rows = csv.reader(io.StringIO(body.decode("utf-8-sig")))
    assert [row[0] for row in rows] == [names[0], "'=1+1", "'@Ada", "'-2+3", *names[4:]]
    assert [int(row[header.index("id")]) for row in rows] == room.pupils
    assert len({row[header.index("Face")] for row in rows}) == len(names)
    assert {len(row) for row in rows} == {len(header)}
    other = await Room.make(server)
    for headers in ({}, {"Authorization": f"Bearer {other.key}"}):
        path = address.removeprefix(server.url)
        assert await server.refusal("GET", path, headers=headers) == (403, "bad_token")


async def test_a_list_may_be_far_larger_than_other_requests(server):
    async def make(notes):
        roster = "Name\tNotes\n" + f"Ada\t{'é' * notes}\n" * 100
        return await server.ask("POST", "/api/v1/classes", json={"name": "4B", "roster": roster})

    assert len((await make(1_300))[1]["pupils"]) == 100
    for notes in (1_400, 3_000):
        status, refusal = await make(notes)
        assert status == 413
        assert "256 KiB" in refusal["message"]


async def test_each_request_is_safe_to_send_twice(room):
    async def twice(send, *route, **body):
        first = await send(*route, **body)
        assert isinstance(first, dict)
        assert await send(*route, **body) == first
        return first

    await twice(Device(room.server).ask, "classes/new", once=secret(), name="5A", names=["Kim"])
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


async def test_deleting_in_mid_lesson_leaves_no_name_in_the_files(server, tmp_path):
    room = await Room.make(server, ["Zenobia Quill", "Wendeline Pike"])
    gone, stays = await room.play(2)
    await room.answer(stays)
    assert is_stored(tmp_path, "Zenobia")
    await room.teach("delete-pupil", pupil=room.pupils[0])
    await server.wait(20_000)
    assert not is_stored(tmp_path, "Zenobia")
    assert (gone.refusals, stays.screen["status"]) == (["bad_token"], "playing")
    assert (await room.report())[room.pupils[1]]["won"] == 1
    await room.teach("delete")
    assert not any(is_stored(tmp_path, name) for name in ("Wendeline", "Class 4B"))
    assert await room.teach("open") == "bad_token"


async def test_a_class_unused_for_a_year_is_deleted(server, tmp_path):
    used, unused = await Room.make(server), await Room.make(server, ["Zenobia"])
    await unused.open_lesson()
    for days in (UNUSED_DAYS - 1, 2):
        assert is_stored(tmp_path, "Zenobia")
        await used.teach("open")
        server.host.clock.ms += days * 86_400_000
        await server.school.tidy()
    assert await unused.teach("open") == "bad_token"
    assert not is_stored(tmp_path, "Zenobia")
    assert (await used.teach("open"))["kept_days"] == 365
