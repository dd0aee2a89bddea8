"""Each pupil's own deals and pace, own pace, the worked hand, and how a lesson ends."""

import pytest

from tests.app.rig import running, solution
from tests.app.school.room import Room, secret
from twentyfour.app.school.reports import LATEST_LESSONS
from twentyfour.arithmetic.ideas.hands import works_on
from twentyfour.classroom.seating import LONGEST_ANSWER_MS, LONGEST_STEP_MS, STUCK_ALONE_AFTER_MS
from twentyfour.host.school.leavers import FAREWELL_MS
from twentyfour.host.school.live_lesson import TICK_MS
from twentyfour.storage.people import album


def tile(desk, pupil):
    return next(each for each in desk.screen["pupils"] if each["id"] == pupil)


async def finish_hand(room, token, help_level=0, wrong=None):
    """Gives the hand's cards."""
    hand = await room.in_lesson("own-hand", token=token)
    answer = {"token": token, "number": hand["number"]}
    await room.in_lesson("own-answer", **answer, help=help_level, text=wrong or "")
    # Twice, as after a lost reply, and with no word of the help, as after a reload.
    for _ in range(2):
        right = "\n".join(hand["puzzle"]["moves"])
        assert await room.in_lesson("own-answer", **answer, text=right) == {}
    await room.catch_up()
    return tuple(sorted(hand["puzzle"]["cards"]))


async def test_a_pair_gets_the_gentler_deal_and_each_their_own_pace_in_every_lesson(room):
    ada, jose, sam, _ = room.pupils
    await room.teach("change", pupil=ada, deals="sums", pace="none")
    await room.teach("change", pupil=ada, name="Ada B")
    await room.teach("change", pupil=jose, deals="hard", pace="quick")
    await room.teach("change", pupil=sam, deals="hard")
    assert await room.teach("change", pupil=sam, pace="slow") == "bad_message"

    async def tables():
        pupils = await room.play(4, hardest="easy")
        views = [each.view for each in pupils]
        await room.order("end")
        return [(it["options"]["gentle"], it["players"][it["seat"]]["pace"]) for it in views]

    rest = [("easy", "relaxed")] * 2
    assert await tables() == await tables() == [("sums", "none"), ("sums", "quick"), *rest]
    await room.teach("change", pupil=ada, deals=None, pace=None)
    assert await tables() == [("easy", "relaxed"), ("easy", "quick"), *rest]


async def test_a_pupil_with_no_clock_who_is_writing_slowly_may_finish(room, app):
    await room.teach("change", pupil=room.pupils[0], pace="none")
    ada, _ = await room.play(2)
    answer = solution(ada.view)
    await ada.play("slap", reaction_ms=ada.view["elapsed_ms"])
    for written in (3, 6):
        await app.wait(80_000)
        await ada.play("working", text=answer[:written])
    await app.wait(80_000)
    await ada.play("answer", text=answer)
    assert (await room.report())[room.pupils[0]]["won"] == 1


@pytest.mark.parametrize(("steps", "limit"), [(0, LONGEST_STEP_MS), (4, LONGEST_ANSWER_MS)])
async def test_a_pupil_with_no_clock_does_not_keep_a_partner_for_ever(room, app, steps, limit):
    await room.teach("change", pupil=room.pupils[0], pace="none")
    ada, jose = await room.play(2)
    table = jose.screen["table"]
    await ada.play("slap", reaction_ms=ada.view["elapsed_ms"])
    for step in range(steps):
        await app.wait(60_000)
        await ada.play("working", text=f"{step} +")
    await app.wait(limit - steps * 60_000 - 5_000)
    assert (jose.screen["table"], jose.view["phase"]) == (table, "answering")
    await app.wait(10_000)
    assert jose.screen["table"] != table
    assert (await room.report())[room.pupils[0]]["rounds"] == 0


async def test_own_pace_is_judged_counted_and_outlasts_a_restart(place):
    async with running(place) as app:
        room = await Room.make(app)
        me = room.pupils[0]
        await room.teach("change", pupil=me, pace="own", deals="sums")
        ada, jose, sam = await room.play(3)
        projector, token = await room.connect(room.projector_key), ada.token
        assert (ada.screen["status"], ada.screen["table"]) == ("own_pace", None)
        assert await room.in_lesson("own-hand", token=jose.token) == "out_of_turn"
        assert await room.in_lesson("own-hand", token=room.projector_key) == "bad_token"

        hands = [
            await finish_hand(room, token, wrong="1 + 1"),
            await finish_hand(room, token, help_level=1),
            await finish_hand(room, token, help_level=3),
            await finish_hand(room, token, help_level=3, wrong="99 + 1 + 1 + 1"),
        ]
        assert len(set(hands)) == 4
        assert all(works_on("sums", hand) for hand in hands)
        assert await app.host.database.read(album.hands, me) == {hands[0]}
        assert projector.screen["goal"]["made"] == 2
        faces = [each["face"] for each in projector.screen["everyone"]]
        assert faces == [each.screen["you"]["face"] for each in (ada, jose, sam)]
        in_hand = await room.in_lesson("own-hand", token=token)
        before = (await room.report())[me]
        assert (before["rounds"], before["won"], before["usual_seconds"]) == (4, 2, None)
        assert (before["accuracy"]["right"], before["accuracy"]["answers"]) == (2, 3)
        assert [slip["text"] for slip in before["slips"]] == ["99 + 1 + 1 + 1"]

    async with running(place) as room.app:
        assert await room.in_lesson("own-hand", token=token) == in_hand
        assert (await room.report())[me] == before
        await room.order("end")
        assert (await room.report())[me] == before


async def test_a_pupil_moves_from_games_to_their_own_pace_and_back(room, app):
    ada, _ = await room.play(2)
    desk, me = await room.connect(room.key), room.pupils[0]
    await room.answer(ada)
    await room.teach("change", pupil=me, pace="own")
    await finish_hand(room, ada.token)
    assert (tile(desk, me)["now"], tile(desk, me)["right"]) == ("Own pace", 2)
    await app.wait(STUCK_ALONE_AFTER_MS + TICK_MS)
    assert (ada.screen["table"], tile(desk, me)["now"]) == (None, "A long time on one hand")
    for _ in range(3):
        await finish_hand(room, ada.token, help_level=3)
    assert tile(desk, me)["now"] == "Shown the way: 3 of 5"
    await room.order("pause", paused=True)
    assert await room.in_lesson("own-hand", token=ada.token) == "out_of_turn"
    await room.order("pause", paused=False)
    await room.teach("change", pupil=me, pace=None)
    await app.wait(20_000)
    assert ada.screen["status"] == "playing"
    assert (await room.report())[me]["lessons"] == 1
    await room.teach("delete-pupil", pupil=me)
    assert (await app.school.lesson(room.lesson)).state.own_pace == {}


async def test_the_idea_to_teach_goes_on_the_projector_and_each_pupil_gets_a_last_word(room, app):
    for pupil in room.pupils:
        await room.teach("change", pupil=pupil, pace="own")
    pupils = await room.play(4, hardest="sums")
    desk, projector = await room.connect(room.key), await room.connect(room.projector_key)
    for _ in range(2):
        await finish_hand(room, pupils[3].token)
    for pupil in pupils[:3]:
        assert desk.screen["to_teach"] is None
        await finish_hand(room, pupil.token, help_level=3)
    evidence = {"idea": "sums", "name": "Add them up", "pupils": 3, "missed": 3, "tried": 5}
    assert desk.screen["to_teach"] == evidence

    await room.order("worked", idea="sums")
    left = projector.screen["seconds_left"]
    assert (pupils[0].screen["phase"], projector.screen["worked"]["moves"]) == ("worked", [])
    await app.wait(5_000)
    await room.order("worked", idea="sums", step=4)
    assert projector.screen["worked"]["moves"][-1].endswith("= 24")
    await room.order("end_worked")
    assert (projector.screen["phase"], projector.screen["seconds_left"]) == ("playing", left)

    await room.order("end")
    tried, solved = pupils[0].screen["farewell"], pupils[3].screen["farewell"]
    assert (tried["well"], tried["idea_name"]) == (["You had a go at 1 hand."], "Add them up")
    assert solved["well"] == [
        "You made 24 from 2 hands.",
        "You solved 2 “Add them up” hands with no help.",
    ]
    assert solved["idea_name"] == "Spare cards"
    assert (await room.teach("report"))["to_teach"] == evidence


async def test_a_pupil_who_missed_the_end_gets_their_own_last_word_for_a_while(room, app):
    ada, jose, sam = await room.play(3)
    await room.answer(ada)
    await room.answer(sam)
    await room.order("end")

    async def told(token):
        return (await room.in_lesson("farewell", token=token))["farewell"]

    await room.teach("delete-pupil", pupil=room.pupils[2])
    await app.wait(FAREWELL_MS - 5_000)
    assert await told(ada.token) == ada.screen["farewell"] != await told(jose.token)
    assert [await told(each) for each in (sam.token, secret(), room.key)] == [None] * 3
    await app.wait(10_000)
    assert await told(ada.token) is None


async def test_a_record_lists_the_latest_lessons_and_adds_up_them_all(room):
    me, count = room.pupils[0], LATEST_LESSONS + 2
    await room.teach("change", pupil=me, pace="own")
    for _ in range(count):
        (ada,) = await room.play(1)
        await finish_hand(room, ada.token)
        await room.order("end")
    latest, whole = [await room.teach("record", pupil=me, every_lesson=it) for it in (False, True)]
    assert latest["total"] == whole["total"] == (await room.report())[me]
    assert latest["total"]["lessons"] == count
    assert [row["lesson"] for row in whole["lessons"]] == await room.teach("lessons")
    assert latest["lessons"] == whole["lessons"][:LATEST_LESSONS]
