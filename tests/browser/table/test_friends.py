"""Two browsers, far apart."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.pages import LAN_NAME
from tests.browser.helpers.player import Player
from twentyfour.server.context import Site

MARKUP = "<img src=x> [b]😀 שלום"


class Pair:
    def __init__(self, open_page, server, **options):
        self.server = server
        self.ann = Player(open_page(), server, "keyboard")
        self.ann.start("friend", name="Ann", **options)
        self.link = self.ann.page.get_by_label("Link", exact=True).input_value()
        page = open_page(self.link, size=(390, 844), touch=True)
        self.bob = Player(page, server, "touch")
        page.get_by_label("Your name").fill(MARKUP)
        self.bob.press(self.bob.button("Join"))
        expect(self.ann.side(0)).to_contain_text("is ready")
        self.ann.press(self.ann.button("Start"))
        self.await_cards()

    def await_cards(self):
        self.ann.await_cards()
        self.bob.await_phase("thinking")
        self.bob.take_a_moment()

    def slap(self, player):
        player.slap(0 if player is self.ann else 1)
        player.advance_until("answering", most_ms=3000)

    def win_round(self, player):
        solution = player.solutions()[0]
        self.slap(player)
        player.answer(solution)
        for each in (self.ann, self.bob):
            each.await_phase("result|over")

    def go_on(self, label):
        for each in (self.ann, self.bob):
            each.take_a_moment()
            each.press(each.button(label))
        self.await_cards()


@pytest.fixture
def pair(open_page, server):
    return Pair(open_page, server, exactly="4", gentle="hard")


def test_a_game_goes_on_through_a_reload_and_a_restart(pair, server):
    ann, bob = pair.ann, pair.bob
    faces = ann.faces()
    bob.page.reload()
    bob.await_phase("thinking")
    assert bob.faces() == faces
    pair.win_round(ann)
    pair.go_on("Next cards")

    solution, faces = bob.solutions()[0], bob.faces()
    pair.slap(bob)
    bob.tap_steps(solution.steps[:1])
    expect(ann.side(0)).to_contain_text(str(solution.steps[0]))
    server.stop()
    expect(bob.page.locator(".banner")).to_contain_text("Connection lost")
    server.start()
    for each in (ann, bob):
        expect(each.page.locator(".banner")).to_be_empty()
    assert (ann.faces(), ann.held()) == (faces, [2, 6])
    bob.tap_steps(solution.steps[1:])
    ann.await_phase("result")

    for _ in range(2):
        pair.go_on("Next cards")
        pair.win_round(bob)
    expect(bob.page.get_by_role("heading", name="You win!")).to_be_visible()
    pair.go_on("Rematch")
    assert ann.held() == bob.held() == [4, 4]


def test_a_name_stays_text_and_a_third_person_gets_no_seat(pair, open_page):
    expect(pair.ann.side(1)).to_contain_text(MARKUP)
    expect(pair.ann.page.locator("img")).to_have_count(0)
    expect(open_page(pair.link).locator("main")).to_contain_text("already has two players")


def test_a_drop_pauses_the_game_and_coming_back_resumes_it(pair, server):
    ann, bob = pair.ann, pair.bob
    faces = ann.faces()
    bob.page.goto("about:blank")
    expect(ann.side(1)).to_contain_text("not connected")
    server.advance(6000)
    ann.await_phase("paused")
    bob.page.goto(pair.link)
    pair.await_cards()
    assert ann.faces() == bob.faces() == faces


def test_a_player_who_was_away_sees_how_the_game_ended(pair):
    pair.bob.page.goto("about:blank")
    pair.ann.page.keyboard.press("Escape")
    for name in ("Resign", "Yes, resign"):
        pair.ann.press(pair.ann.button(name))
    pair.ann.await_phase("over")
    pair.bob.page.goto(pair.link)
    expect(pair.bob.page.locator(".outcome")).to_have_text("You win!Ann resigned.")


def test_the_newer_tab_plays_and_the_older_does_not_fight_back(pair, server):
    older = pair.ann.page
    older.evaluate(
        """() => { window.sockets = 0;
          WebSocket = new Proxy(WebSocket, { construct: (Ws, to) => (sockets++, new Ws(...to)) });
        }"""
    )
    newer = older.context.new_page()
    newer.goto(pair.link)
    expect(older.get_by_role("heading", name="Open elsewhere")).to_be_visible()
    Player(newer, server).await_phase("thinking")
    # Past the longest wait before a page tries again.
    older.clock.run_for(3500)
    assert older.evaluate("sockets") == 0
    older.get_by_role("button", name="Play here").click()
    pair.ann.await_phase("thinking")
    assert older.evaluate("sockets") == 1


def test_a_link_that_dies_silently_is_noticed_and_replaced(open_page, server):
    page = open_page("about:blank")
    links = []
    page.route_web_socket("**/socket*", lambda link: links.append(link.connect_to_server()))
    page.goto("/")
    player = Player(page, server).start("computer")
    faces = player.faces()
    links[0].on_message(lambda message: None)
    page.evaluate(
        """() => new MutationObserver(([{ addedNodes }]) => { window.said ??= addedNodes[0]?.data })
          .observe(document.querySelector(".banner"), { childList: true })"""
    )
    page.clock.run_for(15_500)
    expect(page.locator(".banner")).to_be_empty()
    assert "Connection lost" in page.evaluate("said")
    assert len(links) == 2
    assert player.faces() == faces


def test_on_plain_http_a_child_joins_by_code_and_copying_tells_the_truth(open_page, server):
    server.restart(Site(loopback_only=False))
    home = f"http://{LAN_NAME}:{server.port}"
    page = open_page(home)
    assert page.evaluate("[navigator.clipboard, crypto.randomUUID]") == [None, None]
    Player(page, server).start("friend")
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("main")).to_contain_text("Copied")
    page.evaluate("() => { document.execCommand = () => false }")
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("main")).to_contain_text("copy it yourself")

    child = open_page(f"{home}/join")
    child.get_by_label("Code").fill("zzz zzz")
    child.keyboard.press("Enter")
    expect(child.get_by_role("alert")).to_contain_text("No game or lesson has that code")
    child.get_by_label("Code").fill(page.locator(".code").text_content().lower())
    child.keyboard.press("Enter")
    child.get_by_label("Your name").fill("x" * 500)
    child.keyboard.press("Enter")
    expect(child.get_by_role("alert")).to_contain_text("too long")
    child.get_by_label("Your name").fill("Cy")
    child.keyboard.press("Enter")
    expect(page.locator(".side.near")).to_contain_text("Cy is ready")


def test_on_loopback_the_invite_has_a_button_that_lets_others_in(open_page, server):
    page = Player(open_page(), server).start("friend").page
    expect(page.locator(".warning")).to_contain_text("Only this computer")
    server.offer_network("http://tablet.test:2424")
    page.get_by_role("button", name="Let other devices join").click()
    expect(page.locator(".warning")).to_have_count(0)
    assert page.get_by_label("Link").input_value().startswith("http://tablet.test:2424/game/")
