"""Invites that are pasted, withdrawn, slow to load, or left by a deleted friend."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.player import Player
from tests.browser.helpers.standard import assert_accessible
from tests.browser.table.test_friends import Pair


def invite(open_page, server):
    host = Player(open_page(), server).start("friend", name="Ann")
    return host, host.page.get_by_label("Link", exact=True).input_value()


@pytest.mark.parametrize("pasted", ["{link}", " Play me! <{link}?fbclid=x#y>. ", "{bare}"])
def test_a_pasted_invite_link_opens_the_invite(open_page, server, pasted):
    _, link = invite(open_page, server)
    guest = Player(open_page("/join"), server)
    bare = link.removeprefix("http://").upper()
    guest.page.get_by_label("Code").fill(pasted.format(link=link, bare=bare))
    guest.press(guest.button("Go"))
    expect(guest.page.get_by_role("heading", name="Ann wants to play")).to_be_visible()


def test_a_withdrawn_invite_says_so_to_whoever_has_it_open_or_opens_it(open_page, server):
    host, link = invite(open_page, server)
    guest = Player(open_page(link), server)
    guest.button("Join").wait_for()
    host.page.goto("/")
    host.page.on("dialog", lambda dialog: dialog.accept())
    host.press(host.button("Remove Your invite"))
    expect(host.page.locator(".unfinished")).to_have_count(0)
    guest.press(guest.button("Join"))
    expect(guest.page.get_by_role("alert")).to_contain_text("was withdrawn")
    guest.page.reload()
    expect(guest.page.locator("main")).to_contain_text("was withdrawn")


def test_a_qr_code_that_fails_to_load_is_asked_for_again(open_page, server):
    page = open_page()
    page.route("**/invite.svg*", lambda route: route.abort(), times=1)
    Player(page, server).start("friend")
    expect(page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)


def test_nobody_is_left_waiting_for_a_deleted_friend(open_page, server):
    page = Pair(open_page, server).ann.page
    server.run(server.host.delete_player(2))
    expect(page.locator("main")).to_contain_text("was deleted, so this game cannot go on")
    assert_accessible(page)
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("heading", name="Review")).to_be_visible()


@pytest.mark.parametrize("pasted", ["Come to {site}/join#{code} at six!", "{site}/join {code}"])
def test_a_code_is_found_among_the_words_and_links_pasted_with_it(open_page, server, pasted):
    host, _ = invite(open_page, server)
    code = host.page.locator(".invite .code").text_content().replace(" ", "")
    guest = Player(open_page("/join"), server)
    guest.page.get_by_label("Code").fill(pasted.format(site=server.url, code=code))
    guest.press(guest.button("Go"))
    expect(guest.page.get_by_role("heading", name="Ann wants to play")).to_be_visible()
