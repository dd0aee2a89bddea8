"""The site as a visitor meets it: its addresses, its languages, and what it cannot do."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.learner import Learner
from tests.browser.helpers.site import SERVER, SUB_FOLDER
from tests.browser.helpers.standard import assert_accessible_on_phone_and_laptop
from twentyfour.server import static

pytestmark = pytest.mark.parametrize("server", ["site"], indirect=True)


def heading(page):
    return page.get_by_role("heading", level=1)


def test_a_shared_link_reload_and_back_work_from_a_sub_folder(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice?hands=3-3-8-8")
    page = learner.page
    assert learner.cards() == [3, 3, 8, 8]
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Daily").click()
    expect(page).to_have_url(server.link("/daily"))
    page.reload()
    learner.sees("15 January")
    page.go_back()
    expect(heading(page)).to_have_text("Twenty-Four")
    page.go_back()
    assert learner.cards() == [3, 3, 8, 8]
    assert all(path.startswith(SUB_FOLDER) and "3-3" not in path for path in server.asked)


def test_every_screen_that_a_server_has_opens(open_page, server):
    """So a new screen is tried here as soon as it has an address."""
    page = open_page("/oops")
    expect(heading(page)).to_have_text("No such page")
    for address in (each for each in static.SCREENS if "{" not in each):
        page.evaluate("document.querySelector('main').dataset.old = ''")
        page.goto(address)
        expect(page.locator("main:not([data-old]) h1")).to_be_attached()
        assert heading(page).text_content() not in ("That did not open", "No such page"), address


def test_what_needs_a_server_says_so_and_leads_to_the_same_screen_there(open_page, server):
    page = open_page("/new/friend?minutes=3")
    there = page.get_by_role("link", name="Go to 24.example.org")
    for address, words in [
        ("/new/friend?minutes=3", "Playing on two devices needs a server"),
        ("/lesson/0a#ABC", "work only on the server"),
        ("/teach", "Running a class needs a server"),
    ]:
        page.goto(address)
        expect(page.locator("main")).to_contain_text(words)
        expect(there).to_have_attribute("href", SERVER + address)
    assert_accessible_on_phone_and_laptop(page)

    # As a build with no SERVER has it.
    page.evaluate("document.documentElement.dataset.server = ''")
    page.goto("/join")
    expect(heading(page)).to_have_text("This needs a server")
    expect(there).to_have_count(0)


def test_the_language_is_the_browsers_until_one_is_chosen(open_page, server):
    page = open_page(locale="es-MX")
    expect(heading(page)).to_have_text("Veinticuatro")
    address = page.locator("[rel=manifest]").get_attribute("href")
    manifest = json.loads(page.request.get(address).body())
    assert manifest["name"] == "Veinticuatro"
    assert urljoin(address, manifest["start_url"]) == server.url

    page.locator(".globe").click()
    page.get_by_role("button", name="中文").click()
    expect(page.locator("html")).to_have_attribute("lang", "zh")
    # This sentence is the engine's.
    page.goto("/practice?hands=x")
    expect(page.locator("main")).to_contain_text("不是")
    assert "lang" not in page.url

    later = page.context.new_page()
    page.close()
    later.goto("/teach")
    expect(later.locator("main")).to_contain_text("带班上课需要服务器")
    later.goto(f"{server.url}?from=mail#/teach?lang=en")
    expect(heading(later)).to_have_text("For teachers")
    expect(later).to_have_url(f"{server.url}?from=mail#/teach")
