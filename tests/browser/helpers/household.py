"""The people who share a device."""

from playwright.sync_api import expect

from tests.browser.helpers.learner import Learner
from twentyfour.host.keys import key_card_link


def open_picker(learner):
    learner.page.locator(".chip").click()
    return learner.page.get_by_role("dialog", name="Who is playing?")


def add_player(learner, name):
    open_picker(learner).get_by_role("button", name="New player").click()
    learner.page.get_by_role("dialog").get_by_label("Name").fill(name)
    learner.click("That is me")
    is_playing(learner, name)


def switch_to(learner, name):
    open_picker(learner).get_by_role("button", name=name).click()
    is_playing(learner, name)


def switch_in_another_tab(learner, name):
    tab = Learner(learner.page.context.new_page(), learner.server, "keyboard")
    tab.page.goto("/")
    switch_to(tab, name)
    tab.page.close()


def is_playing(learner, name):
    expect(learner.page.locator(".chip bdi")).to_have_text(name)


def make_card(learner):
    """Returns its key."""
    learner.page.goto("/player")
    learner.click("Make my card")
    return learner.page.locator(".player-key-card code").text_content()


def scan_card(page, path, key, typed=None):
    """Follow the link of the card with this key, and type what is in its box."""
    page.goto(f"{path}#{key_card_link(key)}")
    page.get_by_label("in the box on your card").fill(typed or key[-4:].lower())
    page.keyboard.press("Enter")
