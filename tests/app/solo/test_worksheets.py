import pytest

from twentyfour.practice.worksheets import worksheet

LINK = "seed=123456&hands=12&tiers=easy-hard&whole=yes"


async def test_a_link_gives_its_sheet_whatever_a_mail_program_adds(app):
    status, body = await app.ask("GET", f"/page/worksheet?{LINK}&utm_source=mail")
    expected = worksheet("123456", 12, ["easy", "hard"], True).questions
    assert status == 200
    assert [tuple(each["cards"]) for each in body["questions"]] == [q.cards for q in expected]


@pytest.mark.parametrize(("whole", "available"), [("no", 44), ("yes", 34)])
async def test_asking_for_too_many_says_how_many_there_are(app, whole, available):
    link = f"seed=1&hands=999999999&tiers=expert-expert&whole={whole}"
    _, body = await app.ask("GET", f"/page/worksheet?{link}")
    assert body["available"] == len(body["questions"]) == available


async def test_a_link_cut_short_anywhere_is_refused(app):
    for length in range(len(LINK)):
        assert await app.refusal("GET", f"/page/worksheet?{LINK[:length]}") == (400, "bad_link")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("=12&", "=0&", "“hands” must be a whole number"),
        ("=12&", "=-3&", "“hands” must be"),
        ("=12&", "=١٢&", "“hands” must be"),
        pytest.param("=12&", f"={'9' * 5000}&", "“hands” must be", id="huge"),
        ("hard", "hardest", "easy, medium, tricky, hard, expert"),
        ("easy-hard", "", "“tiers” must be"),
        ("123456", "<b>", "“seed” must be"),
        ("yes", "yes.", "“whole” must be yes or no"),
        ("&hands", "&amp;hands", "“hands” is missing"),
        ("&whole", "&seed=1&whole", "“seed” is given more than once"),
    ],
)
async def test_a_mangled_link_is_told_what_is_wrong(app, old, new, said):
    status, body = await app.ask("GET", f"/page/worksheet?{LINK.replace(old, new)}")
    assert (status, body["code"]) == (400, "bad_link")
    assert said in body["message"]
