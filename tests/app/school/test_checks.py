"""A check: ten hands with no help, and two checks side by side."""

from io import BytesIO

from openpyxl import load_workbook

import twentyfour
from tests.app.school.homework import Doer, marks, set_work, wrong_answer
from tests.app.school.room import Room


async def growth(room, **body):
    return await room.teach("growth", **body)


async def test_it_gives_no_help_and_a_skip_counts_once(room, app):
    check, ada = await set_work(room, kind="check"), await Doer.at_home(app, room.pupils[0])
    assert [each["work"]["id"] for each in await ada.ask("waiting")] == [check]
    steps = (await ada.ask("open", work=check))["steps"]
    assert len(steps) == 10
    assert all((it["moves"], it["last_step"], it["idea"]) == ([], None, None) for it in steps)
    assert {words for step in steps for words in step["says"]} == {"Make 24 on your own."}

    assert (await ada.move(check, 0, wrong_answer(steps[0])))["place"]["step"] == 0
    for _ in range(2):
        assert (await ada.move(check, 0, "", skips=True))["place"]["step"] == 1
    late_answer = str(twentyfour.solve(steps[0]["cards"])[0])
    assert (await ada.move(check, 0, late_answer))["place"]["alone"] == 0
    assert (await growth(room))["before"] is None
    await ada.sit(check, [20] * 10)
    row = (await marks(room, check))[room.pupils[0]]
    assert (row["alone"], row["helped"], len(row["slips"])) == (9, [steps[0]["cards"]], 1)


async def test_it_is_no_homework_and_homework_cannot_be_skipped(room, app):
    check, homework = await set_work(room, kind="check"), await set_work(room)
    ada = await Doer.at_home(app, room.pupils[0])
    assert (await ada.move(homework, 0, "", skips=True))["place"]["step"] == 0
    await ada.sit(check, [20] * 10)
    assert (await room.report())[room.pupils[0]]["homework"]["given"] == 1
    for with_check, listed in ((False, [homework]), (True, [check, homework])):
        pieces = (await room.teach("work/list", with_check=with_check))["pieces"]
        assert [piece["work"]["id"] for piece in pieces] == listed
    ticked = await room.teach("work/on-paper", work=check, pupil=room.pupils[1], done=True)
    assert ticked == await room.teach("work/sheets", work=check) == "bad_message"


async def test_no_hand_comes_back_within_eight_checks(room, app):
    ada, seen = await Doer.at_home(app, room.pupils[0]), []
    for _ in range(10):
        steps = (await ada.ask("open", work=await set_work(room, kind="check")))["steps"]
        seen += [tuple(sorted(step["cards"])) for step in steps]
        assert len(set(seen[-80:])) == len(seen[-80:])


async def test_any_two_are_compared_and_absence_is_not_taken_for_change(app):
    room = await Room.make(app, ["Ada", "Bo", "Cy", "Di", "Eve", "=1+1"])
    *present, absent = [await Doer.at_home(app, pupil) for pupil in room.pupils]
    first, second, third, untouched = [await set_work(room, kind="check") for _ in range(4)]
    await absent.sit(first, [None] * 10)
    for check, seconds in ((first, 60), (second, 55), (third, 20)):
        for pupil in present:
            await pupil.sit(check, [seconds] * 10)

    made = await growth(room)
    assert (made["before"]["id"], made["after"]["id"], made["counted"]) == (first, third, 5)
    assert made["whole_class"]["before"] == {"solved": 10, "seconds": 60}
    assert [each["compared"]["change"] for each in made["pupils"]] == [*["better"] * 5, None]
    assert (await growth(room, checks=[second, first]))["whole_class"]["change"] == "too_small"
    assert (await growth(room, checks=[first, untouched]))["whole_class"]["change"] is None

    wanted = {"token": room.key, "checks": [second, third]}
    _, file = await app.fetch("POST", f"/page/classes/{room.id}/spreadsheet", json=wanted)
    _, whole_class, *pupils = load_workbook(BytesIO(file.data))["Checks"].rows
    assert [cell.value for cell in whole_class][2::3] == [10, 10]
    assert [cell.value for cell in whole_class][3::3] == [55, 20]
    assert (whole_class[-1].value, pupils[-1][0].data_type) == ("Improved", "s")

    await room.teach("work/remove", work=first)
    await room.teach("delete-pupil", pupil=room.pupils[0])
    made = await growth(room)
    assert (made["before"]["id"], made["counted"], made["whole_class"]["change"]) == (
        second,
        4,
        None,
    )
