"""From the teacher's sheet to a pupil's own device, and a lost card."""

import re

from playwright.sync_api import expect

from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.helpers.household import scan_card

ROSTER = "\n".join(["Ana Brook", "Bo Li", *(f"Kim {letter}ee" for letter in "ABCDEFGHIJKLMNOPQR")])


def key_on(teacher, name):
    return teacher.page.locator(".pupil-card").filter(has_text=name).locator("code").text_content()


def test_a_printed_card_opens_its_pupil_until_it_is_replaced(open_page, server):
    teacher = Teacher(open_page("/teach"), server).make_class("4B", ROSTER)
    teacher.follow("Pupils")
    teacher.follow("Pupils' cards")
    anas, bos = key_on(teacher, "Ana Brook"), key_on(teacher, "Bo Li")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", teacher.page.pdf(format=paper))) == 2

    ana = Pupil(open_page("/"), server)
    scan_card(ana.page, "/card", anas)
    ana.sees("Your teacher sees only your lessons")
    ana.page.goto("/player")
    ana.sees("Ask your teacher to change your name")
    expect(ana.page.get_by_role("button", name=re.compile("Delete|Save|card"))).to_have_count(0)
    ana.page.get_by_role("link", name="Privacy").click()
    ana.sees("Your teacher does not see the rest")

    teacher.page.reload()
    teacher.sees("1 card is in use")
    assert key_on(teacher, "Bo Li") == bos
    teacher.click("Replace a lost card")
    teacher.page.get_by_label("Whose card?").select_option(label="Ana Brook")
    teacher.click("Make a new card")
    teacher.sees("Print 1 card")

    ana.page.goto("/player")
    ana.sees("Who is playing?")
    scan_card(ana.page, "/card", key_on(teacher, "Ana Brook"))
    ana.sees("Hello")
