"""Each way into a cup, from its first screen to its podium."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.browser import test_language
from tests.browser.classroom.people import Teacher
from tests.browser.cup.people import OPEN_SOCKETS, Contender
from tests.browser.helpers.standard import assert_accessible, assert_fits
from twentyfour.server.context import Site

watch, visit = test_language.watch, test_language.visit
LAPTOP, PHONE, SMALL_PHONE = (1366, 650), (390, 844), (320, 568)
GIVEN = ["Άννα", "Ίων", "Ζωή", "Λέων", "Κωνσταντίνα", "Θέα"]
NO_PRINTER = "window.print = () => { window.printed = document.querySelectorAll('article').length }"


def look(page):
    assert_accessible(page)


def look_from_afar(page):
    look(page)
    assert page.evaluate("document.documentElement.scrollHeight") <= page.viewport_size["height"]


def post(page, path, **body):
    reply = page.request.post(path, data=body)
    assert reply.ok, reply.text()
    # Or the next made-up device would take over this one's players.
    page.context.clear_cookies()
    return reply.json()


def play_as_a_family(page, server):
    family = Contender(page, server)
    family.choose("Play with someone")
    family.follow("A cup")
    for name in GIVEN[:2]:
        page.get_by_label("Someone new").fill(name)
        family.choose("Add")
        expect(page.get_by_role("checkbox", name=name)).to_be_checked()
    family.sees("Pick three to eight")
    page.get_by_role("checkbox", name="Frog").check()
    family.sees("About 15 minutes in all")
    page.get_by_text("More choices").click()
    expect(page.get_by_label("Make it even")).to_be_checked()
    look(page)
    family.choose("Start the cup")
    for game in range(4):
        family.wait_for(".cup-next")
        if game == 1:
            page.goto("/cup")
            family.follow("Carry on")
            family.wait_for(".cup-next")
            look(page)
        family.choose("Play")
        family.wait_for('.table[data-phase="thinking"]')
        assert_fits(page)
        # Whoever is in the later seat gives up, and so everyone does against Frog.
        family.choose("Menu")
        quitter = page.get_by_role("button", name="resigns").last
        family.take_a_moment()
        quitter.click()
        family.choose("Yes, do it")
        family.await_phase("over")
        expect(page.get_by_role("dialog")).to_have_count(0)
    family.wait_for(".podium")
    expect(page.locator('.podium [data-place="1"]')).to_contain_text("Frog")
    look(page)
    family.choose("Print certificates")
    page.wait_for_function("() => window.printed === 2")
    with page.expect_download() as download:
        family.choose("Download the results")
    assert GIVEN[0] in download.value.path().read_text(encoding="utf-8-sig")


@pytest.mark.both_transports
def test_a_family_on_one_screen(open_page, server):
    play_as_a_family(open_page(size=PHONE, script=NO_PRINTER), server)


def test_a_late_arrival_on_one_screen(visit, server):
    family = Contender(visit("/cup", size=SMALL_PHONE), server)
    family.page.get_by_label("Someone new").fill(GIVEN[0])
    for animal in ("Frog", "Owl"):
        family.page.get_by_role("checkbox", name=animal).check()
    family.choose("Start the cup")
    family.wait_for(".cup-next")
    family.choose("Menu", "Players")
    family.page.get_by_label("Someone new").fill(GIVEN[1])
    family.choose("Add")
    expect(family.page.get_by_role("button", name="Take out")).to_have_count(2)
    look(family.page)
    family.choose("Close")
    family.sees("joins at the next round")


def test_one_screen_in_every_language(visit, server):
    play_as_a_family(visit(script=NO_PRINTER), server)


def test_a_club_far_apart(visit, server):
    server.restart(Site(loopback_only=False, lan_urls=lambda: ["http://192.168.100.100:2424"]))
    organiser = Contender(visit("/cup?far", size=LAPTOP), server)
    organiser.page.get_by_label("The cup’s name").fill("Λέσχη")
    organiser.page.get_by_label("I am playing too").uncheck()
    look(organiser.page)
    organiser.choose("Get a code")
    code = organiser.page.locator(".code").text_content()
    cup = organiser.page.url.split("/")[-1].split("#")[0]

    player = Contender(visit("/join", size=PHONE, script=NO_PRINTER), server).enter_code(code)
    player.page.get_by_label("Your name").fill(GIVEN[0])
    look(player.page)
    player.choose("Join")
    player.sees("at least three")
    crowd, path = visit("/"), f"/page/lessons/{cup}/cup/join"
    tokens = [
        post(crowd, path, token=secrets.token_hex(24), code=code, name=name)["token"]
        for name in GIVEN[1:4]
    ]
    crowd.evaluate(OPEN_SOCKETS, [cup, tokens])
    organiser.sees("Everyone plays everyone")
    look_from_afar(organiser.page)
    look(player.page)
    organiser.choose("Menu", "Players", "Close the door")
    organiser.sees("Open the door")
    look(organiser.page)
    organiser.choose("Close", "Start the cup")

    player.wait_for('.table[data-phase="thinking"]')
    watcher = Contender(visit(f"/cup/{cup}#{code.replace(' ', '')}"), server)
    watcher.sees("The door is closed")
    watcher.follow("Just watch")
    first, *_ = player.solutions()[0].steps
    player.slap()
    player.advance_until("answering")
    player.tap_steps([first])
    organiser.sees(f"{GIVEN[0]} slapped")
    expect(watcher.page.locator(".top-news p")).to_contain_text(f"= {first.result}")
    look_from_afar(organiser.page)
    look(watcher.page)
    player.page.reload()
    for round_number in range(4):
        player.wait_for(".table")
        crowd.evaluate("(name) => giveUp(name)", GIVEN[0])
        player.wait_for(".cup-own:not(:empty)")
        if round_number == 0:
            player.sees("You beat")
            look(player.page)
            look_from_afar(organiser.page)
    player.wait_for(".podium")
    look(player.page)
    look_from_afar(organiser.page)
    player.choose("Print my certificate")
    player.page.wait_for_function("() => window.printed === 1")
    player.page.goto("/progress")
    player.sees("1 cup won")
    look(player.page)


def test_a_class_of_thirty_in_divisions(visit, server):
    roster = [
        f"{given} {family}" for given in GIVEN for family in ("Βέη", "Γκα", "Δρυ", "Μελ", "Ξου")
    ]
    teacher = Teacher(visit("/teach", size=LAPTOP, script=NO_PRINTER), server)
    code = teacher.make_class("Τάξη", "\n".join(roster)).open_lesson()
    projector = Contender(visit(teacher.projector_link(), size=(1024, 768)), server)
    lesson, crowd = projector.page.url.split("/")[-1][:24], visit("/")
    path, tokens = f"/page/lessons/{lesson}", [secrets.token_hex(16) for _ in roster[2:]]
    for name, token in zip(
        post(crowd, f"{path}/names", code=code)["names"][2:], tokens, strict=True
    ):
        post(crowd, f"{path}/sign-in", code=code, token=token, pupil=name["id"])
    crowd.evaluate(OPEN_SOCKETS, [lesson, tokens])
    teacher.click("Cup")
    teacher.page.get_by_role("radio", name="2").check()
    teacher.sees("Divisions of 14")
    look(teacher.page)
    teacher.click("Start the cup")
    projector.sees("Get ready")
    look_from_afar(projector.page)
    projector.wait_for(".top-table .card:not(.back)")
    server.advance(1000)
    expect(projector.page.locator(".glance")).to_have_count(13)
    expect(projector.page.locator("main")).not_to_contain_text(GIVEN[1])
    look_from_afar(projector.page)

    watcher = Contender(visit("/join", size=LAPTOP), server).enter_code(code)
    watcher.follow("Just watch")
    watcher.wait_for(".top-table")
    look(watcher.page)

    late = Contender(visit("/join", size=SMALL_PHONE), server).enter_code(code).tap("Άννα Β")
    late.sees("You join at the next round")
    look(late.page)
    late.choose("Practise meanwhile")
    late.wait_for('.table[data-phase="thinking"]')
    crowd.evaluate("() => giveUp()")
    late.wait_for(".cup-call", seconds=15)
    late.sees("Get ready")
    projector.wait_for(".top-table")
    look_from_afar(projector.page)
    look(teacher.page)
    teacher.click("Finish now", "Yes, do it")
    projector.wait_for(".podium")
    look_from_afar(projector.page)
    teacher.click("Print certificates")
    teacher.page.wait_for_function("() => window.printed === 29")
    teacher.click("Close the cup", "Yes, do it")
    late.sees("You are in!")
    watcher.sees("Thanks for playing")

    teacher.click("End the lesson", "Yes, end it")
    teacher.page.goto(f"{teacher.page.url.split('?')[0]}?report")
    teacher.click("Results")
    expect(teacher.page.locator(".cup-results")).to_have_count(2)
    look(teacher.page)
    teacher.click("Print certificates")
    teacher.page.wait_for_function("() => window.printed === 29")
    with teacher.page.expect_download() as download:
        teacher.click("Download the results")
    assert GIVEN[0] in download.value.path().read_text(encoding="utf-8-sig")
