import json

import pytest

from tests.app.device import SHORT, Device, deal, slap, wait_for, win_game, win_round
from tests.app.rig import solution
from tests.engines import is_stored, look_into
from twentyfour.app.limits import Limits, Rate
from twentyfour.storage.engines.sqlite import wiping

NAME = "Xiomara"


async def test_a_card_brings_a_player_with_their_games_and_a_new_one_cancels_it(app):
    phone, laptop, stranger = (Device(app) for _ in range(3))
    await win_game(app, won := await phone.sit("computer", {**SHORT, "level": "beginner"}))
    unfinished = await phone.open("computer")
    card = await phone.card(1)
    assert card["link"].startswith(f"{app.url}/card#")
    old_link = f"{app.url}/card#{card['key']}"
    for typed in (old_link, f" {card['key'].lower().replace('-', ' ')}\n"):
        assert await laptop.ask("cards/enter", key=typed) == {"player": 1}
    home = await laptop.ask("home")
    (game,) = home["games"]
    assert (game["id"], home["stars"]["beginner"]) == (unfinished["id"], 2)
    assert (await app.connect(game["id"], game["token"])).view["seat"] == 0
    assert (await laptop.ask(f"matches/{won.id}/review", token=game["token"]))["seats"] == [0]

    await phone.card(1)
    assert (await stranger.ask("cards/enter", key=card["key"]))["code"] == "unknown_card"
    await laptop.ask("players/forget", player=1)
    assert (await laptop.names(), await phone.names()) == ([], ["Player 1"])
    assert (await app.connect(game["id"], game["token"])).refusals == ["bad_token"]


async def test_only_the_same_request_from_the_same_device_makes_the_same_card(app):
    phone, laptop, once = Device(app), Device(app), "a" * 32
    ada, bo = await phone.add("Ada"), await phone.add("Bo")
    await phone.bring(ada, laptop)
    asked = [(phone, ada), (phone, ada), (phone, bo), (laptop, ada)]
    first, again, *others = [(await device.card(player, once))["key"] for device, player in asked]
    assert first == again
    assert len({first, *others}) == 3


async def test_games_already_begun_show_a_new_name(app):
    phone, tablet = Device(app), Device(app)
    invite = await phone.open("friend", name="Ada")
    mine = await phone.sit("friend", name="Ada")
    friend = await tablet.join(mine.id, name="Ben")
    await deal(app, mine, friend)
    await win_round(app, mine)
    await phone.ask("players/change", player=1, name=NAME)
    await friend.catch_up()
    assert [each["name"] for each in friend.view["players"]] == [NAME, "Ben"]
    assert (await app.ask("GET", f"/page/matches/{invite['id']}/invite"))[1]["name"] == NAME
    review = json.dumps(await tablet.ask(f"matches/{mine.id}/review", token=friend.token))
    assert NAME in review
    assert "Ada" not in review


async def test_a_card_may_bring_a_namesake_and_each_stays_themselves(app):
    phone, laptop = Device(app), Device(app)
    sams = [await phone.add("Sam"), await laptop.add("Sam")]
    await phone.bring(sams[0], laptop)
    for sam in sams:
        assert (await laptop.open("computer", player=sam, name="Sam"))["player"] == sam
        changed = await laptop.ask("players/change", player=sam, name="Sam", face="red-cat")
        assert changed == {"player": sam}
    await laptop.ask("players/change", player=sams[0], name="Sammy")
    assert (await laptop.ask("players/change", player=sams[0], name="sam"))["code"] == "bad_name"


async def test_wrong_keys_are_limited_and_a_right_one_still_passes(start, place):
    app = await start(limits=Limits(failed_keys=Rate(2, 0.001)))
    phone, laptop = Device(app), Device(app)
    key = (await phone.card(await phone.add("Ada")))["key"]
    typed = ["", "AAAA", "O" * 16, *["A" * 16] * 3]
    codes = [(await laptop.ask("cards/enter", key=each))["code"] for each in typed]
    assert codes == [*["bad_message"] * 3, "unknown_card", "unknown_card", "too_many"]
    assert await laptop.ask("cards/enter", key=key) == {"player": 1}
    assert not any(is_stored(place, each) for each in (key, key.replace("-", "")))


@pytest.mark.parametrize("route", ["card", "download", "games", "change", "delete"])
async def test_a_player_is_closed_to_other_devices(app, route):
    player = await Device(app).add("Ada")
    refusal = await Device(app).ask(f"players/{route}", player=player, once="a" * 32)
    assert refusal["code"] == "not_found"


@pytest.mark.parametrize("small_file", [wiping.SMALL_FILE, 0])
async def test_a_deleted_name_is_nowhere_and_the_other_player_plays_on(
    app, place, monkeypatch, small_file
):
    monkeypatch.setattr(wiping, "SMALL_FILE", small_file)
    phone, tablet = Device(app), Device(app)
    alone = await phone.sit("computer", name=NAME)
    await phone.open("friend")
    await phone.open("same-screen", name="Dad", other_name=NAME)
    mine = await phone.sit("friend", name=NAME)
    friend = await tablet.join(mine.id, name="Ben")
    await deal(app, mine, friend)
    await slap(app, mine)
    await mine.play("working", text=f"{NAME} was here")
    await wait_for(app, mine, "result")
    assert is_stored(place, f"{NAME} was here")

    for _ in range(2):
        assert await phone.ask("players/delete", player=1) == {}
    assert not is_stored(place, NAME)
    assert not friend.is_open
    back = await app.connect(friend.id, friend.token)
    assert [each["name"] for each in back.view["players"]] == ["", "Ben"]
    assert NAME not in json.dumps(back.view)
    assert "review" in await tablet.ask(f"matches/{back.id}/review", token=back.token)
    await back.send("resign")
    assert (await tablet.ask("progress/games", player=3))["records"][0]["name"] == ""
    assert (await app.connect(mine.id, mine.token)).refusals == ["bad_token"]
    assert (await app.connect(alone.id, alone.token)).refusals == ["unknown_match"]
    assert [game["players"] for game in (await phone.ask("home"))["games"]] == [["Dad", ""]]


async def test_a_name_inside_a_right_answer_is_deleted_and_its_steps_stay(app, place):
    phone, tablet = Device(app), Device(app)
    mine = await phone.sit("friend", name=NAME)
    friend = await tablet.join(mine.id, name="Ben")
    await deal(app, mine, friend)
    await slap(app, mine)
    await mine.play("answer", text=f"I am {NAME} and my idea was {solution(mine.view)}")
    result = mine.view["result"]
    assert result["outcome"] == "correct"

    await phone.ask("players/delete", player=1)
    assert not is_stored(place, NAME)
    with look_into(place) as db:
        log = [
            event
            for (entry,) in db.execute("SELECT events FROM log")
            for event in json.loads(entry)
        ]
    assert [event["text"].splitlines() for event in log if "steps" in event] == [result["steps"]]


async def test_adding_a_player_is_safe_to_send_twice_and_to_edit_in_between(app):
    phone, once = Device(app), "a" * 32
    for name, face in [("Xio", "red-cat"), ("Xio", "red-cat"), (NAME, "blue-cat")]:
        assert await phone.ask("players/add", name=name, face=face, once=once) == {"player": 1}
    assert await phone.names() == [NAME]
    assert (await phone.ask("players/add", name=NAME, once="b" * 32))["code"] == "bad_name"
