import csv

import pytest

from tests.app.cups.club import Club, cup_of, make_24, play_round, table_of, wait_until
from tests.app.device import Device
from tests.app.rig import running
from twentyfour.classroom.lesson import CUP_ENDS_WHEN_IDLE
from twentyfour.storage.school import classes, cups, lessons


async def test_a_cup_goes_from_its_code_to_a_podium_a_download_and_me(app):
    club = await Club.make(app, ("Ada", "Ben", "=Cy", "Dee"))
    ada, ben, *_ = club.screens
    assert await app.ask("POST", "/page/codes", json={"code": club.code.lower()}) == (
        200,
        {"kind": "cup", "id": club.id},
    )
    assert cup_of(ben)["plan"][0] == "Everyone plays everyone."
    await club.start()
    await make_24(app, ada)
    await club.play_out()
    assert table_of(ben) == {"Ada": (1, 3), "Ben": (2, 2), "=Cy": (3, 1), "Dee": (4, 0)}
    assert cup_of(ben)["you"]["why"][:2] == ["2 wins", "The final put Ada ahead of you."]
    assert cup_of(ada)["you"]["row"]["moment"].startswith("Made 24 from")

    path, body = f"/page/lessons/{club.id}/cup/download", {"token": club.tokens[0]}
    _, file = await app.fetch("POST", path, json=body)
    rows = [*csv.reader(file.data.decode("utf-8-sig").splitlines())]
    assert [row[1] for row in rows] == ["Name", "Ada", "Ben", "'=Cy", "Dee"]
    won = [await club.devices[at].ask("cups/won", player=club.player(at)) for at in (0, 1)]
    assert [[each["among"] for each in cups] for cups in won] == [[4], []]
    assert (await club.devices[1].ask("cups/held"))[0]["is_over"]


async def test_only_the_organiser_gives_orders_and_a_cup_is_no_class(app):
    club = await Club.make(app)
    watcher, stranger = await club.connect(club.code), await club.connect("AAAAAA")
    assert (watcher.screen["type"], stranger.refusals) == ("projector", ["bad_token"])
    assert (await club.order("cup_next", by=1, step=0))["code"] == "bad_token"
    assert (await club.ask("cup/results", by=1))["code"] == "bad_token"
    assert (await club.order("end_cup"))["code"] == "teacher_only"
    organiser = club.devices[0]
    gone = await organiser.ask(f"classes/{club.id}/delete-pupil", pupil=club.player(1))
    assert gone["code"] == "bad_token"
    names = await app.ask("POST", f"/page/lessons/{club.id}/names", json={"code": club.code})
    assert names[1]["code"] == "unknown_code"
    assert await app.host.database.read(classes.list_all) == []
    assert not await app.host.database.read(lessons.any_is_open)

    await club.order("remove", pupil=club.player(3))
    assert "taken you out" in (await club.knock(club.devices[3], "Dee"))["message"]
    await club.order("door", open=False)
    latecomer = Device(app)
    assert (await club.knock(latecomer, "Eli"))["code"] == "door_closed"
    assert await latecomer.names() == []
    assert [each["name"] for each in cup_of(watcher)["waiting"]] == ["Ada", "Ben", "Cy"]


async def test_a_watcher_sees_the_top_table_and_only_the_leaders_and_cannot_act(app):
    club = await Club.make(app, leaders_only=True)
    watcher, ada = await club.connect(club.code), club.screens[0]
    await club.start()
    await wait_until(app, lambda: ada.view["phase"] == "thinking")
    await ada.play("slap", reaction_ms=ada.view["elapsed_ms"])
    await wait_until(app, lambda: ada.view["phase"] == "answering")
    await ada.play("working", text="5 − 3 = 2 rude")
    assert (watcher.top_table["says"], watcher.top_table["working"]) == (
        "Ada slapped.",
        ["5 − 3 = 2 "],
    )
    assert watcher.top_table["cards"] == ada.view["table"]
    await watcher.send("resign")
    assert (watcher.refusals, watcher.views) == (["out_of_turn"], [])
    await club.play_out()
    assert [*table_of(watcher)] == ["Ada", "Ben", "Cy"]
    assert cup_of(club.screens[3])["you"]["row"]["place"] == 4


@pytest.mark.parametrize("link", ["closed", "silent"])
async def test_an_absent_player_is_waited_for_a_minute_twice_and_then_left_out(app, link):
    club = await Club.make(app, minutes=3)
    *here, dee = club.screens
    await club.start()
    if link == "closed":
        await app.drop(dee)
    else:
        dee._conversation._peer.is_silent = True
    for _ in range(2):
        await wait_until(app, lambda: all(each.screen["table"] for each in here))
        await app.wait(1500)
        (alone,) = [it for it in here if "Dee" in [each["name"] for each in it.screen["sitters"]]]
        await [each for each in here if each is not alone][1].send("resign")
        assert 56 <= await wait_until(app, lambda it=alone: not it.screen["table"]) <= 61
        assert cup_of(alone)["you"]["news"] == "You beat Dee."
    await wait_until(app, lambda: cup_of(here[0])["title"] == "Round 3 of 3")
    await wait_until(app, lambda: all(each.screen["table"] for each in here))
    assert "Dee" not in [each["name"] for it in here for each in it.screen["sitters"]]
    assert table_of(await club.connect(club.tokens[3]))["Dee"] == (4, 0)


async def test_a_stuck_table_is_decided_as_it_stands_a_minute_after_its_time(app):
    club = await Club.make(app)
    ada, ben, cy, _ = club.screens
    await club.start()
    await make_24(app, ben)
    assert 112 <= await wait_until(app, lambda: cup_of(ada)["stage"] == "break") <= 120
    assert {name: wins for name, (_, wins) in table_of(ada).items() if wins} == {"Ben": 1}
    assert cup_of(cy)["you"]["news"] == "Nobody won your game with Dee."


async def test_a_late_player_practises_is_called_back_and_joins_the_next_round(app):
    club = await Club.make(app, by_itself=False)
    first = list(club.screens)
    await club.start()
    eli = await club.join("Eli")
    assert (cup_of(eli)["you"], eli.top_table["sitters"][0]["name"]) == (None, "Ada")
    await club.ask("cup/practise", by=4, wanted=True)
    await play_round(app, first)
    await app.wait(90_000)
    assert (cup_of(eli)["stage"], eli.view["options"]["opponent"]) == ("break", "computer")
    await club.ask("cup/practise", by=4, wanted=True)
    # The organiser starts each round, unless her screen has gone.
    await app.drop(first[0])
    await wait_until(app, lambda: cup_of(eli)["is_timed"], seconds=65)
    await app.wait(750)
    assert (eli.screen["table"], cup_of(eli)["stage"]) == (None, "break")
    await wait_until(app, lambda: cup_of(eli)["stage"] == "round", seconds=11)
    assert len(table_of(eli)) == 5


async def test_a_player_deleted_in_mid_game_leaves_a_true_table(app):
    club = await Club.make(app, final=False)
    await club.start()
    await play_round(app, club.screens)
    await wait_until(app, lambda: club.screens[0].screen["table"])
    assert await club.devices[0].ask("players/delete", player=club.player(0)) == {}
    await app.wait(1500)
    rest = [await club.connect(token) for token in club.tokens[1:]]
    assert cup_of(rest[1])["you"]["news"] == "Your opponent has left the cup."
    await club.play_out(rest)
    assert "Ada" not in str(rest[0].screen)
    # Ben lost to Ada, and beat the others. Cy beat Dee and Ada. Dee had the bye.
    assert table_of(rest[0]) == {"Ben": (1, 2), "Cy": (2, 2), "Dee": (3, 1)}


async def test_a_restart_loses_no_result_and_no_time(place):
    async with running(place) as app:
        club = await Club.make(app, minutes=3)
        await club.start()
        await play_round(app, club.screens)
        await wait_until(app, lambda: club.screens[0].screen["table"])
        await make_24(app, club.screens[0])
        before, stopped_at = club.screens[0], app.host.clock.ms
    async with running(place) as club.app:
        club.app.host.clock.ms = stopped_at + 600_000
        club.screens = [await club.connect(token) for token in club.tokens]
        after = club.screens[0]
        assert (after.screen["table"], table_of(after)) == (
            before.screen["table"],
            table_of(before),
        )
        assert after.view["players"][1]["cards"] == 22
        assert after.screen["seconds_left"] >= 170
        await club.play_out()
        assert table_of(after) == {"Ada": (1, 3), "Ben": (2, 2), "Cy": (3, 1), "Dee": (4, 0)}


async def test_a_forgotten_cup_is_deleted_and_its_players_are_not(app):
    club = await Club.make(app)
    await club.start()
    for screen in club.screens:
        await app.drop(screen)
    await app.wait(100_000)
    app.host.clock.ms += CUP_ENDS_WHEN_IDLE * 1000
    await app.school.tidy()
    assert not await app.host.database.read(cups.exists, club.id)
    assert await club.devices[1].names() == ["Ben"]


async def test_deleting_the_winner_of_a_cup_that_is_not_loaded_leaves_nothing_of_them(app):
    club = await Club.make(app)
    await club.start()
    await make_24(app, club.screens[0])
    await club.play_out()
    for screen in club.screens:
        await app.drop(screen)
    await app.wait(100_000)

    async def stored():
        return str((await app.host.database.read(lessons.load, club.id)).state)

    assert (app.school.count_lessons(), "Find(" in await stored()) == (0, True)
    await club.devices[0].ask("players/delete", player=club.player(0))
    assert "Find(" not in await stored()
    ben = await club.connect(club.tokens[1])
    assert table_of(ben) == {"Ben": (2, 2), "Cy": (3, 1), "Dee": (4, 0)}


async def test_a_drop_out_keeps_their_place_and_a_cup_won_travels_in_a_players_file(app):
    club = await Club.make(app, final=False)
    await club.start()
    await play_round(app, club.screens)
    for _ in range(2):
        assert await club.ask("cup/leave", by=2) == {}
    ada, ben, _, dee = club.screens
    await club.play_out([ada, ben, dee])
    assert table_of(ada) == {"Ada": (1, 3), "Ben": (2, 2), "Cy": (3, 1), "Dee": (4, 0)}

    body = {"token": club.devices[0].key, "player": club.player(0)}
    _, file = await app.fetch("POST", "/page/players/download", json=body)
    await club.devices[0].ask("players/delete", player=club.player(0))
    elsewhere = Device(app)
    opened = await elsewhere.ask("players/open-file", text=file.data.decode())
    assert [it["among"] for it in await elsewhere.ask("cups/won", player=opened["player"])] == [4]


async def test_a_right_to_left_name_cannot_reorder_a_sentence(app):
    club = await Club.make(app, ("דן", "Ben", "Cy", "Dee"))
    watcher, (dan, ben, *_) = await club.connect(club.code), club.screens
    await club.start()
    await make_24(app, dan)
    assert "\u2068דן\u2069" in watcher.top_table["says"]
    assert watcher.top_table["sitters"][0]["name"] == "דן"
    await club.play_out()
    assert "The final put \u2068דן\u2069 ahead of you." in cup_of(ben)["you"]["why"]


async def test_a_link_that_drops_as_the_others_minute_ends_does_not_cost_the_win(app):
    club = await Club.make(app, minutes=3)
    ada, ben, *_ = club.screens
    await club.start()
    await app.drop(ben)
    await app.wait(55_000)
    await app.drop(ada)
    await app.wait(10_000)
    ada = await club.connect(club.tokens[0])
    await app.wait(1500)
    assert cup_of(ada)["you"]["news"] == "You beat Ben."


async def test_a_game_that_both_have_left_goes_to_whoever_was_ahead(app):
    club = await Club.make(app, minutes=3)
    ada, ben, cy, _ = club.screens
    await club.start()
    await make_24(app, ben)
    for screen in (ada, ben):
        await app.drop(screen)
    await app.wait(62_000)
    assert table_of(cy)["Ben"] == (1, 1)
