"""A request that fails, or hangs, strands nobody."""

from playwright.sync_api import expect

from tests.browser.helpers.learner import Learner
from tests.browser.helpers.player import Player
from tests.browser.helpers.requests import hold_back
from tests.browser.helpers.standard import assert_accessible


def fail_once(page, pattern):
    page.route(pattern, lambda route: route.abort(), times=1)


def test_a_practice_answer_that_could_not_be_checked_is_sent_again(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice", by="mouse", size=(320, 568))
    fail_once(learner.page, "**/page/check")
    learner.solve()
    expect(learner.page.get_by_role("dialog")).to_contain_text("cannot be reached")
    assert_accessible(learner.page)
    learner.page.clock.fast_forward(200_000)
    with learner.page.expect_request("**/progress/attempt") as saved:
        learner.click("Try again")
    learner.sees("You made 24")
    assert saved.value.post_data_json["attempt"]["ms"] < 200_000


def test_the_result_does_not_wait_for_other_ways_that_hang(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice")
    page = learner.page
    hold_back(page, "practice/ways")
    with page.expect_request("**/practice/ways"):
        learner.solve()
    page.clock.fast_forward(3000)
    learner.sees("You made 24")
    learner.click("Next hand")

    page.goto("/daily")
    learner.click("Start")
    learner.click("Skip")
    with page.expect_request("**/practice/ways"):
        learner.click("Sure")
    # One process of several has frozen. The request goes again, unasked, and meets another.
    hold_back(page, "readyz")
    page.route("**/practice/ways", lambda route: route.continue_())
    page.clock.fast_forward(3000)
    learner.sees("Here is how it goes")


def test_a_screen_whose_script_or_style_failed_opens_at_the_next_try(open_page, server):
    player = Player(open_page("/course"), server)
    page = player.page
    fail_once(page, "**/solver/picker.js")
    fail_once(page, "**/solver/solver.css")
    page.locator('a[href="/solver"]').click()
    page.get_by_role("dialog").get_by_role("button", name="Try again").click()
    expect(page.get_by_role("heading", name="That did not open")).to_be_visible()
    player.button("Try again").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Solve")


def test_no_handshake_is_tried_until_the_server_answers(open_page, server):
    player = Player(open_page(), server).start("computer")
    page, sockets = player.page, []
    page.on("websocket", lambda socket: sockets.append(socket))
    with page.expect_event("requestfailed", lambda request: "/healthz" in request.url):
        server.stop()
    assert sockets == []
    server.start()
    expect(page.locator(".banner")).to_be_empty()
    assert len(sockets) == 1


def test_a_refusal_is_not_taken_for_the_catalogue(open_page):
    page = open_page()
    page.route("**/catalogues/**", lambda route: route.fulfill(status=503, json={}), times=1)
    page.goto("/?lang=es")
    page.get_by_role("dialog").get_by_role("button", name="Try again").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Veinticuatro")


def test_a_sprint_stands_still_while_an_answer_cannot_be_checked(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice?sprint")
    learner.click("Go!")
    fail_once(learner.page, "**/page/check")
    learner.solve()
    expect(learner.page.get_by_role("dialog")).to_contain_text("cannot be reached")
    learner.page.clock.fast_forward(200_000)
    learner.click("Try again")
    learner.sees("1 solved")
