"""What the table makes of a player who does the natural thing."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.finger import hurrying
from tests.browser.helpers.player import Player


def test_a_card_tapped_before_a_slap_says_to_slap_first(open_page, server):
    player = Player(open_page(size=(360, 640), touch=True), server, "touch").start("computer")
    player.page.locator(".place").first.tap(force=True)
    expect(player.side(0)).to_contain_text("Slap first")
    player.page.clock.fast_forward(3_000)
    expect(player.side(0)).to_contain_text("Make 24")


@pytest.mark.parametrize("slap", "wp")
def test_a_word_typed_straight_after_a_slap_is_whole(open_page, server, slap):
    player = Player(open_page(), server, "keyboard").start("same-screen")
    field = player.page.get_by_label("Type your answer")
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 1)
    with hurrying():
        player.page.keyboard.press(slap)
        for text in ("six+1", "seven", "seis+2", "two less", "3plus1"):
            field.fill("")
            player.page.keyboard.type(text)
            expect(field).to_have_value(text)
        for stray, text in zip("pwsl", ("one*3", "eleven", "eight+1", "uno+2"), strict=True):
            field.fill("")
            player.page.keyboard.type(stray + text)
            expect(field).to_have_value(text)


@pytest.mark.parametrize("size", [(360, 640), (320, 568)])
def test_a_verdict_with_long_names_keeps_clear_of_the_desks(open_page, server, size):
    names = {"name": "Wolfeschlegelsteinhausen", "other": "Maximiliana Wellingtonia"}
    player = Player(open_page(size=size, touch=True), server, "touch")
    player.start("same-screen", gentle="hard", **names).slap(1)
    player.await_phase("answering")
    player.tap_steps(player.solutions()[0].steps[:1])
    player.advance_until("result")
    middle, far, near = (
        player.page.locator(part).bounding_box()
        for part in (".middle", ".words.far", ".words.near")
    )
    assert middle["y"] - 1 <= far["y"]
    assert near["y"] + near["height"] <= middle["y"] + middle["height"] + 1
