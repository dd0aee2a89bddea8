"""Checking a class list in its grid."""

from playwright.sync_api import expect

from tests.browser.classroom.people import Teacher
from tests.classroom.workbooks import workbook


def paste(open_page, server, roster):
    teacher = Teacher(open_page("/teach"), server)
    teacher.page.get_by_label("Class name").fill("4B")
    teacher.page.get_by_label("Paste your list").fill(roster)
    teacher.click("Next")
    return teacher


def assert_makes(teacher, names):
    teacher.click("Make the class")
    teacher.follow("Pupils")
    expect(teacher.page.locator(".pupil-list bdi")).to_have_text(names)


def test_she_taps_columns_swaps_them_unticks_a_row_and_corrects_a_name(open_page, server):
    teacher = paste(open_page, server, "Brook\tJo\tAda\nLowe\tPat\tKit\nOak\tLee\tSamuel")
    page = teacher.page
    teacher.sees("not clear which columns make the name")
    teacher.click("Column 2", "Column 3")
    page.get_by_role("checkbox", name="Lowe Kit").uncheck()
    teacher.click("Swap the order")
    page.get_by_label("Name", exact=True).last.fill("Sam Oak")
    page.keyboard.press("Enter")
    teacher.click("Add a name")
    page.keyboard.type("Ivy")
    teacher.sees("Check 3 names")
    assert_makes(teacher, ["Ada Brook", "Sam Oak", "Ivy"])


def test_family_names_with_no_comma_can_be_moved_to_the_end(open_page, server):
    teacher = paste(open_page, server, "Apellidos y nombre\nVega Soto Lucía\nSanz Rey Ana María")
    teacher.click("Swap the order", "Swap the order")
    assert_makes(teacher, ["Lucía Vega Soto", "Ana María Sanz Rey"])


def test_names_in_the_class_already_are_added_only_if_she_ticks_them(open_page, server):
    teacher = paste(open_page, server, "Ada Brook\nJosé Núñez\nSam Oak\n李 华")
    assert_makes(teacher, ["Ada Brook", "José Núñez", "Sam Oak", "李 华"])
    page = teacher.page
    teacher.click("Add pupils")
    page.get_by_label("Paste your list").fill("Brook Ada\njose nunez\nSam Oak\n李华\nIvy Marsh")
    teacher.click("Next")
    teacher.sees("4 names are in the class already")
    teacher.sees("Check 1 name")
    expect(page.get_by_label("Name", exact=True).first).to_have_value("Ivy Marsh")
    page.get_by_role("checkbox", name="Sam Oak").check()
    teacher.sees("more than once: Sam Oak.")
    teacher.click("Add them")
    teacher.sees("6 pupils")


def test_she_chooses_a_file_before_naming_the_class_and_then_one_of_its_sheets(open_page, server):
    teacher = Teacher(open_page("/teach"), server)
    page = teacher.page

    def choose(name, data):
        with page.expect_file_chooser() as chooser:
            teacher.click("choose an .xlsx")
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})

    choose("4B.xlsx", b"not a workbook")
    teacher.sees("Give the class a name")
    page.get_by_label("Class name").fill("4B")
    for _ in range(2):
        with page.expect_response("**/read-file"):
            teacher.click("Next")
        teacher.sees("That file cannot be read")
    choose("4B.xlsx", b"x" * 2**21)
    teacher.sees("That file holds too much")
    roles = [["Name", "Role"], ["Robin Hale", "Teacher"], ["Zoë Ash", "Student"]]
    choose("4B.xlsx", workbook(Notes=[["Draft"]], Otters=[["Name"], ["Ada"]], Seals=roles))
    expect(page.get_by_label("Name", exact=True)).to_have_value("Ada")
    page.get_by_label("Sheet").select_option(label="Seals")
    teacher.sees("An adult")
    assert_makes(teacher, ["Zoë Ash"])
