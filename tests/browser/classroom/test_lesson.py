"""Whole lessons, through the pages of the teacher, the projector and the pupils."""

from collections import Counter

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.helpers.pages import BLOCK_STORAGE
from twentyfour.host.school.live_lesson import TICK_MS

ROSTER = "Last name,First name,Born\n" + "\n".join(
    f"{family},{given},2018-03-0{day}"
    for day, (given, family) in enumerate(
        [("Ana", "Ruiz"), ("Bo", "Li"), ("Cyd", "Oak"), ("Dov", "Elm"), ("Zoë", "Ash")], 1
    )
)
ALL_STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}, document.cookie])"


def test_a_lesson_through_a_late_arrival_a_change_of_machine_and_a_restart(open_page, server):
    teacher = Teacher(open_page(), server)
    teacher.follow("For teachers")
    teacher.sees("unused for a year")
    code = teacher.make_class("4B", ROSTER).open_lesson()
    with teacher.page.context.expect_page() as opened:
        teacher.follow("Open the projector")
    projector = opened.value.locator("main")
    expect(projector).to_contain_text(code)

    def arrive(name):
        return Pupil(open_page("/join"), server).enter_code(code.lower()).tap(name)

    pupils = {name: arrive(name) for name in ("Ana", "Bo", "Cyd", "Dov")}
    rounds, won, right, answers = Counter(), Counter(), Counter(), Counter()

    def play(name, correct=True):
        cards, partner = pupils[name].play_round(correct), pupils[name].partner()
        rounds.update([name, partner])
        won[name if correct else partner] += 1
        answers[name] += 1
        right[name] += correct
        return cards

    teacher.sees("4 pupils are in")
    teacher.click("Start the games")
    play("Ana")
    other = next(name for name in pupils if name not in ("Ana", pupils["Ana"].partner()))
    missed = play(other, correct=False)

    # Her machine dies. Her name is no use on another until the teacher frees it.
    pupils["Ana"].page.close()
    pupils["Ana"] = arrive("Ana")
    pupils["Ana"].sees("That name is in use")
    server.advance(TICK_MS)
    expect(teacher.tile("Ana")).to_contain_text("Not connected")
    teacher.open_pupil("Ana")
    teacher.click("Free the name")
    expect(teacher.tile("Ana")).to_contain_text("Not here")
    pupils["Ana"].tap("Ana")
    play("Ana")

    server.stop()
    teacher.sees("Connection lost")
    server.start()
    for page in [teacher.page, *(pupil.page for pupil in pupils.values())]:
        expect(page.locator("main")).not_to_contain_text("Connection lost")
    play(other)

    pupils["Zoë"] = arrive("Zoë")
    play("Zoë")
    server.advance(TICK_MS)
    expect(projector).to_contain_text("We have solved 4 hands")
    expect(projector.locator(".glance")).to_have_count(3)
    assert not [name for name in pupils if name in projector.text_content()]
    expect(projector.locator("a, button, input, select")).to_have_count(0)
    teacher.click("More", "Project names")
    expect(projector).to_contain_text("Zoë")

    teacher.click("End the lesson", "Yes, end it")
    teacher.sees("Download a spreadsheet")
    for name, pupil in pupils.items():
        cells = teacher.row(name).get_by_role("cell")
        expect(cells.first).to_have_text(f"{won[name]} of {rounds[name]}")
        given = f"{right[name]} of {answers[name]}Too few answers to go by."
        expect(cells.nth(1)).to_have_text(given if answers[name] else "–")
        pupil.sees("you are signed out")
        assert pupil.page.evaluate(ALL_STORED) == '[{},{},""]'
    expect(projector).to_contain_text("Thanks for playing")
    expect(projector).not_to_contain_text("Goal")

    with teacher.page.expect_download() as download:
        teacher.click("Download a spreadsheet")
    assert download.value.suggested_filename == "4B.xlsx"
    with download.value.path().open("rb") as file:
        rows = {row[0].split()[0]: row for row in load_workbook(file).active.values}
    column = rows["Name"].index("Rounds")
    assert {name: rows[name][column] for name in pupils} == {n: rounds[n] for n in pupils}

    teacher.follow("Worksheet of the hands we missed")
    teacher.sees("1 hand on 1 page")
    (printed,) = teacher.page.locator(".worksheet-hands .hand").all()
    assert sorted(map(int, printed.get_attribute("aria-label").split(","))) == sorted(missed)


def test_together_with_a_pupil_and_with_the_projector_alone(open_page, server):
    teacher = Teacher(open_page("/teach"), server).make_class("4B", "Ana")
    code = teacher.open_lesson()
    projector = open_page(teacher.projector_link()).locator("main")
    teacher.click("One hand together")
    teacher.page.get_by_label("Your own cards").fill("2 3 4 4")
    teacher.click("Another hand")
    expect(projector.locator(".hand")).to_have_attribute("aria-label", "2, 3, 4, 4")
    ways = projector.locator(".face-down").count()
    for said, where, shown in [
        ("2+3+4+4", ".problem", "13"),
        ("4*(3+2)+4", "li", "(3 + 2) × 4 + 4"),
    ]:
        teacher.page.get_by_label("A way called out").fill(said)
        teacher.click("Check it")
        expect(teacher.page.locator(f".desk-together {where}").first).to_contain_text(shown)
    expect(projector.locator(".face-down")).to_have_count(ways - 1)

    # By the QR code's link, and where nothing can be stored.
    page = open_page(f"/join#{code.replace(' ', '')}", script=BLOCK_STORAGE)
    pupil = Pupil(page, server).tap("Ana")
    for text, news in [("(4-2)*3*4", "Now find another"), ("3*4*(4-2)", "that is the same")]:
        pupil.write(text)
        pupil.sees(news)
    pupil.sees("You have found 1 way")
    expect(projector).to_contain_text("Found a way: 1 of 1")
    expect(projector).not_to_contain_text("4 − 2")
    teacher.click("Turn over all they found")
    expect(projector.locator("li", has_text="4 − 2")).to_contain_text("found by 1 pupil")
    teacher.click("Turn over the rest")
    expect(projector).to_contain_text("That is every way!")


def test_she_is_told_what_to_do_until_other_devices_can_reach_the_game(open_page, server):
    teacher = Teacher(open_page("/teach"), server).make_class("4B")
    code = teacher.open_lesson()
    projector = open_page(teacher.projector_link()).locator("main")
    teacher.sees("cannot reach this computer yet")
    expect(projector).to_contain_text("Other devices cannot join yet")
    server.offer_network("http://tablet.test:2424")
    teacher.click("Let other devices join")
    teacher.sees(f"tablet.test:2424/join and type:{code}")
    expect(projector).to_contain_text(f"tablet.test:2424/join and type:{code}")
    expect(projector.get_by_role("img", name="QR code")).to_be_visible()


def test_her_card_opens_the_class_elsewhere_until_she_makes_a_new_one(open_page, server):
    markup = "<img src=x>"
    teacher = Teacher(open_page("/teach"), server).make_class(markup, "Ana")
    teacher.follow("Show my card")
    key = teacher.page.locator(".teacher-key-card code").text_content()
    elsewhere = Pupil(open_page("/join"), server).enter_code(key.lower())
    expect(elsewhere.page.get_by_role("heading", level=1)).to_have_text(markup)
    assert "#" not in elsewhere.page.url
    teacher.click("Make a new card", "Yes, make a new card")
    expect(teacher.page.locator(".teacher-key-card code")).not_to_have_text(key)
    elsewhere.page.reload()
    elsewhere.sees("This browser has no key to this class")


def test_namesakes_are_pointed_out_and_numbered_pupils_are_listed_in_order(open_page, server):
    teacher = Teacher(open_page("/teach"), server)
    teacher.page.get_by_label("Class name").fill("4B")
    teacher.page.get_by_label("Paste your list").fill("Pupil 10\nPupil 2\nPupil 2")
    teacher.click("Next")
    teacher.sees("more than once: Pupil 2.")
    teacher.page.get_by_label("Name", exact=True).last.fill("Pupil 3")
    expect(teacher.page.get_by_text("more than once")).to_be_hidden()
    teacher.click("Make the class")
    pupil = Pupil(open_page("/join"), server).enter_code(teacher.open_lesson())
    expect(pupil.page.locator(".name-list bdi")).to_have_text(["Pupil 2", "Pupil 3", "Pupil 10"])
