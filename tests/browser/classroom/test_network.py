"""Screens that show this computer's address, while its Wi-Fi comes and goes."""

import re

from playwright.sync_api import expect

from tests.browser.classroom.people import Teacher
from tests.browser.helpers.player import Player
from twentyfour.server.context import Site

OFFLINE = "This computer is on no network"
PIXELS = """(picture) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 200 });
  canvas.getContext("2d").drawImage(picture, 0, 0, 200, 200);
  return canvas.toDataURL();
}"""


def drawn_code(page):
    picture = page.get_by_alt_text("QR code of the link")
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    return picture.evaluate(PIXELS)


def test_the_desk_and_the_projector_follow_the_address(open_page, server):
    urls = []
    server.restart(Site(loopback_only=False, lan_urls=lambda: urls))
    teacher = Teacher(open_page("/teach"), server).make_class("4B")
    code = teacher.open_lesson()
    projector = open_page(teacher.projector_link()).locator("main")
    teacher.sees(OFFLINE)
    expect(teacher.page.locator("main")).not_to_contain_text("--lan")
    expect(projector).to_contain_text("Other devices cannot join yet")
    for host in ("192.0.2.7:2424", "192.0.2.8:2424"):
        urls[:] = [f"http://{host}"]
        teacher.sees(f"{host}/join and type:{code}")
        expect(projector).to_contain_text(f"{host}/join and type:{code}")
    expect(teacher.page.locator("main")).not_to_contain_text(OFFLINE)


def test_an_invite_follows_the_address_with_its_qr_code(open_page, server):
    urls = []
    server.restart(Site(loopback_only=False, lan_urls=lambda: urls))
    page = open_page()
    Player(page, server).start("friend")
    expect(page.locator("main")).to_contain_text(OFFLINE)
    before = drawn_code(page)
    urls.append("http://192.0.2.7:2424")
    expect(page.get_by_label("Link")).to_have_value(re.compile("^http://192.0.2.7:2424/game/"))
    expect(page.locator("main")).not_to_contain_text(OFFLINE)
    assert drawn_code(page) != before
