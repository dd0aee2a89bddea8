"""Each screen of a game: accessible, and within the window."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.pages import BLOCK_STORAGE, resize
from tests.browser.helpers.player import WAYS, Player
from tests.browser.helpers.standard import SIZES, assert_accessible, assert_fits
from twentyfour import solve

PHONE = (390, 844)
BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"


def at_every_size(page):
    """Checks that the table fits, and returns where its cards lie, for each size."""
    assert_accessible(page)
    boxes = []
    for width, height in SIZES:
        resize(page, width, height)
        assert_fits(page)
        boxes.append(page.locator(".place").evaluate_all(BOXES))
    return boxes


@pytest.mark.parametrize(
    ("opponent", "by"), [("computer", "touch"), ("same-screen", "touch"), ("same-screen", "mouse")]
)
def test_every_phase_fits_every_size_and_the_cards_never_shift(open_page, server, opponent, by):
    page = open_page(touch=by == "touch")
    player = Player(page, server, by).start(opponent, exactly="4")
    solution = player.find_solvable()
    thinking = at_every_size(page)
    player.slap()
    player.await_phase("answering")
    player.tap_steps(solution.steps[:2])
    assert at_every_size(page) == thinking
    player.tap_steps(solution.steps[2:])
    player.await_phase("result")
    at_every_size(page)
    player.next_cards()
    player.win_round()
    player.await_phase("over")
    at_every_size(page)


def test_the_screens_around_the_table_are_accessible(open_page, server):
    page = open_page(size=(320, 568))
    for way in WAYS:
        page.goto("/")
        Player(page, server).open_setup(way)
        page.get_by_text("More options").click()
        assert_accessible(page)
    page.get_by_role("button", name="Get the invite").click()
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    assert_accessible(page)
    guest = open_page(page.url, size=(320, 568))
    expect(guest.get_by_role("button", name="Join")).to_be_visible()
    assert_accessible(guest)
    for path, heading in [
        ("/", "Carry on"),
        ("/join", "I have a code"),
        ("/game/x", "No seat"),
        ("/oops", "No such page"),
    ]:
        page.goto(path)
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        assert_accessible(page)


@pytest.mark.both_transports
def test_pause_covers_the_cards_and_resign_ends_the_game(open_page, server):
    player = Player(open_page(size=PHONE), server).start("computer")
    faces = player.faces()
    player.press(player.button("Menu"))
    player.button("Back to the game").wait_for()
    player.advance_until("paused", most_ms=1000)
    assert_accessible(player.page)
    player.press(player.button("Back to the game"))
    player.await_cards()

    player.press(player.button("Menu"))
    player.press(player.button("Pause"))
    player.await_phase("paused")
    assert player.faces() == ["Face down"] * 4
    assert_accessible(player.page)
    player.press(player.button("Resume"))
    player.await_cards()
    assert player.faces() == faces

    for name in ("Menu", "Resign", "Yes, resign"):
        player.press(player.button(name))
    expect(player.page.locator(".outcome")).to_contain_text("Frog wins!You resigned.")


def test_with_a_phone_keyboard_up_the_cards_stay_in_view(open_page, server):
    page = open_page(size=(320, 568), touch=True)
    player = Player(page, server, "touch").start("computer")
    player.slap()
    field = page.get_by_label("Type your answer")
    expect(field).not_to_be_focused()
    field.tap()
    resize(page, 320, 308)
    assert_fits(page)
    expect(field).to_be_in_viewport()
    for name in ("autocorrect", "autocapitalize", "autocomplete"):
        expect(field).to_have_attribute(name, "off")


def test_the_last_choice_is_remembered_and_home_lists_the_game(open_page, server):
    player = Player(open_page(), server).start("computer", "Short", "Fox", face_cards=True)
    page, faces = player.page, player.faces()
    page.goto("/new/computer")
    for name in ("Short", "Fox"):
        expect(page.get_by_role("radio", name=name)).to_be_checked()
    expect(page.get_by_role("checkbox", name="Face cards")).to_be_checked()
    page.goto("/")
    page.get_by_role("link", name="You and Fox").click()
    player.await_cards()
    assert player.faces() == faces


def test_with_storage_blocked_the_game_plays_and_survives_a_reload(open_page, server):
    player = Player(open_page(script=BLOCK_STORAGE), server).start("computer")
    player.page.reload()
    player.await_cards()
    player.win_round()
    assert player.held() == [18, 22]


@pytest.mark.both_transports
def test_the_tutorial_is_one_sample_round(open_page, server):
    page = open_page("/learn", size=(320, 568), touch=True)
    player = Player(page, server, "touch")
    for name in ("Turn them over", "Slap!"):
        player.button(name).wait_for()
        assert_accessible(page)
        player.press(player.button(name))
    expect(page.locator(".note")).to_contain_text("Tap 8, then +, then 7")
    assert_fits(page)
    player.tap_steps(solve([10, 1, 8, 7])[0].steps)
    expect(page.locator("main")).to_contain_text("You win the round")
    player.take_a_moment()
    player.press(player.button("What else"))
    expect(player.button("Now play a game")).to_be_visible()
    assert_accessible(page)
