"""A class of 30 on the desk, a pupil at their own pace, the worked hand and the last word."""

import secrets

from playwright.sync_api import expect

from tests.browser import test_language
from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.classroom.test_projector import BRING_IN
from tests.browser.helpers.pages import catch_up, resize
from tests.browser.helpers.standard import assert_accessible, assert_fits
from twentyfour.host.school.live_lesson import TICK_MS
from twentyfour.server.context import Site

watch, visit = test_language.watch, test_language.visit
LAPTOP, PHONE, SMALL_PHONE = (1366, 650), (390, 844), (320, 568)
GIVEN = ["Άννα", "Ίων", "Ζωή", "Λέων", "Κωνσταντίνα", "Θέα"]
ROSTER = [f"{given} {family}" for given in GIVEN for family in ("Βέη", "Γκα", "Δρυ", "Μελ", "Ξου")]
ALONE, STRUGGLING = ROSTER[0], ROSTER[-3:]

# Each of these pupils is shown every move of three hands.
BE_SHOWN = """async ([lesson, tokens]) => {
  const post = async (route, body) => (await fetch(`/page/lessons/${lesson}/${route}`, {
    method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(body),
  })).json();
  for (const token of [...tokens, ...tokens, ...tokens]) {
    const { number, puzzle } = await post("own-hand", { token });
    await post("own-answer", { token, number, help: 3, text: puzzle.moves.join("\\n") });
  }
}"""


def assert_all_in_sight(page):
    expect(page.locator(".desk-tile:visible")).to_have_count(len(ROSTER))
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollHeight") <= LAPTOP[1]


def test_thirty_fit_under_the_warning_that_no_device_can_join(open_page, server):
    server.offer_network("http://192.168.100.100:2424")
    teacher = Teacher(open_page("/teach", size=LAPTOP), server).make_class("4B", "\n".join(ROSTER))
    teacher.open_lesson()
    teacher.sees("Let other devices join")
    assert_all_in_sight(teacher.page)


def test_a_class_of_thirty_from_the_door_to_the_last_word(visit, server):
    server.restart(Site(loopback_only=False, lan_urls=lambda: ["http://192.168.100.100:2424"]))
    teacher = Teacher(visit("/teach", size=LAPTOP), server).make_class("Τάξη", "\n".join(ROSTER))
    desk, code = teacher.page, teacher.open_lesson()
    projector = visit(teacher.projector_link(), size=(1024, 768))
    for name in (ALONE, *STRUGGLING):
        teacher.open_pupil(name)
        for setting, value in (("deals", "sums"), ("pace", "own")):
            with desk.expect_response("**/change"):
                desk.locator(f"dialog [name={setting}]").select_option(value)
        assert_accessible(desk)
        teacher.close_dialog()
    pupil = Pupil(visit("/join", size=SMALL_PHONE), server).enter_code(code).tap("Άννα Β")
    pupil.sees("You are in!")
    lesson, tokens = projector.url.split("/")[-1][:24], [secrets.token_hex(16) for _ in ROSTER]
    crowd = visit("/")
    crowd.evaluate(BRING_IN, [lesson, code, tokens])
    server.advance(TICK_MS)
    teacher.sees("30 pupils")
    expect(desk.locator(".desk-tile bdi")).to_have_text(ROSTER)
    assert_all_in_sight(desk)

    teacher.click("Start the games")
    pupil.sees("Take your time")
    assert_fits(pupil.page)
    expect(pupil.page.get_by_role("link")).to_have_count(0)
    cards = pupil.values()
    pupil.page.reload()
    pupil.sees("Take your time")
    assert pupil.values() == cards
    pupil.answer(pupil.solutions()[0])
    pupil.sees("Next hand")
    assert_fits(pupil.page)
    crowd.evaluate(BE_SHOWN, [lesson, tokens[-3:]])
    server.advance(TICK_MS)
    expect(teacher.tile(ALONE)).to_contain_text("1 right")
    teacher.sees("3 pupils missed it today")
    expect(desk.locator(".desk-tile:nth-child(-n+3) bdi")).to_have_text(STRUGGLING)
    assert_all_in_sight(desk)

    resize(desk, *PHONE)
    expect(desk.locator(".desk-tile:visible bdi")).to_have_text(STRUGGLING)
    assert_accessible(desk)
    teacher.click("Show everyone")
    expect(desk.locator(".desk-tile:visible")).to_have_count(len(ROSTER))
    assert_accessible(desk)
    resize(desk, *LAPTOP)

    with desk.expect_response("**/work/set") as first:
        teacher.click("Set as homework")
    homework = first.value.json()
    teacher.sees("Homework set")
    assert_all_in_sight(desk)
    with desk.expect_response("**/order"):
        teacher.click("Show it on the projector")
    pupil.sees("Look at the board")
    for shown in (0, 1, 2, 3):
        with desk.expect_response("**/order"):
            teacher.click("Next step")
        server.advance(TICK_MS)
        # The next press goes on from the step that the desk shows.
        catch_up(desk)
        expect(projector.locator(".projected-worked li b")).to_have_count(shown)
    expect(projector.locator("[data-found]")).to_contain_text("= 24")
    assert_fits(projector)
    assert_all_in_sight(desk)
    teacher.click("Back to the games")
    pupil.sees("Take your time")
    assert pupil.values() != cards

    teacher.click("End the lesson", "Yes, end it")
    pupil.sees("You made 24 from 1 hand")
    pupil.sees("One thing to try")
    assert_accessible(pupil.page)
    pupil.page.reload()
    pupil.sees("You made 24 from 1 hand")
    teacher.sees("Teach next")
    assert_accessible(desk)
    with desk.expect_response("**/work/set") as again:
        teacher.click("Set as homework")
    assert again.value.json()["id"] == homework["id"]
    teacher.follow("Homework")
    teacher.sees("Add them up")
