"""Writing an answer, by tap and by key."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.player import Player
from twentyfour import Step


@pytest.fixture
def player(open_page, server):
    player = Player(open_page(), server).start("same-screen", "Short", other_pace="relaxed")
    player.find_solvable()
    return player


def slap(player, seat=0):
    player.slap(seat)
    player.await_phase("answering")
    return player.page.get_by_label("Type your answer")


def steps_that_miss(player):
    """Add all four cards; if that happens to make 24, take the last away instead."""
    total, *rest = player.values()
    steps = []
    for value in rest:
        sign, result = ("+", total + value) if total + value != 24 else ("−", total - value)
        steps.append(Step(total, sign, value, result))
        total = result
    return steps


def test_a_step_lands_on_the_second_card_and_can_be_undone(player):
    slap(player)
    before = player.faces()
    first, second = player.values()[:2]
    places = player.page.locator(".place")
    player.tap_steps([Step(first, "+", second, first + second)])
    assert player.faces() == ["Empty", str(first + second), *before[2:]]
    expect(places.nth(1)).to_have_attribute("aria-pressed", "true")
    expect(player.side(1).locator(".paper")).to_contain_text(f"{first} + {second} =")

    player.press(player.button("↶ Undo"))
    assert player.faces() == before
    expect(player.side(1).locator(".paper")).not_to_contain_text("=")


def test_a_fraction_is_shown_as_one(player):
    slap(player)
    low, *_, high = sorted(player.values())
    player.tap_steps([Step(low, "÷", high, low / high)])
    part = Fraction(low, high)
    expect(player.page.locator(".fraction span")).to_have_text(
        [str(part.numerator), str(part.denominator)]
    )


def test_a_third_step_that_misses_loses_the_round(player):
    slap(player)
    steps = steps_that_miss(player)
    player.tap_steps(steps)
    player.await_phase("result")
    expect(player.page.locator(".words.near")).to_contain_text(f"makes {steps[-1].result}")
    expect(player.page.locator(".words.near")).to_contain_text("One way:")
    assert player.held() == [8, 4]


def test_at_the_relaxed_pace_a_miss_can_be_undone(player):
    solution = player.solutions()[0]
    slap(player, 1)
    player.tap_steps(steps_that_miss(player))
    expect(player.side(1)).to_contain_text("Undo and try again")
    for _ in range(3):
        player.press(player.button("↶ Undo"))
    player.tap_steps(solution.steps)
    player.await_phase("result")
    assert player.held() == [8, 4]


def test_a_typing_slip_costs_nothing_and_steps_go_line_by_line(player):
    solution = player.solutions()[0]
    field = slap(player)
    keyboard = player.page.keyboard
    keyboard.type("(8+\n")
    expect(player.page.locator(".note.urgent")).to_be_visible()
    expect(field).to_have_value("(8+")
    field.fill("")
    for step in solution.steps[:2]:
        keyboard.type(f"{step}\n")
        expect(field).to_have_value("")
    assert player.faces().count("Empty") == 2
    keyboard.type(f"{solution.steps[2]}\n")
    player.await_phase("result")
    assert player.held() == [4, 8]


def test_a_player_who_stops_writing_is_warned_and_then_loses(player, server):
    slap(player)
    player.page.clock.fast_forward(3000)
    expect(player.side(0)).to_contain_text("Keep going!")
    server.advance(4600)
    player.await_phase("result")
    assert player.held() == [8, 4]


def test_the_menu_neither_stops_an_answers_clock_nor_hides_the_verdict(player, server):
    slap(player)
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_role("dialog")).to_contain_text("still running")
    server.advance(4600)
    player.await_phase("paused")
    expect(player.page.get_by_role("dialog")).not_to_contain_text("still running")
    player.press(player.button("Back to the game"))
    expect(player.page.get_by_role("heading", name="Gold did not finish")).to_be_visible()


def test_giving_up_loses_the_round(player):
    slap(player)
    player.press(player.button("Give up"))
    player.press(player.button("Sure"))
    player.await_phase("result")
    assert player.held() == [8, 4]


def test_enter_while_composing_submits_nothing(player):
    field = slap(player)
    field.fill(str(player.solutions()[0]))
    field.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    assert player.phase == "answering"
    field.press("Enter")
    player.await_phase("result")


def test_a_reload_keeps_the_cards_and_the_working(player):
    solution = player.solutions()[0]
    slap(player)
    player.tap_steps(solution.steps[:1])
    faces = player.faces()
    expect(player.side(1).locator(".paper")).to_contain_text(str(solution.steps[0]))
    player.page.reload()
    player.await_phase("answering")
    assert player.faces() == faces
    player.tap_steps(solution.steps[1:])
    player.await_phase("result")
    assert player.held() == [4, 8]


def test_a_swap_tells_whether_there_was_a_way(player, server):
    solution, before = player.solutions()[0], player.faces()
    player.swap()
    expect(player.page.get_by_role("heading", name="There was a way")).to_be_visible()
    expect(player.page.locator(".words.near")).to_contain_text(str(solution))
    expect(player.side(0).locator(".paper p")).to_have_text(list(map(str, solution.steps)))
    server.advance(5000)
    player.await_phase("thinking")
    after = player.faces()
    assert [now == then for now, then in zip(after, before, strict=True)] == [False, True] * 2


def test_cards_slaps_and_results_are_announced(player):
    spoken = player.page.locator("#spoken")
    expect(spoken).to_contain_text(", ".join(map(str, player.values())))
    player.win_round(1)
    expect(spoken).to_contain_text("Blue slapped")
    expect(spoken).to_contain_text(re.compile("Blue made 24.*= 24.*Gold has 8 cards"))
