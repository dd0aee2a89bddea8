"""A reply that comes late does not undo, or miss, what the player did meanwhile."""

from playwright.sync_api import expect

from tests.browser.classroom.people import Teacher
from tests.browser.helpers.learner import Learner
from tests.browser.helpers.pages import next_frame
from tests.browser.helpers.requests import await_replies, hold_back


def let_through(page, held):
    next_frame(page)
    (route,) = held
    with page.expect_event("requestfinished", lambda request: request == route.request):
        route.continue_()
    page.unroute_all()
    await_replies(page)
    next_frame(page)


def test_ideas_join_a_menu_that_is_already_open(open_page, server):
    page = open_page("/healthz")
    ideas = hold_back(page, "page/ideas")
    page.goto("/practice")
    learner, menu = Learner(page, server), page.get_by_label("Hands")
    learner.click("Options")
    menu.select_option("hard")
    let_through(page, ideas)
    expect(menu).to_contain_text("Top up")
    expect(menu).to_have_value("hard")
    menu.select_option("Top up")
    learner.click("Done")
    learner.sees("Multiply to get near 24.")


def test_a_slip_that_was_undone_is_not_told(open_page, server):
    learner = Learner.arrive(open_page, server, "/learn", "mouse")
    verdicts = hold_back(learner.page, "page/check")
    for name in ("Turn them over", "Slap", "8 of", "Plus", "7 of", "10 of", "Minus", "1 of"):
        learner.click(name)
    for name in ("Times", "15", "↶ Undo"):
        learner.click(name)
    let_through(learner.page, verdicts)
    learner.sees("Tap 9, then +, then 15.")


def test_the_desk_keeps_the_next_hand_that_she_has_begun_to_type(open_page, server):
    teacher = Teacher(open_page("/teach"), server).make_class("4B", "Ana")
    teacher.open_lesson()
    teacher.click("One hand together")
    field = teacher.page.get_by_label("Your own cards")
    field.wait_for()
    await_replies(teacher.page)
    orders = hold_back(teacher.page, "order")
    field.fill("2 3 4 4")
    teacher.click("Another hand")
    field.fill("1 2 3")
    let_through(teacher.page, orders)
    expect(field).to_have_value("1 2 3")
