"""A touch or key that was meant for one screen never acts on the next."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.clumsy import Clumsy
from tests.browser.helpers.finger import MOMENT_MS
from tests.browser.helpers.player import SIGN_NAMES, Player


def at_the_table(open_page, server, opponent="computer", by="touch", **more):
    page = open_page(size=(390, 844), touch=True) if by == "touch" else open_page()
    Player(page, server, by).start(opponent, **more)
    return Clumsy(page, server, by)


def test_a_double_tap_does_not_resign_and_home_opens_only_home(open_page, server):
    player = at_the_table(open_page, server)
    page = player.page
    player.press(player.button("Menu"))
    player.double_tap(player.button("Resign"))
    assert player.phase != "over"
    player.press(player.button("Yes, resign"))
    player.await_phase("over")

    player.spend(2000)
    tab = page.get_by_role("link", name="Me", exact=True)
    player.touch(player.aim(player.button("Home")), meanwhile=tab.wait_for)
    player.settle()
    assert page.evaluate("location.pathname") == "/"


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_writing_on_after_the_clock_skips_no_verdict_and_starts_no_rematch(open_page, server, by):
    player = at_the_table(open_page, server, by=by, exactly="4")
    for going_on in ("Next cards", "See who won"):
        player.slap()
        player.await_phase("answering")
        times = player.aim(player.button("Times"))
        with player.exact_time():
            player.advance_until("result")
            for key in ("Space", "Enter", "Space", "Enter"):
                player.spend(500)
                player.touch(times) if by == "touch" else player.page.keyboard.press(key)
        player.settle()
        expect(player.page.locator(".words.near")).to_contain_text("stopped for too long")
        player.spend(1000)
        if going_on == "Next cards":
            player.next_cards()
    winner = player.page.get_by_role("heading", name="wins!")
    expect(winner).to_have_count(0)
    if by == "touch":
        player.double_tap(player.button("See who won"))
    else:
        player.double_key("Space")
    expect(winner).to_be_visible()
    assert player.phase == "over"


def test_a_touch_that_slips_onto_give_up_loses_nothing(open_page, server):
    player = at_the_table(open_page, server)
    player.slap()
    player.await_phase("answering")
    player.double_tap(player.button("Give up"))
    expect(player.button("Sure")).to_be_visible()
    player.press(player.page.locator(".place").last)
    player.press(player.button("Give up"))
    assert player.phase == "answering"
    player.press(player.button("Sure"))
    player.await_phase("result")


def test_the_quickest_taps_on_cards_and_signs_all_count(open_page, server):
    player = at_the_table(open_page, server, gentle="easy")
    steps = player.solutions()[0].steps
    with player.exact_time():
        player.press = lambda target: player.touch(player.aim(target))
        player.slap()
        player.await_phase("answering")
        player.tap_steps(steps[:2])
        for _ in range(2):
            player.press(player.button("↶ Undo"))
        assert "Empty" not in player.faces()
        player.tap_steps(steps)
        player.await_phase("result")
    assert player.held() == [18, 22]


@pytest.mark.parametrize("keys", ["wl3", "lw3"])
def test_the_other_players_keys_stay_out_of_the_answer(open_page, server, keys):
    player = at_the_table(open_page, server, "same-screen", "keyboard")
    with player.exact_time():
        player.page.keyboard.type(keys + "4")
        player.spend(1500)
        player.page.keyboard.type("p plus 2px3plus1")
    expect(player.page.get_by_label("Type your answer")).to_have_value("4 plus 2x3plus1")


def test_space_presses_the_button_that_was_tabbed_to_but_not_one_that_was_clicked(
    open_page, server
):
    player = at_the_table(open_page, server, by="keyboard")
    player.tab_to(player.button("Stuck"))
    player.page.keyboard.press("Space")
    player.button("Cancel").click()
    assert player.phase == "thinking"
    player.take_a_moment()
    player.page.keyboard.press("Space")
    player.await_phase("answering")


def test_a_double_tap_or_enter_spends_one_hint_and_skips_one_hand(open_page, server):
    player = Clumsy.on_a_phone(open_page, server, "/practice")
    player.double_tap(player.button("Hint"), player.page.locator(".note b").wait_for)
    expect(player.page.locator(".note small")).not_to_contain_text("is 24")
    player.double_tap(player.button("Skip"), lambda: player.sees("will come back later"))
    asked = [reply.path for reply in server.replies]
    assert (asked.count("/page/practice/hints"), asked.count("/page/practice/next")) == (1, 2)

    player.page.get_by_label("Type your answer").fill(str(player.solutions()[0]))
    player.double_key("Enter", player.button("Next hand").wait_for)
    expect(player.button("Next hand")).to_be_visible()


def test_a_double_tap_does_not_confirm_the_dailys_skip(open_page, server):
    player = Clumsy.on_a_phone(open_page, server, "/daily")
    player.press(player.button("Start"))
    player.double_tap(player.button("Skip"))
    expect(player.button("Sure?")).to_be_visible()


def test_the_solver_tells_nothing_unasked_and_keeps_its_verdict(open_page, server):
    player = Clumsy.on_a_phone(open_page, server, "/solver")
    player.double_tap(player.button("6$"))
    player.press(player.button("6$"))
    player.double_tap(player.button("6$"))
    assert player.values() == [6, 6, 6, 6]
    player.sees("Tap a card to change it.")

    player.press(player.button("Check an answer"))
    places = player.page.locator(".place")
    for place in range(3):
        player.press(places.nth(place))
        player.press(player.button(SIGN_NAMES["+"]))
        if place < 2:
            player.press(places.nth(place + 1))
    player.double_tap(places.nth(3), lambda: player.sees("That makes 24."))
    player.sees("That makes 24.")


def test_a_double_tap_skips_no_line_of_the_tutorial(open_page, server):
    player = Clumsy.on_a_phone(open_page, server, "/learn")
    player.double_tap(player.button("Turn them over"))
    player.sees("When you see how, slap!")


@pytest.mark.parametrize("load", ["language", "reload"])
def test_a_double_tap_does_not_fall_through_a_page_load(open_page, server, load):
    player = Clumsy.on_a_phone(open_page, server)
    page = player.page
    player.stop_time_in_new_pages(250)
    with page.expect_event("load"):
        if load == "language":
            player.press(player.button("Language"))
            player.press(player.button("Español"))
        else:
            page.reload()
    link = player.aim(page.locator("a[href='/join']"))
    player.touch(link)
    player.settle()
    assert page.evaluate("location.pathname") == "/"
    player.spend(MOMENT_MS)
    player.touch(link)
    page.wait_for_url("/join")


def test_the_first_tap_after_a_reload_counts_however_lately_the_page_was_drawn(open_page, server):
    player = Clumsy.on_a_phone(open_page, server)
    player.stop_time_in_new_pages(400)
    player.page.reload()
    player.touch(player.aim(player.page.locator("a[href='/join']")))
    player.page.wait_for_url("/join")


@pytest.mark.parametrize("by", ["touch", "keyboard"])
@pytest.mark.parametrize("load", ["typed", "another site", "back"])
def test_a_load_that_no_button_of_ours_caused_loses_no_press(open_page, server, load, by):
    player = Clumsy.on_a_phone(open_page, server)
    page = player.page
    player.stop_time_in_new_pages(100)
    if load == "back":
        page.goto("/?first", referer=page.url)
        page.goto("/healthz")
        page.go_back()
    else:
        page.goto("/?first", referer="http://chat.test/" if load == "another site" else None)
    link = page.locator("a[href='/join']")
    if by == "touch":
        player.touch(player.aim(link))
    else:
        link.press("Enter")
    page.wait_for_url("/join")
