"""The games of a lesson, Together, and what each screen sees of them."""

import json

from tests.app.rig import running, solution
from tests.app.school.room import Room
from twentyfour.classroom.lesson import ENDS_AFTER_TIME_UP
from twentyfour.classroom.seating import LAST_HAND_MS, STUCK_AFTER_MS
from twentyfour.classroom.tables import GAME_MINUTES

LONGEST_WAIT_MS = 20_000


def partners(pupil):
    return [sitter["name"] for sitter in pupil.screen["sitters"]]


async def test_pupils_play_and_every_screen_follows(room, app):
    ada, jose, sam = await room.play(3)
    desk, projector = await room.connect(room.key), await room.connect(room.projector_key)
    watcher = await room.connect(room.key, f"?watch={room.pupils[1]}")
    assert (partners(ada), partners(sam)) == (["Ada", "José"], ["Sam O.", "Frog"])
    assert ada.screen["table"][:8] == room.lesson[:8]
    assert watcher.view["table"] == jose.view["table"]
    assert watcher.view["seat"] == 1
    assert "words" in watcher.view
    await watcher.play("slap", reaction_ms=1)
    await ada.send("pause")
    assert (watcher.refusals, ada.refusals) == (["out_of_turn"], ["supervised"])

    await room.answer(ada)
    assert projector.screen["goal"]["made"] == 1
    assert projector.screen["tables"][0]["made"]
    assert watcher.view["result"]["outcome"] == "correct"
    assert not any(name in json.dumps(projector.screen) for name in ("Ada", "Jos", "Sam"))
    assert desk.screen["pupils"][0]["now"] == "Playing José"
    await room.order("names", shown=True)
    assert "Ada" in json.dumps(projector.screen)
    assert "Brook" not in json.dumps([projector.screen, jose.screen, jose.views])

    report = await room.report()
    beaten = report[room.pupils[1]]
    assert (beaten["rounds"], beaten["beaten"], beaten["accuracy"]["answers"]) == (1, 1, 0)


async def test_whoever_needs_her_comes_first_and_the_report_outlasts_the_lesson(room, app):
    _, jose = await room.play(2)
    desk = await room.connect(room.key)
    for _ in range(3):
        await room.next_cards(jose)
        await room.answer(jose, "99 + 1 + 1 + 1")
        # At a newcomer's pace it could be mended, so it is judged when the clock runs out.
        while jose.view["phase"] == "answering":
            await app.wait(1_000)
    first = desk.screen["pupils"][0]
    assert (first["name"], first["now"]) == ("José Núñez", "3 misses in a row")
    during = await room.teach("report")
    assert during["pupils"][0]["slips"][0]["text"] == "99 + 1 + 1 + 1"
    assert during["common_slips"] == [{"what": "A number that is not on the table", "pupils": 1}]
    cards = ",".join("-".join(map(str, hand)) for hand in during["missed_hands"])
    _, sheet = await app.ask("GET", f"/page/worksheet/chosen?cards={cards}")
    assert [sorted(each["cards"]) for each in sheet["questions"]] == during["missed_hands"] != []

    await room.order("end")
    await app.wait(31_000)
    lesson = room.lesson
    assert await room.teach("report") == await room.teach("report", lesson=lesson) == during
    _, jose = await room.play(2)
    await room.answer(jose)
    total = (await room.report())[room.pupils[1]]
    assert (total["lessons"], total["rounds"], total["won"]) == (2, 4, 1)
    record = await room.teach("record", pupil=room.pupils[1])
    assert record["total"] == total
    listed = await room.teach("lessons")
    assert [(each["id"], each["is_open"]) for each in listed] == [
        (room.lesson, True),
        (lesson, False),
    ]
    assert [row["lesson"] for row in record["lessons"]] == listed
    assert [row["report"]["rounds"] for row in record["lessons"]] == [1, 3]


async def test_finished_pupils_are_paired_again_in_time_but_not_with_each_other(room, app):
    pupils = await room.play(4)
    before = [partners(pupil) for pupil in pupils]
    for pupil in pupils[::2]:
        await pupil.send("resign")
    # Long enough to read the last verdict, and then who won.
    await app.wait(7_500)
    assert [partners(pupil) for pupil in pupils] == before
    await app.wait(LONGEST_WAIT_MS - 7_500)
    for pupil, last in zip(pupils, before, strict=True):
        assert pupil.view["phase"] == "thinking"
        assert partners(pupil) != last
        assert "Frog" not in partners(pupil)


async def test_six_whose_games_end_at_different_times_go_on_meeting_each_other(app):
    room = await Room.make(app, ["Ada", "Bo", "Cy", "Dee", "Eli", "Fay"])
    pupils = await room.play(6)
    before = [partners(pupil) for pupil in pupils]
    for pupil in pupils[::2]:
        await pupil.send("resign")
        await app.wait(LONGEST_WAIT_MS + 5_000)
    assert all(partners(pupil) not in before for pupil in pupils)
    # The last two have only just played each other.
    assert [each.view["options"]["opponent"] for each in pupils] == ["friend"] * 4 + [
        "computer"
    ] * 2


async def test_a_game_against_the_computer_gives_way_but_not_during_an_answer(room, app):
    (ada,) = await room.play(1)
    jose = await room.sign_in(room.pupils[1])
    await app.wait(LONGEST_WAIT_MS - 5_000)
    await ada.play("slap", reaction_ms=ada.view["elapsed_ms"])
    await app.wait(5_000)
    assert (partners(ada), partners(jose)) == (["Ada", "Frog"], ["José", "Frog"])
    await ada.play("answer", text=solution(ada.view))
    await app.wait(5_000)
    assert partners(ada) == partners(jose) == ["Ada", "José"]
    assert (await room.report())[room.pupils[0]]["won"] == 1


async def test_a_pair_kept_apart_and_a_late_pupil(room, app):
    await room.teach("apart", pupils=room.pupils[1::-1])
    ada, jose = await room.play(2)
    assert (partners(ada), partners(jose)) == (["Ada", "Frog"], ["José", "Frog"])
    late = await room.sign_in(room.pupils[2])
    await app.wait(LONGEST_WAIT_MS)
    assert late.view["phase"] == "thinking"


async def test_the_pace_follows_each_pupils_speed_unless_she_asks_for_a_gentler_one(room, app):
    await room.teach("change", pupil=room.pupils[0], pace="relaxed")
    known = "UPDATE players SET slowness = ?, doubt = 0.2 WHERE number = ?"
    speeds = list(zip((1.5, 1.5, 5), room.pupils, strict=False))
    await app.host.database.write(lambda db: db.executemany(known, speeds))
    paces = [each.view["players"][each.view["seat"]]["pace"] for each in await room.play(4)]
    assert paces == ["relaxed", "quick", "standard", "relaxed"]


async def test_two_who_are_playing_are_parted_as_soon_as_she_keeps_them_apart(room, app):
    pupils = await room.play(4)
    others = pupils[2].screen["table"]
    await room.teach("apart", pupils=room.pupils[1::-1])
    await app.wait(LONGEST_WAIT_MS)
    assert [partners(pupil) for pupil in pupils[:2]] == [["Ada", "Frog"], ["José", "Frog"]]
    assert pupils[2].screen["table"] == others


async def test_no_table_stands_still_for_the_rest_of_the_lesson(room, app):
    """Two pupils cannot see the answer and never say so, and a third has gone home."""
    ada, _, sam = await room.play(3)
    projector, first = await room.connect(room.projector_key), ada.screen["table"]
    await app.drop(sam)
    await room.order("pause", paused=True)
    await app.wait(LAST_HAND_MS)
    await room.order("pause", paused=False)
    await app.wait(GAME_MINUTES * 60_000 + LAST_HAND_MS - 5_000)
    assert (ada.screen["table"], len(projector.screen["tables"])) == (first, 2)
    await app.wait(5_000)
    assert projector.screen["tables"] == []
    await app.wait(LONGEST_WAIT_MS)
    # Nobody else is here, so they meet again.
    assert (partners(ada), ada.view["phase"]) == (["Ada", "José"], "thinking")


async def test_a_late_hand_has_its_full_time(room, app):
    ada, jose = await room.play(2)
    first = ada.screen["table"]
    await room.answer(jose)
    await app.wait(GAME_MINUTES * 60_000 + LAST_HAND_MS - 20_000)
    # That leaves them level, so there is one more round.
    await room.answer(ada)
    await room.next_cards(ada)
    await app.wait(LAST_HAND_MS - 5_000)
    assert (ada.screen["table"], ada.view["phase"]) == (first, "thinking")


async def test_one_whose_partner_has_gone_is_released(room, app):
    ada, jose = await room.play(2)
    desk = await room.connect(room.key)
    await app.drop(jose)
    await app.wait(LONGEST_WAIT_MS)
    assert (partners(ada), ada.view["phase"]) == (["Ada", "Frog"], "thinking")
    assert desk.screen["pupils"][0]["now"] == "Not connected"


async def test_a_pupil_carries_on_from_another_machine(room, app):
    ada, jose = await room.play(2)
    await room.order("free", pupil=room.pupils[1])
    again = await room.sign_in(room.pupils[1])
    assert again.screen["table"] == jose.screen["table"]
    await room.next_cards(again)
    await room.answer(again)
    assert ada.view["result"]["winner"] == 1


async def test_pause_covers_every_table_and_stops_the_clock(room, app):
    pupils = await room.play(3)
    await room.order("pause", paused=True)
    left = pupils[0].screen["seconds_left"]
    await app.wait(30_000)
    assert [pupil.view["table"] for pupil in pupils] == [[], [], []]
    await room.order("pause", paused=False)
    assert pupils[0].screen["seconds_left"] == left
    for pupil in pupils:
        await room.next_cards(pupil)
        assert pupil.view["deal"] == 1


async def test_removing_a_pupil_can_be_undone(room, app):
    ada, jose = await room.play(2)
    await room.order("remove", pupil=room.pupils[1])
    await app.wait(LONGEST_WAIT_MS)
    assert (jose.screen["status"], partners(ada)) == ("removed", ["Ada", "Frog"])
    await room.order("remove", pupil=room.pupils[1], removed=False)
    await app.wait(LONGEST_WAIT_MS)
    assert jose.screen["status"] == "playing"


async def test_with_her_laptop_shut_the_games_stop_and_the_lesson_ends_itself(room, app):
    ada, _ = await room.play(2, minutes=1)
    await room.order("start", minutes=1)
    await app.wait(110_000)
    assert (ada.screen["phase"], ada.screen["table"], ada.screen["minutes"]) == ("time_up", None, 1)
    for pupil in app.players:
        await app.drop(pupil)
    app.host.clock.ms += ENDS_AFTER_TIME_UP * 1000
    assert (await room.connect(ada.token)).refusals == ["lesson_over"]


async def test_together_counts_distinct_ways_and_hides_them_until_she_says(room, app):
    ada, jose = await room.play(2)
    desk, projector = await room.connect(room.key), await room.connect(room.projector_key)
    for _ in range(2):
        await room.order("together", number=1, cards="2 3 4 4")

    async def send(pupil, text):
        return await room.in_lesson("way", token=pupil.token, number=1, text=text)

    assert (await send(ada, "(2+3)*4+4"))["news"] == "new"
    assert (await send(ada, "4 + 4*(3+2)"))["news"] == "had_it"
    assert (await send(ada, "(4-2)*3*4"))["news"] == "new"
    assert (await send(jose, "3+2=5\n5*4=20\n20+4=24"))["news"] == "new"
    assert await send(jose, "2+3+4+4") == "wrong"
    await app.wait(500)
    shown = projector.screen["together"]
    assert (shown["ways"], shown["hidden_found"], shown["pupils_with_one"]) == ([], 2, 2)
    assert (ada.view["phase"], len(jose.screen["your_ways"])) == ("paused", 1)
    best = desk.screen["hidden_ways"][0]
    await room.order("turn_over", number=1, ways=[best["way"]])
    assert [way["found_by"] for way in projector.screen["together"]["ways"]] == [2]
    assert projector.screen["together"]["hidden"] == shown["hidden"] - 1
    seen = desk.screen["hidden_ways"][0]
    await room.order("turn_over", number=1, ways=[seen["way"]])
    news = [(await send(pupil, seen["text"]))["news"] for pupil in (ada, jose)]
    assert news == ["had_it", "turned_over"]
    await room.order("end_together")
    await room.next_cards(ada)


async def test_back_to_the_games_plays_on_though_she_paused_first(room):
    ada, _ = await room.play(2)
    await room.order("pause", paused=True)
    await room.order("together", number=1)
    await room.order("end_together")
    assert ada.screen["phase"] == "playing"
    await room.order("pause", paused=True)
    await room.order("end_together")
    assert ada.screen["phase"] == "paused"


async def test_together_works_with_the_projector_alone(app):
    room = await Room.make(app, [])
    await room.open_lesson()
    projector = await room.connect(room.projector_key)
    assert await room.order("together", number=1, cards="1 1 1 1") == "bad_cards"
    await room.order("together", number=1)
    assert projector.screen["together"]["hidden"] >= 3
    await room.order("together", number=2, cards="2, 3, 4, 4")
    assert await room.order("call_out", number=1, text="4*3*(4-2)") == "old_deal"
    await room.order("call_out", number=2, text="4*3*(4-2)")
    assert len(projector.screen["together"]["ways"]) == 1


async def test_the_clock_and_the_ways_found_last_through_restarts(place):
    async with running(place) as app:
        room = await Room.make(app)
        ada, _ = await room.play(2, minutes=10)
        await room.order("together", number=1, cards="2 3 4 4")
        for text in ("(2+3)*4+4", "(4-2)*3*4"):
            await room.in_lesson("way", token=ada.token, number=1, text=text)
        await room.order("call_out", number=1, text="4*3*(4-2)")
        before, stopped_at = ada.screen, app.host.clock.ms

    # The clock stands still during Together, whether or not the server is up.
    async with running(place) as room.app:
        room.app.host.clock.ms = stopped_at + 60_000
        assert (await room.connect(ada.token)).screen == before
        assert (len(before["your_ways"]), len(before["together"]["ways"])) == (2, 1)
        await room.order("end_together")

    async with running(place) as room.app:
        room.app.host.clock.ms = stopped_at + 90_000
        after = (await room.connect(ada.token)).screen
        assert (after["phase"], after["seconds_left"]) == ("playing", before["seconds_left"] - 30)


async def test_an_answer_found_with_a_hint_is_right_but_shows_no_speed_or_idea(place):
    async with running(place) as app:
        room = await Room.make(app)
        (ada,) = await room.play(1)
        await ada.play("hint")
        await room.answer(ada)
        row = (await room.report())[room.pupils[0]]
        assert (row["won"], row["accuracy"]["right"], row["usual_seconds"]) == (1, 1, None)
        assert row["ideas"] == []

    async with running(place) as room.app:
        assert (await room.report())[room.pupils[0]] == row


async def test_a_pair_who_sit_long_at_one_hand_need_her_until_they_move_on(room, app):
    ada, _, sam, _ = await room.play(4)
    desk = await room.connect(room.key)

    def flagged():
        return [(row["name"], row["now"]) for row in desk.screen["pupils"] if row["needs_you"]]

    await app.wait(STUCK_AFTER_MS - 5000)
    await room.answer(ada)
    assert flagged() == []
    await app.wait(5000)
    assert flagged() == [(name, "A long time on one hand") for name in ("Sam Oak", "Sam Pine")]
    assert desk.screen["pupils"][0]["name"] == "Sam Oak"
    await room.answer(sam)
    assert flagged() == []
