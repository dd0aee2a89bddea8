"""Choosing a game: by its address, by a preset, and with large text."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.player import Player
from tests.browser.helpers.standard import assert_accessible, assert_fits

# Words that spill out of their own choice run into the next one's.
SPILLED = """() => [...document.querySelectorAll(".segments label, .row > span, .preset .button")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent)"""
# In ems, between the words of two choices in one row.
NARROWEST_GAP = """() => Math.min(...[...document.querySelectorAll(".segments label + label b")]
  .map((word) => {
    const before = word.parentElement.previousElementSibling.querySelector("b");
    const gap = word.getBoundingClientRect().left - before.getBoundingClientRect().right;
    return gap < -20 ? 1 : gap / parseFloat(getComputedStyle(word).fontSize);
  }))"""


def test_the_address_carries_the_choices_but_no_name(open_page):
    page = open_page("/new/same-screen")
    page.get_by_label("Gold's name").fill("Ann")
    page.get_by_text("More options").click()
    for name in ("No limit", "Medium", "Relaxed"):
        page.get_by_role("radio", name=name).check()
    assert "Ann" not in page.url

    # What this other browser chose last gives way to the link.
    other = open_page("/new/same-screen")
    other.get_by_label("Make it even").check()
    other.goto(page.url)
    for name in ("No limit", "Medium", "Relaxed"):
        expect(other.get_by_role("radio", name=name)).to_be_checked()
    expect(other.get_by_label("Make it even")).not_to_be_checked()


def test_one_switch_makes_it_even_and_the_details_are_a_tap_down(open_page, server):
    page = open_page("/new/computer?level=champion&cards_each=6", size=(360, 640))
    expect(page.get_by_label("Gentle deals")).to_be_hidden()
    page.get_by_label("Make it even").check()
    expect(page.get_by_role("radio", name="5 minutes")).to_be_checked()
    expect(page.get_by_role("radio", name="No limit")).to_have_count(0)
    page.reload()
    page.get_by_text("More options").click()
    page.get_by_label("Gentle deals").select_option(label="Only + and −")
    assert_accessible(page)
    player = Player(page, server)
    with page.expect_request("**/page/matches") as sent:
        player.press(player.button("Deal"))
    options = sent.value.post_data_json["options"]
    assert (options["even"], options["gentle"], options["cards_each"]) == (True, "sums", 20)
    player.await_cards()


def test_each_bad_value_is_named_and_the_rest_is_kept(open_page):
    page = open_page("/new/friend?minutes=7&pace=none&cards_each=26&level=<b>&utm_source=x")
    told = page.get_by_role("alert").filter(has_text="not on offer")
    expect(told).to_contain_text(["cards_each=26", "level=<b>", "pace=none"])
    expect(page.get_by_role("radio", name="7 minutes")).to_be_checked()
    assert_accessible(page)


def test_any_number_of_cards_shows_its_length_even_in_large_text(open_page):
    page = open_page("/new/computer?cards_each=8&gentle=medium", size=(320, 568))
    expect(page.get_by_role("radio", name=re.compile(r"^8 cards about \d+ min"))).to_be_checked()
    page.get_by_text("More options").click()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate(SPILLED) == []
    assert_accessible(page)


@pytest.mark.both_transports
def test_options_open_on_the_animal_chosen_at_home_and_keep_the_rest(open_page):
    page = open_page("/new/computer")
    for name in ("No limit", "Short", "10 minutes"):
        page.get_by_role("radio", name=name).check()
    page.goto("/")
    for name in ("^Change", "^Owl", "^Change"):
        page.get_by_role("button", name=re.compile(name)).click()
    page.get_by_role("link", name="Options").click()
    page.get_by_text("More options").wait_for()
    for name in ("Owl", "Short", "10 minutes"):
        expect(page.get_by_role("radio", name=name)).to_be_checked()


@pytest.mark.parametrize(
    ("path", "start", "pace"),
    [
        ("/", "Classic game", "relaxed"),
        ("/new/computer", "Deal", "relaxed"),
        ("/new/computer?pace=standard", "Deal", "standard"),
    ],
)
def test_a_newcomers_pace_is_relaxed_unless_chosen_and_the_table_shows_it(
    open_page, server, path, start, pace
):
    player = Player(open_page(path, size=(360, 640)), server)
    player.press(player.button(start))
    player.await_cards()
    expect(player.side(0).get_by_text(f"{pace} pace")).to_be_in_viewport()


def test_large_text_leaves_room_between_the_lengths(open_page):
    page = open_page("/new/computer?cards_each=20", size=(360, 640))
    page.get_by_text("More options").wait_for()
    for percent in (100, 130, 150, 200):
        page.evaluate(f"document.documentElement.style.fontSize = '{percent}%'")
        assert page.evaluate(NARROWEST_GAP) >= 0.4


def test_a_child_and_a_grown_up_start_in_one_tap(open_page, server):
    page = open_page("/new/same-screen", size=(320, 568), touch=True)
    player = Player(page, server, "touch")
    page.get_by_label("Blue's name").fill("Bo")
    player.press(player.button("Bo"))
    player.await_cards()
    expect(player.side(1)).to_contain_text("You have a head start")
    runner = player.side(0).locator(".lane > span")
    before = runner.get_attribute("style")
    page.clock.fast_forward(2000)
    expect(runner).not_to_have_attribute("style", before)
    assert_fits(page)
    assert_accessible(page)


def test_a_guest_is_told_of_the_head_start_and_pace_before_joining(open_page):
    host = open_page("/new/friend")
    host.get_by_role("button", name="I am").click()
    guest = open_page(host.get_by_label("Link", exact=True).input_value(), size=(320, 568))
    expect(guest.locator(".term")).to_contain_text(
        ["After 5 minutes", "The other player gets a head start", "to suit your speed"]
    )
    assert_accessible(guest)


def test_a_small_window_breaks_no_word_and_covers_no_field(open_page):
    page = open_page("/new/same-screen?minutes=1", size=(320, 400))
    expect(page.get_by_role("button", name="Deal")).not_to_be_in_viewport()
    lines = page.get_by_text("20 minutes").evaluate(
        """(label) => {
          const word = new Range();
          word.selectNodeContents(label);
          word.setStart(label.firstChild, 3);
          return word.getClientRects().length;
        }"""
    )
    assert lines == 1
