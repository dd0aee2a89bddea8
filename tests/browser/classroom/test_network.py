"""Screens that show this computer's address, while its Wi-Fi comes and goes."""

from playwright.sync_api import expect

from tests.browser.classroom.people import Teacher
from tests.browser.helpers.player import Player
from twentyfour.server.context import Site

OFFLINE = "This computer is on no network"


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
    with page.expect_response("**/invite.svg"):
        urls.append("http://192.0.2.7:2424")
    assert page.get_by_label("Link").input_value().startswith("http://192.0.2.7:2424/game/")
    expect(page.locator("main")).not_to_contain_text(OFFLINE)
