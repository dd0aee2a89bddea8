import pytest
from playwright.sync_api import expect

from tests.browser.helpers.learner import Learner
from tests.browser.helpers.pages import BLOCK_STORAGE
from tests.browser.helpers.standard import assert_accessible
from tests.storage.trouble import locked
from twentyfour import check, difficulty, solve
from twentyfour.arithmetic.ideas.hands import first_idea


@pytest.mark.both_transports
def test_a_skipped_hand_returns_and_the_level_rises(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice")
    skipped = learner.cards()
    learner.assert_table_is_sound()
    expect(learner.page.locator("header")).not_to_contain_text(":")
    learner.click("Skip")
    learner.sees("come back later")
    for _ in range(3):
        learner.solve_and_go_on()
    learner.sees("This one is back")
    assert sorted(learner.solve_and_go_on()) == sorted(skipped)
    learner.sees("Level up")
    assert difficulty(learner.cards()).tier == "medium"


def test_choosing_a_tier_and_a_clock(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice")
    learner.click("Options")
    assert_accessible(learner.page)
    learner.page.get_by_label("Hands").select_option("Hard")
    learner.page.get_by_label("Show a clock").check()
    learner.click("Done")
    learner.sees("· Hard")
    assert difficulty(learner.cards()).tier == "hard"
    learner.page.clock.fast_forward(60_000)
    learner.sees("1:0")


def test_choosing_an_idea_lasts_through_a_reload_but_not_to_the_next_visit(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice")
    learner.click("Options")
    learner.page.get_by_label("Hands").select_option("Top up")
    learner.click("Done")
    learner.sees("Multiply to get near 24.")
    cards = learner.cards()
    assert first_idea(tuple(sorted(cards))) == "top-up"
    learner.page.reload()
    expect(learner.page.locator("header")).to_contain_text("Top up")
    assert learner.solve_and_go_on() == cards
    learner.page.goto("/practice")
    expect(learner.page.locator("header")).to_contain_text("Easy")


@pytest.mark.both_transports
def test_hints_and_other_ways_on_a_list_of_hands(open_page, server):
    path = "/practice?hands=2-4-8-10,1-1-1-1,3-3-8-8"
    learner = Learner.arrive(open_page, server, path, "touch", touch=True)
    learner.sees("Left out: 1 hand")
    cards = learner.solve()
    learner.sees("You made 24!")
    ways = learner.page.locator(".other-ways li").all_text_contents()
    assert ways == [str(way) for way in solve(cards)[1:]]
    assert {check(way, cards).outcome for way in ways} == {"correct"}
    learner.assert_table_is_sound()
    learner.click("Next hand")

    cards = learner.cards()
    learner.tap_steps(check("3 + 3 + 8 + 8", cards).steps[:1])
    learner.click("Hint")
    learner.sees("No way to 24 from here")
    learner.click("↶ Undo")
    steps = solve(cards)[0].steps
    learner.tap_steps(steps[:1])
    for advice in ("You can still make 24", f"Try {steps[1]}"):
        learner.click("Hint")
        learner.sees(advice)
    learner.click("↶ Undo")
    for hint in ("Whole numbers will not do.", "Make a fraction from 8 and 3.", "Try 8 ÷ 3"):
        learner.click("Hint")
        learner.sees(hint)
    learner.click("Show")
    learner.sees("Watch the cards")
    assert check("\n".join(learner.page.locator(".way-lines li").all_text_contents()), cards)
    learner.assert_table_is_sound()
    learner.click("Now you try")
    learner.sees("The whole answer")
    assert check(learner.page.locator(".note b").text_content(), cards).outcome == "correct"
    learner.assert_table_is_sound()
    learner.solve_and_go_on()
    learner.click("Try those again")
    assert learner.cards() == [3, 3, 8, 8]


def test_a_bad_list_gets_a_message_as_text(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice?hands=1-3-4-6,<b>7</b>")
    learner.sees("“<b>7</b>” is not a hand")
    assert_accessible(learner.page)


@pytest.mark.both_transports
def test_a_sprint_ends_after_two_minutes_and_its_best_is_kept(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice")
    learner.page.get_by_role("link", name="Sprint").click()
    learner.click("Go!")
    for score in (1, 2):
        learner.solve()
        learner.sees(f"{score} solved")
    learner.click("Skip")
    learner.assert_table_is_sound()
    learner.page.clock.fast_forward(120_000)
    learner.sees("A new best!")
    learner.button("Go again").wait_for()
    learner.assert_table_is_sound()
    learner.page.reload()
    learner.sees("Your best is 2 hands")


def test_play_goes_on_with_no_storage_and_a_locked_database(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice", script=BLOCK_STORAGE)
    with locked(server.folder):
        learner.solve()
        learner.sees("Not saved yet. Another program has locked")
        learner.click("Next hand")
    learner.solve()
    learner.sees("2 in a row")
    learner.click("Options")
    learner.page.get_by_role("link", name="Progress").click()
    learner.sees("This browser blocks storage")
    learner.page.get_by_role("link", name="My charts").click()
    learner.sees("2 of 2 easy hands")


def test_practice_waits_for_a_server_that_has_stopped(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice")
    learner.cards()
    server.stop()
    learner.click("Skip")
    learner.button("Try again").wait_for()
    server.start()
    learner.click("Try again")
    learner.solve()
    learner.sees("You made 24!")
