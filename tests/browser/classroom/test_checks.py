"""Checks, from setting one to the page that compares two."""

import json
import re

from playwright.sync_api import expect

import twentyfour
from tests.browser import test_language
from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.classroom.test_homework import PHONE, ROSTER, tile
from tests.browser.helpers.standard import assert_accessible, assert_fits

watch, visit = test_language.watch, test_language.visit


def set_check(teacher):
    teacher.follow("Report")
    teacher.follow("Checks")
    teacher.click("Set a check", "Set it for the whole class")
    teacher.page.get_by_role("dialog").wait_for(state="detached")


def sit_at_home(page, keys, seconds):
    """Each pupil does the checks that wait, by requests alone. `seconds` goes by their place."""

    def ask(path, **body):
        return page.request.post(
            f"/page/{path}",
            data=json.dumps({"token": "24" * 24, **body}),
            headers={"Content-Type": "application/json"},
        ).json()

    for at, key in enumerate(keys):
        pupil = ask("cards/enter", key=key)
        for waiting in ask("work/waiting", **pupil):
            piece = {"work": waiting["work"]["id"], **pupil}
            for number, step in enumerate(ask("work/open", **piece)["steps"]):
                text = str(twentyfour.solve(step["cards"])[0])
                move = {"step": number, "is_answer": True, "text": text, "ms": 1000 * seconds(at)}
                move["skips"] = number > 10 - seconds(at) // 15
                ask("work/move", **piece, day="2027-01-15", move=move)
        ask("players/forget", **pupil)


def cards_of(teacher):
    teacher.follow("Pupils")
    with teacher.page.expect_response("**/pupil-cards") as sheet:
        teacher.follow("Pupils' cards")
    return [each["card"]["key"] for each in sheet.value.json()]


def test_thirty_pupils_side_by_side_print_on_one_page(open_page, server):
    teacher = Teacher(open_page("/teach", size=(1366, 650)), server).make_class("4B", ROSTER)
    page, keys, home = teacher.page, cards_of(teacher), open_page("/")
    set_check(teacher)
    sit_at_home(home, keys, lambda at: 80 - 2 * at)
    set_check(teacher)
    sit_at_home(home, keys[:-1], lambda at: 20 + at % 5)
    page.reload()
    expect(page.get_by_role("row", name="Ana Brook")).to_contain_text(
        re.compile("6 of 10.*10 of 10.*Improved")
    )
    expect(page.get_by_role("row", name="Whole class")).to_contain_text("29 pupils")
    teacher.sees("Too small to tell")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    with page.expect_download():
        teacher.click("Download a spreadsheet")


def test_a_check_in_a_lesson_in_the_pseudo_language(visit, server):
    teacher = Teacher(visit("/teach", size=PHONE), server).make_class("Τάξη", "Άννα\nΖωή")
    page, keys = teacher.page, cards_of(teacher)
    set_check(teacher)
    teacher.follow("Lesson")
    zoe = Pupil(visit("/join", size=PHONE), server).enter_code(teacher.open_lesson()).tap("Ζωή")
    teacher.click("More", "Homework or a check", "Start")
    zoe.tap("Ten hands on your own").sees("No hints")
    zoe.tap("Start").button("Skip").wait_for()
    expect(zoe.button("Help me")).to_have_count(0)
    assert_accessible(zoe.page)
    assert_fits(zoe.page)
    # Time spent only looking is told to the server.
    with zoe.page.expect_request(
        lambda it: it.url.endswith("/work/move") and it.post_data_json["move"]["ms"] >= 20_000
    ):
        zoe.page.clock.fast_forward(20_000)
    zoe.answer(zoe.solutions()[0])
    for _ in range(9):
        zoe.tap("Next").tap("Skip").sees("You cannot come back")
        zoe.tap("Yes, skip").sees("That's fine")
    zoe.tap("Finish").sees("You solved 1 hand alone")
    teacher.follow("1 of 2 done")
    expect(tile(teacher, "Ζωή")).to_contain_text("9 skipped")
    tile(teacher, "Ζωή").click()
    teacher.sees("Hands skipped")
    teacher.close_dialog()

    set_check(teacher)
    set_check(teacher)
    sit_at_home(visit("/"), keys, lambda at: 10)
    page.reload()
    teacher.sees("Improved")
    assert_accessible(page)
    page.get_by_label("Compare").select_option(index=1)
    expect(page.get_by_role("row", name="Ζωή")).to_contain_text("Too small to tell")
    teacher.follow("Check 3")
    teacher.click("Remove", "Remove")
    teacher.sees("Set a check")
    expect(page.get_by_role("link", name="Check 3")).to_have_count(0)
