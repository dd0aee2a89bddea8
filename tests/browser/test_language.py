"""Every screen and phase, in the pseudo-language: no English may show or be spoken unmarked.

A new screen joins with a test here that opens it with `visit` and goes through its states. The
page is watched all the while, for fit in each shipped language too, so the test asserts only that
it got there. Names are in Greek.
"""

import pytest
from playwright.sync_api import expect

from tests import pseudo_language
from tests.browser.helpers import fit
from tests.browser.helpers.follower import follow_to_the_medal
from tests.browser.helpers.household import add_player, is_playing, make_card, scan_card
from tests.browser.helpers.learner import Learner
from tests.browser.helpers.pages import BLOCK_STORAGE
from tests.browser.helpers.player import WAYS, Player
from tests.browser.helpers.standard import SIZES
from tests.browser.helpers.text_watch import WATCH


@pytest.fixture
def watch(open_page, server, tmp_path, monkeypatch):
    """Like `open_page`, but also gives the set of English that has shown unmarked so far."""
    pseudo_language.offer(tmp_path, monkeypatch)
    server.restart()
    missed = set()

    def note(message):
        if message.text.startswith("Misfit"):
            missed.add(message.text)
        if message.type == "debug":
            for line in pseudo_language.unmarked(message.text):
                missed.update(*map(pseudo_language.unmarked, line.split("\t")))

    def open_it(path="/", script="", **options):
        usual = {"locale": pseudo_language.CODE, "size": SIZES[0]}
        page = open_page(
            "about:blank", script=f"{WATCH}\n{fit.script()}\n{script}", **usual | options
        )
        page.context.on("console", note)
        page.goto(path)
        return page

    return open_it, missed


@pytest.fixture
def visit(watch):
    open_it, missed = watch
    pages = []

    def open_and_keep(*path, **options):
        pages.append(open_it(*path, **options))
        return pages[-1]

    yield open_and_keep
    for page in pages:
        # Its reports arrive before this answer does.
        assert page.evaluate("document.documentElement.lang") == pseudo_language.CODE
    assert not missed, "\n".join(sorted(missed))


def sees(page, text):
    expect(page.locator("main")).to_contain_text(text)


def test_the_watch_finds_text_that_was_missed(watch):
    open_it, missed = watch
    page = open_it("/oops")
    sees(page, "No such page")
    assert missed == set()
    page.evaluate(
        """async () => {
          const text = new URL("lib/text.js", document.querySelector("script").src);
          const { t } = await import(text);
          document.querySelector("h1").append("Glued on");
          document.querySelector("a").ariaLabel = "Spoken";
          document.querySelector("p").textContent = t("{seconds}\\u00a0s", { seconds: "Inside" });
        }"""
    )
    page.evaluate("0")
    assert {each.strip("…") for each in missed} == {"Glued on", "Spoken", "Inside"}


def test_the_watch_finds_a_translation_that_does_not_fit(watch):
    open_it, missed = watch
    page = open_it("/oops")
    sees(page, "No such page")
    page.evaluate(
        """(undo) => {
          const link = document.querySelector("main > a");
          link.textContent = undo;
          Object.assign(link.style, { width: "min-content", whiteSpace: "nowrap", padding: 0 });
          link.style.width = `${link.offsetWidth}px`;
        }""",
        pseudo_language.marked("Undo"),
    )
    page.evaluate("0")
    assert "Misfit in es: /oops cuts off Deshacer" in missed


def test_english_loads_no_catalogue(watch, server):
    open_it, missed = watch
    page = open_it("/oops", locale="en-GB")
    sees(page, "No such page")
    assert "No such page" in missed
    assert [reply.path for reply in server.replies if "catalogues" in reply.path] == []


def test_the_screens_around_the_table(visit, server):
    page = visit()
    for way in WAYS:
        Player(page, server).open_setup(way)
        page.get_by_text("More options").click()
        for radio in page.get_by_role("radio").all():
            radio.check()
        page.go_back()
    for path, text in [
        ("/game/x", "No seat"),
        ("/review/x", "No review"),
        ("/games", "Games"),
        ("/new/friend?pace=7", "not on offer"),
    ]:
        page.goto(path)
        sees(page, text)
    page.goto("/join")
    page.get_by_label("Code").fill("222 222")
    page.keyboard.press("Enter")
    sees(page, "No game or lesson has that code")


def test_one_hand_together_with_no_class(visit, server):
    teacher = Learner(visit("/together"), server)
    teacher.click("Turn one over")
    teacher.page.get_by_label("A way called out").fill("1+")
    teacher.click("Check it")
    expect(teacher.page.locator(".problem")).not_to_be_empty()
    teacher.click("Another hand")
    sees(teacher.page, "Your own cards")


def test_the_tutorial(visit, server):
    player = Player(visit("/learn"), server)
    player.take_the_tutorial()
    player.press(player.button("Now play"))
    player.await_cards()
    player.press(player.button("Hint"))
    player.page.locator(".hinted").wait_for()
    sees(player.page, "Stuck")


def test_a_game_on_one_screen_and_its_review(visit, server):
    page = visit()
    player = Player(page, server).start("same-screen", exactly="4", head_start="0", seconds="30")
    player.swap()
    player.next_cards()
    player.slap()
    player.await_phase("answering")
    page.clock.fast_forward(3000)
    sees(page, "Keep going!")
    page.get_by_label("Type your answer").fill("(8+")
    page.keyboard.press("Enter")
    expect(page.locator(".note.urgent")).to_be_visible()
    player.advance_until("result")
    # The table ignores presses for longer after a clock has cut a writer short.
    player.take_a_moment()
    while player.phase != "over":
        player.next_cards()
        player.win_round()
    player.take_a_moment()
    player.press(player.button("Review").first)
    sees(page, "Gold won")
    page.goto("/games")
    sees(page, "Gold και Blue")
    page.get_by_role("button", name="Remove").click()
    sees(page, "Games that you finish")


def test_a_game_against_the_computer(visit, server):
    page = visit(touch=True)
    player = Player(page, server, "touch").start("computer", "Owl", gentle="easy")
    player.advance_until("answering")
    player.advance_until("result")
    player.next_cards()
    player.slap()
    player.press(player.button("Give up"))
    player.press(player.button("Sure"))
    player.await_phase("result")
    for name in ("Menu", "Pause"):
        player.press(player.button(name))
    player.await_phase("paused")
    page.goto("/")
    page.locator("a[href^='/game/']").click()
    player.await_phase("paused")
    for name in ("Menu", "Resign", "Yes, resign"):
        player.press(player.button(name))
    player.await_phase("over")
    player.take_a_moment()
    player.press(player.button("Review"))
    sees(page, "resigned")
    page.goto("/progress")
    sees(page, "1 lost")


def test_the_way_on_to_the_next_opponent(visit, server):
    player = Player(visit(), server).start("computer", "Frog", exactly="4", gentle="easy")
    for name in ("Menu", "Resign", "Yes, resign"):
        player.press(player.button(name))
    sees(player.page, "Next: Frog again")
    for _ in range(2):
        player.take_a_moment()
        player.press(player.button("Rematch"))
        player.await_cards()
        player.win_round()
        player.next_cards()
        player.win_round()
        sees(player.page, "Next: ")
    sees(player.page, "Next: Rabbit")


def test_a_child_and_a_grown_up(visit, server):
    page = visit("/new/same-screen", touch=True)
    player = Player(page, server, "touch")
    player.press(player.button("Blue"))
    player.await_cards()
    sees(page, "You have a head start")
    player.win_round(1)
    player.next_cards()


def test_the_terms_of_an_invite(visit, server):
    host, guest = Player(visit(), server), visit()
    quick = "pace=quick&face_cards=on&head_start=0"
    for choices, button, terms in [
        ("", "I am", ["After 5 minutes", "The other player gets", "to suit your speed"]),
        ("pace=quick&other_pace=relaxed", "Get the invite", ["and the other player has"]),
        ("", "My friend", ["You get a head start"]),
        (quick, "Get the invite", ["You must wait", "to answer.", "J, Q and K"]),
        ("head_start=1", "Get the invite", ["You have a head start of"]),
        ("keep_close=on", "Get the invite", ["The slower player gets"]),
        ("even=on&gentle=sums", "Get the invite", ["The slower player gets", "only + and −"]),
    ]:
        host.page.goto(f"/new/friend?{choices}")
        host.press(host.button(button))
        guest.goto(host.page.get_by_label("Link", exact=True).input_value())
        expect(guest.locator(".term")).to_contain_text(terms)


def test_a_game_between_friends(visit, server):
    host = Player(visit(), server).start("friend", name="Άννα")
    host.press(host.button("Copy"))
    link = host.page.get_by_label("Link", exact=True).input_value()
    guest = Player(visit(link), server)
    guest.page.get_by_label("Your name").fill("Ίων")
    guest.press(guest.button("Join"))
    sees(host.page, "is ready")
    host.press(host.button("Start"))
    host.await_cards()
    guest.take_a_moment()
    guest.say_stuck(1)
    sees(host.page, "stuck")
    host.slap()
    host.advance_until("answering")
    host.answer(host.solutions()[0])
    guest.await_phase("result")
    sees(visit(link), "already has two players")
    server.stop()
    sees(host.page, "Connection lost")
    server.start()
    expect(host.page.locator(".banner")).to_be_empty()
    guest.page.goto("/oops")
    sees(host.page, "not connected")
    server.advance(6000)
    host.await_phase("paused")
    host.page.context.new_page().goto(link)
    sees(host.page, "Open elsewhere")


def test_the_course(visit):
    page = visit("/course", touch=True)
    page.get_by_role("link", name="Fractions").tap()
    follow_to_the_medal(page)
    page.get_by_role("link", name="See all").tap()
    page.get_by_role("img", name="Medal for").wait_for()


def test_practice_and_progress(visit, server):
    page = visit("/practice?hands=2-4-8-10,1-1-1-1,3-3-8-8", script=BLOCK_STORAGE)
    learner = Learner(page, server)
    learner.solve_and_go_on()
    learner.cards()
    for name, rung in [
        ("Hint", "Whole numbers"),
        ("Hint", "Make a fraction"),
        ("Hint", "first step"),
        ("Show", "Watch the cards"),
        ("Now you try", "whole answer"),
    ]:
        learner.click(name)
        learner.sees(rung)
    learner.solve_and_go_on()
    learner.sees("That is all of them")
    page.goto("/practice")
    learner.click("Skip")
    learner.sees("come back later")
    learner.solve_and_go_on()
    learner.click("Options")
    page.get_by_role("link", name="progress").click()
    page.get_by_role("link", name="My album").click()
    page.get_by_text("Fractions").click()
    learner.sees("new hands")
    page.go_back()
    page.get_by_role("link", name="My charts").click()
    page.get_by_text("The same as a table").click()
    page.goto("/practice?hands=7")
    learner.sees("is not a hand")


def test_players_and_their_cards(visit, server):
    page = visit()
    learner = Learner(page, server)
    for name in ("Άννα", "Ίων"):
        add_player(learner, name)
    page.goto("/daily")
    learner.sees("Who is playing?")
    key = make_card(learner)
    page.goto("/player")
    for name in ("Make a new card", "Cancel$", "Forget on this device", "Forget them here"):
        learner.click(name)
    is_playing(learner, "Άννα")
    page.goto("/practice?player=2")
    learner.sees("not on this device")
    page.goto("/card#ACDE")
    learner.sees("and that has 4")
    scan_card(page, "/card", key)
    learner.sees("Hello")
    page.goto("/player")
    for name in ("Delete this player", "Delete for good"):
        learner.click(name)
    is_playing(learner, "Άννα")


def test_a_sprint_and_the_daily_set(visit, server):
    page = visit("/practice")
    learner = Learner(page, server, "keyboard")
    page.get_by_role("link", name="Sprint").click()
    learner.click("Go!")
    learner.solve()
    learner.sees("1 solved")
    page.clock.fast_forward(120_000)
    learner.sees("A new best!")
    page.goto("/daily")
    for name in ("Start", "Skip", "Sure", "Next hand", "Hint"):
        learner.click(name)
    learner.sees_a_hint()
    for _ in range(4):
        learner.solve_and_go_on()
    learner.click("Copy")
    learner.sees("1 day in a row")


def test_the_solver_and_worksheets(visit, server):
    page = visit("/solver")
    learner = Learner(page, server)
    for typed, text in [("3 14", "is not a card"), ("1 2 3 4 5", "That is 5 cards")]:
        page.get_by_label("Or type them").fill(typed)
        learner.sees(text)
    page.get_by_label("Or type them").fill("3 3 8 8")
    learner.click("Check an answer")
    page.get_by_label("Type your answer").fill("8+8+3+3")
    page.keyboard.press("Enter")
    learner.sees("That makes 22")
    learner.click("Show solutions")
    learner.sees("Difficulty")
    learner.click("New cards")
    page.keyboard.type("kkkk")
    learner.click("Can it be done")
    learner.sees("These cannot make 24")

    page.goto("/worksheet?seed=1&hands=100&tiers=expert&whole=yes")
    learner.sees("There are only 34")
    page.get_by_label("Number of hands").fill("0")
    learner.sees("Type how many hands")
    page.goto("/worksheet?seed=123456&hands=0")
    learner.sees("cut short")
