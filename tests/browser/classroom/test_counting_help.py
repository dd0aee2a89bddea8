"""Help that a pupil has seen reaches the teacher, whatever becomes of the link or the tab."""

from playwright.sync_api import expect

from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.classroom.test_homework import at_home, card_of, solve, tile
from tests.browser.helpers.requests import hold_back

BUBBLE = ".unit-bubble strong"


def press_help_with_no_link(pupil):
    """Gives what the animal was saying, and still says."""
    pupil.button("Help me").wait_for()
    says = pupil.page.locator(BUBBLE).text_content()
    pupil.page.context.set_offline(True)
    pupil.tap("Help me")
    expect(pupil.page.get_by_role("dialog")).to_contain_text("cannot be reached")
    expect(pupil.page.locator(BUBBLE)).to_have_text(says)
    pupil.page.context.set_offline(False)
    return says


def test_in_homework_help_shows_only_once_it_is_counted(open_page, server):
    teacher = Teacher(open_page("/teach"), server).make_class("4B", "Ana\nBo")
    teacher.follow("Homework")
    teacher.page.get_by_role("radio", name="Keep one card").check()
    teacher.click("Set 10 hands")
    teacher.sees("0 of 2 done")
    key = card_of(teacher, "Ana")
    tablet = at_home(open_page("/"), server, key)
    tablet.page.get_by_role("link", name="From your teacher").click()

    # She gives up on the help, and so has solved this one alone.
    press_help_with_no_link(tablet.tap("Start"))
    solve(tablet.tap("Cancel"))

    unhelped = press_help_with_no_link(tablet.tap("Next"))
    tablet.tap("Try again")
    expect(tablet.page.locator(BUBBLE)).not_to_have_text(unhelped)
    hint = tablet.page.locator(BUBBLE).text_content()
    tablet.page.close()

    phone = at_home(open_page("/"), server, key)
    phone.page.get_by_role("link", name="1 of 10 done").click()
    expect(phone.page.locator(BUBBLE)).to_have_text(hint)
    solve(phone)
    phone.button("Next").wait_for()
    teacher.follow("Homework")
    teacher.follow("0 of 2 done")
    expect(tile(teacher, "Ana")).to_contain_text("1 alone")
    expect(tile(teacher, "Ana")).to_contain_text("1 with help")


def test_at_their_own_pace_too_and_impatient_taps_ask_for_one_hint(open_page, server):
    teacher = Teacher(open_page("/teach"), server).make_class("4B", "Ana\nBo")
    code = teacher.open_lesson()
    teacher.open_pupil("Ana")
    with teacher.page.expect_response("**/change"):
        teacher.page.locator("dialog [name=pace]").select_option("own")
    teacher.close_dialog()
    ana = Pupil(open_page("/join"), server).enter_code(code).tap("Ana")
    ana.sees("You are in!")
    teacher.click("Start the games")
    page, unhelped = ana.page, press_help_with_no_link(ana)
    ana.tap("Cancel")

    held = hold_back(page, "own-answer")
    for _ in range(3):
        with page.expect_request("**/own-answer") as asked:
            ana.tap("Help me")
        assert asked.value.post_data_json["help"] == 1
    expect(page.locator(BUBBLE)).to_have_text(unhelped)
    for route in held:
        route.continue_()
    expect(page.locator(BUBBLE)).not_to_have_text(unhelped)
    hint = page.locator(BUBBLE).text_content()
    page.reload()
    expect(page.locator(BUBBLE)).to_have_text(hint)
