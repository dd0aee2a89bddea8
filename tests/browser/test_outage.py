"""PostgreSQL goes away in a lesson, and nobody has to press anything when it is back."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.helpers import server as serving
from tests.storage.postgres_link import Link
from twentyfour.host.host import FOLLOW_EVERY_MS
from twentyfour.storage.engines.choosing import open_database

AWAY = "The database cannot be reached"


@pytest.fixture
def link(postgres, server, monkeypatch):
    with Link(postgres) as link:
        monkeypatch.setattr(serving, "open_database", lambda _: open_database(link.address))
        server.restart()
        yield link


def test_a_lesson_goes_on_by_itself_with_all_that_was_written(link, open_page, server):
    teacher = Teacher(open_page("/teach"), server).make_class("4B", "Ana Brook\nBo Li")
    code = teacher.open_lesson()
    ana, bo = (Pupil(open_page("/join"), server).enter_code(code) for _ in range(2))
    ana.tap("Ana").sees("You are in")
    bo.button("Bo").wait_for()

    link.go_down()
    bo.tap("Bo")
    # Impatience does not put a stop to the page's own tries.
    expect(bo.page.get_by_role("dialog")).to_contain_text(AWAY)
    for _ in range(4):
        with bo.page.expect_request("**/sign-in"):
            bo.tap("Try again")
    expect(bo.page.get_by_role("dialog")).to_contain_text(AWAY)
    link.come_back()
    bo.sees("You are in")
    teacher.sees("2 pupils are in")

    teacher.click("Start the games")
    teacher.sees("Pause everyone")
    for each in (ana, bo):
        each.wait_for_cards()
    ana.take_a_moment()
    answer = str(ana.solutions()[0])
    ana.slap()
    ana.advance_until("answering")

    link.go_down()
    server.advance(2 * FOLLOW_EVERY_MS)
    for each in (teacher, ana):
        each.sees(AWAY)
    clock = teacher.page.get_by_role("timer")
    left = clock.text_content()
    teacher.page.clock.fast_forward(5000)
    assert clock.text_content() == left

    writing = ana.page.get_by_label("Type your answer")
    writing.fill(answer)
    ana.page.reload()
    ana.sees(AWAY)
    link.come_back()
    expect(writing).to_have_value(answer)
    ana.take_a_moment()
    writing.press("Enter")
    ana.sees("You made 24")
