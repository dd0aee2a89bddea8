import pytest

from tests.app.cups.club import cup_of, make_24, play_round, wait_until
from tests.app.school.room import Room
from tests.app.school.test_pupil_cards import at_home
from twentyfour.classroom.roster.limits import MOST_PUPILS

NAMES = [f"{name} Oak" for name in ("Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivo")]


async def test_a_class_plays_a_cup_in_divisions_and_goes_back_to_its_lesson(app):
    room = await Room.make(app, NAMES)
    assert "pupils" in await room.teach("change", pupil=room.pupils[8], pace="own")
    *pupils, alone = await room.play(9)
    projector = await room.connect(room.projector_key)
    await room.order("cup", rules={"divisions": 2, "hardest": "easy"})
    assert not any(each.screen["table"] for each in pupils)
    await wait_until(app, lambda: pupils[0].screen["table"], seconds=12)
    await app.wait(3000)
    await make_24(app, pupils[0])
    assert not any(each["head_start"] for each in pupils[0].view["players"])
    assert "Ada" not in str([projector.screen, projector.top_table])
    assert len(projector.screen["tables"]) == 3

    await room.order("pause", paused=True)
    left = projector.screen["seconds_left"]
    await app.wait(300_000)
    await room.order("pause", paused=False)
    assert (projector.screen["seconds_left"], cup_of(projector)["step"]) == (left, 0)
    assert alone.screen["status"] == "own_pace"
    assert "puzzle" in await room.in_lesson("own-hand", token=alone.token)

    while cup_of(projector)["stage"] != "over":
        await play_round(app, pupils)
    divisions = (await room.in_lesson("cup/results", token=room.key))["divisions"]
    assert [[row["who"]["name"] for row in each["rows"]] for each in divisions] == [
        ["Ada", "Ben", "Cy", "Dee"],
        ["Eli", "Fay", "Gus", "Hal"],
    ]
    assert await room.in_lesson("cup/results", token=pupils[0].token) == "bad_token"
    assert (await room.report())[room.pupils[0]]["won"] == 1

    await room.order("end_cup")
    await wait_until(app, lambda: all(each.screen["table"] for each in pupils), seconds=20)
    assert cup_of(projector) is None


async def test_a_pupil_who_is_deleted_or_removed_loses_the_game_in_hand(app):
    room = await Room.make(app, NAMES[:6])
    ada, _, cy, _, eli, _ = await room.play(6)
    await room.order("cup", rules={})
    await wait_until(app, lambda: ada.screen["table"], seconds=12)
    await app.wait(3000)
    await room.teach("delete-pupil", pupil=room.pupils[1])
    await room.order("remove", pupil=room.pupils[3])

    async def wins():
        (division,) = (await room.in_lesson("cup/results", token=room.key))["divisions"]
        return {row["who"]["name"]: row["wins"] for row in division["rows"]}

    assert await wins() == {"Ada": 1, "Cy": 1, "Eli": 0, "Fay": 0}
    assert [bool(each.screen["table"]) for each in (ada, cy, eli)] == [False, False, True]
    await room.order("remove", pupil=room.pupils[3], removed=False)
    assert (await wins())["Dee"] == 0


async def after_one_round(app, names=NAMES[:4], **rules):
    room = await Room.make(app, names)
    pupils = await room.play(len(names))
    await room.order("cup", rules=rules)
    await play_round(app, pupils)
    return room, pupils


@pytest.mark.parametrize("orders", [["finish_cup", "end_cup", "end"], ["end_cup"], ["end"], []])
async def test_results_and_the_win_outlast_the_cup_however_it_is_closed(app, orders):
    room, pupils = await after_one_round(app, ["=Ada Oak", *NAMES[1:6]], divisions=2)
    for order in orders * 2:
        await room.order(order)
    if not orders:
        for pupil in pupils:
            await app.drop(pupil)
        await app.wait(100_000)
        app.host.clock.ms += 3 * 3600_000
    await app.school.tidy()
    (cup,) = await room.teach("cups")
    assert cup["lesson"] == room.lesson
    divisions = await room.teach("cups/results", at=cup["at"])
    assert [(each["name"], [row["wins"] for row in each["rows"]]) for each in divisions] == [
        ("Diamonds", [1, 1, 0]),
        ("Spades", [1, 1, 0]),
    ]
    home = await at_home(room, room.pupils[0])
    assert [each["among"] for each in await home.ask("cups/won", player=room.pupils[0])] == [3]

    await room.teach("delete-pupil", pupil=room.pupils[1])
    path, body = f"/page/classes/{room.id}/cups/download", {"token": room.key, "at": cup["at"]}
    sheet = (await app.fetch("POST", path, json=body))[1].data.decode()
    assert ("'=Ada" in sheet, "Ben" in sheet, "Cy" in sheet) == (True, False, True)
    assert await (await Room.make(app)).teach("cups/results", at=cup["at"]) == "not_found"


async def test_a_bye_wins_no_cup_that_is_finished_before_any_game(app):
    room = await Room.make(app, NAMES[:3])
    ada, *_ = await room.play(3)
    await room.order("cup", rules={})
    await wait_until(app, lambda: ada.screen["table"], seconds=12)
    await room.order("finish_cup")
    assert cup_of(ada)["divisions"][0]["rows"] == []
    assert await room.teach("cups") == []


async def test_no_pupil_is_told_who_is_below_the_leaders(app):
    _, pupils = await after_one_round(app, NAMES[:8], leaders_only=False)
    losers = [each for each in pupils if not cup_of(each)["you"]["row"]["wins"]]
    assert len(losers) == 4
    assert [cup_of(each)["you"]["why"] for each in losers] == [
        ["0 wins", "You share your place."]
    ] * 4


async def test_the_lessons_code_lets_anyone_watch_its_cup_while_the_door_is_open(app):
    room = await Room.make(app, NAMES[:4])
    ada, *_ = await room.play(4)
    assert (await room.at_door("names"))["watch"] is None
    assert (await room.connect(room.code)).refusals == ["bad_token"]
    await room.order("cup", rules={})
    assert (await room.at_door("names"))["watch"].endswith(f"#{room.code}")
    assert (await room.connect("AAAAAA")).refusals == ["bad_token"]
    watcher = await room.connect(room.code)
    await wait_until(app, lambda: ada.screen["table"] and ada.view["phase"] == "thinking")
    await watcher.send("resign")
    assert (watcher.top_table["cards"], watcher.refusals) == (ada.view["table"], ["out_of_turn"])
    assert await room.in_lesson("cup/results", token=room.code) == "bad_token"
    await room.order("door", open=False)
    assert (watcher.is_open, (await room.connect(room.code)).screen) == (False, None)
    await room.order("door", open=True)
    watcher = await room.connect(room.code)
    await room.order("end_cup")
    assert not watcher.is_open


async def test_the_largest_class_is_told_how_long_its_cup_will_take(app):
    wanted = {"rules": {"divisions": 2}, "people": MOST_PUPILS}
    _, plan = await app.ask("POST", "/page/cups/plan", json=wanted)
    assert plan[0] == "Divisions of 50 and 50 players."
