"""The end of a game, for players who tap too often, reload, or sit across the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.clumsy import Clumsy
from tests.browser.helpers.pages import resize
from tests.browser.helpers.player import Player
from tests.browser.helpers.standard import SIZES, assert_accessible, assert_fits
from tests.browser.table.test_friends import Pair

IS_TURNED = """(each) => {
  let turned = false;
  for (; each; each = each.parentElement)
    turned = turned !== new DOMMatrix(getComputedStyle(each).transform).a < 0;
  return turned;
}"""


def win_a_short_game(player):
    player.win_round()
    player.next_cards()
    player.win_round()


@pytest.mark.parametrize("path", ["**/ending", "**/page/options"])
def test_a_failed_request_is_tried_again_and_a_new_star_is_told_once(open_page, server, path):
    page = open_page()
    player = Player(page, server).start("computer", "Frog", exactly="4", gentle="easy")
    page.route(path, lambda route: route.abort(), times=2)
    win_a_short_game(player)
    ending = page.get_by_role("region", name="The result")
    expect(ending).to_contain_text("A new star!")
    expect(player.button("Next: ")).to_be_visible()
    page.reload()
    expect(ending.get_by_role("img", name="Stars: 2 of 3")).to_be_visible()
    expect(ending).not_to_contain_text("A new star!")


def test_tapping_on_and_on_shows_who_won_but_starts_no_rematch(open_page, server):
    page = open_page(size=(390, 844), touch=True)
    first = Player(page, server, "touch").start("same-screen", exactly="4", gentle="easy")
    first.win_round()
    first.next_cards()
    player = Clumsy(page, server)
    solution = player.solutions()[0]
    player.slap()
    player.await_phase("answering")
    player.take_a_moment()
    with player.exact_time():
        page.keyboard.type(str(solution).translate(str.maketrans("−×÷", "-*/")) + "\n")
        point = player.aim(player.button("See who won", 0))
        for _ in range(10):
            player.spend(200)
            player.touch(point)
            player.settle()
        assert player.phase == "over"


def test_face_to_face_each_reads_the_clock_and_the_ending_the_right_way_up(open_page, server):
    page = open_page("/new/same-screen?minutes=5&cards_each=4&gentle=easy", touch=True)
    player = Player(page, server, "touch")
    player.press(player.button("Deal"))
    player.await_cards()

    def ways_up(text):
        found = page.locator(".table").get_by_text(text).filter(visible=True).all()
        return sorted(each.evaluate(IS_TURNED) for each in found)

    assert ways_up(":") == [False, True]
    win_a_short_game(player)
    page.locator(".ending").wait_for()
    for size in SIZES:
        resize(page, *size)
        assert_fits(page)
        assert ways_up("wins!") == ways_up("No cards left") == [False, True]
        assert ways_up("kept going") == [True]
    assert_accessible(page)


def test_a_rematch_reaches_a_friend_who_is_in_the_review(open_page, server):
    pair = Pair(open_page, server, exactly="4", gentle="hard")
    ann, bob = pair.ann, pair.bob
    for name in ("Menu", "Resign", "Yes, resign"):
        bob.press(bob.button(name))
    bob.await_phase("over")
    bob.page.clock.fast_forward(1000)
    bob.press(bob.button("Review"))
    expect(ann.side(0)).to_contain_text("has left the table")
    ann.page.clock.fast_forward(1000)
    ann.press(ann.button("Rematch"))
    call = bob.page.get_by_role("link", name="Ann wants a rematch.")
    expect(call).to_be_in_viewport()
    assert_accessible(bob.page)
    bob.press(call)
    bob.press(bob.button("Rematch"))
    pair.await_cards()
