"""A teacher keeps her class, and nobody finds a way into it in her browser's history."""

from playwright.sync_api import expect

from tests.browser.classroom.people import Pupil, Teacher
from tests.browser.helpers.household import scan_card
from twentyfour.app.people.key_cards import MOST_WRONG_TRIES

KEY = ".teacher-key-card code"


def lose_reply(route):
    route.fetch()
    route.abort()


def addresses_of(page):
    """Grows with every address that the page is at, as its history does."""
    seen = []
    page.on("framenavigated", lambda frame: seen.append(frame.url))
    return seen


def test_her_class_outlasts_local_storage_though_she_printed_no_card(open_page, server):
    teacher = Teacher(open_page("/teach"), server).make_class("4B", "Ana")
    teacher.page.evaluate("localStorage.clear()")
    teacher.page.goto("/teach")
    teacher.follow("4B")
    teacher.follow("Your card")
    teacher.sees("but not the key on its card")
    teacher.click("Make a new card", "Yes, make a new card")
    expect(teacher.page.locator(KEY)).to_be_visible()
    teacher.follow("Lesson")
    Pupil(open_page("/join"), server).enter_code(teacher.open_lesson()).tap("Ana")
    teacher.sees("1 pupil is in")


def test_a_class_that_version_2_left_in_local_storage_then_outlasts_it(open_page, server):
    page = open_page("/healthz")
    made = page.request.post("/api/v1/classes", data={"name": "4B"}).json()
    kept = {"id": made["id"], "key": made["token"], "name": "4B", "cardSeen": True}
    page.evaluate("(it) => localStorage[`twentyfour.class.${it.id}`] = JSON.stringify(it)", kept)
    page.goto(f"/teach/{made['id']}?card")
    expect(page.locator(KEY)).to_have_text(made["token"])
    page.evaluate("localStorage.clear()")
    page.goto(f"/teach/{made['id']}")
    Teacher(page, server).sees("Ready when you are")


def test_a_lost_reply_then_cancel_and_an_edit_make_one_class_as_edited(open_page, server):
    teacher = Teacher(open_page("/teach"), server)
    page = teacher.page
    page.get_by_label("Class name").fill("4B")
    page.get_by_label("Paste your list").fill("Ana\nBob")
    teacher.click("Next")
    page.route("**/classes/new", lose_reply, times=1)
    teacher.click("Make the class", "Cancel")
    page.get_by_label("Class name").fill("5A")
    page.get_by_label("Name", exact=True).last.fill("Bo")
    teacher.click("Make the class")
    teacher.follow("Pupils")
    expect(page.locator(".pupil-list bdi")).to_have_text(["Ana", "Bo"])
    page.goto("/teach")
    expect(page.locator(".held-class")).to_have_text(["5A"])


def test_a_class_whose_reply_was_lost_is_there_after_a_reload(open_page, server):
    teacher = Teacher(open_page("/teach"), server)
    teacher.page.get_by_label("Class name").fill("4B")
    teacher.page.route("**/classes/new", lose_reply, times=1)
    teacher.click("Next", "Cancel")
    teacher.page.reload()
    teacher.follow("4B")
    teacher.sees("Ready when you are")


def test_a_cancelled_card_is_not_left_to_print_when_the_reply_is_lost(open_page, server):
    teacher = Teacher(open_page("/teach"), server).make_class("4B")
    teacher.follow("Your card")
    old = teacher.page.locator(KEY).text_content()
    teacher.page.route("**/new-card", lose_reply, times=1)
    teacher.click("Make a new card", "Yes, make a new card")
    teacher.page.get_by_role("button", name="Cancel").click()
    expect(teacher.page.locator(KEY)).not_to_have_text(old)
    elsewhere = Pupil(open_page("/join"), server)
    elsewhere.enter_code(teacher.page.locator(KEY).text_content()).sees("Ready when you are")


def test_once_she_forgets_the_class_no_address_that_she_visited_opens_it(open_page, server):
    own = Teacher(open_page("/teach"), server).make_class("4B", "Ana")
    own.follow("Your card")
    key = own.page.locator(KEY).text_content()
    borrowed = Teacher(open_page("/healthz"), server)
    page, history = borrowed.page, addresses_of(borrowed.page)

    def forget():
        borrowed.follow("Your card")
        borrowed.click("Forget the class", "Yes, I have my card")
        borrowed.sees("Paste your list")

    scan_card(page, "/teach", key)
    forget()
    page.goto("/join")
    Pupil(page, server).enter_code(key)
    forget()
    for address in set(history):
        assert key[:4] not in address
        page.goto("/healthz")
        page.goto(address)
        expect(page.get_by_role("heading", level=1)).not_to_have_text("4B")
    page.goto("/teach")
    borrowed.sees("Paste your list")
    expect(page.locator(".held-class")).to_have_count(0)


def test_after_too_many_wrong_endings_she_types_the_whole_key(open_page, server):
    page = open_page("/healthz")
    key = page.request.post("/api/v1/classes", data={"name": "4B"}).json()["token"]
    teacher, wrong = Teacher(page, server), "CCCC" if key.endswith("AAAA") else "AAAA"
    scan_card(page, "/teach", key, typed=wrong)
    for _ in range(MOST_WRONG_TRIES - 1):
        teacher.sees("not what is in the box")
        expect(page.get_by_role("textbox")).to_be_empty()
        page.get_by_role("textbox").fill(wrong)
        teacher.click("Open the class")
    teacher.sees("Type the whole key")
    page.get_by_label("Key").fill(key)
    teacher.click("Open the class")
    teacher.sees("Ready when you are")


def test_a_link_that_holds_the_whole_key_still_opens_the_class(open_page, server):
    page = open_page("/healthz")
    key = page.request.post("/api/v1/classes", data={"name": "4B"}).json()["token"]
    page.goto(f"/teach#{key}")
    Teacher(page, server).sees("Ready when you are")
    assert "#" not in page.url
