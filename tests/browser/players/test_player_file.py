"""A player's file, from one browser to another."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.household import add_player, is_playing, open_picker
from tests.browser.helpers.learner import Learner


def choose(learner, data):
    with learner.page.expect_file_chooser() as chooser:
        learner.click("Open a player’s file")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": data})


@pytest.mark.both_transports
def test_a_file_brings_its_player_to_a_new_browser_once(open_page, server):
    old = Learner.arrive(open_page, server, "/")
    add_player(old, "Zoë/..")
    open_picker(old).get_by_role("link", name="My name").click()
    with old.page.expect_download() as download:
        old.click("Download it all")
    assert download.value.suggested_filename == "twenty-four-Zoë.json"
    data = download.value.path().read_bytes()

    new = Learner.arrive(open_page, server, "/")
    for _ in range(2):
        open_picker(new).get_by_role("link", name="file").last.click()
        choose(new, data[:-9])
        expect(new.page.get_by_role("alert").filter(has_text="damaged")).to_be_visible()
        new.assert_page_is_sound()
        choose(new, data)
        expect(new.page.locator("main")).to_contain_text("Hello")
        new.page.get_by_role("link", name="Play").click()
        is_playing(new, "Zoë/..")
    expect(open_picker(new).locator(".player-tile:not(.new)")).to_have_count(1)
