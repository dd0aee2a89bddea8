"""What a visit fetches: the first time, the next time, and across an upgrade."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.player import Player
from tests.browser.helpers.requests import await_replies
from twentyfour.server import static

BUDGET_BYTES = 100_000


@pytest.mark.parametrize("way", ["Play ·", "Classic game"])
def test_a_first_visit_reaches_the_cards_in_100_kb(open_page, server, way):
    player = Player(open_page(reduced_motion="no-preference"), server)
    player.press(player.button(way))
    assert_plays_within_budget(player)


def test_the_tutorial_and_a_game_after_it_are_within_100_kb(open_page, server):
    page = open_page(reduced_motion="no-preference")
    player = Player(page, server)
    player.press(page.get_by_role("link", name="New here?"))
    player.take_the_tutorial()
    player.press(player.button("Now play a game"))
    assert_plays_within_budget(player)


def assert_plays_within_budget(player):
    page, server = player.page, player.server
    page.locator(".count").wait_for()
    # With no tab to show it in, this browser would not ask for the icon.
    page.evaluate(
        "Object.assign(new Image(), {src: document.querySelector('[rel=icon]').href}).decode()"
    )
    expect(page.locator(".avatar:empty")).to_have_count(0)
    replies = list(server.replies)
    # What is not counted cannot be needed: no more files arrive.
    page.route("**/web/**", lambda route: route.abort())
    player.await_cards()
    player.win_round()

    total = sum(reply.size for reply in replies)
    print(f"{len(replies)} replies, with {total:,} bytes of gzipped bodies")
    biggest = sorted(replies, key=lambda reply: -reply.size)[:15]
    listed = "".join(f"\n{reply.size:6,} {reply.path}" for reply in biggest)
    assert total <= BUDGET_BYTES, f"{total:,} bytes. The biggest:{listed}"


def test_the_next_visit_fetches_no_file(open_page, server):
    page = open_page()
    player = Player(page, server).start("computer")
    player.press(player.button("Menu"))
    player.button("Back to the game").wait_for()
    await_replies(page)
    page.goto("/")
    page.get_by_role("heading", name="Carry on").wait_for()
    await_replies(page)

    again = page.context.new_page()
    page.close()
    server.replies.clear()
    again.goto("/")
    Player(again, server).start("computer")
    assert [reply.status for reply in server.replies if reply.path == "/"] == [304]
    assert [reply.path for reply in server.replies if reply.path.startswith("/web/")] == []


@pytest.fixture
def upgrade(server, tmp_path, monkeypatch):
    def restart_with_new_files():
        folder = shutil.copytree(static.FOLDER, tmp_path / "web")
        with (folder / "main.js").open("a", encoding="utf-8") as main:
            main.write("window.upgraded = true;\n")
        monkeypatch.setattr(static, "FOLDER", folder)
        server.restart()

    return restart_with_new_files


def test_a_page_left_open_through_an_upgrade_loads_afresh(open_page, upgrade):
    page = open_page()
    page.get_by_role("button", name="Change", exact=True).click()
    link = page.get_by_role("link", name="Options")
    link.wait_for()
    upgrade()
    link.click()
    expect(page.get_by_role("button", name="Deal")).to_be_visible()
    assert page.evaluate("window.upgraded")


def test_a_table_left_open_through_an_upgrade_loads_afresh(open_page, server, upgrade):
    player = Player(open_page(), server).start("same-screen")
    cards = player.values()
    player.page.wait_for_load_state("networkidle")
    with player.page.expect_event("load"):
        upgrade()
    # There is a countdown only if the old page got through before it reloaded.
    player.advance_until("thinking")
    assert player.page.evaluate("window.upgraded")
    assert player.values() == cards


def test_a_page_whose_server_has_stopped_stays_and_says_so(open_page, server):
    page = open_page()
    page.get_by_role("button", name="Change", exact=True).click()
    link = page.get_by_role("link", name="Options")
    link.wait_for()
    server.stop()
    link.click()
    expect(page.get_by_role("dialog").last).to_contain_text("The game cannot be reached")
    server.start()
