"""The projector's window, its door, and a full class with long names on it."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.helpers.pages import catch_up, next_frame, resize
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.host.school.live_lesson import TICK_MS
from twentyfour.server.context import Site

LONG_NAMES = ["Maximiliana-Wilma", "Oluwadamilola", "Mohammed", "Guadalupe", "Bo", "欧阳明月"]
ROSTER = [
    f"{given} {family}" for given in LONG_NAMES for family in ("Ash", "Elm", "Oak", "Wm", "Wy")
]
SIZES = [(1024, 768), (1280, 720), (1920, 1080)]

# Every pupil signs in and holds a socket, from one page.
BRING_IN = """async ([lesson, code, tokens]) => {
  const post = (route, body) => fetch(`/page/lessons/${lesson}/${route}`, {
    method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(body)});
  const { names } = await (await post("names", { code })).json();
  await Promise.all(names.map(async ({ id }, at) => {
    await post("sign-in", { code, token: tokens[at], pupil: id });
    const socket = new WebSocket(`ws://${location.host}/page/lessons/${lesson}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: tokens[at] }));
    await new Promise((done) => socket.addEventListener("message", done));
  }));
}"""
CUT = """() => [...document.querySelectorAll("bdi, .glance, main p")].filter((each) => {
  const box = each.getBoundingClientRect();
  const spills = each.scrollWidth > each.clientWidth + 1;
  return spills || box.top < 0 || box.bottom > innerHeight || box.right > innerWidth;
}).map((each) => each.textContent)"""
WATCH_WAKE_LOCK = """window.locks = 0;
  if (navigator.wakeLock)
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""


@pytest.fixture
def teacher(open_page, server):
    page = open_page("/teach", script=WATCH_WAKE_LOCK)
    return Teacher(page, server).make_class("4B", "\n".join(ROSTER))


def test_thirty_long_names_are_whole_and_fill_any_screen(teacher, open_page, server):
    # So that the QR code takes its room.
    server.restart(Site(loopback_only=False, lan_urls=lambda: ["http://192.168.100.100:2424"]))
    code = teacher.open_lesson()
    projector = open_page(teacher.projector_link())
    lesson, tokens = projector.url.split("/")[-1][:24], [secrets.token_hex(16) for _ in ROSTER]
    open_page("/").evaluate(BRING_IN, [lesson, code, tokens])

    def at_each_size():
        catch_up(projector)
        for width, height in SIZES:
            resize(projector, width, height)
            next_frame(projector)
            assert projector.evaluate(CUT) == []
            yield height

    teacher.click("More", "Project names")
    expect(projector.locator(".sitter", has_text="Oluwadamilola")).to_have_count(5)
    assert list(at_each_size())
    teacher.click("Start the games")
    teacher.sees("Pause everyone")
    server.advance(COUNTDOWN_MS + TICK_MS)
    expect(projector.locator(".glance")).to_have_count(15)
    for height in at_each_size():
        last = projector.locator(".glance").last.bounding_box()
        assert last["y"] + last["height"] > 0.85 * height


@pytest.mark.parametrize("names", [["Maximiliana-Wilma A.", "Bo A."], ["Bo A.", "Bo E.", "Bo O."]])
def test_so_do_the_tables_of_a_small_group(teacher, open_page, server, names):
    code = teacher.open_lesson()
    projector = open_page(teacher.projector_link(), size=SIZES[0])
    for name in names:
        Pupil(open_page("/join"), server).enter_code(code).tap(name).sees("You are in!")
    teacher.click("More", "Project names", "Start the games")
    teacher.sees("Pause everyone")
    server.advance(COUNTDOWN_MS + TICK_MS)
    expect(projector.locator(".glance")).to_have_count(len(names) - 1)
    last = projector.locator(".glance").last.bounding_box()
    assert last["y"] + last["height"] > 0.85 * SIZES[0][1]
    assert projector.evaluate(CUT) == []


def test_it_opens_in_one_window_that_shows_no_key_and_stays_lit(teacher):
    code, context = teacher.open_lesson(), teacher.page.context
    with context.expect_page() as opened:
        teacher.follow("Open the projector")
    projector = opened.value
    expect(projector.locator("main")).to_contain_text(code)
    # A tab has one.
    assert not projector.evaluate("toolbar.visible")
    assert "#" not in projector.url
    projector.reload()
    expect(projector.locator("main")).to_contain_text(code)
    teacher.page.clock.fast_forward(1000)
    teacher.follow("Open the projector")
    expect(projector.locator("main")).to_contain_text(code)
    assert len(context.pages) == 2
    for page in context.pages:
        page.wait_for_function("() => window.locks === 1")
    teacher.click("End the lesson", "Yes, end it")
    expect(projector.locator("main")).to_contain_text("Thanks for playing")
    teacher.sees("Ready when you are")
    for page in context.pages:
        page.wait_for_function("() => window.locks === 0")


def test_a_closed_door_asks_for_no_code_and_a_new_card_puts_it_out(teacher, open_page):
    code = teacher.open_lesson()
    teacher.click("More", "Close the door")
    expect(teacher.page.get_by_text("The door is closed.")).to_be_visible()
    expect(teacher.page.get_by_text("Pupils go to")).to_be_hidden()
    projector = open_page(teacher.projector_link()).locator("main")
    expect(projector).to_contain_text("The door is closed")
    expect(projector).not_to_contain_text("code")
    teacher.click("More", "Open the door")
    expect(projector).to_contain_text(code)
    teacher.follow("Your card")
    teacher.click("Make a new card", "Yes, make a new card")
    expect(projector).to_contain_text("Open the projector from the teacher's desk")


def test_a_pupil_is_told_of_a_declined_name_and_of_a_classmate(teacher, open_page, server):
    code = teacher.open_lesson()
    first = Pupil(open_page("/join", size=(360, 640)), server).enter_code(code)
    first.page.get_by_text("My name is not here").click()
    first.type_name("Batman")
    teacher.click("Decline")
    expect(first.page.get_by_text("did not accept that name")).to_be_in_viewport()
    stranger = Pupil(open_page(first.page.url.split("#")[0]), server)
    stranger.sees("Type the code that your teacher shows")
    first.page.clock.fast_forward(1000)
    first.page.reload()
    first.tap("Guadalupe A.").sees("You are in!")
    teacher.click("Start the games")
    first.wait_for_cards()
    second = stranger
    second.page.get_by_role("link", name="I have a code").click()
    second.enter_code(code).tap("Bo A.").wait_for_cards()
    assert second.partner() == "Guadalupe A."
    expect(first.page.locator(".lesson-news")).to_contain_text("A classmate is free")


def test_she_chooses_how_hard_the_next_hand_together_is(teacher):
    teacher.open_lesson()
    teacher.click("Start the games")
    teacher.sees("Pause everyone")
    teacher.click("One hand together")
    teacher.page.locator(".desk-together").get_by_label("Hands").select_option("easy")
    with teacher.page.expect_request("**/order") as sent:
        teacher.click("Another hand")
    assert sent.value.post_data_json["order"]["hardest"] == "easy"
