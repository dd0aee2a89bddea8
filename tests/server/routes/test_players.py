import json
import secrets

import aiohttp
import pytest

from tests.server.people import SHORT, Device, deal, slap, wait_for, win_game, win_round
from tests.storage.trouble import connect
from twentyfour.app.limits import Limits, Rate
from twentyfour.storage.engines.sqlite import wiping
from twentyfour.storage.people.players import MOVE_LASTS_SECONDS

NAME = "Xiomara"


def files_naming(folder, name):
    return [path.name for path in folder.iterdir() if name.encode() in path.read_bytes()]


async def test_a_card_brings_a_player_with_their_games_and_a_new_one_cancels_it(server):
    phone, laptop, stranger = (Device(server) for _ in range(3))
    await win_game(server, won := await phone.sit("computer", {**SHORT, "level": "beginner"}))
    unfinished = await phone.open("computer")
    card = await phone.card(1)
    assert card["link"].startswith(f"{server.url}/card#")
    old_link = f"{server.url}/card#{card['key']}"
    for typed in (old_link, f" {card['key'].lower().replace('-', ' ')}\n"):
        assert await laptop.ask("cards/enter", key=typed) == {"player": 1}
    home = await laptop.ask("home")
    (game,) = home["games"]
    assert (game["id"], home["stars"]["beginner"]) == (unfinished["id"], 2)
    assert (await server.connect(game["id"], game["token"])).view["seat"] == 0
    assert (await laptop.ask(f"matches/{won.id}/review", token=game["token"]))["seats"] == [0]

    await phone.card(1)
    assert (await stranger.ask("cards/enter", key=card["key"]))["code"] == "unknown_card"
    await laptop.ask("players/forget", player=1)
    assert (await laptop.names(), await phone.names()) == ([], ["Player 1"])
    assert (await server.connect(game["id"], game["token"])).refusals == ["bad_token"]


async def test_only_the_same_request_from_the_same_device_makes_the_same_card(server):
    phone, laptop, once = Device(server), Device(server), "a" * 32
    ada, bo = await phone.add("Ada"), await phone.add("Bo")
    await phone.bring(ada, laptop)
    asked = [(phone, ada), (phone, ada), (phone, bo), (laptop, ada)]
    first, again, *others = [(await device.card(player, once))["key"] for device, player in asked]
    assert first == again
    assert len({first, *others}) == 3


async def test_games_already_begun_show_a_new_name(server):
    phone, tablet = Device(server), Device(server)
    invite = await phone.open("friend", name="Ada")
    mine = await phone.sit("friend", name="Ada")
    friend = await tablet.join(mine.id, name="Ben")
    await deal(server, mine, friend)
    await win_round(server, mine)
    await phone.ask("players/change", player=1, name=NAME)
    await friend.catch_up()
    assert [each["name"] for each in friend.view["players"]] == [NAME, "Ben"]
    assert (await server.ask("GET", f"/page/matches/{invite['id']}/invite"))[1]["name"] == NAME
    review = json.dumps(await tablet.ask(f"matches/{mine.id}/review", token=friend.token))
    assert NAME in review
    assert "Ada" not in review


async def test_a_card_may_bring_a_namesake_and_each_stays_themselves(server):
    phone, laptop = Device(server), Device(server)
    sams = [await phone.add("Sam"), await laptop.add("Sam")]
    await phone.bring(sams[0], laptop)
    for sam in sams:
        assert (await laptop.open("computer", player=sam, name="Sam"))["player"] == sam
        changed = await laptop.ask("players/change", player=sam, name="Sam", face="red-cat")
        assert changed == {"player": sam}
    await laptop.ask("players/change", player=sams[0], name="Sammy")
    assert (await laptop.ask("players/change", player=sams[0], name="sam"))["code"] == "bad_name"


async def test_wrong_keys_are_limited_and_a_right_one_still_passes(start, tmp_path):
    server = await start(limits=Limits(failed_keys=Rate(2, 0.001)))
    phone, laptop = Device(server), Device(server)
    key = (await phone.card(await phone.add("Ada")))["key"]
    typed = ["", "AAAA", "O" * 16, *["A" * 16] * 3]
    codes = [(await laptop.ask("cards/enter", key=each))["code"] for each in typed]
    assert codes == [*["bad_message"] * 3, "unknown_card", "unknown_card", "too_many"]
    assert await laptop.ask("cards/enter", key=key) == {"player": 1}
    with connect(tmp_path) as db:
        assert key.replace("-", "") not in "".join(db.iterdump()).replace("-", "")


@pytest.mark.parametrize("route", ["card", "download", "games", "change", "delete"])
async def test_a_player_is_closed_to_other_devices(server, route):
    player = await Device(server).add("Ada")
    refusal = await Device(server).ask(f"players/{route}", player=player, once="a" * 32)
    assert refusal["code"] == "not_found"


async def test_the_cookie_restores_erased_storage_and_opens_nothing_to_another_site(server):
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as browser:

        async def post(path, origin=server.url, **body):
            """Each time with a new key, as after local storage is erased."""
            headers = {"Origin": origin} if origin else {}
            body = {"token": secrets.token_hex(24), **body}
            async with browser.post(f"{server.url}/page/{path}", json=body, headers=headers) as got:
                return await got.json(), got.cookies

        _, cookies = await post("players/add", name="Ada")
        (cookie,) = cookies.values()
        assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (
            True,
            "Strict",
            "/page/",
        )
        for origin in (f"http://127.0.0.1:{server.port + 1}", "null"):
            assert (await post("home", origin))[0]["code"] == "bad_origin"
        assert (await post("home", origin=None))[0]["players"] == []
        for _ in range(2):
            home, _ = await post("home")
            assert [each["name"] for each in home["players"]] == ["Ada"]


async def test_a_download_holds_their_record_but_no_key_rival_or_hidden_card(server):
    phone, tablet = Device(server), Device(server)
    mine = await phone.sit("friend", name=NAME)
    await deal(server, mine, await tablet.join(mine.id, name="Benedict"))
    await win_round(server, mine)
    held = await phone.ask("players/download", player=1)
    assert (held["player"]["name"], held["rounds"][0]["outcome"]) == (NAME, "solved")
    assert "judged" in [event["event"] for event in held["matches"][0]["events"]]
    for secret in ("Benedict", phone.key, "layout", "collected"):
        assert secret not in json.dumps(held)


@pytest.mark.parametrize("small_file", [wiping.SMALL_FILE, 0])
async def test_a_deleted_name_is_nowhere_and_the_other_player_plays_on(
    server, tmp_path, monkeypatch, small_file
):
    monkeypatch.setattr(wiping, "SMALL_FILE", small_file)
    phone, tablet = Device(server), Device(server)
    alone = await phone.sit("computer", name=NAME)
    await phone.open("friend")
    await phone.open("same-screen", name="Dad", other_name=NAME)
    mine = await phone.sit("friend", name=NAME)
    friend = await tablet.join(mine.id, name="Ben")
    await deal(server, mine, friend)
    await slap(server, mine)
    await mine.play("working", text=f"{NAME} was here")
    await wait_for(server, mine, "result")
    assert files_naming(tmp_path, f"{NAME} was here")

    for _ in range(2):
        assert await phone.ask("players/delete", player=1) == {}
    assert files_naming(tmp_path, NAME) == []
    await friend.closed_with()
    back = await server.connect(friend.id, friend.token)
    assert [each["name"] for each in back.view["players"]] == ["", "Ben"]
    assert NAME not in json.dumps(back.view)
    assert "review" in await tablet.ask(f"matches/{back.id}/review", token=back.token)
    await back.send("resign")
    assert (await tablet.ask("progress/games", player=3))["records"][0]["name"] == ""
    assert (await server.connect(mine.id, mine.token)).refusals == ["bad_token"]
    assert (await server.connect(alone.id, alone.token)).refusals == ["unknown_match"]
    assert [game["players"] for game in (await phone.ask("home"))["games"]] == [["Dad", ""]]


async def test_adding_a_player_is_safe_to_send_twice_and_to_edit_in_between(server):
    phone, once = Device(server), "a" * 32
    for name, face in [("Xio", "red-cat"), ("Xio", "red-cat"), (NAME, "blue-cat")]:
        assert await phone.ask("players/add", name=name, face=face, once=once) == {"player": 1}
    assert await phone.names() == [NAME]
    assert (await phone.ask("players/add", name=NAME, once="b" * 32))["code"] == "bad_name"


async def test_tabs_that_each_make_a_key_after_a_wipe_all_get_the_players(server):
    before, one_tab, other_tab, much_later = (Device(server) for _ in range(4))
    await before.add(NAME)
    cookie = f"twentyfour-{await server.host.database.players.site_id()}={before.key}"

    async def names_with_the_cookie(device):
        headers = {"Origin": server.url, "Cookie": cookie}
        await server.ask("POST", "/page/home", json={"token": device.key}, headers=headers)
        return await device.names()

    assert await names_with_the_cookie(one_tab) == await names_with_the_cookie(other_tab) == [NAME]
    assert (await one_tab.names(), await before.names()) == ([NAME], [])
    await server.wait((MOVE_LASTS_SECONDS + 1) * 1000)
    assert await names_with_the_cookie(much_later) == []
