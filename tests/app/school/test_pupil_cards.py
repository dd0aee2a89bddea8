"""A pupil as a whole player: their card, what it opens, and what it does not."""

import pytest

from tests.app.device import Device, deal, win_game
from tests.app.school.homework import Doer, set_work
from tests.app.school.room import NAMES, Room, secret
from tests.engines import all_rows, sqlite_only
from tests.released.samples import restore
from twentyfour.app.devices import DeviceRequest
from twentyfour.app.routes import ROUTES
from twentyfour.storage.school import lessons


async def keys_of(room):
    """By pupil. None for a card that is in use."""
    sheet = await room.teach("pupil-cards")
    return {each["pupil"]["id"]: each["card"] and each["card"]["key"] for each in sheet}


async def at_home(room, pupil):
    device = Device(room.app)
    assert await device.ask("cards/enter", key=(await keys_of(room))[pupil]) == {"player": pupil}
    return device


async def test_printing_again_gives_the_same_cards_but_never_one_in_use(room, app):
    ada, *others = room.pupils
    first = await keys_of(room)
    assert len(set(first.values())) == len(NAMES)
    assert await keys_of(room) == first
    await at_home(room, ada)
    await room.teach("add", once=secret(), names=["Kim"])
    room.key = (await room.teach("new-card", once=secret()))["key"]
    *again, kims = (await keys_of(room)).values()
    assert again == [None, *(first[each] for each in others)]
    for key in (*first.values(), kims):
        assert "player" in await Device(app).ask("cards/enter", key=key)


async def test_a_used_key_is_no_longer_stored(room, place):
    used, unused, *_ = (await keys_of(room)).values()
    await at_home(room, room.pupils[0])
    stored = str(all_rows(place))
    assert (used in stored, unused in stored) == (False, True)


async def test_a_new_card_shuts_out_the_old_one_and_its_devices_even_at_a_table(room, app):
    ada, jose, *_ = room.pupils
    old = (await keys_of(room))[ada]
    finder, joses = await at_home(room, ada), await at_home(room, jose)
    await win_game(app, await finder.sit("computer"))
    table = await finder.sit("computer")
    first, second = {"once": secret(), "pupils": [ada]}, {"once": secret(), "pupils": [ada]}
    assert await room.teach("replace-cards", **first) == {}
    await room.catch_up()
    assert not table.is_open
    assert (await app.connect(table.id, table.token)).refusals == ["bad_token"]
    assert (await finder.names(), await joses.names()) == ([], ["José"])
    assert (await finder.ask("cards/enter", key=old))["code"] == "unknown_card"

    await room.teach("replace-cards", **second)
    own = await at_home(room, ada)
    assert await room.teach("replace-cards", **second) == {}
    assert await room.teach("replace-cards", **first) == "unknown_card"
    assert sum((await own.ask("home"))["stars"].values()) > 0


async def test_a_new_card_leaves_a_lessons_game_alone(room):
    ada, _ = await room.play(2)
    await room.teach("replace-cards", once=secret(), pupils=room.pupils)
    await room.answer(ada)
    assert (ada.view["result"]["outcome"], ada.refusals) == ("correct", [])


async def test_lessons_count_at_home_after_their_games_are_deleted(room, app):
    ada, _ = await room.play(2)
    home, player = await at_home(room, room.pupils[0]), room.pupils[0]
    for _ in range(3):
        await room.next_cards(ada)
        await room.answer(ada)
    during = await home.ask("progress/games", player=player)
    await room.order("end")
    await app.school.tidy()
    assert await app.host.database.read(lessons.matches_of_class, room.id) == {}
    assert sum(each["solved"] for each in during["ideas"]) == 3
    assert (await home.ask("progress/games", player=player))["ideas"] == during["ideas"]
    assert any(page["solved"] for page in await home.ask("progress/album", player=player))

    body = {"token": home.key, "player": player}
    _, file = await app.fetch("POST", "/page/players/download", json=body)
    other = Device(app)
    copy = await other.ask("players/open-file", text=file.data.decode())
    assert (await other.ask("progress/games", **copy))["ideas"] == during["ideas"]


async def test_a_card_opens_no_lessons_table_and_a_sign_in_opens_no_player(room, app):
    ada, _ = await room.play(2)
    player, home = room.pupils[0], await at_home(room, room.pupils[0])
    (match,) = (await app.host.database.read(lessons.matches_of_class, room.id)).values()
    assert (await home.ask("home"))["games"] == []
    assert (await app.connect(match, f"{home.key}.{player}")).refusals == ["bad_token"]
    assert (await room.connect(home.key)).screen is None

    school = Device(app)
    await room.in_lesson("sign-out", token=ada.token)
    assert await room.at_door("sign-in", token=school.key, pupil=player) == {}
    assert await school.names() == []
    assert (await school.ask("progress/games", player=player))["code"] == "not_found"


async def test_the_teacher_sees_nothing_of_play_at_home(room, app):
    ada = room.pupils[0]
    before = await room.report(), await room.teach("record", pupil=ada)
    await win_game(app, await (await at_home(room, ada)).sit("computer"))
    assert (await room.report(), await room.teach("record", pupil=ada)) == before
    teacher = Device(app)
    await teacher.ask("cards/enter", key=room.key)
    assert (await teacher.ask("progress/games", player=ada))["code"] == "not_found"


async def test_a_pupil_reads_nothing_of_a_classmate_or_of_the_class(room, app):
    ada, jose, *_ = room.pupils
    key = (await keys_of(room))[ada]
    home = await at_home(room, ada)
    await win_game(app, await (await at_home(room, jose)).sit("computer"))
    asked = 0
    for route in ROUTES:
        is_players = route.request and issubclass(route.request, DeviceRequest)
        if is_players and set(route.request.__struct_fields__) == {"token", "player"}:
            path = route.path.removeprefix("/page/")
            if "{" not in path and path != "players/forget":
                about_jose = await home.ask(path, player=jose)
                assert about_jose.get("code") == "not_found", path
                asked += 1
    assert asked >= 5
    for token in (home.key, key):
        assert await room.teach("pupil-cards", token=token) == "bad_token"


async def test_another_classs_teacher_cannot_replace_a_card(room, app):
    home, other = await at_home(room, room.pupils[0]), await Room.make(app, ["Kim"])
    assert await other.teach("replace-cards", once=secret(), pupils=room.pupils) == "not_found"
    assert await home.names() == ["Ada"]


async def test_only_the_teacher_renames_deletes_or_gives_a_card(room):
    ada = room.pupils[0]
    home, before = await at_home(room, ada), await room.teach("open")
    for route, body in (
        ("change", {"name": "Batman"}),
        ("change", {"face": "red-crab"}),
        ("card", {"once": secret()}),
        ("delete", {}),
    ):
        assert (await home.ask(f"players/{route}", player=ada, **body))["code"] == "teacher_only"
    await home.open("computer", player=ada, name="Batman")
    assert await room.teach("open") == before
    await room.teach("change", pupil=ada, name="Adele Brook")
    (player, _) = (await home.ask("home"))["players"]
    assert (player["label"], player["class_name"]) == ("Adele", "Class 4B")


async def test_nobody_but_the_teacher_is_shown_a_full_name(room, app):
    oak, pine = [await at_home(room, pupil) for pupil in room.pupils[2:]]
    first = await oak.sit("friend")
    second = await pine.join(first.id, player=room.pupils[3])
    await second.send("ready")
    await win_game(app, first)
    asked = [await oak.ask(f"{x}/games", player=room.pupils[2]) for x in ("players", "progress")]
    for shown in map(str, (*asked, second.views)):
        assert "Sam P." in shown
        assert "Oak" not in shown
        assert "Pine" not in shown


@pytest.mark.parametrize("whole_class", [False, True])
async def test_deleting_takes_all_that_was_done_at_home(app, place, whole_class):
    room = await Room.make(app, ["Zebedee Quill"])
    (pupil,) = room.pupils
    key = (await keys_of(room))[pupil]
    home = await at_home(room, pupil)
    await win_game(app, await home.sit("computer"))
    await (await Doer.at_home(app, pupil)).finish(await set_work(room, kind="unit"))
    table = await home.sit("computer")
    await deal(app, table)
    await (room.teach("delete") if whole_class else room.teach("delete-pupil", pupil=pupil))
    await room.catch_up()
    assert not table.is_open
    assert await home.names() == []
    assert (await home.ask("cards/enter", key=key))["code"] == "unknown_card"
    left = {name for name, rows in all_rows(place).items() if rows}
    its_own = set() if whole_class else {"classes", "issued_cards", "set_work"}
    assert left - {"site"} == its_own


@sqlite_only
async def test_a_class_stored_by_version_2_can_be_given_cards(start, tmp_path):
    asked = restore("2", tmp_path)["asked"]
    report = next(x for x in asked if x["path"].startswith("/page/classes/"))
    made = {"id": report["path"].split("/")[3], "token": report["body"]["token"], "pupils": []}
    room = Room(await start(), made)
    pupils = (await room.teach("open"))["pupils"]
    homes = [await (await at_home(room, each["id"])).ask("home") for each in pupils]
    assert [x["players"][0]["label"] for x in homes] == [x["short_name"] for x in pupils]
    assert any(home["played"] for home in homes)

    before, check = await room.report(), await set_work(room, kind="check")
    await (await Doer.at_home(room.app, pupils[0]["id"])).sit(check, [20] * 10)
    first = (await room.teach("growth"))["pupils"][0]["compared"]["before"]
    assert (first, await room.report()) == ({"solved": 10, "seconds": 20}, before)
