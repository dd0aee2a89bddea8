"""Homework, from setting it to reading its marks."""

import pytest

from tests.app.rig import running
from tests.app.school.homework import Doer, due_in, marks, right_answer, set_work, wrong_answer
from tests.app.school.room import Room, secret
from twentyfour.arithmetic.ideas.hands import works_on
from twentyfour.arithmetic.ideas.idea import IDEAS
from twentyfour.storage.school import set_work as stored


def hands_of(steps):
    return [tuple(sorted(step["cards"])) for step in steps]


def jump_to(app, seconds):
    app.host.clock.ms += 1000 * (seconds - app.host.clock.epoch_seconds())


async def test_she_sees_who_has_done_it_with_what_help_and_what_slips(room, app):
    ada, jose, sam, other_sam = room.pupils
    work = await set_work(room, pupils=[ada, jose, sam])
    assert await (await Doer.at_home(app, other_sam)).ask("waiting") == []
    doer = await Doer.at_home(app, ada)
    (waiting,) = await doer.ask("waiting")
    assert waiting["work"]["title"] == "Keep one card: 3 hands"
    first = (await doer.ask("open", work=work))["steps"][0]
    for _ in range(2):
        assert not (await doer.move(work, 0, wrong_answer(first)))["verdict"]["right"]
    assert (await doer.move(work, 0, first["moves"][0]))["verdict"]["unfinished"]
    steps = await doer.finish(work, helped=[1])
    await (await Doer.at_home(app, jose)).move(work, 0, right_answer(first))

    rows = await marks(room, work)
    states = [(pupil, row["state"]) for pupil, row in rows.items()]
    assert states == [(sam, "waiting"), (jose, "begun"), (ada, "done")]
    assert (rows[ada]["alone"], rows[ada]["helped"]) == (2, [steps[1]["cards"]])
    assert [slip["text"] for slip in rows[ada]["slips"]] == [wrong_answer(first)]
    assert await doer.ask("waiting") == []
    (listed,) = (await room.teach("work/list"))["pieces"]
    assert (listed["done"], listed["pupils"]) == (1, 3)
    history = (await doer.device.ask("progress/profile", day="2027-01-15"))["history"]
    assert [each["outcome"] for each in history] == ["solved", "hinted", "solved"]
    totals = (await room.teach("record", pupil=ada))["homework"]
    assert totals == {"given": 1, "done": 1, "late": 0, "alone": 2, "helped": 1, "slips": 1}


async def test_another_device_carries_on_and_help_stays_seen(room, app):
    work, ada = await set_work(room), room.pupils[0]
    tablet, phone = await Doer.at_home(app, ada), await Doer.at_home(app, ada)
    steps = (await tablet.ask("open", work=work))["steps"]
    await tablet.move(work, 0, right_answer(steps[0]))
    await tablet.move(work, 1, steps[1]["moves"][0], is_answer=False, help=2)
    opened = await phone.ask("open", work=work)
    assert opened["steps"] == steps
    assert [opened["place"][it] for it in ("step", "text", "help")] == [1, steps[1]["moves"][0], 2]
    assert (await phone.move(work, 2, right_answer(steps[2])))["code"] == "out_of_turn"
    await phone.finish(work)
    before = await marks(room, work)
    assert (before[ada]["alone"], len(before[ada]["helped"])) == (2, 1)
    # The tablet is still at the second hand.
    assert (await tablet.move(work, 1, right_answer(steps[1]), help=3))["place"]["done"]
    assert await marks(room, work) == before


@pytest.mark.parametrize("hours_east", [-11, 0, 14])
async def test_work_is_late_from_the_teachers_midnight_and_is_kept(room, app, hours_east):
    ada, jose, sam, _ = room.pupils
    due = due_in(app, 0, hours_east)
    work = await set_work(room, **due)
    jump_to(app, due["due_at"] - 1)
    await (await Doer.at_home(app, ada)).finish(work)
    jump_to(app, due["due_at"])
    doer = await Doer.at_home(app, jose)
    assert (await doer.ask("waiting"))[0]["work"]["overdue"]
    await doer.finish(work)
    await room.teach("work/on-paper", work=work, pupil=sam, done=True)
    rows = await marks(room, work)
    assert [(rows[it]["state"], rows[it]["late"]) for it in room.pupils] == [
        ("done", False),
        ("done", True),
        ("on_paper", False),
        ("waiting", True),
    ]
    assert (await app.host.database.read(stored.totals, room.id))[jose].late == 1
    await room.teach("work/date", work=work, **due_in(app, 1, hours_east))
    assert not any(row["late"] for row in (await marks(room, work)).values())
    assert (await app.host.database.read(stored.totals, room.id))[jose].late == 0


async def test_what_cannot_be_set_is_refused_and_twice_sets_it_once(room, app):
    good = {"once": secret(), "kind": "hands", "idea": "sums", **due_in(app, 1)}
    stranger = (await Room.make(app, ["Kim"])).pupils[0]
    bad = due_in(app, -1), due_in(app, 400), {"due": "2027-03-01"}, {"idea": None}, {"pupils": []}
    for fields in bad:
        assert await room.teach("work/set", **good | fields) == "bad_message"
    assert await room.teach("work/set", **good, pupils=[stranger]) == "not_found"
    first = await room.teach("work/set", **good)
    jump_to(app, good["due_at"])
    assert (await room.teach("work/set", **good))["id"] == first["id"]
    assert len((await room.teach("work/list"))["pieces"]) == 1


@pytest.mark.parametrize("idea", IDEAS)
async def test_every_idea_can_be_set_done_and_printed(room, app, idea):
    doer = await Doer.at_home(app, room.pupils[0])
    work = await set_work(room, idea=idea, hands=20)
    hands = hands_of(await doer.finish(work))
    assert len(set(hands)) == (10 if idea == "fractions" else 20)
    assert all(works_on(idea, hand) for hand in hands)
    assert hands_of((await room.teach("work/sheets", work=work))["sheets"][0]["questions"]) == hands
    unit = await set_work(room, kind="unit", idea=idea)
    await doer.finish(unit)
    course = await doer.device.ask("course", player=room.pupils[0], day="2027-01-15")
    assert [each["idea"] for each in course["units"] if each["state"] != "new"] == [idea]
    assert len((await room.teach("work/sheets", work=unit))["sheets"][0]["questions"]) == 6


async def test_each_pupil_is_given_their_own_missed_hands_until_they_solve_them(room, app):
    ada, jose, *_ = room.pupils
    playing, _ = await room.play(2, minutes=5)
    missed = tuple(sorted(card["value"] for card in playing.view["table"]))
    await room.answer(playing, wrong_answer({"cards": missed}))
    while playing.view["phase"] == "answering":
        await app.wait(1_000)
    await room.order("end")
    doer, other = await Doer.at_home(app, ada), await Doer.at_home(app, jose)
    helped = hands_of(await doer.finish(await set_work(room, idea="fractions"), helped=[1]))[1]

    work = await set_work(room, kind="missed", hands=5)
    hands = hands_of(await doer.finish(work, helped=[1]))
    assert (hands[:2], len(set(hands))) == ([missed, helped], 5)
    others = hands_of(await other.finish(work))
    assert len(others) == 5
    assert helped not in others
    again = hands_of(await doer.finish(await set_work(room, kind="missed", hands=5)))
    assert set(again) & set(hands) == {helped}


async def test_nobody_reaches_anothers_work(room, app):
    ada, jose, *_ = room.pupils
    work, other = await set_work(room, pupils=[ada]), await Room.make(app, ["Kim"])
    doer = await Doer.at_home(app, jose)
    assert (await doer.ask("waiting", player=ada))["code"] == "not_found"
    assert (await doer.ask("open", work=work, player=ada))["code"] == "not_found"
    assert (await doer.ask("open", work=work))["code"] == "not_found"
    assert (await doer.move(work, 0, ""))["code"] == "not_found"
    tries = {"marks": {}, "sheets": {}, "date": due_in(app, 2)}
    for route, body in (tries | {"on-paper": {"pupil": ada, "done": True}}).items():
        assert await other.teach(f"work/{route}", work=work, **body) == "not_found"
    await other.teach("work/remove", work=work)
    assert (await marks(room, work))[ada]["state"] == "waiting"


async def test_it_goes_with_the_pupil_the_piece_or_the_class(room, app):
    ada, jose, *_ = room.pupils
    read = app.host.database.read
    first, second = await set_work(room), await set_work(room)
    for pupil in (ada, jose):
        await (await Doer.at_home(app, pupil)).finish(first)
    await room.teach("delete-pupil", pupil=ada)
    assert ada not in [share.pupil for share in await read(stored.shares, first)]
    for _ in range(2):
        assert await room.teach("work/remove", work=first) == {}
    totals = (await read(stored.totals, room.id))[jose]
    assert (totals.given, totals.done, totals.alone) == (1, 0, 0)
    await room.teach("delete")
    assert await read(stored.shares, second) == []
    assert await read(stored.find, room.id, second) is None


async def test_the_list_comes_a_page_at_a_time(room):
    ids = [await set_work(room) for _ in range(8)]
    latest = await room.teach("work/list")
    earlier = await room.teach("work/list", before=latest["earlier"])
    assert [it["work"]["id"] for it in latest["pieces"] + earlier["pieces"]] == ids[::-1]
    assert (len(latest["pieces"]), earlier["earlier"]) == (6, None)


async def test_work_begun_in_a_lesson_is_finished_at_home_while_the_games_wait(room, app):
    work, ada = await set_work(room), room.pupils[0]
    playing, _ = await room.play(2, minutes=5)
    table = playing.screen["table"]
    await room.order("work")
    left = playing.screen["seconds_left"]
    school = Doer.in_lesson(room, playing.token)
    steps = (await school.ask("open", work=work))["steps"]
    await school.move(work, 0, right_answer(steps[0]))
    await app.wait(60_000)
    assert (playing.screen["phase"], playing.view["table"]) == ("set_work", [])
    await room.order("end_work")
    assert [playing.screen[it] for it in ("phase", "table", "seconds_left")] == [
        "playing",
        table,
        left,
    ]
    home = await Doer.at_home(app, ada)
    assert (await home.ask("open", work=work))["place"]["step"] == 1
    await home.finish(work)
    assert (await marks(room, work))[ada]["alone"] == 3


async def test_a_sign_in_reaches_only_its_own_work_and_only_what_she_gives_time_for(room):
    ada, jose, *_ = room.pupils
    first, second = await set_work(room), await set_work(room)
    joses = await set_work(room, pupils=[jose])
    await room.open_lesson()
    doer = Doer.in_lesson(room, (await room.sign_in(ada)).token)
    assert await doer.ask("waiting") == await doer.ask("open", work=first) == "out_of_turn"
    await room.order("work", only=second)
    assert [it["work"]["id"] for it in await doer.ask("waiting")] == [second]
    assert await doer.ask("open", work=first) == await doer.move(first, 0, "") == "out_of_turn"
    await room.order("work")
    assert [it["work"]["id"] for it in await doer.ask("waiting")] == [first, second]
    assert await doer.ask("open", work=joses) == "not_found"
    for token in (room.projector_key, room.key, secret()):
        assert await Doer.in_lesson(room, token).ask("waiting") == "bad_token"
    await room.order("remove", pupil=ada)
    assert await doer.ask("open", work=first) == "bad_token"
    await room.order("end")
    assert await doer.ask("open", work=first) == "lesson_over"


async def test_a_restart_keeps_the_place_and_the_time_for_work(tmp_path):
    async with running(tmp_path) as app:
        room = await Room.make(app)
        work = await set_work(room, kind="unit")
        await room.open_lesson()
        doer = Doer.in_lesson(room, (await room.sign_in(room.pupils[0])).token)
        await room.order("work")
        steps = (await doer.ask("open", work=work))["steps"]
        await doer.move(work, 0, right_answer(steps[0]))
        before = await doer.ask("open", work=work)
    async with running(tmp_path) as room.app:
        assert await doer.ask("open", work=work) == before
    assert before["place"]["step"] == 1
