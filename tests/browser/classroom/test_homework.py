"""Homework, from the teacher's three taps to her marks."""

import re

from playwright.sync_api import expect

from tests.browser import test_language
from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.classroom.test_pupil_cards import key_on
from tests.browser.helpers.follower import follow_one_press
from tests.browser.helpers.household import scan_card
from tests.browser.helpers.pages import resize
from tests.browser.helpers.standard import assert_accessible, assert_fits

watch, visit = test_language.watch, test_language.visit
PHONE = (320, 568)
FAMILIES = ["Ash", "Beech", "Cedar", "Elm", "Fir", "Oak", "Pine"]
OTHERS = [f"{given} {family}" for given in ("Kim", "Lee", "Max", "Eve") for family in FAMILIES]
ROSTER = "\n".join(["Ana Brook", "Bo Li", *OTHERS])


def card_of(teacher, name):
    teacher.follow("Pupils")
    teacher.follow("Pupils' cards")
    return key_on(teacher, name)


def at_home(page, server, key):
    scan_card(page, "/card", key)
    pupil = Pupil(page, server)
    pupil.sees("Your teacher sees only")
    page.get_by_role("link", name="Play").click()
    return pupil


def solve(pupil):
    pupil.button("Help me").wait_for()
    pupil.answer(pupil.solutions()[0])


def tile(teacher, name):
    return teacher.page.locator(".work-tile").filter(has_text=name)


def test_it_outlasts_a_lost_link_a_reload_and_a_change_of_device(open_page, server):
    teacher = Teacher(open_page("/teach", size=(1366, 650)), server).make_class("4B", ROSTER)
    teacher.follow("Homework")
    teacher.page.get_by_role("radio", name="Keep one card").check()
    teacher.page.get_by_label("How many hands").select_option("5")
    teacher.click("Set 5 hands")
    teacher.sees("0 of 30 done")
    key = card_of(teacher, "Ana Brook")

    tablet = at_home(open_page("/"), server, key)
    tablet.page.get_by_role("link", name="From your teacher").click()
    tablet.tap("Start").button("Help me").wait_for()
    slip = "+".join(map(str, tablet.values())) + "=99"
    tablet.write(slip)
    tablet.sees("not 99")
    tablet.page.get_by_label("Type your answer").fill("")
    tablet.page.context.set_offline(True)
    solve(tablet)
    tablet.page.get_by_role("dialog").wait_for()
    tablet.page.context.set_offline(False)
    tablet.tap("Try again").tap("Next").button("Help me").wait_for()

    # What was written with no link is still told, after a reload.
    cards, begun = tablet.values(), f"{tablet.values()[0]} +"
    unhelped = tablet.page.locator(".unit-bubble strong").text_content()
    tablet.tap("Help me")
    expect(tablet.page.locator(".unit-bubble strong")).not_to_have_text(unhelped)
    tablet.page.context.set_offline(True)
    tablet.page.get_by_label("Type your answer").fill(begun)
    tablet.page.context.set_offline(False)
    with tablet.page.expect_response("**/work/move"):
        tablet.page.reload()
    expect(tablet.page.get_by_label("Type your answer")).to_have_value(begun)

    phone = at_home(open_page("/", size=PHONE), server, key)
    phone.sees("1 of 5 done")
    for size in [(568, 320), (667, 375), (844, 390), PHONE]:
        resize(phone.page, *size)
        assert_fits(phone.page)
    phone.page.get_by_role("link", name="1 of 5 done").click()
    expect(phone.page.get_by_label("Type your answer")).to_have_value(begun)
    assert phone.values() == cards
    assert_fits(phone.page)
    phone.page.get_by_label("Type your answer").fill("")
    for onward in ("Next", "Next", "Next", "Finish"):
        solve(phone)
        phone.tap(onward)
    phone.sees("You solved 4 hands alone")
    phone.tap("Done").sees("Play with someone")
    expect(phone.page.locator(".work-waiting")).to_have_count(0)

    teacher.follow("Homework")
    teacher.follow("1 of 30 done")
    expect(tile(teacher, "Ana")).to_contain_text(re.compile("4 alone.*1 with help.*1 slip"))
    expect(tile(teacher, "Ana")).to_be_in_viewport(ratio=1)
    tile(teacher, "Ana").click()
    teacher.sees(slip)
    teacher.close_dialog()
    tile(teacher, "Bo Li").click()
    teacher.page.get_by_role("dialog").get_by_role("link", name="Print").click()
    expect(teacher.page.locator(".worksheet-pupil")).to_have_text(["Bo Li"])
    assert len(re.findall(rb"/Type /Page\b", teacher.page.pdf(format="A4"))) == 1


def test_every_screen_in_the_pseudo_language(visit, server):
    teacher = Teacher(visit("/teach", size=PHONE), server).make_class("Τάξη", "Άννα\nΖωή")
    page, key = teacher.page, card_of(teacher, "Άννα")
    teacher.click("Replace a lost card", "Make a new card")
    teacher.sees("Choose a pupil first")
    assert_accessible(page)
    teacher.close_dialog()
    teacher.follow("Homework")
    teacher.click("Set 10 hands")
    teacher.sees("Choose what to set")
    page.get_by_role("radio", name="Add them up").check()
    teacher.click("Set the unit")
    teacher.sees("Homework set")
    page.get_by_role("radio", name="Missed hands").check()
    page.get_by_text("For the whole class").click()
    page.get_by_label("Ζωή").uncheck()
    assert_accessible(page)
    teacher.click("Set 10 hands")
    teacher.sees("0 of 1 done")

    anna = at_home(visit("/"), server, key)
    anna.page.get_by_role("link", name="From your teacher").click()
    anna.sees("10 hands to try again")
    assert_accessible(anna.page)
    for path, text in (("/player", "Ask your teacher"), ("/homework/x", "not here")):
        anna.page.goto(path)
        anna.sees(text)
    anna.page.goto("/privacy")
    anna.sees("If you are in a class")
    assert_accessible(anna.page)

    teacher.follow("Lesson")
    zoe = Pupil(visit("/join", touch=True), server).enter_code(teacher.open_lesson()).tap("Ζωή")
    teacher.click("More", "Homework or a check")
    teacher.sees("Any games wait")
    teacher.click("Start")
    zoe.sees("From your teacher")
    assert_accessible(zoe.page)
    zoe.tap("Add them up").sees("No clock")
    while not zoe.page.locator(".work-tick").count():
        follow_one_press(zoe.page)
    zoe.tap("Done").sees("No work is waiting")
    teacher.sees("1 of 2 done")
    assert_accessible(page)
    teacher.click("Stop the work")
    zoe.sees("You are in")

    teacher.follow("Homework")
    teacher.follow("Add them up")
    tile(teacher, "Άννα").click()
    teacher.click("Tick off")
    teacher.sees("2 of 2 done")
    assert_accessible(page)
    teacher.click("Change the date", "Save")
    teacher.follow("Print")
    page.get_by_label("Answer key").check()
    teacher.sees("Worked example")
    page.go_back()
    teacher.click("Remove", "Remove")
    teacher.sees("Set homework")
    teacher.follow("Pupils")
    teacher.open_pupil("Άννα")
    teacher.sees("Handed in")
    teacher.close_dialog()
    # The narrowest screen that has room for the report's Homework column.
    page.set_viewport_size({"width": 720, "height": 900})
    teacher.follow("Report")
    expect(teacher.row("Άννα")).to_contain_text("0 of 1")
