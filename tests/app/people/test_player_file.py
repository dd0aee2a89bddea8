import json
from datetime import date, timedelta

import pytest

from tests.app.device import SHORT, Device, deal, slap, wait_for, win_game, win_round
from tests.app.rig import running
from tests.engines import sqlite_only
from tests.storage.trouble import connect
from twentyfour.app.people.file import format as file_format
from twentyfour.practice.daily import daily_hands
from twentyfour.storage.people.file_tables import TABLES

DAY = date(2026, 3, 2)
FROG = {**SHORT, "level": "beginner"}
# Tables about a player that the file carries in some other way than by `TABLES`.
CARRIED = {"attempts", "records", "seats"}
SUMMED_FROM_LOGS = {"rounds", "games"}
# A file must give no access, and a class's records are its teacher's.
NOT_CARRIED = {"device_players", "issued_cards", "pupils", "cups", "cup_players"}


@pytest.fixture
async def elsewhere(tmp_path_factory):
    async with running(tmp_path_factory.mktemp("other")) as other:
        await other.wait(600_000)
        yield Device(other)


async def download(device, player=1):
    body = {"token": device.key, "player": player}
    _, file = await device.app.fetch("POST", "/page/players/download", json=body)
    return file.data.decode()


async def open_file(device, text):
    return await device.ask("players/open-file", text=text)


def forged(text, change):
    """Changed, and with the checksum that goes with the change."""
    file = json.loads(text)
    del file["checksum"]
    change(file)
    return json.dumps(file | {"checksum": file_format._checksum(file)})


async def play_daily(device, day):
    for at, cards in enumerate(daily_hands(day)):
        attempt = {"cards": cards, "mode": "daily", "outcome": "solved", "ms": 4000 + at}
        await device.ask("progress/attempt", player=1, key="a" * 8, day=day, attempt=attempt)


async def ada(app):
    """With a game won, one unfinished, a streak and a sprint."""
    phone = Device(app)
    await win_game(app, await phone.sit("computer", FROG, name="Ada"))
    await app.wait(2000)
    await deal(app, unfinished := await phone.sit("computer", {**FROG, "cards_each": 8}))
    await win_round(app, unfinished)
    await app.drop(unfinished)
    for day in (DAY - timedelta(1), DAY):
        await play_daily(phone, day)
    await phone.ask("progress/sprint", player=1, score=7)
    return phone


async def seen(device, player=1):
    """What the player's screens show, but for ids and what is drawn at random."""
    home = await device.ask("home", player=player)
    games = await device.ask("players/games", player=player)
    reviews = [await device.ask(f"matches/{x['id']}/review", token=x["token"]) for x in games]
    profile = await device.ask("progress/profile", player=player, day=DAY)
    return {
        "home": [home["stars"], home["suggested"], len(home["games"])],
        "games": [x | {"id": "", "token": ""} for x in games],
        "reviews": [each["review"] for each in reviews],
        "profile": profile,
        "album": await device.ask("progress/album", player=player),
        "trends": await device.ask("progress/trends", player=player),
        "results": await device.ask("progress/games", player=player) | {"to_practise": []},
    }


@sqlite_only
async def test_every_table_about_a_player_is_in_their_file(app, tmp_path):
    with connect(tmp_path) as db:
        about_players = db.execute(
            """SELECT name FROM sqlite_master, pragma_foreign_key_list(name)
            WHERE type = 'table' AND "table" = 'players'"""
        )
        names = {name for (name,) in about_players}
        assert names == {x.name for x in TABLES} | CARRIED | SUMMED_FROM_LOGS | NOT_CARRIED
        for table in TABLES:
            columns = db.execute("SELECT name FROM pragma_table_info(?)", (table.name,))
            assert {name for (name,) in columns} == {"player", *table.row.__struct_fields__}


async def test_a_player_moves_whole_and_opening_it_twice_doubles_nothing(app, elsewhere):
    phone = await ada(app)
    before, text = await seen(phone), await download(phone)
    assert before["profile"]["streak"]["days"] == 2
    assert before["home"][0]["beginner"] == 2
    # As an editor on Windows would save it.
    resaved = "\ufeff" + json.dumps(json.loads(text), indent=2).replace("\n", "\r\n")
    for device, file in ((elsewhere, text), (elsewhere, resaved), (phone, text)):
        assert await open_file(device, file) == {"player": 1}
        assert await seen(device) == before


async def test_a_game_is_finished_elsewhere_and_comes_back(app, elsewhere):
    phone = await ada(app)
    old = await download(phone)
    await open_file(elsewhere, old)
    (game,) = (await elsewhere.ask("home"))["games"]
    await win_game(elsewhere.app, await elsewhere.app.connect(game["id"], game["token"]))
    await play_daily(elsewhere, DAY + timedelta(1))
    await app.wait(3_600_000)
    for file in (await download(elsewhere), old):
        await open_file(phone, file)
        assert await seen(phone) == await seen(elsewhere)
    assert [x["won"] for x in (await seen(phone))["results"]["records"]] == [2]


async def test_play_in_both_places_is_all_kept(app, elsewhere):
    phone = await ada(app)
    await open_file(elsewhere, await download(phone))
    for device, days in ((phone, 1), (elsewhere, 2)):
        await win_game(device.app, await device.sit("computer", FROG))
        await play_daily(device, DAY + timedelta(days))
    for _ in range(2):
        await open_file(phone, await download(elsewhere))
    now = await seen(phone)
    assert (len(now["games"]), now["results"]["records"][0]["won"]) == (4, 3)
    assert (now["profile"]["streak"]["best"], len(now["profile"]["history"])) == (4, 20)


async def test_a_file_names_nobody_else_and_opens_nothing_of_theirs(app):
    phone, tablet, stranger = (Device(app) for _ in range(3))
    mine = await phone.sit("friend", {**SHORT, "cards_each": 8}, name="Ada")
    await deal(app, mine, friend := await tablet.join(mine.id, name="Benedict"))
    await slap(app, friend)
    await friend.play("working", text="Benedict was here")
    await wait_for(app, friend, "result")
    card, text = await phone.card(1), await download(phone)
    for secret in ("Benedict", phone.key, card["key"], mine.id, "layout", "collected"):
        assert secret not in text

    assert await open_file(stranger, text) == {"player": 3}
    (copy,) = await stranger.ask("players/games", player=3)
    assert copy["id"] != mine.id
    assert await stranger.ask(f"matches/{mine.id}/seat") == {"token": None}
    await stranger.ask("players/delete", player=3)
    assert await phone.names() == ["Ada"]

    # Not even its own player can change a shared game with a file.
    resigned = {"event": "ended", "winner": 0, "resigned": True}
    await open_file(phone, forged(text, lambda file: file["matches"][0]["events"].append(resigned)))
    assert friend.is_open
    await wait_for(app, friend, "thinking")
    assert [x["over"] for x in await tablet.ask("players/games", player=2)] == [False]


def event(file, kind):
    return next(each for each in file["matches"][-1]["events"] if each["event"] == kind)


async def test_a_damaged_file_is_refused_whole(app, elsewhere):
    text = await download(await ada(app))
    changes = [
        lambda file: file["player"].update(face="../x"),
        lambda file: file["player"].update(slowness=-1),
        lambda file: file["tables"].update(device_players=[]),
        lambda file: file["tables"]["tallies"][0].update(played=2**70),
        lambda file: file["tables"]["streak_days"][0].update(day="soon"),
        lambda file: file["attempts"][0]["attempt"].update(cards=[1, 1, 1, 1]),
        lambda file: file["records"][0].update(stars=9),
        lambda file: file["matches"][-1].update(seat=1),
        lambda file: file["matches"][-1].update(events=[]),
        lambda file: file["matches"].extend(file["matches"] * 50),
        lambda file: event(file, "opened")["options"].update(cards_each=10**9),
        lambda file: event(file, "dealt").update(table=[[3, "clubs"]] * 4),
        lambda file: event(file, "dealt")["table"][0].__setitem__(0, 99),
        lambda file: event(file, "slapped").update(seat=-1),
        lambda file: event(file, "judged").update(reason="no such"),
    ]
    broken = ["", "[]", "{}", "[" * 100_000, text[:-40], text.replace("Ada", "Adb")]
    for file in (*broken, *(forged(text, change) for change in changes)):
        assert (await open_file(elsewhere, file))["code"] == "bad_file"
    newer = await open_file(elsewhere, forged(text, lambda file: file.update(twenty_four=4)))
    assert "newer" in newer["message"]
    assert await elsewhere.names() == []


async def test_an_oversized_file_is_refused_and_we_never_write_one(app, elsewhere, monkeypatch):
    phone = await ada(app)
    whole = await download(phone)
    for size in (file_format.MOST_BYTES + 1, file_format.MOST_BYTES * 2):
        assert "16 MB" in (await open_file(elsewhere, " " * size))["message"]
    monkeypatch.setattr(file_format, "MOST_BYTES", len(whole) - 1)
    cut = await download(phone)
    assert json.loads(cut)["matches_left_out"] == 1
    await open_file(elsewhere, cut)
    assert (await elsewhere.ask("home"))["stars"]["beginner"] == 2
