"""The unfinished games and cups on the first screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.cup.people import Contender
from tests.browser.helpers.player import Player
from tests.browser.helpers.standard import assert_accessible


def leave_while_the_computer_answers(player):
    player.advance_until("answering")
    player.page.goto("/")
    row = player.page.locator(".unfinished a")
    expect(row).to_contain_text("an answer is under way")
    player.server.advance(10_000)
    return row


def test_the_piles_follow_an_answer_that_was_left_and_so_does_the_end(open_page, server):
    player = Player(open_page(), server).start("computer", "Owl", exactly="4", gentle="easy")
    row = leave_while_the_computer_answers(player)
    expect(row).to_contain_text("Round 2 · 6 to 2 cards")
    expect(row).not_to_contain_text("under way")
    player.press(row)
    player.advance_until("thinking")
    expect(leave_while_the_computer_answers(player)).to_contain_text("This game is over")
    player.press(row)
    expect(player.page.locator(".outcome")).to_contain_text("Owl wins!")


def test_rows_are_told_apart_by_face_and_time(open_page, server):
    page = open_page(size=(320, 568))
    player = Player(page, server)
    for _ in range(2):
        player.press(player.button("Classic game"))
        player.table.wait_for()
        page.goto("/")
        # The server's minute would cut off any request that was still on its way.
        player.button("Classic game").wait_for()
        server.advance(61_000)
    rows = page.locator(".unfinished a")
    expect(rows).to_contain_text([re.compile(r"\d:\d\d")] * 2)
    expect(rows.locator(".avatar")).to_have_count(2)
    assert len(set(rows.all_text_contents())) == 2
    assert_accessible(page)


@pytest.mark.both_transports
def test_a_cup_on_one_screen_is_offered_until_it_is_over(open_page, server):
    page = open_page("/cup", size=(320, 568))
    family, row = Contender(page, server), page.locator(".unfinished a")
    page.get_by_label("Someone new").fill("Ada")
    for animal in ("Frog", "Owl"):
        page.get_by_role("checkbox", name=animal).check()
    family.choose("Start the cup")
    expect(page.locator(".cup-next")).to_be_visible()
    page.goto("/")
    expect(row).to_contain_text("A cup")
    assert_accessible(page)
    row.click()
    expect(page.locator(".cup-next")).to_be_visible()
    family.choose("Menu", "Finish now", "Yes")
    expect(page.locator(".cup-next")).to_have_count(0)
    page.goto("/")
    expect(family.button("Classic game")).to_be_visible()
    expect(row).to_have_count(0)
