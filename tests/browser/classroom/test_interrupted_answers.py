"""The teacher stops the games while a pupil is answering."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.helpers.pages import catch_up


@pytest.mark.parametrize(
    ("stop", "go_on", "meanwhile"),
    [
        ("Pause everyone", "Carry on", "reload"),
        ("Pause everyone", "Carry on", "restart"),
        ("One hand together", "Back to the games", None),
    ],
)
def test_the_pupil_later_finishes_the_same_working(open_page, server, stop, go_on, meanwhile):
    teacher = Teacher(open_page("/teach"), server).make_class("4B", "Ada Brook\nSam Oak")
    code = teacher.open_lesson()
    pupil = Pupil(open_page("/join"), server).enter_code(code).tap("Ada")
    pupil.sees("Ada")
    teacher.click("Start the games")
    pupil.wait_for_cards()
    pupil.take_a_moment()
    steps = pupil.solutions()[0].steps
    pupil.slap()
    pupil.advance_until("answering")
    pupil.tap_steps(steps[:1])
    teacher.click(stop)
    expect(pupil.table).to_have_count(0)
    server.advance(40_000)
    if meanwhile == "reload":
        pupil.page.reload()
    elif meanwhile == "restart":
        server.restart()
    teacher.click(go_on)
    pupil.table.wait_for()
    catch_up(pupil.page)
    pupil.advance_until("answering", most_ms=5_000)
    expect(pupil.side(0)).to_contain_text(str(steps[0]))
    pupil.tap_steps(steps[1:])
    pupil.sees("You made 24")
