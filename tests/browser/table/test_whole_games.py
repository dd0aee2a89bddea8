"""Whole 40-card games, from the home screen to the rematch."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.player import Player


def play_out(player, seat):
    rounds = 0
    while True:
        player.win_round(seat)
        rounds += 1
        if player.phase == "over":
            return rounds
        player.next_cards()


@pytest.mark.parametrize(
    ("opponent", "by", "size", "seat", "headline"),
    [
        ("computer", "touch", (390, 844), 0, "You win!"),
        ("computer", "keyboard", (1366, 650), 0, "You win!"),
        ("same-screen", "mouse", (1280, 720), 0, "Gold wins!"),
        ("same-screen", "touch", (820, 1180), 1, "Blue wins!"),
        ("same-screen", "keyboard", (1366, 650), 1, "Blue wins!"),
    ],
)
def test_a_full_game_and_a_rematch(open_page, server, opponent, by, size, seat, headline):
    page = open_page(size=size, touch=by == "touch")
    player = Player(page, server, by).start(opponent)
    assert player.held() == [20, 20]

    assert play_out(player, seat) == 10
    expect(page.get_by_role("heading", name=headline)).to_be_visible()
    assert player.held()[seat] == 0
    assert sum(player.held()) == 40

    player.take_a_moment()
    player.press(player.button("Rematch", 0))
    player.await_cards()
    assert player.held() == [20, 20]


@pytest.mark.both_transports
def test_the_computer_shows_its_working_and_can_win(open_page, server):
    player = Player(open_page(reduced_motion="no-preference"), server)
    player.start("computer", "Champion", exactly="4", gentle="easy")
    player.advance_until("answering")
    expect(player.side(0)).to_contain_text("Owl slapped")
    player.advance_until("result")
    expect(player.side(0).locator(".paper")).to_contain_text("= 24")
    player.advance_until("over")
    expect(player.page.get_by_role("heading", name="Owl wins!")).to_be_visible()
