"""A teacher's device holds her classes, and her forms may be sent twice, edited or not."""

import asyncio
import secrets

from tests.app.device import Device
from tests.app.rig import running
from tests.app.school.room import secret
from tests.released.samples import restore
from twentyfour.host.keys import printed_key_for


async def held(device, *kept):
    return await device.ask("classes/held", kept=kept)


def names(school_class):
    return [pupil["name"] for pupil in school_class["pupils"]]


async def test_a_device_loses_a_class_that_it_forgets_or_that_gets_a_new_card(room):
    laptop, phone, shared = devices = [Device(room.app) for _ in range(3)]
    for device in devices:
        assert await device.ask("cards/enter", key=room.key) == {"class_id": room.id}
    for _ in range(2):
        assert await shared.ask(f"classes/{room.id}/forget") == {}
    assert [len(await held(device)) for device in devices] == [1, 1, 0]
    await laptop.ask(f"classes/{room.id}/new-card", once=secret())
    assert [len(await held(device, {"key": room.key})) for device in devices] == [1, 0, 0]
    for device in (phone, shared):
        assert await room.teach("open", token=device.key) == "bad_token"
        assert await room.teach("new-card", token=device.key, once=secret()) == "bad_token"
        assert await room.teach("delete", token=device.key) == "bad_token"


async def test_forgetting_closes_the_desk_in_that_devices_other_tabs(room):
    await room.play(2)
    shared, phone = devices = [Device(room.app) for _ in range(2)]
    for device in devices:
        await device.ask("cards/enter", key=room.key)
    hers = [await room.connect(shared.key, query) for query in ("", f"?watch={room.pupils[0]}")]
    others = [await room.connect(key) for key in (phone.key, room.projector_key)]
    await shared.ask(f"classes/{room.id}/forget")
    await room.catch_up()
    assert [each.refusals for each in hers + others] == [["bad_token"]] * 2 + [[]] * 2


async def test_a_class_that_version_2_kept_in_a_browser_comes_over(tmp_path):
    asked = next(each for each in restore("2", tmp_path)["asked"] if "classes" in each["path"])
    key = asked["body"]["token"]
    async with running(tmp_path) as app:
        laptop, phone = Device(app), Device(app)
        (found,) = await held(laptop, {"key": key}, {"key": "junk"}, {"key": "A" * 16})
        assert (found["name"], found["key"]) == (asked["reply"]["name"], key)
        assert await held(laptop) == [{**found, "key": None}]
        card = await laptop.ask(f"classes/{found['id']}/card", token=key)
        entered = await phone.ask("cards/enter", link=card["link"][-20:], key=key[-4:])
        assert entered == {"class_id": found["id"]}


async def test_so_does_one_whose_new_card_never_reached_that_browser(room):
    once = secret()
    await room.teach("new-card", once=once)
    (found,) = await held(Device(room.app), {"key": room.key, "replacing": once})
    assert (found["id"], found["key"]) == (room.id, printed_key_for(f"{room.key} {once}"))


async def test_the_last_draft_of_a_new_class_stands_whichever_comes_first(app):
    drafts = [("4B", ["Ana", "Bob", "Cy"]), ("5A", ["Ana", "Bo", "Cy", "Di"])]
    for order in ([0, 1, 0], [1, 0, 1]):
        laptop, once = Device(app), secret()
        for draft in order:
            name, pupils = drafts[draft]
            await laptop.ask("classes/new", once=once, draft=draft, name=name, names=pupils)
        (only,) = await held(laptop)
        opened = await laptop.ask(f"classes/{only['id']}/open")
        assert (opened["name"], names(opened)) == drafts[1]


async def test_so_does_the_last_draft_of_added_pupils(room):
    once, before = secret(), names(await room.teach("open"))
    for draft, pupils in [(1, ["Kim", "Le"]), (2, ["Kim", "Lee"]), (1, ["Kim", "Le"])]:
        added = await room.teach("add", once=once, draft=draft, names=pupils)
    assert names(added) == [*before, "Kim", "Lee"]
    # By now either may have signed in.
    await room.open_lesson()
    again = await room.teach("add", once=once, draft=3, names=["Kim", "Max"])
    assert again["pupils"][:-1] == added["pupils"]
    assert names(again)[-1] == "Max"


async def test_requests_sent_twice_at_once_in_mid_lesson_get_the_same_reply(room):
    async def at_once(route, **body):
        first, *others = await asyncio.gather(*(room.teach(route, **body) for _ in range(4)))
        assert isinstance(first, dict), first
        assert others == [first] * 3
        return first

    await room.play(2)
    await at_once("delete-pupil", pupil=room.pupils[0])
    room.key = (await at_once("new-card", once=secrets.token_hex(16)))["key"]
    await at_once("delete")
