from playwright.sync_api import expect

from tests.browser.helpers.learner import Learner

A_DAY_MS = 24 * 3600 * 1000
NAME = "<img src=x> Zoë"


def test_progress_is_charted_for_each_player_until_they_delete_it(open_page, server):
    learner = Learner.arrive(open_page, server, "/practice?hands=1-1-1-8,1-2-2-8")
    page = learner.page
    learner.solve_and_go_on()
    page.clock.fast_forward(A_DAY_MS)
    learner.click("Skip")
    learner.sees("That is all of them")

    page.goto("/progress")
    page.get_by_text("The same as a table").click()
    expect(page.locator("tbody th")).to_have_text(["15 Jan 2027", "16 Jan 2027"])
    expect(page.locator("tbody td:nth-child(2)")).to_have_text(["1 of 1", "0 of 1"])
    expect(page.locator("svg rect + text")).to_have_text(["100", "0"])
    learner.assert_page_is_sound()
    Learner.arrive(open_page, server, "/progress").sees("Nothing here yet")

    learner.click("Rename")
    page.get_by_role("textbox").fill("Ada")
    learner.click("Save")
    expect(page.get_by_role("heading", name="Ada")).to_be_visible()
    learner.click("Add a player")
    page.get_by_role("textbox").fill("ada")
    learner.click("Add$")
    learner.sees("has that name already")
    learner.assert_page_is_sound()
    page.get_by_role("textbox").fill(NAME)
    learner.click("Add$")
    learner.sees("Nothing here yet")
    expect(page.locator("option")).to_have_text(["Ada", NAME])

    page.get_by_role("combobox").select_option("Ada")
    learner.sees("1 of 2 easy hands")
    expect(page.get_by_role("combobox")).to_be_focused()
    learner.click("Delete")
    learner.click("Delete for good")
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()
    learner.sees("Nothing here yet")
