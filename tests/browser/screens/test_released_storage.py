"""A browser that the released page left its storage in loses nothing."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.household import add_player
from tests.browser.helpers.learner import Learner
from tests.browser.helpers.server import Server
from tests.released.samples import read, restore

SAMPLE = read("1-devices")


@pytest.fixture
def server(request, tmp_path):
    restore(getattr(request, "param", "1-devices"), tmp_path)
    running = Server(tmp_path)
    yield running
    running.close()


@pytest.fixture
def owner(open_page, server):
    page = open_page("/healthz", at=datetime.fromisoformat(SAMPLE["daily"]["at"]))
    page.evaluate("(kept) => void Object.assign(localStorage, kept)", SAMPLE["local_storage"])
    return Learner(page, server, "keyboard")


def test_games_go_on_and_can_be_reviewed(owner):
    page = owner.page
    page.goto("/")
    page.get_by_role("link", name="Your invite").click()
    owner.sees("7WA 49F")

    page.goto("/")
    page.get_by_role("link", name="You and Frog Round 2 · 4 to 8 cards").click()
    owner.await_phase("thinking")
    assert owner.faces() == SAMPLE["unfinished"]["faces"]
    assert owner.held() == SAMPLE["unfinished"]["held"]

    page.goto("/games")
    page.get_by_role("link", name="Zoë 🦊 won · 2 rounds").click()
    owner.sees("You used the 1 too many times.")


def test_games_are_still_listed_after_going_back_and_upgrading_again(owner, server, tmp_path):
    game = owner.page.get_by_role("link", name="You and Frog Round 2")
    owner.page.goto("/")
    expect(game).to_be_visible()
    # Going back loses her, though the browser still has her as the one who is playing.
    add_player(owner, "Ada")
    server.stop()
    (tmp_path / "twentyfour.version-1.sqlite3").replace(tmp_path / "twentyfour.sqlite3")
    server.start()
    owner.page.reload()
    expect(game).to_be_visible()


def test_practice_goes_on(owner):
    page = owner.page
    page.goto("/daily")
    owner.click("Carry on")
    for words in ("3 of 5", "Zoë 🦊", "Keep the 3.", "6 − 5 = 1"):
        owner.sees(words)
    assert owner.faces() == SAMPLE["daily"]["faces"]

    page.goto("/charts")
    # Fifteen had reached the server, and one was waiting in the browser.
    for words in ("16 hands solved", "2 daily streak", "3 best sprint"):
        owner.sees(words)
    assert not any("unsent" in key for key in page.evaluate("Object.keys(localStorage)"))
    owner.click("Zoë 🦊 is playing")
    owner.click("Dad")
    owner.sees("1 hand solved")


def test_deleting_a_player_leaves_their_name_nowhere_in_the_browser(owner):
    page = owner.page
    page.goto("/player")
    owner.click("Delete this player")
    owner.click("Delete for good")
    expect(owner.button("Dad is playing")).to_be_visible()
    assert "Zoë" not in page.evaluate("JSON.stringify(localStorage)")
    page.goto("/games")
    page.get_by_role("link", name="Dad and Gold").click()
    owner.sees("You used the 1 too many times.")


def test_preferences_hold(owner):
    page = owner.page
    page.goto("/practice")
    owner.click("Options")
    expect(page.get_by_label("Hands")).to_have_value("hard")
    expect(page.get_by_label("Show a clock")).to_be_checked()
    expect(page.get_by_label("Sound")).not_to_be_checked()

    page.goto("/new/computer")
    for name in ("Short", "Beginner", "Relaxed"):
        expect(page.get_by_role("radio", name=name)).to_be_checked()
    expect(page.get_by_label("Face cards")).to_be_checked()
    expect(page.get_by_label("Gentle deals")).to_have_value("easy")
    expect(page.get_by_role("combobox", name="Head start")).to_have_value("0")

    page.goto("/new/friend")
    expect(page.get_by_label("Your name")).to_have_value("Zoë 🦊")

    page.goto("/new/same-screen")
    owner.click("Deal")
    expect(owner.side(1)).to_contain_text("Dad")
    expect(owner.table).to_have_attribute("data-seating", "facing")
    assert owner.held() == [4, 4]


def test_names_that_were_typed_for_no_saved_game_become_players(open_page):
    page = open_page("/healthz")
    setups = {key: kept for key, kept in SAMPLE["local_storage"].items() if ".setup." in key}
    page.evaluate("(kept) => void Object.assign(localStorage, kept)", setups)
    page.goto("/new/same-screen")
    expect(page.get_by_label("Gold's name")).to_have_value("Zoë 🦊")
    expect(page.get_by_label("Blue's name")).to_have_value("Dad")
    assert "Zoë" not in page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.parametrize("server", ["2"], indirect=True)
@pytest.mark.parametrize("kept", ["local storage", "cookie"])
def test_either_thing_that_version_2_kept_finds_its_players(open_page, server, kept):
    sample = read("2")["browser"]
    page = open_page("/healthz", at=datetime.fromisoformat(sample["daily"]["at"]))
    owner = Learner(page, server, "keyboard")
    if kept == "cookie":
        page.context.add_cookies([{**sample["cookie"], "domain": "127.0.0.1"}])
    else:
        page.evaluate("(kept) => void Object.assign(localStorage, kept)", sample["local_storage"])
        page.goto("/daily")
        owner.click("Carry on")
        owner.sees("2 of 5")
        assert owner.faces() == sample["daily"]["faces"]
        page.goto("/charts")
        # One had reached the server, and one was waiting in the browser.
        owner.sees("2 hands solved")
    page.goto(sample["game"]["path"])
    expect(owner.side(0)).to_contain_text("Zoë 🦊")
    expect(owner.side(1)).to_contain_text("Dad")
