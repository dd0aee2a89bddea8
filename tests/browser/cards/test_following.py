"""The cards follow whatever the checker can read."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.learner import Learner
from tests.browser.helpers.player import Player
from twentyfour import check


def enter(learner, line):
    field = learner.page.get_by_label("Type your answer")
    field.fill(line)
    field.press("Enter")


def shows_lines(learner, *lines):
    expect(learner.page.locator(".lines p")).to_have_text(list(lines))


def test_the_cards_follow_words_chains_and_lines_that_run_on(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice?hands=5-6-1-2")
    for line, step in [
        ("cinco más seis", "5 + 6 = 11"),
        ("五加六", "5 + 6 = 11"),
        ("five plus six is eleven", "5 + 6 = 11"),
        ("11=5+6", "5 + 6 = 11"),
        ("-5+6", "(−5) + 6 = 1"),
    ]:
        enter(learner, line)
        shows_lines(learner, step)
        assert learner.faces().count("Empty") == 1
        learner.click("↶ Undo")
    enter(learner, "5+6")
    shows_lines(learner, "5 + 6 = 11")
    enter(learner, "+1")
    shows_lines(learner, "5 + 6 = 11", "11 + 1 = 12")
    learner.tap_steps(check("(5+6+1)*2", [5, 6, 1, 2]).steps[2:])
    learner.sees("You made 24!")


def test_they_follow_at_the_table_too(open_page, server):
    player = Player(open_page(), server, "keyboard").start("computer", gentle="easy")
    first, second, third, _ = player.values()
    player.slap()
    player.await_phase("answering")
    player.page.keyboard.type(f"{first}+{second}\n")
    step = f"{first} + {second} = {first + second}"
    shows_lines(player, step)
    player.page.keyboard.type(f"+{third}\n")
    shows_lines(player, step, f"{first + second} + {third} = {first + second + third}")
    assert player.faces().count("Empty") == 2


@pytest.mark.parametrize("path", ["/practice?hands=2-4-8-12", "/solver"])
def test_24_with_a_card_unused_says_so_and_a_new_answer_replaces_it(open_page, server, path):
    learner = Learner.arrive(open_page, server, path, size=(320, 568))
    if path == "/solver":
        learner.page.get_by_label("Or type them").fill("2-4-8-Q")
        learner.click("Check an answer")
    enter(learner, "12+8+4=24")
    expect(learner.page.locator(".note.urgent")).to_contain_text("did not use the 2")
    enter(learner, "12*(8-4-2)")
    expect(learner.page.locator(".paper")).to_have_text("8 − 4 = 44 − 2 = 212 × 2 = 24✓")


def test_taps_tell_which_of_two_equal_values_was_taken(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice?hands=1-2-3-4,1-2-3-4")
    places = learner.page.locator(".place")
    # Both are written 1 + 3 = 4, 4 + 2 = 6, 4 × 6 = 24.
    for added, kept, answer in [(3, 2, "((1 + 3) × (4 + 2))"), (2, 3, "(4 × ((1 + 3) + 2))")]:
        learner.cards()
        with learner.page.expect_request("**/practice/ways") as asked:
            for left, sign, right in [(0, "Plus", 2), (added, "Plus", 1), (kept, "Times", 1)]:
                places.nth(left).click()
                learner.click(sign)
                places.nth(right).click()
        assert asked.value.post_data_json["text"] == answer
        learner.click("(Next hand|Finish)")
