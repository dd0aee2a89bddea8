"""Two applications on one database, with no proxy to keep a match or a class on either."""

import asyncio

import pytest

from tests.app.device import Device, deal, slap, win_round
from tests.app.rig import solution
from tests.app.school.homework import Doer, marks, right_answer, set_work
from tests.app.school.room import Room, secret
from tests.engines import sqlite_only
from tests.storage.trouble import locked
from twentyfour.host.host import FOLLOW_EVERY_MS
from twentyfour.host.school.live_lesson import TICK_MS


@pytest.fixture
async def other(start, app):
    return await start()


async def friends(app):
    ada, ben = Device(app), Device(app)
    first = await ada.sit("friend", name="Ada")
    second = await ben.join(first.id, name="Ben")
    await deal(app, first, second)
    return ada, first, second


async def player_on(device):
    return (await device.ask("home"))["player"]


async def test_a_former_owner_of_a_match_can_write_nothing(app, other):
    _, first, second = await friends(app)
    again = await other.connect(first.id, first.token)
    # The new owner has stored nothing yet, so only the epoch can stop this.
    await second.send("resign")
    assert first.refusals == second.refusals == ["moved"]
    assert (second.is_open, second.view["phase"]) == (False, "thinking")
    await again.send("resign")
    assert again.view["winner"] == 1


async def test_a_former_owner_lets_go_by_itself_and_can_take_the_match_back(app, other):
    _, first, second = await friends(app)
    again = await other.connect(first.id, first.token)
    await app.wait(FOLLOW_EVERY_MS)
    assert (second.refusals, app.host.count_matches()) == (["moved"], 0)
    await again.send("resign")
    assert (await app.connect(second.id, second.token)).view["winner"] == 1


async def test_a_player_who_comes_to_a_former_owner_is_not_shown_its_old_copy(app, other):
    _, first, second = await friends(app)
    await (await other.connect(first.id, first.token)).send("resign")
    assert (await app.connect(second.id, second.token)).view["winner"] == 1


async def test_a_new_name_reaches_the_other_process_without_stopping_play(app, other):
    ada, _, second = await friends(app)
    await Device(other, ada.key).ask("players/change", player=await player_on(ada), name="Adele")
    await app.wait(FOLLOW_EVERY_MS)
    assert (second.view["players"][0]["name"], second.refusals) == ("Adele", [])


async def test_a_deleted_players_words_are_not_stored_by_the_other_process(app, other):
    ada, first, second = await friends(app)
    await slap(app, first)
    await Device(other, ada.key).ask("players/delete", player=await player_on(ada))
    await first.play("answer", text=solution(first.view))
    assert second.refusals == ["moved"]
    view = (await app.connect(second.id, second.token)).view
    assert (view["players"][0]["name"], view["result"]) == ("", None)


async def test_a_withdrawn_invite_is_gone_from_the_other_process(app, other):
    waiting = await Device(app).sit("friend", name="Ada")
    await other.ask("POST", f"/page/matches/{waiting.id}/remove", json={"seat": waiting.token})
    await app.wait(FOLLOW_EVERY_MS)
    assert not waiting.is_open
    assert (await app.connect(waiting.id, waiting.token)).refusals == ["unknown_match"]


async def test_a_game_in_play_elsewhere_is_not_swept_away(start):
    playing, sweeping = await start(), await start(keep_days=30)
    phone = Device(playing)
    seat = await phone.sit("computer", name="Ada")
    await deal(playing, seat)
    await win_round(playing, seat)
    await playing.drop(seat)
    for each in (playing, sweeping):
        each.host.clock.ms += 31 * 24 * 3600 * 1000
    await playing.wait(60_000)
    await playing.connect(seat.id, seat.token)
    await sweeping.wait(60_000)
    assert await phone.names() == ["Ada"]
    sweeping.host.clock.ms += 31 * 24 * 3600 * 1000
    await sweeping.wait(60_000)
    assert await phone.names() == []


def seen_from(app, room):
    there = Room(app, {"id": room.id, "token": room.key, "pupils": []})
    there.lesson, there.code = room.lesson, room.code
    return there


async def test_sign_ins_at_two_processes_are_all_kept(app, other, room):
    await room.open_lesson()
    doors = [room, seen_from(other, room)] * 2
    for door, pupil in zip(doors, room.pupils, strict=True):
        assert await door.at_door("sign-in", token=secret(), pupil=pupil) == {}
    assert [each["taken"] for each in (await room.at_door("names"))["names"]] == [True] * 4


async def test_a_lesson_is_taken_over_with_its_tables_and_its_rounds(app, other, room):
    first, second = await room.play(2)
    await room.answer(first)
    await room.next_cards(second)
    await second.play("slap", reaction_ms=second.view["elapsed_ms"])
    await app.wait(TICK_MS)
    other.host.clock.ms = app.host.clock.ms
    there = seen_from(other, room)
    await there.at_door("names")
    await second.play("answer", text=solution(second.view))
    assert second.refusals == ["moved"]
    # The former owner must not take the table back, however long it goes on.
    first, second = [await there.connect(each.token) for each in (first, second)]
    await app.wait(10 * TICK_MS)
    assert (app.school.count_lessons(), app.host.count_matches()) == (0, 0)
    await second.play("answer", text=solution(second.view))
    assert (second.refusals, second.view["result"]["outcome"]) == ([], "correct")
    await there.order("end")
    report = await room.report()
    assert [report[pupil]["won"] for pupil in room.pupils[:2]] == [1, 1]


@pytest.mark.parametrize("change", ["new-card", "delete"])
async def test_a_new_card_or_a_deletion_closes_the_desk_in_the_other_process(other, room, change):
    await room.open_lesson()
    desk = await room.connect(room.key)
    once = {"once": secret()} if change == "new-card" else {}
    await seen_from(other, room).teach(change, **once)
    await room.app.wait(FOLLOW_EVERY_MS)
    assert not desk.is_open
    assert not (await room.connect(room.key)).is_open


async def test_a_pupil_renamed_or_deleted_elsewhere_is_so_in_the_lesson(other, room):
    first, second = await room.play(2)
    there = seen_from(other, room)
    await there.teach("change", pupil=room.pupils[0], name="Zed Brook")
    await there.teach("delete-pupil", pupil=room.pupils[1])
    await room.app.wait(FOLLOW_EVERY_MS)
    assert not second.is_open
    assert (await room.connect(second.token)).refusals == ["bad_token"]
    assert "Zed" in [each["name"] for each in (await room.at_door("names"))["names"]]
    assert (await room.connect(first.token)).is_open


@sqlite_only
async def test_a_class_with_an_open_lesson_opens_while_its_folder_cannot_be_written(
    other, room, place
):
    first, _ = await room.play(2)
    await room.answer(first)
    with locked(place):
        assert (await seen_from(other, room).report())[room.pupils[0]]["won"] == 1


async def test_homework_sent_to_both_processes_counts_once_and_takes_no_lesson_over(other, room):
    playing = await room.play(2)
    work, pupil = await set_work(room), room.pupils[3]
    both = [await Doer.at_home(each, pupil) for each in (room.app, other)]
    for at, step in enumerate((await both[1].ask("open", work=work))["steps"]):
        await asyncio.gather(*(each.move(work, at, right_answer(step)) for each in both))
    await both[1].sit(check := await set_work(room, kind="check"), [20] * 10)
    assert [(await marks(room, it))[pupil]["alone"] for it in (work, check)] == [3, 10]
    await room.app.wait(FOLLOW_EVERY_MS)
    assert [each.refusals for each in playing] == [[], []]


async def test_a_pupils_card_replaced_elsewhere_shuts_their_game_and_homework(app, other, room):
    work, home = await set_work(room), await Doer.at_home(app, room.pupils[0])
    seat = await home.device.sit("computer", player=room.pupils[0])
    await seen_from(other, room).teach("replace-cards", once=secret(), pupils=room.pupils[:1])
    assert "steps" not in await home.ask("open", work=work)
    await app.wait(FOLLOW_EVERY_MS)
    assert not seat.is_open
    assert not (await app.connect(seat.id, seat.token)).is_open
