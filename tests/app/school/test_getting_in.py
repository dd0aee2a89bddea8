"""A lesson's code, its door, and who is let in."""

import json

from tests.app.school.room import Room, secret
from tests.engines import is_stored


async def test_a_code_and_a_tap_bring_a_pupil_in(room):
    await room.open_lesson()
    joining = await room.in_lesson("joining", token=room.projector_key)
    typed = " ".join(joining["code"].lower())
    assert await room.post("/page/codes", code=typed) == {"kind": "lesson", "id": room.lesson}
    assert joining["link"].endswith(f"/join#{joining['code']}")
    assert not joining["reachable"]
    names = (await room.at_door("names"))["names"]
    assert [each["name"] for each in names] == ["Ada", "José", "Sam O.", "Sam P."]
    ada = await room.sign_in(names[0]["id"])
    assert (ada.screen["you"]["name"], ada.screen["status"]) == ("Ada", "waiting")
    assert room.lesson[:8] == room.id[:8]


async def test_the_same_box_takes_a_friends_code(room, app):
    invite = await app.open()
    assert await room.post("/page/codes", code=invite["code"]) == {
        "kind": "game",
        "id": invite["id"],
    }
    assert await room.post("/page/codes", code="AAAAAA") == "unknown_code"


async def test_a_name_in_use_cannot_be_taken_until_she_frees_it(room):
    await room.open_lesson()
    pupil = room.pupils[0]
    first = await room.sign_in(pupil)
    assert await room.at_door("sign-in", token=first.token, pupil=pupil) == {}
    assert await room.at_door("sign-in", token=secret(), pupil=pupil) == "name_taken"
    await room.order("free", pupil=pupil)
    assert first.refusals == ["bad_token"]
    assert (await room.connect(first.token)).refusals == ["bad_token"]
    assert (await room.sign_in(pupil)).screen["status"] == "waiting"


async def test_a_closed_door_lists_no_names_but_lets_pupils_come_back(room):
    await room.open_lesson()
    ada, projector = await room.sign_in(room.pupils[0]), await room.connect(room.projector_key)
    await room.order("door", open=False)
    assert projector.screen["code"] is None
    assert await room.at_door("names") == "door_closed"
    assert await room.at_door("sign-in", token=secret(), pupil=room.pupils[1]) == "door_closed"
    assert await room.at_door("sign-in", token=secret(), name="Lee") == "door_closed"
    assert (await room.connect(ada.token)).screen["status"] == "waiting"
    assert (ada.refusals, ada.is_open) == (["replaced"], False)


async def test_a_typed_name_waits_for_her_and_is_not_on_the_projector(app):
    room = await Room.make(app, [])
    await room.open_lesson()
    desk, projector = await room.connect(room.key), await room.connect(room.projector_key)
    await room.order("names", shown=True)
    tokens = secret(), secret()
    for token, name in zip(tokens, (" Lee  Wu", "<b>Rude</b>"), strict=True):
        await room.at_door("sign-in", token=token, name=name)
    lee, rude = [await room.connect(token) for token in tokens]
    await room.catch_up()
    assert lee.screen["status"] == "knocking"
    assert "Rude" not in json.dumps([projector.screen, lee.screen])
    good, bad = desk.screen["knocks"]
    for _ in range(2):
        await room.order("knock", knock=good["id"], accept=True)
        await room.order("knock", knock=bad["id"], accept=False)
    assert (lee.screen["status"], rude.refusals) == ("waiting", ["bad_token"])
    assert [pupil["name"] for pupil in (await room.teach("open"))["pupils"]] == ["Lee Wu"]


async def test_a_typed_name_can_be_let_in_as_a_pupil_on_the_list(room):
    await room.open_lesson()
    old, token = await room.sign_in(room.pupils[0]), secret()
    await room.at_door("sign-in", token=token, name="ada")
    new, desk = await room.connect(token), await room.connect(room.key)
    (knock,) = desk.screen["knocks"]
    assert await room.order("free", pupil=999, knock=knock["id"]) == "not_found"
    for _ in range(2):
        await room.order("free", pupil=room.pupils[0], knock=knock["id"])
    assert (old.refusals, new.refusals, new.screen["you"]["name"]) == (["bad_token"], [], "Ada")
    assert (desk.screen["knocks"], len(desk.screen["pupils"])) == ([], len(room.pupils))


async def test_the_sign_in_ends_with_the_lesson(room):
    await room.open_lesson()
    first = room.lesson
    await room.open_lesson()
    assert room.lesson == first
    ada, code = (
        await room.sign_in(room.pupils[0]),
        (await room.in_lesson("joining", token=room.key))["code"],
    )
    assert [await room.order("end"), await room.order("end")] == [{}, {}]
    assert ada.refusals == ["lesson_over"]
    assert await room.post("/page/codes", code=code) == "unknown_code"
    await room.open_lesson()
    assert room.lesson != first
    assert (await room.connect(ada.token)).refusals == ["bad_token"]


async def test_no_key_but_hers_controls_or_reads_anything(room, app):
    other = await Room.make(app, ["Kim"])
    await room.open_lesson()
    ada = await room.sign_in(room.pupils[0])
    for token in (other.key, room.projector_key, ada.token, "", "é"):
        for route in ("open", "report", "lessons", "spreadsheet", "lesson", "delete"):
            assert await room.teach(route, token=token) == "bad_token"
        assert await room.teach("record", token=token, pupil=room.pupils[0]) == "bad_token"
        assert await room.in_lesson("order", token=token, order={"type": "end"}) == "bad_token"
    assert (await room.connect(other.key)).refusals == ["bad_token"]
    stranger = other.pupils[0]
    assert await room.teach("change", pupil=stranger, name="x") == "not_found"
    assert await room.teach("record", pupil=stranger) == "not_found"
    assert await room.at_door("sign-in", token=secret(), pupil=stranger) == "not_found"
    assert (await room.connect(room.key, f"?watch={stranger}")).refusals == ["not_found"]
    await room.teach("delete-pupil", pupil=stranger)
    assert [pupil["name"] for pupil in (await other.teach("open"))["pupils"]] == ["Kim"]


async def test_a_name_that_was_never_accepted_leaves_the_files_after_the_lesson(room, place):
    await room.open_lesson()
    await room.at_door("sign-in", token=secret(), name="Ygritte")
    assert is_stored(place, "Ygritte")
    await room.order("end")
    await room.app.wait(60_000)
    assert not is_stored(place, "Ygritte")
