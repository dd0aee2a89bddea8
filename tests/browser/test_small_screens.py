"""What is most crowded on the smallest phone, in each language as it is shipped."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.household import add_player
from tests.browser.helpers.learner import Learner
from tests.browser.helpers.pages import next_frame, resize
from tests.browser.helpers.player import Player
from tests.browser.helpers.standard import SIZES, assert_fits
from twentyfour import locales

LANGUAGES = ["en", *locales.offered()]
LONG_ANSWERS = [
    "3 por 4 más 5 más 7",
    "（10减6）乘以2乘以3",
    "open bracket ten minus six close bracket times two times three",
    "(" * 30 + "1234567890" * 4,
]

# Whether each element's text lies wholly within it, and within all that hold it.
_IS_WHOLE = """(all) => all.map((each) => {
  const box = each.getBoundingClientRect();
  for (let holder = each; holder !== document.body; holder = holder.parentElement) {
    const { top, bottom } = holder.getBoundingClientRect();
    const { overflow, contain } = getComputedStyle(holder);
    const clips = overflow !== "visible" || contain === "paint";
    if (clips && (box.top < top - 1 || box.bottom > bottom + 1)) return false;
  }
  return each.scrollWidth <= each.clientWidth
    && (each.matches(".typed") || each.scrollHeight <= each.clientHeight + 3);
})"""


def shows_whole(locator):
    found = locator.evaluate_all(_IS_WHOLE)
    return found and all(found)


def card_boxes(page):
    next_frame(page)
    return [place.bounding_box() for place in page.locator(".place").all()]


def read_in(page, code, selector):
    page.goto(f"{page.url}?lang={code}")
    page.locator(selector).first.wait_for()


def two_friends(open_page, server, button):
    host = Player(open_page("/new/friend", size=SIZES[0], touch=True), server)
    host.press(host.button(button))
    link = host.page.get_by_label("Link", exact=True).input_value()
    guest = Player(open_page(link, size=SIZES[0]), server)
    guest.press(guest.button("Join"))
    host.press(host.button("Start"))
    host.await_cards()
    guest.take_a_moment()
    return host, guest


def test_notes_on_a_player_cut_no_name_and_shift_no_card(open_page, server):
    host, guest = two_friends(open_page, server, "My friend")
    page, before = host.page, card_boxes(host.page)
    guest.say_stuck(1)
    guest.page.goto("/oops")
    expect(host.side(1).locator(".status")).to_contain_text(
        ["not connected", "stuck", "head start", "relaxed pace"]
    )
    assert card_boxes(page) == before
    for code in LANGUAGES:
        read_in(page, code, ".far .status")
        for size in SIZES[:3]:
            resize(page, *size)
            assert_fits(page)
            assert shows_whole(page.locator(".who b, .status:nth-child(-n + 2)")), (code, size)
            for seat in (0, 1):
                face, pile = (
                    host.side(seat).locator(part).bounding_box()
                    for part in (".seated .avatar", ".pile")
                )
                assert face["x"] + face["width"] + 4 < pile["x"]


def test_both_players_see_all_of_a_long_answer_and_no_card_shifts(open_page, server):
    host, guest = two_friends(open_page, server, "Get the invite")
    before = card_boxes(host.page)
    host.slap()
    field = host.page.get_by_label("Type your answer")
    for answer in LONG_ANSWERS:
        field.fill(answer)
        assert shows_whole(host.page.locator(".typed")), answer
        assert field.evaluate("(it) => it.scrollTop + it.scrollHeight - it.clientHeight") == 0
        assert card_boxes(host.page) == before
        host.take_a_moment()
        line = guest.page.locator(".paper p")
        expect(line).to_have_text(answer)
        next_frame(guest.page)
        assert shows_whole(line), answer
        written, clock = line.bounding_box(), guest.page.locator(".timer b").bounding_box()
        assert written["x"] + written["width"] <= clock["x"]


def test_a_new_line_is_enter_and_a_pasted_one_parts_steps(open_page, server):
    learner = Learner(open_page("/practice?hands=1-2-3-4", size=SIZES[0], touch=True), server)
    field = learner.page.get_by_label("Type your answer")
    field.fill("1+2=3\n3+3=6\n")
    field.press("Enter")
    expect(learner.page.locator(".lines p")).to_have_text(["1 + 2 = 3", "3 + 3 = 6"])
    learner.click("↶ Undo")
    learner.click("↶ Undo")
    field.fill("1+2+3\n*4")
    field.evaluate(
        "(it) => it.dispatchEvent(new InputEvent('beforeinput', {inputType: 'insertLineBreak'}))"
    )
    expect(learner.page.locator(".mark.right")).to_be_visible()


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_longest_date_shows_whole(open_page, code):
    day = datetime(2027, 9, 28, 12, tzinfo=UTC)
    date = open_page(f"/daily?lang={code}", size=SIZES[0], at=day).locator(".solo-title small")
    expect(date).to_have_text(re.compile("28"))
    assert shows_whole(date)


def test_a_step_keeps_to_one_line_when_two_share_a_phone_on_its_side(open_page, server):
    player = Player(open_page(size=SIZES[2], touch=True), server, "touch").start("same-screen")
    player.slap()
    player.await_phase("answering")
    player.tap_steps(player.solutions()[0].steps[:1])
    for code in LANGUAGES:
        read_in(player.page, code, ".near .paper p")
        assert_fits(player.page)
        step, paper = (player.side(0).locator(it).bounding_box() for it in (".lines p", ".lines"))
        assert step["height"] == pytest.approx(paper["height"] / 3), code


def test_a_long_name_keeps_within_its_button(open_page, server):
    learner = Learner.arrive(open_page, server, "/")
    add_player(learner, "Bartholomew-Alexander Q")
    resize(learner.page, 320, 568)
    learner.page.goto("/new/same-screen")
    buttons = learner.page.locator(".preset .button")
    expect(buttons.first).to_contain_text("Bartholomew")
    assert shows_whole(buttons)
