"""What a stranger, a projector, a pupil and an old card cannot see or do in a lesson."""

from tests.app.school.room import Room, secret
from twentyfour.app.routes import ROUTES


async def test_a_lessons_id_opens_nothing_without_its_code(room):
    await room.open_lesson()
    tries = {
        "names": {},
        "sign-in": {"token": secret(), "pupil": room.pupils[0]},
    }
    for route, body in [*tries.items(), ("sign-in", {"token": secret(), "name": "Lee"})]:
        assert await room.in_lesson(route, **body) == "bad_message"
        for code in ("", "AAAAAA", "é", room.code[:5]):
            assert await room.in_lesson(route, code=code, **body) == "unknown_code"
    desk = await room.connect(room.key)
    assert desk.screen["knocks"] == []
    assert not any(pupil["signed_in"] for pupil in desk.screen["pupils"])
    assert (await room.in_lesson("names", code=" ".join(room.code.lower())))["names"]


async def test_a_projector_gets_no_code_while_the_door_is_closed(room):
    await room.open_lesson()
    await room.order("door", open=False)
    assert await room.in_lesson("joining", token=room.projector_key) == "door_closed"
    assert (await room.connect(room.projector_key)).screen["code"] is None
    await room.order("door", open=True)
    assert (await room.in_lesson("joining", token=room.projector_key))["code"] == room.code


async def test_a_new_card_cancels_the_projectors_key_but_no_pupils(room):
    await room.open_lesson()
    old = room.projector_key
    ada = await room.sign_in(room.pupils[0])
    screens = [await room.connect(old), await room.connect(room.key)]
    screens.append(await room.connect(room.key, f"?watch={room.pupils[0]}"))
    room.key = (await room.teach("new-card", once=secret()))["key"]
    await room.catch_up()
    assert [each.refusals for each in (*screens, ada)] == [["bad_token"]] * 3 + [[]]
    assert await room.in_lesson("joining", token=old) == "bad_token"
    assert (await room.connect(old)).refusals == ["bad_token"]
    await room.open_lesson()
    assert (await room.connect(room.projector_key)).screen["code"] == room.code


async def test_a_desk_whose_card_is_replaced_as_it_comes_in_is_turned_away(room, app):
    await room.open_lesson()
    live = await app.school.lesson(room.lesson)
    enter = live.enter

    async def after_a_new_card(visitor):
        await room.teach("new-card", once=secret())
        await enter(visitor)

    live.enter = after_a_new_card
    desk = await room.connect(room.key)
    assert (desk.screen, desk.refusals) == (None, ["bad_token"])


async def test_each_name_typed_with_one_token_is_a_request_of_its_own(app):
    room = await Room.make(app, [])
    await room.open_lesson()
    desk, token = await room.connect(room.key), secret()

    async def ask_as(name):
        assert await room.at_door("sign-in", token=token, name=name) == {}
        await room.catch_up()
        return [knock["id"] for knock in desk.screen["knocks"]]

    async def accept(name):
        (knock,) = await ask_as(name)
        await room.order("knock", knock=knock, accept=True)
        return (await room.connect(token)).screen["you"]["name"]

    assert await accept("Lee") == "Lee"
    # Its reply was lost.
    assert await ask_as("Lee") == []
    assert await accept("Kim") == "Kim"
    await room.in_lesson("sign-out", token=token)
    assert await accept("Lee") == "Lee (2)"


async def test_she_accepts_only_the_name_that_she_read(room):
    await room.open_lesson()
    desk, token = await room.connect(room.key), secret()
    await room.at_door("sign-in", token=token, name="Lee")
    await room.catch_up()
    (read,) = desk.screen["knocks"]
    await room.at_door("sign-in", token=token, name="Something rude")
    await room.order("knock", knock=read["id"], accept=True)
    assert [knock["name"] for knock in desk.screen["knocks"]] == ["Something rude"]
    assert len(desk.screen["pupils"]) == len(room.pupils)


async def test_a_removed_pupil_cannot_swap_their_name_for_another(room):
    await room.open_lesson()
    ada = await room.sign_in(room.pupils[0])
    await room.order("remove", pupil=room.pupils[0])
    assert await room.at_door("sign-in", token=ada.token, pupil=room.pupils[1]) == "out_of_turn"
    assert await room.at_door("sign-in", token=ada.token, name="Lee") == "out_of_turn"
    assert await room.in_lesson("sign-out", token=ada.token) == "out_of_turn"
    await room.order("free", pupil=room.pupils[0])
    assert await room.at_door("sign-in", token=ada.token, pupil=room.pupils[1]) == {}


async def test_a_pupil_who_is_sent_away_is_told_why_even_after_a_reload(room):
    await room.open_lesson()
    desk, token = await room.connect(room.key), secret()
    await room.at_door("sign-in", token=token, name="Batman")
    batman, ada = await room.connect(token), await room.sign_in(room.pupils[0])
    await room.catch_up()
    await room.order("knock", knock=desk.screen["knocks"][0]["id"], accept=False)
    await room.order("free", pupil=room.pupils[0])
    for pupil, why in ((batman, "did not accept that name"), (ada, "has signed you out")):
        assert why in pupil.last_refusal["message"]
        assert why in (await room.connect(pupil.token)).last_refusal["message"]


async def test_every_route_of_a_class_refuses_another_classs_key(room, app):
    other, (ada, jose, *_) = await Room.make(app, ["Kim"]), room.pupils
    before = await room.teach("open")
    fields = {"name": "x", "names": ["x"], "once": secret(), "pupil": ada, "pupils": [ada, jose]}
    fields |= {
        "work": "x",
        "kind": "missed",
        "due": "2027-01-20",
        "due_at": 0,
        "done": True,
        "at": 0,
    }
    # Forgetting a class changes only the device that asks.
    routes = {each.path: each for each in ROUTES if each.path.startswith("/page/classes/{id}/")}
    del routes["/page/classes/{id}/forget"]
    assert len(routes) > 10
    for path, route in routes.items():
        body = {name: fields[name] for name in route.request.__struct_fields__ if name in fields}
        assert await room.post(path.format(id=room.id), token=other.key, **body) == "bad_token"
    assert await room.teach("open") == before


async def test_a_path_that_is_not_text_is_refused_like_any_unknown_id(room, app):
    for place in ("\udcff", "%ff"):
        assert await room.post(f"/page/classes/{place}/open", token=room.key) == "bad_token"
        assert await room.post(f"/page/lessons/{place}/names", code="") == "lesson_over"
        assert await app.refusal("GET", f"/page/matches/{place}/invite") == (404, "unknown_match")
