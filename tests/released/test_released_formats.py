"""What a released version stored must open, whole, in every later one.

The page's side is in tests/browser/screens/test_released_storage.py.
"""

import pytest

from tests.app.cups.club import table_of
from tests.app.device import Device
from tests.released.samples import HERE, read, restore
from tests.server.rig import Player, running
from tests.terminal.players import terminal
from twentyfour.game.options import Options
from twentyfour.game.published import shown
from twentyfour.storage.engines.postgres.moving import move_in
from twentyfour.storage.engines.sqlite.snapshot import snapshot
from twentyfour.terminal.menu.saved_choices import load_language


def as_released(new):
    """A reply to the page, with its fields where versions 1 and 2 had them."""
    if "occupants" in new and "opponent" not in new:
        published = shown(Options(tuple(new["occupants"])))
        return new | {"opponent": published.opponent, "level": published.level}
    if "short_name" in new and "pace" in new:
        return new | {"gentler": new["pace"] == "relaxed"}
    if new.get("type") == "view":
        usual = {"hint": None, "tallies": None, "stars": 0, "faces": ["", ""]}
        return new | {"extras": usual | new["options"] | new}
    return new


def as_far_as(old, new):
    """`new`, without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        new = as_released(new)
        return {name: as_far_as(value, new.get(name)) for name, value in old.items()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def without_kinds(old):
    if isinstance(old, dict):
        return {name: without_kinds(value) for name, value in old.items() if name != "kinds"}
    return list(map(without_kinds, old)) if isinstance(old, list) else old


@pytest.fixture
def serving(place):
    """Serves a data folder, and then the PostgreSQL database that it was moved to."""

    def serve(folder):
        if place != folder:
            with snapshot(folder) as source:
                move_in(source, place)
        return running(place)

    return serve


@pytest.fixture(params=sorted(path.stem for path in HERE.glob("[0-9].sql")))
def seen(request, tmp_path):
    return restore(request.param, tmp_path)


async def test_every_seat_opens_as_it_was_left(seen, tmp_path, serving):
    async with serving(tmp_path) as server:
        for seat in seen["seats"]:
            player = await server.connect(seat["id"], seat["token"])
            assert as_far_as(seat["view"], player.view) == seat["view"]


@pytest.mark.parametrize(
    ("name", "reviews"), [("1", read("1-reviews")), ("1-devices", read("1-devices")["reviews"])]
)
async def test_every_game_is_reviewed_as_it_was(name, reviews, tmp_path, serving):
    restore(name, tmp_path)
    async with serving(tmp_path) as server:
        for old in reviews:
            wanted = {"token": old["token"], "game": old["game"]}
            _, reply = await server.ask("POST", f"/page/matches/{old['id']}/review", json=wanted)
            assert as_far_as(old["reply"], reply) == old["reply"]


async def test_progress_opens_as_it_was_left(seen, tmp_path, serving):
    async with serving(tmp_path) as server:
        for part in ("profile", "trends"):
            _, reply = await server.ask("POST", f"/page/progress/{part}", json=seen["learner"])
            assert as_far_as(seen[part], reply) == seen[part]


async def test_a_game_left_in_the_terminal_is_played_on(tmp_path):
    sample = restore("1-devices", tmp_path)
    async with terminal(tmp_path) as players:
        assert "Round 2 · 4 cards to 8" in players.screen
        await players.press("enter")
        await players.catch_up()
        await players.deal()
        assert [[card.value, card.suit] for card in players.view.table] == sample["terminal_table"]
        await players.win_round()
        assert [player.cards for player in players.view.players] == [2, 10]


async def test_the_terminal_keeps_its_menu_its_language_and_a_timed_game(tmp_path):
    sample = restore("2-terminal", tmp_path)
    assert load_language(tmp_path).code == "es"
    async with terminal(tmp_path) as players:
        for words in ("Ada v Bo", "3 minutes", "Relaxed, 30 s", "Gold, 2 s", "Easy hands only"):
            assert words in players.screen
        await players.press("enter")
        await players.catch_up()
        await players.deal()
        assert [[card.value, card.suit] for card in players.view.table] == sample["table"]
        assert [player.cards for player in players.view.players] == sample["cards"]


async def test_players_records_reviews_and_a_class_read_as_they_did(tmp_path, serving):
    sample = restore("2", tmp_path)
    async with serving(tmp_path) as server:
        for old in sample["asked"]:
            if old["path"] == "/page/progress/games":
                # Ideas have taken the place of kinds: see test_ideas.py.
                old["reply"] = {part: old["reply"][part] for part in ("records", "speeds")}
                # Its one day of speeds is now told by the quarter of an hour.
                (day,) = old["reply"]["speeds"]
                old["reply"]["speeds"] = [{"ms": day["ms"]}]
            if old["path"].endswith("/report"):
                old["reply"] = without_kinds(old["reply"])
            if old["path"].endswith("/open"):
                # No page ever read it.
                del old["reply"]["kept_days"]
            if old["path"].endswith("/lessons"):
                # Version 2 left the open lesson out.
                ended = [{"id": old["reply"][0]["id"], "opened_at": old["reply"][0]["opened_at"]}]
                old["reply"] = [{"id": sample["lesson"]["id"]}, *ended]
            _, reply = await server.ask("POST", old["path"], json=old["body"])
            assert as_far_as(old["reply"], reply) == old["reply"], old["path"]


@pytest.mark.parametrize("version", ["3", "4"])
async def test_the_course_reports_set_work_and_cups_read_as_they_did(version, tmp_path, serving):
    sample = restore(version, tmp_path)
    async with serving(tmp_path) as server:
        for old in sample["asked"]:
            _, reply = await server.ask("POST", old["path"], json=old["body"])
            assert as_far_as(old["reply"], reply) == old["reply"], old["path"]


@pytest.mark.parametrize("version", ["3", "4"])
async def test_a_players_file_still_opens(version, tmp_path):
    sample = read(version)
    async with running(tmp_path) as server:
        device = Device(server)
        opened = await device.ask("players/open-file", text=sample["file"])
        profile = await device.ask("progress/profile", day=sample["learner"]["day"], **opened)
        for part in ("history", "daily", "daily_hints", "streak"):
            assert as_far_as(sample["profile"][part], profile[part]) == sample["profile"][part]


async def test_a_scanned_card_still_brings_its_player(tmp_path, serving):
    card = restore("3", tmp_path)["card"]
    async with serving(tmp_path) as server:
        entered = await Device(server).ask("cards/enter", key=card["key"][-4:], link=card["link"])
        assert entered == {"player": card["player"]}


@pytest.mark.parametrize("version", ["2", "3", "4"])
async def test_a_printed_card_still_brings_its_player(version, tmp_path, serving):
    card = restore(version, tmp_path)["card"]
    async with serving(tmp_path) as server:
        entered = await Device(server).ask("cards/enter", key=card["key"])
        assert entered == {"player": card["player"]}


@pytest.mark.parametrize("version", ["2", "3", "4"])
async def test_a_lesson_that_was_open_goes_on(version, tmp_path, serving):
    lesson = restore(version, tmp_path)["lesson"]
    async with serving(tmp_path) as server:
        address = f"{server.url}/page/lessons/{lesson['id']}/socket"
        pupil = Player(await server.http.ws_connect(address))
        await pupil.send("hello", token=lesson["token"])
        assert as_far_as(lesson["screen"], pupil.screen) == lesson["screen"]


async def test_a_pupils_unused_card_still_opens_them(tmp_path, serving):
    card = restore("4", tmp_path)["pupils_card"]
    async with serving(tmp_path) as server:
        entered = await Device(server).ask("cards/enter", key=card["key"])
        assert entered == {"player": card["player"]}


async def test_a_cup_that_was_under_way_keeps_its_table(tmp_path, serving):
    cup = restore("4", tmp_path)["cup"]
    async with serving(tmp_path) as server:
        address = f"{server.url}/page/lessons/{cup['id']}/socket"
        organiser = Player(await server.http.ws_connect(address))
        await organiser.send("hello", token=cup["token"])
        assert {name: list(row) for name, row in table_of(organiser).items()} == cup["table"]
