from datetime import date, timedelta

import pytest

from tests.app.device import Device
from tests.engines import is_stored, look_into
from twentyfour.app.limits import Limits, Rate
from twentyfour.app.people import device_players
from twentyfour.practice.daily import daily_hands
from twentyfour.storage.people import practice_log

MINE, THEIRS = "a1" * 24, "b2" * 24
DAY = date(2027, 1, 15)
TABLES = ("players", "attempts", "tallies", "streak_days")


async def ask(app, route, token=MINE, **body):
    body = {"token": token, "day": str(DAY), **body}
    group = "players" if route in ("add", "change", "delete") else "progress"
    return (await app.ask("POST", f"/page/{group}/{route}", json=body))[1]


async def play(app, key=0, cards=(1, 1, 1, 8), mode="chosen", outcome="solved", **body):
    attempt = {"cards": cards, "mode": mode, "outcome": outcome, "ms": 4000}
    return await ask(app, "attempt", key=f"{key:08x}", attempt=attempt, **body)


async def play_daily(app, day, outcome="solved"):
    for cards in daily_hands(day):
        await play(app, cards=cards, mode="daily", outcome=outcome, day=str(day))


@pytest.fixture
def disk(app, place):
    """A connection of the test's own, which sees only what has been committed."""
    with look_into(place) as connection:
        yield connection


def rows(disk):
    return [disk.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in TABLES]


async def test_looking_stores_nothing_and_the_first_hand_makes_a_player(app, place, disk):
    assert (await ask(app, "profile"))["player"] is None
    assert rows(disk) == [0, 0, 0, 0]
    made = await play(app)
    assert rows(disk) == [1, 1, 1, 0]
    assert await play(app, key=1) == made
    (easy,) = await ask(app, "trends", **made)
    assert easy["total"] == {
        "start": "2027-01-15",
        "played": 2,
        "solved": 2,
        "average_ms": 4000,
        "hinted": 0,
    }
    assert not is_stored(place, MINE)


async def test_an_attempt_sent_twice_counts_once(app):
    made = await play(app)
    await play(app)
    assert (await ask(app, "trends", **made))[0]["total"]["played"] == 1


async def test_another_browser_can_neither_see_nor_change_a_player(app):
    mine = await play(app)
    before = await ask(app, "profile")
    theirs = await ask(app, "profile", THEIRS, **mine)
    assert (theirs["players"], theirs["history"]) == ([], [])
    for route in ("trends", "change", "sprint"):
        assert (await ask(app, route, THEIRS, name="X", score=9, **mine))["code"] == "not_found"
    assert (await play(app, key=1, token=THEIRS, **mine))["code"] == "not_found"
    await ask(app, "delete", THEIRS, **mine)
    assert await ask(app, "profile") == before


async def test_players_are_kept_apart_and_deleting_one_leaves_nothing(app, disk):
    await play_daily(app, DAY)
    first = (await ask(app, "profile"))["player"]
    second = await ask(app, "add", name="  Ada ")
    profile = await ask(app, "profile", **second)
    assert [each["name"] for each in profile["players"]] == ["", "Ada"]
    assert (profile["history"], profile["daily"], profile["streak"]["days"]) == ([], [], 0)
    await ask(app, "delete", player=first)
    assert rows(disk) == [1, 0, 0, 0]
    assert (await play(app, player=first))["code"] == "not_found"
    assert (await ask(app, "profile", player=first))["gone"]


@pytest.mark.parametrize("name", ["", " ", "x" * 25, "ADA"])
async def test_a_name_must_be_short_and_new(app, name):
    await ask(app, "add", name="Ada")
    assert (await ask(app, "add", name=name))["code"] == "bad_name"


@pytest.mark.parametrize("token", ["", "abc", None])
async def test_a_guessable_token_is_refused(app, token):
    assert (await play(app, token=token))["code"] == "bad_message"


async def test_the_first_go_at_a_daily_hand_stands_and_days_make_a_streak(app):
    await play_daily(app, DAY - timedelta(2))
    await play_daily(app, DAY - timedelta(1), "hinted")
    await play_daily(app, DAY, "missed")
    await play_daily(app, DAY)
    profile = await ask(app, "profile")
    assert [each["outcome"] for each in profile["daily"]] == ["missed"] * 5
    assert profile["streak"] == {"days": 3, "best": 3}
    assert (await play(app, cards=(3, 3, 8, 8), mode="daily"))["code"] == "bad_message"


async def test_help_with_a_daily_hand_counts_on_every_device(app):
    hands = daily_hands(DAY)
    for cards, rung in [(hands[0], 3), (hands[0], 1), (hands[1], 2), (hands[2], 0)]:
        made = await ask(app, "hint", cards=cards, rung=rung)
    await Device(app, MINE).bring(made["player"], Device(app, THEIRS))
    hints = (await ask(app, "profile", THEIRS))["daily_hints"]
    assert {each["tier"]: each["rung"] for each in hints} == {"easy": 3, "medium": 2, "tricky": 0}
    for cards in hands:
        await play(app, cards=cards, mode="daily", token=THEIRS)
    played = {tuple(a["cards"]): a["outcome"] for a in (await ask(app, "profile"))["daily"]}
    assert [played[cards] for cards in hands] == ["missed", "hinted", "hinted", "solved", "solved"]
    assert (await ask(app, "hint", cards=(3, 3, 8, 8), rung=1))["code"] == "bad_message"


async def test_only_the_latest_daily_hints_are_kept(app, disk):
    for day in (DAY - timedelta(back) for back in (4, 3, 2, 1, 0)):
        for cards in daily_hands(day):
            await ask(app, "hint", cards=cards, rung=1, day=str(day))
    assert disk.execute("SELECT count(*), min(day) FROM daily_hints").fetchone() == (
        15,
        str(DAY - timedelta(2)),
    )


async def test_a_newcomers_results_go_to_nobody_who_came_meanwhile(app):
    elsewhere = await play(app, token=THEIRS)
    await Device(app, THEIRS).bring(elsewhere["player"], Device(app, MINE))
    named = await ask(app, "add", name="Ada")
    profile = await ask(app, "profile", newcomer=True)
    assert (profile["player"], profile["history"], profile["gone"]) == (None, [], False)
    made = await play(app, key=1, newcomer=True)
    assert made not in (elsewhere, named)
    assert await ask(app, "sprint", score=3, newcomer=True) == made
    assert (await ask(app, "profile", newcomer=True))["player"] == made["player"]


async def test_the_best_sprint_only_rises_and_its_skips_are_not_misses(app):
    await play(app, mode="sprint", outcome="missed")
    for score in (4, 7, 5):
        await ask(app, "sprint", score=score)
    profile = await ask(app, "profile")
    assert (profile["players"][0]["best_sprint"], profile["history"]) == (7, [])
    assert await ask(app, "trends", player=profile["player"]) == []


async def test_a_hand_solved_with_a_hint_is_a_figure_of_its_own(app):
    for key, outcome in enumerate(["solved", "hinted", "hinted", "missed"]):
        made = await play(app, key, outcome=outcome)
    total = (await ask(app, "trends", **made))[0]["total"]
    assert (total["played"], total["solved"], total["hinted"]) == (4, 1, 2)
    (score,) = (each for each in (await ask(app, "games", **made))["ideas"] if each["solved"])
    assert [score[part] for part in ("solved", "hinted", "missed")] == [1, 2, 1]


async def test_a_daily_set_begun_before_midnight_can_be_finished_after_it(app):
    *before, last = daily_hands(DAY)
    for cards in before:
        await play(app, cards=cards, mode="daily")
    tomorrow = str(DAY + timedelta(1))
    assert (await ask(app, "profile", day=tomorrow))["unfinished_daily"] == str(DAY)
    await play(app, cards=last, mode="daily")
    profile = await ask(app, "profile", day=tomorrow)
    assert (profile["unfinished_daily"], profile["streak"]["days"]) == (None, 1)


async def test_the_name_shown_for_a_player_with_none_is_taken(app):
    await play(app)
    assert (await ask(app, "profile"))["players"][0]["label"] == "Player 1"
    assert (await ask(app, "add", name="player 1"))["code"] == "bad_name"


async def test_a_players_rows_stop_growing(app, disk, monkeypatch):
    for limit, most in [("HISTORY", 6), ("MOST_TALLIES", 10), ("MOST_STREAK_DAYS", 3)]:
        monkeypatch.setattr(practice_log, limit, most)
    for back in (3, 2, 1, 0):
        await play_daily(app, DAY - timedelta(back))
    assert rows(disk) == [1, 6, 10, 3]
    assert len((await ask(app, "profile"))["daily"]) == 5


async def test_new_players_are_limited_by_device_and_for_a_while_by_address(start, monkeypatch):
    monkeypatch.setattr(device_players, "MOST_PER_DEVICE", 1)
    app = await start(limits=Limits(new_players=Rate(3, 1)))
    await play(app)
    await play(app, token=THEIRS)
    assert (await ask(app, "add", name="Ada"))["code"] == "too_many_players"
    assert (await play(app, token="c3" * 24))["code"] == "too_many"
    assert "player" in await play(app, key=1)
    await app.wait(1000)
    assert "player" in await play(app, token="c3" * 24)


async def test_a_server_with_many_players_has_room_for_another(app, disk):
    disk.execute(
        """WITH RECURSIVE each (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM each
        WHERE number < 50000) INSERT INTO players (card, name) SELECT ?, '' FROM each""",
        (b"",),
    )
    assert await play(app) == {"player": 50_001}
