"""A teacher makes a worksheet and prints it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.standard import assert_accessible_on_phone_and_laptop
from twentyfour import check


def hands(page):
    return page.locator(".hand").evaluate_all("(all) => all.map((hand) => hand.ariaLabel)")


def pages_printed(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


@pytest.mark.both_transports
def test_a_teacher_picks_prints_and_comes_back_to_the_same_sheet(open_page):
    page = open_page("/worksheet", script="print = () => { window.printed = true; }")
    expect(page.locator(".hand")).to_have_count(12)
    assert_accessible_on_phone_and_laptop(page)
    page.get_by_role("checkbox", name="expert").check()
    page.get_by_label("Number of hands").fill("24")
    expect(page.locator(".hand")).to_have_count(24)
    sheet = hands(page)
    answers = page.locator(".worksheet-key b").all_text_contents()
    for hand, answer in zip(sheet, answers, strict=True):
        assert check(answer, map(int, hand.split(","))).outcome == "correct"
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("window.printed")
    assert [pages_printed(page, paper) for paper in ("A4", "Letter")] == [3, 3]
    page.get_by_label("Answer key").uncheck()
    assert pages_printed(page, "Letter") == 2

    link, address = page.get_by_label("Link with the key").input_value(), page.url
    page.get_by_role("button", name="Different hands").click()
    expect(page).not_to_have_url(address)
    assert hands(page) != sheet
    colleague = open_page(link)
    expect(colleague.get_by_role("checkbox", name="expert")).to_be_checked()
    assert hands(colleague) == sheet
    expect(colleague.get_by_label("Answer key")).not_to_be_checked()
    expect(colleague.locator(".worksheet-keys")).to_be_hidden()


@pytest.mark.parametrize(
    "link",
    ["", "?seed=123456&hands=12&tiers=easy-expert&whole=no", "?cards=1-3-4-6,10-11-12-13"],
)
def test_the_address_that_a_browser_prints_gives_the_sheet_and_no_key(open_page, link):
    teacher = open_page(f"/worksheet{link}")
    expect(teacher.locator(".worksheet-key")).to_be_visible()
    paper = teacher.locator(".worksheet-hands").text_content()
    printed = teacher.locator(".worksheet-page").first.text_content()
    pupil = open_page(teacher.url)
    expect(pupil.locator(".worksheet-hands")).to_have_text(paper)
    assert hands(pupil) == hands(teacher)
    expect(pupil.locator(".worksheet-key, input")).to_have_count(0)
    if not link:
        secret = re.search(r"seed=(\w+)", teacher.get_by_label("Link with the key").input_value())
        assert secret[1] not in printed + teacher.url

    bookmarked = teacher.context.new_page()
    bookmarked.goto(teacher.url)
    expect(bookmarked.locator(".worksheet-key")).to_be_visible()
    expect(bookmarked.locator(".worksheet-page").first).to_have_text(printed)
    pupil.goto(teacher.url[:-1])
    expect(pupil.get_by_text("This link was cut short or changed")).to_be_visible()


def test_choices_that_cannot_be_met_are_explained(open_page):
    page = open_page("/worksheet?seed=1&hands=100&tiers=expert&whole=yes")
    problem = page.get_by_role("alert")
    expect(problem).to_contain_text("There are only 34 such hands.")
    expect(page.locator(".hand")).to_have_count(34)
    page.get_by_label("Number of hands").fill("lots")
    expect(problem).to_contain_text("Type how many hands")
    page.get_by_role("checkbox", name="expert").uncheck()
    expect(problem).to_have_text("Pick at least one tier.")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()


def test_a_mangled_link_says_so_and_offers_a_new_sheet(open_page):
    page = open_page("/worksheet?seed=123456&hands=1")
    expect(page.get_by_text("This link was cut short or changed")).to_be_visible()
    page.get_by_role("link", name="Make a new sheet").click()
    expect(page.locator(".hand")).to_have_count(12)


def test_chinese_parts_the_cards_and_puts_no_space_between_sentences(open_page):
    page = open_page("/worksheet?seed=1&hands=12&tiers=easy-hard&whole=yes", locale="zh-CN")
    expect(page.locator(".worksheet-keys")).to_contain_text("4、3、4、8")
    expect(page.locator("main")).to_contain_text("各用一次。不需要用分数。")


def test_a_sheet_on_one_idea_opens_with_a_worked_example(open_page):
    page = open_page("/worksheet")
    page.get_by_label("Idea").select_option("Top up")
    expect(page.locator(".worksheet-example")).to_contain_text("4 × 4 = 16")
    expect(page.locator("ol .hand")).to_have_count(9)
    expect(page.get_by_role("checkbox", name="expert")).to_be_hidden()
    assert_accessible_on_phone_and_laptop(page)
    assert [pages_printed(page, paper) for paper in ("A4", "Letter")] == [2, 2]
    page.get_by_label("Number of hands").fill("21")
    expect(page.locator("ol .hand")).to_have_count(21)
    assert pages_printed(page, "Letter") == 3

    pupil = open_page(page.url)
    expect(pupil.locator(".worksheet-example")).to_be_visible()
    assert hands(pupil) == hands(page)
    expect(pupil.locator(".worksheet-key")).to_have_count(0)
    page.get_by_label("Worked example").uncheck()
    expect(page.locator(".worksheet-example")).to_have_count(0)


def test_an_address_with_only_an_idea_makes_a_new_sheet(open_page):
    page = open_page("/worksheet?idea=fractions")
    expect(page.locator("ol .hand")).to_have_count(9)
    expect(page.get_by_text("You may use fractions on the way.")).to_be_visible()
