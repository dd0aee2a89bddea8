"""A teacher makes a worksheet and prints it."""

import re

from playwright.sync_api import expect

from tests.browser.helpers.standard import assert_accessible_on_phone_and_laptop
from twentyfour import check


def hands(page):
    return page.locator(".hand").evaluate_all("(all) => all.map((hand) => hand.ariaLabel)")


def pages_printed(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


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

    link = page.url
    page.get_by_role("button", name="Different hands").click()
    expect(page).not_to_have_url(link)
    assert hands(page) != sheet
    colleague = open_page(link)
    expect(colleague.get_by_role("checkbox", name="expert")).to_be_checked()
    assert hands(colleague) == sheet
    expect(colleague.get_by_label("Answer key")).not_to_be_checked()
    expect(colleague.locator(".worksheet-keys")).to_be_hidden()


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
