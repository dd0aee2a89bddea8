from tests.app.device import Device
from tests.app.school.room import secret
from twentyfour.app.limits import Limits, Rate


async def make(app, **key):
    return await app.refusal("POST", "/api/v1/classes", json={"name": "4B", **key})


async def test_with_a_staff_key_only_those_who_know_it_can_make_a_class(start):
    app = await start(staff_key="Añejo blue kettle")
    phone, wanted = Device(app), {"once": secret(), "name": "4B"}
    for wrong in ({}, {"staff_key": " "}, {"staff_key": "blue kettle"}):
        assert await make(app, **wrong) == (403, "staff_key")
        assert (await phone.ask("classes/new", **wanted, **wrong))["code"] == "staff_key"
    assert await phone.ask("classes/held") == []
    assert await make(app, staff_key=" AN\u0303EJO  bluekettle\n") == (201, None)
    assert "id" in await phone.ask("classes/new", **wanted, staff_key="Añejo blue kettle")


async def test_guessing_the_staff_key_is_stopped(start):
    app = await start(staff_key="kettle", limits=Limits(failed_staff_keys=Rate(2, 1)))
    for guess in ("", "", "", "pot", "pan"):
        assert await make(app, staff_key=guess) == (403, "staff_key")
    assert await make(app, staff_key="kettle") == (429, "too_many")
    await app.wait(1_000)
    assert await make(app, staff_key="kettle") == (201, None)
