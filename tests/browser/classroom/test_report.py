"""The report's links to worksheets."""

from playwright.sync_api import expect

import twentyfour
from tests.browser.classroom.people import Teacher


def test_every_missed_hand_is_on_a_worksheet_however_many_there_are(open_page, server):
    teacher = Teacher(open_page("/teach"), server).make_class("4B", "Ada")
    page = teacher.page
    hands = [list(hand) for hand in twentyfour.hands()][:130]

    def with_hands(route):
        route.fulfill(json=route.fetch().json() | {"missed_hands": hands})

    page.route("**/classes/*/report", with_hands)
    teacher.follow("Report")
    links = page.get_by_role("link", name="Worksheet of the hands we missed")
    expect(links).to_contain_text(["Part 1 of 2 · 96 hands", "Part 2 of 2 · 34 hands"])
    named = ",".join(link.get_attribute("href").partition("=")[2] for link in links.all())
    assert named == ",".join("-".join(map(str, hand)) for hand in hands)
    links.first.click()
    teacher.sees("96 hands on 8 pages")
