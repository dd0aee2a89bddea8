from datetime import date, timedelta

from tests.app.device import Device

FIRST_DAY = date(2027, 1, 15)


def day(later):
    return str(FIRST_DAY + timedelta(later))


async def finish(device, idea, form="quick", later=0, helped=False, **changes):
    unit = await device.ask("course/unit", idea=idea, form=form, seed=1)
    answers = [
        {"cards": step["cards"], "text": "\n".join(step["moves"]), "helped": helped, **changes}
        for step in unit["steps"]
        if step.get("last_step")
    ]
    return await device.ask("progress/unit", idea=idea, form=form, day=day(later), answers=answers)


async def standing(device, player=None, later=0):
    course = await device.ask("course", player=player, day=day(later))
    begun = {unit["idea"]: unit["state"] for unit in course["units"] if unit["state"] != "new"}
    return begun, course["next"]


async def test_any_unit_may_be_finished_first_and_only_for_its_player(app):
    device = Device(app)
    assert await standing(device) == ({}, "sums")
    made = await finish(device, "top-up", "whole", helped=True)
    assert await standing(device, **made) == ({"top-up": "finished"}, "overshoot")
    assert await standing(device, await device.add("Bo")) == ({}, "sums")
    assert (await Device(app).ask("course", day=day(0), **made))["code"] == "not_found"


async def test_wrong_answers_finish_nothing_and_nor_does_a_quick_pass_with_help(app):
    device = Device(app)
    assert (await finish(device, "sums", text="1 + 1"))["code"] == "bad_message"
    assert (await finish(device, "sums", helped=True))["code"] == "bad_message"
    assert await device.names() == []


async def test_a_unit_comes_back_three_times_and_a_repeated_request_counts_once(app):
    device = Device(app)
    made = await finish(device, "sums")
    for later in (3, 13, 43):
        assert (await standing(device, later=later - 1, **made))[0] == {"sums": "finished"}
        assert (await standing(device, later=later, **made))[0] == {"sums": "due"}
        await finish(device, "sums", "again", later)
        await finish(device, "sums", "again", later)
    assert (await standing(device, later=999, **made))[0] == {"sums": "finished"}


async def test_a_return_that_needed_help_comes_again_as_soon(app):
    device = Device(app)
    made = await finish(device, "sums")
    await finish(device, "sums", "again", later=3, helped=True)
    assert (await standing(device, later=5, **made))[0] == {"sums": "finished"}
    assert (await standing(device, later=6, **made))[0] == {"sums": "due"}
