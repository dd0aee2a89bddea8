from tests.app.cups.club import cup_of, make_24, play_round, wait_until
from tests.app.school.room import Room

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
