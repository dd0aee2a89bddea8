"""A hurried teacher and her pupils: second presses, slow and lost replies, and two tabs."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.helpers.clumsy import PHONE, Clumsy
from tests.browser.helpers.pages import catch_up
from tests.browser.helpers.requests import hold_back
from tests.browser.helpers.standard import assert_accessible
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.host.school.live_lesson import TICK_MS

KEY = ".teacher-key-card code"


@pytest.fixture
def teacher(open_page, server):
    page = open_page("/teach", size=PHONE)
    return Teacher(page, server).make_class("4B", "Ana\nBo\nSam Oak\nSam Oak")


def test_the_class_is_not_lost_with_the_reply_that_bore_its_new_key(teacher):
    def lose_reply(route):
        route.fetch()
        route.abort()

    teacher.follow("Your card")
    old = teacher.page.locator(KEY).text_content()
    teacher.page.route("**/new-card", lose_reply, times=1)
    teacher.click("Make a new card", "Yes, make a new card")
    teacher.page.get_by_role("button", name="Try again").wait_for()
    teacher.page.reload()
    expect(teacher.page.locator(KEY)).not_to_have_text(old)
    teacher.follow("Pupils")
    teacher.sees("4 pupils")


def test_her_desk_in_another_tab_does_not_throw_the_new_key_away(teacher, server):
    code = teacher.open_lesson()
    other = Teacher(teacher.page.context.new_page(), server)
    other.page.goto(f"{teacher.page.url}?card")
    old = other.page.locator(KEY).text_content()
    # The desk is sent away, and tries the old key, before the other tab has the new one.
    reopening, replacing = hold_back(teacher.page, "open"), hold_back(other.page, "new-card")
    other.click("Make a new card", "Yes, make a new card")
    with teacher.page.expect_request("**/open"):
        catch_up(other.page)
        reply = replacing[0].fetch()
    replacing[0].fulfill(response=reply)
    expect(other.page.locator(KEY)).not_to_have_text(old)
    assert reopening
    with teacher.page.expect_websocket():
        teacher.page.unroute_all()
    teacher.sees(code)


def test_a_second_enter_does_not_deal_over_the_cards_that_she_chose(teacher, server):
    teacher.open_lesson()
    teacher.click("One hand together")
    expect(teacher.page.get_by_role("button", name="Turn one over")).to_be_in_viewport()
    field = teacher.page.get_by_label("Your own cards")
    field.fill("2 4 8 12")
    field.press("Enter")
    expect(field).to_be_empty()
    field.press("Enter")
    teacher.click("Turn over the rest")
    teacher.sees("That is every way!")
    expect(teacher.page.locator(".desk-together .hand")).to_have_accessible_name("2, 4, 8, 12")


def test_together_deals_the_hands_that_she_chose_and_a_reload_keeps_the_choice(teacher):
    teacher.open_lesson()
    menu, hand = (
        teacher.page.locator(".desk-top [name=hardest]"),
        teacher.page.locator(".desk-together .hand"),
    )
    menu.select_option("easy")
    for press in ("One hand together", *["Another hand"] * 5):
        with teacher.page.expect_response("**/order"):
            teacher.click(press)
        catch_up(teacher.page)
        cards = tuple(sorted(map(int, hand.get_attribute("aria-label").split(","))))
        assert cards in hands_by_tier()["easy"]
    teacher.click("Put the hand away")
    teacher.page.reload()
    expect(menu).to_have_value("easy")


def test_taps_on_a_slow_link_open_one_pupil_and_namesakes_are_told_apart(teacher):
    teacher.open_lesson()
    opening = hold_back(teacher.page, "open")
    teacher.click("Ana", "Ana", "Bo")
    catch_up(teacher.page)
    assert len(opening) == 3
    teacher.page.unroute_all()
    teacher.sees("No rounds played yet")
    expect(teacher.page.locator("dialog h2")).to_have_text(["Bo"])
    expect(teacher.page.locator("dialog [name=apart] option")).to_have_text(
        ["Choose…", "Ana", "Sam (1)", "Sam (2)"]
    )


def test_a_late_tap_does_not_take_another_name_when_she_frees_this_one(teacher, open_page, server):
    page = open_page("/join", size=PHONE, touch=True)
    pupil = Pupil(page, server).enter_code(teacher.open_lesson()).tap("Ana")
    pupil.sees("You are in!")
    teacher.open_pupil("Ana")
    fingers, bo = Clumsy(page, server), page.get_by_role("button", name="Bo")
    with fingers.exact_time():
        teacher.click("Free the name")
        fingers.touch(fingers.aim(bo))
    page.clock.fast_forward(1000)
    fingers.press(page.get_by_role("button", name="Ana"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Ana")


def test_a_pupil_who_types_a_name_from_the_list_is_not_added_again(teacher, open_page, server):
    code, pupils = teacher.open_lesson(), {}
    for name in ("aná ruiz", "Sam O.", "kim", "Sam Pine", "Kim"):
        pupil = pupils[name] = Pupil(open_page("/join"), server).enter_code(code)
        pupil.page.get_by_text("My name is not here").click()
        pupil.type_name(name)
    teacher.sees("Kim")
    assert_accessible(teacher.page)
    teacher.click("Accept all")
    teacher.sees("2 pupils are in")
    expect(teacher.page.get_by_role("button", name="This is Sam Oak")).to_have_count(2)
    expect(teacher.page.locator(".knock > bdi")).to_have_text(["aná ruiz", "Sam O.", "kim"])
    teacher.click("This is Ana")
    expect(pupils["aná ruiz"].page.get_by_role("heading", level=1)).to_have_text("Ana")
    teacher.click("A new pupil")
    teacher.sees("4 pupils are in")
    teacher.follow("Pupils")
    teacher.sees("7 pupils")


def test_one_whose_name_another_has_tapped_gets_it_back_by_typing_it(teacher, open_page, server):
    code = teacher.open_lesson()
    mistaken = Pupil(open_page("/join"), server).enter_code(code).tap("Ana")
    teacher.sees("1 pupil is in")
    ana = Pupil(open_page("/join"), server).enter_code(code)
    ana.page.get_by_text("My name is not here").click()
    ana.type_name("ana")
    teacher.click("This is Ana in use")
    ana.sees("You are in!")
    mistaken.sees("Who are you?")


def test_enter_after_the_name_of_the_class_leads_to_its_list(open_page):
    page = open_page("/teach")
    page.get_by_label("Class name").fill("4B")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Paste your list")).to_be_focused()
    expect(page.get_by_label("Paste your list")).to_have_value("")


def test_a_desk_that_slept_through_the_lesson_wakes_to_its_report(open_page, server):
    teacher = Teacher(open_page(f"{server.open_relay()}/teach"), server).make_class("4B", "Ana")
    pupil = Pupil(open_page("/join"), server).enter_code(teacher.open_lesson()).tap("Ana")
    teacher.sees("1 pupil is in")
    teacher.click("Start the games")
    teacher.sees("Pause everyone")
    server.stall()
    pupil.play_round()
    server.clock.ms += 3_600_000
    server.advance(TICK_MS)
    pupil.sees("you are signed out")
    server.resume(losing_packets=True)
    expect(teacher.row("Ana")).to_contain_text("1 of 1")
    teacher.sees("Download a spreadsheet")
