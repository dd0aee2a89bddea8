import json
import re

from playwright.sync_api import expect

from tests.browser.helpers.player import Player
from tests.browser.helpers.standard import SIZES, assert_accessible
from tools import words
from twentyfour import locales


def choose(page, name):
    page.locator(".globe").click()
    page.get_by_role("button", name=name).click()


def reads(page, code, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    expect(page.locator("html")).to_have_attribute("lang", code)


def test_a_choice_outranks_the_browser_and_is_remembered(open_page):
    page = open_page(locale="es-419", size=SIZES[0])
    reads(page, "es", "Veinticuatro")
    manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href"))
    assert json.loads(manifest.body())["name"] == "Veinticuatro"
    page.get_by_role("button", name="Idioma").click()
    expect(page.get_by_role("button", name="Español")).to_be_focused()
    assert_accessible(page)
    page.get_by_role("button", name="English").click()
    reads(page, "en", "Twenty-Four")
    assert "lang" not in page.url

    later = page.context.new_page()
    later.goto("/join?lang=nonsense")
    later.get_by_label("Code").fill("222 222")
    later.keyboard.press("Enter")
    expect(later.locator("main")).to_contain_text("No game or lesson has that code")
    choose(later, "中文")
    expect(later.locator("html")).to_have_attribute("lang", "zh")


def test_an_invited_friend_chooses_and_each_reads_their_own(open_page, server):
    host = Player(open_page(), server).start("friend")
    guest = open_page(host.page.get_by_label("Link", exact=True).input_value())
    choose(guest, "Español")
    reads(guest, "es", "Te invitan a jugar")
    guest.get_by_role("button", name="Entrar").click()
    host.press(host.button("Start"))
    host.await_cards()
    expect(host.page.locator("main")).to_contain_text("Make 24 with all four cards.")
    expect(guest.locator("main")).to_contain_text("Forma 24 con las cuatro cartas.")


def test_a_new_language_is_one_file(open_page, server, tmp_path, monkeypatch):
    monkeypatch.setattr(locales, "FOLDER", tmp_path)
    words.main(["pt-BR"])
    path = tmp_path / "pt_BR.po"
    catalogue = words.read(path)
    catalogue["Twenty-Four"].string = "Vinte e Quatro"
    words.write(path, catalogue)
    server.restart()
    page = open_page()
    choose(page, "Português (Brasil)")
    reads(page, "pt-BR", "Vinte e Quatro")
    expect(page.get_by_role("link", name="I have a code")).to_be_visible()


def test_chinese_is_spoken_with_its_own_stops_and_no_space_after_them(open_page, server):
    player = Player(open_page(), server).start("computer")
    page = player.page
    page.goto(f"{page.url}?lang=zh")
    player.table.wait_for()
    player.advance_until("result")
    spoken = page.locator("#spoken p").last
    expect(spoken).to_have_text(re.compile(r"。\S"))
    assert not re.search(r"[。！？] |\.(?!\d)", spoken.text_content())
