"""Homework, a check and own pace, for a pupil with two switches, a voice and a bad link."""

from playwright.sync_api import expect

from tests.browser.cards.test_reading_aloud import HERE, hears, voices
from tests.browser.cards.test_switches import SwitchUser
from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.classroom.test_checks import set_check
from tests.browser.classroom.test_homework import PHONE
from tests.browser.classroom.test_lesson import ALL_STORED
from tests.browser.helpers.follower import waiting_for_help
from tests.browser.helpers.standard import assert_accessible, assert_fits


def hears_the_cards(pupil):
    hears(pupil, f"Your cards: {', '.join(map(str, pupil.values()))}.")


def test_with_two_switches_and_a_voice_until_the_lesson_ends_unheard(open_page, server):
    teacher = Teacher(open_page("/teach"), server).make_class("4B", "Ana\nBo")
    set_check(teacher)
    teacher.follow("Homework")
    teacher.page.get_by_role("radio", name="Keep one card").check()
    teacher.click("Set 10 hands")
    teacher.sees("0 of 2 done")
    teacher.follow("Lesson")
    code = teacher.open_lesson()
    teacher.open_pupil("Ana")
    with teacher.page.expect_response("**/change"):
        teacher.page.locator("dialog [name=pace]").select_option("own")
    teacher.close_dialog()
    page = open_page("/join", size=PHONE, touch=True, script=voices(HERE))
    ana, switches = Pupil(page, server).enter_code(code).tap("Ana"), SwitchUser(page, server)
    ana.sees("You are in!")

    teacher.click("Start the games")
    ana.sees("Take your time")
    for label in ("☰", "Read aloud: off", "Carry on"):
        switches.reach(label)
    assert_fits(page)
    switches.answer(ana.solutions()[0])
    ana.button("Next hand").wait_for()
    switches.reach("Next hand")
    ana.button("Help me").wait_for()
    hears_the_cards(ana)

    teacher.click("More", "Homework or a check", "Start")
    ana.sees("From your teacher")
    ana.tap("Menu").button("Read aloud: on").wait_for()
    assert_accessible(page)
    ana.tap("Carry on").tap("Keep one card")
    hears(ana, "No clock")
    switches.reach("Start")
    ana.button("Help me").wait_for()
    hears_the_cards(ana)
    for _ in range(3):
        with waiting_for_help(page):
            switches.reach("Help me")
    hears(ana, "Tap ")
    page.locator(".next-tap").click()
    hears(ana, "is chosen")

    ana.tap("From your teacher").tap("Ten hands").button("Start").wait_for()
    switches.reach("Start")
    ana.button("Skip").wait_for()
    hears_the_cards(ana)
    switches.reach("Skip")
    page.clock.fast_forward(1000)
    switches.reach("Yes, skip")
    ana.button("Next").wait_for()
    switches.reach("Next")
    ana.button("Skip").wait_for()

    # The minutes that an answer waits for the link are not her time.
    told = []
    page.on("request", lambda it: "work/move" in it.url and told.append(it.post_data_json["move"]))
    page.route("**/work/move", lambda route: route.abort())
    switches.answer(ana.solutions()[0])
    page.get_by_role("dialog").wait_for()
    page.clock.fast_forward(200_000)
    page.unroute("**/work/move")
    with page.expect_response("**/work/move"):
        page.clock.fast_forward(5000)
    ana.tap("Try again").button("Next").wait_for()
    assert max(move["ms"] for move in told) < 100_000

    address = page.url
    page.goto("about:blank")
    teacher.click("End the lesson", "Yes, end it")
    teacher.sees("Download a spreadsheet")
    page.goto(address)
    ana.sees("You made 24 from 1 hand")
    hears(ana, "One thing to try")
    expect(page.locator("main")).not_to_contain_text("Ana")
    assert page.evaluate(ALL_STORED) == '[{"twentyfour.aloud":"true"},{},""]'
