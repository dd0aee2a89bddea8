"""The solver page, as a solver and as a referee."""

import pytest
from playwright.sync_api import expect

from tests.arithmetic.typed_hands import TYPED_HANDS
from tests.browser.helpers.player import Player
from tests.browser.helpers.standard import assert_accessible_on_phone_and_laptop
from twentyfour import solve


def test_tapped_cards_give_every_solution_with_its_steps(open_page, server):
    page = open_page("/solver", size=(320, 568), touch=True)
    player = Player(page, server, "touch")
    keys = page.get_by_role("group", name="Add a card")
    for rank in ("K, King", "↶ Undo", "7", "2", "4", "8"):
        keys.get_by_role("button", name=rank, exact=True).tap()
    player.press(player.button("7 of spades"))
    assert_accessible_on_phone_and_laptop(page)
    player.press(player.button("10"))
    player.press(player.button("Show solutions"))
    solutions = solve([2, 4, 8, 10])
    expect(page.locator(".solver-ways h3")).to_have_text([str(way) for way in solutions])
    steps = [str(step) for way in solutions for step in way.steps]
    expect(page.locator(".solver-ways p")).to_have_text(steps)
    expect(page.locator("main")).to_contain_text("Difficulty: medium.")
    assert_accessible_on_phone_and_laptop(page)
    player.press(player.button("New cards"))
    assert player.faces() == ["Empty"] * 4


@pytest.mark.both_transports
def test_it_referees_without_giving_a_solution_away(open_page, server):
    page = open_page("/solver")
    player = Player(page, server)
    main = page.locator("main")
    expect(page.get_by_label("Or type them")).to_be_focused()
    page.keyboard.type("3 3 8 8\n")
    page.keyboard.press("Enter")
    page.keyboard.type("8+*3\n")
    expect(page.locator(".note.urgent")).to_be_visible()
    assert_accessible_on_phone_and_laptop(page)
    page.get_by_label("Type your answer").fill("8+8+3+3")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Wrong")).to_be_visible()
    expect(main).to_contain_text("That makes 22, not 24.")
    expect(main).not_to_contain_text("÷")
    player.press(player.button("Check an answer"))
    player.tap_steps(solve([3, 3, 8, 8])[0].steps)
    expect(page.get_by_role("heading", name="Right")).to_be_visible()
    assert_accessible_on_phone_and_laptop(page)

    for cards, outlook in [("3388", "1 way to make 24"), ("kkkk", "These cannot make 24")]:
        player.press(player.button("New cards"))
        page.keyboard.type(cards)
        player.press(player.button("Can it be done"))
        expect(page.get_by_role("heading", name=outlook)).to_be_visible()
        expect(main).not_to_contain_text("÷")


def test_cards_are_read_as_people_type_them(open_page, server):
    page = open_page("/solver")
    player = Player(page, server)
    field = page.get_by_label("Or type them")
    for typed, values in [
        ("a,10, j Q", [1, 10, 11, 12]),
        ("1 11 12 13", [1, 11, 12, 13]),
        ("10105k", [10, 10, 5, 13]),
        ("３、３、８、Ａ", [3, 3, 8, 1]),
    ]:
        field.fill(typed)
        assert player.values() == values
    for typed, fault in [("3 8 14 2", "“14” is not a card"), ("1 2 3 4 5", "That is 5 cards")]:
        field.fill(typed)
        expect(page.get_by_role("status")).to_contain_text(fault)
        expect(player.button("Show solutions")).to_have_count(0)


def test_it_reads_typed_cards_as_the_command_line_does(open_page, server):
    player = Player(open_page("/solver"), server)
    for text, cards in TYPED_HANDS:
        player.page.get_by_label("Or type them").fill(text)
        assert player.values() == list(cards), text
