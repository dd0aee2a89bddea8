"""One player, on any device."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.household import (
    add_player,
    is_playing,
    make_card,
    open_picker,
    scan_card,
    switch_to,
)
from tests.browser.helpers.learner import Learner
from tests.browser.helpers.pages import BLOCK_STORAGE
from tests.browser.helpers.player import Player
from twentyfour.base.faces import FACES
from twentyfour.host.keys import key_card_link

NAME = "<img src=x> Zoë"


def at_the_table(open_page, server, **options):
    return Learner(open_page(**options), server).start("computer", "Frog")


@pytest.mark.both_transports
def test_a_name_and_a_face_can_be_changed_and_everything_downloaded(open_page, server):
    learner = Learner.arrive(open_page, server, "/")
    page = learner.page
    add_player(learner, "Ada")
    picker = open_picker(learner)
    picker.wait_for()
    learner.assert_page_is_sound()
    picker.get_by_role("button", name="New player").click()
    page.get_by_label("Name").wait_for()
    learner.assert_page_is_sound()
    page.keyboard.press("Escape")
    picker.get_by_role("link", name="My name").click()
    page.get_by_label("Name").fill(NAME)
    for part, name in [("Animal", "Dragon"), ("Colour", FACES["blue-dragon"])]:
        page.get_by_role("group", name=part).get_by_role("radio", name=name).check()
    learner.assert_page_is_sound()
    learner.click("Save")
    is_playing(learner, NAME)

    page.goto("/player")
    with page.expect_download() as download:
        learner.click("Download")
    held = json.dumps(json.loads(download.value.path().read_bytes()), ensure_ascii=False)
    assert NAME in held
    assert "blue-dragon" in held


def test_a_long_name_stays_within_its_tile_and_a_usual_one_is_not_broken(open_page, server):
    learner = Learner.arrive(open_page, server, "/", size=(320, 568))
    for name in ("Bo", "Christopher", "W" * 24):
        add_player(learner, name)
    picker = open_picker(learner)
    picker.wait_for()
    names = picker.locator(".player-tile bdi")
    short, usual, _ = (name.bounding_box()["height"] for name in names.all())
    assert usual == short
    assert names.evaluate_all("(all) => all.every((n) => n.offsetWidth < n.parentNode.offsetWidth)")


@pytest.mark.both_transports
def test_two_on_one_screen_are_two_players(open_page, server):
    learner = Learner(open_page(), server)
    page = learner.page
    for name in ("Cy", "Bo", "Ann"):
        add_player(learner, name)
    page.goto("/new/same-screen")
    for seat, name, expected in [("Blue", "Bo", ["Ann", "Bo"]), ("Gold", "Bo", ["Bo", "Ann"])]:
        learner.click(f"Who is {seat}")
        page.get_by_role("dialog").get_by_role("button", name=name).click()
        for field, value in zip(("Gold's name", "Blue's name"), expected, strict=True):
            expect(page.get_by_label(field)).to_have_value(value)
    learner.assert_page_is_sound()
    learner.click("Deal")
    learner.await_cards()
    page.goto("/")
    for name, games in [("Ann", 1), ("Cy", 0), ("Bo", 1)]:
        switch_to(learner, name)
        expect(page.locator(".unfinished")).to_have_count(games)


def test_a_card_brings_a_player_and_their_game_to_another_address(open_page, server):
    first = at_the_table(open_page, server)
    game, faces = first.page.url, first.faces()
    old = make_card(first)
    first.assert_page_is_sound()
    first.page.goto("/player")
    first.click("Make a new card")
    first.click("Cancel the old card")
    key = first.page.locator(".player-key-card code").text_content()
    first.page.emulate_media(media="print")
    expect(first.button("Print")).to_be_hidden()

    other = Learner(first.page.context.new_page(), server)
    page, addresses = other.page, []
    page.on("request", lambda request: addresses.append(request.url))
    page.goto(game.replace("127.0.0.1", "localhost"))
    other.sees("Is it your game?")
    expect(page.get_by_role("link", name="Try it at")).to_have_attribute("href", game)
    other.assert_page_is_sound()
    page.get_by_role("link", name="I have a player card").click()
    page.get_by_label("Key").fill(old)
    other.click("Find my player")
    other.sees("only the newest card works")
    other.assert_page_is_sound()
    page.get_by_label("Key").fill(key.lower().replace("-", " "))
    other.click("Find my player")
    page.get_by_role("link", name="Open the game").click()
    other.await_cards()
    assert other.faces() == faces
    assert not any(key[:4] in address for address in addresses)


def test_a_forgotten_player_comes_back_by_scanning_or_typing_the_card(open_page, server):
    learner = Learner.arrive(open_page, server, "/")
    page = learner.page
    add_player(learner, "Ada")
    key = make_card(learner)
    page.goto("/player")
    learner.click("Forget on this device")
    learner.sees("Their card brings them back")
    learner.assert_page_is_sound()
    learner.click("Forget them here")
    expect(learner.button("Who is playing")).to_be_visible()
    scan_card(page, "/card", key)
    learner.sees("Hello, Ada!")
    assert "#" not in page.url
    learner.assert_page_is_sound()

    other = Learner.arrive(open_page, server, "/join")
    other.page.get_by_label("Code").fill(key)
    other.page.keyboard.press("Enter")
    other.sees("Hello, Ada!")


def test_a_scanned_card_opens_nothing_until_the_end_of_its_key_is_typed(open_page, server):
    owner = Learner.arrive(open_page, server, "/")
    add_player(owner, "Ada")
    key = make_card(owner)
    expect(owner.page.locator(".player-key-card code b")).to_have_text(key[-4:])
    other = Learner.arrive(open_page, server, "/join")
    other.page.get_by_label("Code").fill(f"{server.url}/card#{key_card_link(key)}")
    other.page.keyboard.press("Enter")
    other.sees("in the box on your card")
    other.page.reload()
    other.sees("in the box on your card")
    other.assert_page_is_sound()
    expect(other.page.locator("main")).not_to_contain_text("Ada")
    other.page.get_by_role("textbox").fill(key[-4:])
    other.click("Find my player")
    other.sees("Hello, Ada!")


def test_nobody_is_said_to_be_missing_from_a_new_device(open_page, server):
    learner = Learner.arrive(open_page, server, "/player")
    learner.sees("Who is playing?")
    expect(learner.page.locator("main")).not_to_contain_text("That player")
    learner.page.goto("/practice?player=7")
    learner.sees("That player is not on this device.")


def test_a_player_made_again_before_the_card_was_found_does_not_take_the_others_games(
    open_page, server
):
    before, after = (Learner.arrive(open_page, server, "/") for _ in range(2))
    for learner in (before, after):
        add_player(learner, "Sam")
    page = after.page
    page.goto(f"/card#{make_card(before)}")
    page.get_by_role("link", name="Play", exact=True).click()
    open_picker(after).get_by_role("button", name="Sam").last.click()
    page.goto("/")
    after.start("friend").sees("Waiting for your friend")
    for learner, games in [(before, 0), (after, 1)]:
        learner.page.goto("/")
        is_playing(learner, "Sam")
        assert learner.page.locator(".unfinished").count() == games


def test_a_request_that_comes_late_does_not_cancel_the_card_that_is_shown(open_page, server):
    learner, late = Learner.arrive(open_page, server, "/"), []
    page = learner.page
    add_player(learner, "Ada")
    page.goto("/player")
    page.route("**/players/card", lambda route: late.append(route), times=1)
    with page.expect_request("**/players/card"):
        learner.click("Make my card")
    learner.click("Make my card")
    key = page.locator(".player-key-card code").text_content()
    late[0].fetch()
    Learner.arrive(open_page, server, f"/card#{key}").sees("Hello, Ada!")


def test_a_card_bears_the_name_that_was_typed_above_its_button(open_page, server):
    learner = Learner.arrive(open_page, server, "/", size=(320, 568))
    page = learner.page
    for name in ("Bo", "Ada"):
        add_player(learner, name)
    page.goto("/player")
    page.get_by_label("Name").fill("Bo")
    learner.click("Make my card")
    expect(page.get_by_text("has that name already")).to_be_in_viewport()
    page.get_by_label("Name").fill("Adelaide")
    learner.click("Make my card")
    expect(page.locator(".player-key-card h2 bdi")).to_have_text("Adelaide")
    page.goto("/")
    is_playing(learner, "Adelaide")


def test_tapping_again_on_a_slow_link_opens_one_form(open_page, server):
    learner, slow = Learner.arrive(open_page, server, "/"), []
    page = learner.page
    page.route("**/page/faces", lambda route: slow.append(route), times=1)
    another = open_picker(learner).get_by_role("button", name="New player")
    with page.expect_request("**/page/faces"):
        another.click()
    another.click()
    page.get_by_label("Name").fill("Ada")
    with page.expect_event("requestfinished"):
        slow[0].continue_()
    page.evaluate("() => fetch('/healthz')")
    expect(page.get_by_label("Name")).to_have_value("Ada")


def test_picking_the_player_whom_this_tab_shows_undoes_another_tabs_choice(open_page, server):
    learner = Learner.arrive(open_page, server, "/")
    for name in ("Bo", "Ada"):
        add_player(learner, name)
    other = Learner(learner.page.context.new_page(), server)
    other.page.goto("/")
    switch_to(other, "Bo")
    switch_to(learner, "Ada")
    learner.page.get_by_role("link", name="Me", exact=True).click()
    learner.sees("Nothing here yet")
    is_playing(learner, "Ada")


def test_the_cookie_outlasts_local_storage(open_page, server):
    learner = at_the_table(open_page, server)
    page = learner.page
    page.goto("/")
    page.locator(".unfinished").wait_for()
    page.evaluate("localStorage.clear()")
    page.reload()
    page.locator(".unfinished").wait_for()
    # The history entry has a token made from the key that was lost.
    page.go_back()
    learner.await_phase("paused|thinking|waiting")


def test_a_game_survives_a_reload_with_storage_blocked(open_page, server):
    learner = at_the_table(open_page, server, script=BLOCK_STORAGE)
    learner.win_round()
    held = learner.held()
    learner.page.context.clear_cookies()
    learner.page.reload()
    learner.await_phase("result|paused")
    assert learner.held() == held


def test_home_lists_the_piles_as_the_server_has_them(open_page, server):
    learner = Learner(open_page(), server).start("computer", "Owl", gentle="easy", exactly="10")
    learner.advance_until("answering")
    learner.page.goto("/healthz")
    server.advance(30_000)
    learner.page.goto("/")
    expect(learner.page.locator(".unfinished")).to_contain_text("12 to 8 cards")


def invite(open_page, server):
    host = Learner(open_page(), server).start("friend", name="Ann")
    return host, host.page.get_by_label("Link", exact=True).input_value()


def test_a_lost_reply_to_join_loses_no_seat(open_page, server):
    _, link = invite(open_page, server)
    guest = Learner(open_page(link), server)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    guest.page.route("**/join", lose_the_reply)
    guest.click("Join")
    guest.button("Try again").wait_for()
    guest.page.reload()
    expect(guest.side(0)).to_contain_text("Ann")


def test_removing_an_invite_withdraws_it(open_page, server):
    host, link = invite(open_page, server)
    host.page.goto("/")
    host.page.on("dialog", lambda dialog: dialog.accept())
    host.click("Remove")
    expect(host.page.locator(".unfinished")).to_have_count(0)
    Learner(open_page(link), server).sees("No seat here")


def test_the_page_can_be_added_to_a_home_screen(open_page):
    page = open_page()
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["start_url"]) == ([], "/")
    measure = """async ([path, base]) => {
      const image = Object.assign(new Image(), { src: new URL(path, base) });
      await image.decode();
      return `${image.width}x${image.height}`;
    }"""
    for icon in manifest["icons"]:
        assert page.evaluate(measure, [icon["src"], found["url"]]) == icon["sizes"]
    apple = page.locator("[rel=apple-touch-icon]").get_attribute("href")
    assert page.evaluate(measure, [apple, page.url]) == "192x192"


def test_two_friends_with_one_face_each_keep_it_and_see_the_other_in_another_colour(
    open_page, server
):
    pages = [open_page(script="Math.random = () => 0.5") for _ in range(2)]
    for page, name in zip(pages, ("Ada", "Ben"), strict=True):
        add_player(Learner(page, server), name)
        page.goto("/")
    host = Player(pages[0], server).start("friend")
    pages[1].goto(host.page.get_by_label("Link", exact=True).input_value())
    pages[1].get_by_role("button", name="Join").click()
    yellow, purple = "rgb(255, 217, 59)", "rgb(196, 139, 255)"
    for page in pages:
        expect(page.locator(".near .seated .avatar")).to_have_css("color", yellow)
        expect(page.locator(".far .seated .avatar")).to_have_css("color", purple)
