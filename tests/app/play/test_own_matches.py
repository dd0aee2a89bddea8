import asyncio

import pytest

from tests.app.device import SHORT, Device, deal, slap, wait_for, win_game, win_round
from tests.engines import look_into, refusing_rows
from twentyfour.base.faces import FACES

FROG = {**SHORT, "level": "beginner"}


@pytest.fixture
def phone(app):
    return Device(app)


@pytest.fixture
def tablet(app):
    return Device(app)


def stored(folder, query):
    with look_into(folder) as db:
        return db.execute(query).fetchall()


async def test_looking_stores_nothing_and_the_first_game_makes_a_player(phone, place):
    home = await phone.ask("home")
    assert (home["players"], home["player"], home["played"]) == ([], None, False)
    assert home["suggested"] == "beginner"
    assert stored(place, "SELECT * FROM players") == []
    ticket = await phone.ask("matches", key="0" * 8)
    seat = await phone.app.connect(ticket["id"], ticket["token"])
    assert (seat.view["options"]["level"], seat.view["options"]["minutes"]) == ("beginner", 5)
    home = await phone.ask("home")
    assert home["player"] == ticket["player"]
    assert [(game["id"], game["cards"]) for game in home["games"]] == [(ticket["id"], [20, 20])]


async def test_a_request_sent_twice_opens_one_match_and_two_on_a_screen_are_two(phone, place):
    tries = [phone.open("same-screen", key="0" * 8) for _ in range(3)]
    first, *again = await asyncio.gather(*tries)
    assert again == [first, first]
    assert await phone.names() == ["Player 1", "Player 2"]
    assert stored(place, "SELECT seat, player FROM seats") == [(0, 1), (1, 2)]


async def test_names_find_their_players_and_nobody_plays_themself(phone):
    await phone.open("same-screen", name="Ada", other_name="Ben")
    await phone.open("same-screen", name=" ben", other_name="ADA")
    assert await phone.names() == ["Ada", "Ben"]
    assert (await phone.open("same-screen", player=1, other_name="Ada"))["code"] == "same_player"
    assert (await phone.open("computer", {"cards_each": 5}, name="Cy"))["code"] == "bad_options"
    assert (await Device(phone.app).open("computer", player=1))["code"] == "not_found"
    assert await phone.names() == ["Ada", "Ben"]


async def test_first_faces_differ_and_a_devices_next_is_unlike_its_last(app, phone):
    await phone.open("computer")
    firsts = []
    for _ in range(9):
        device = Device(app)
        await device.open("computer")
        firsts += [each["face"] for each in (await device.ask("home"))["players"]]
    assert firsts == list(FACES)[1:10]
    await phone.open("same-screen")
    assert [each["face"] for each in (await phone.ask("home"))["players"]] == list(FACES)[:2]


async def test_joining_twice_takes_one_seat_and_a_third_person_gets_none(app, phone, tablet):
    ticket = await phone.open("friend", name="Ada")
    join = f"matches/{ticket['id']}/join"
    assert (await phone.ask(join))["code"] == "same_player"
    first, second = await asyncio.gather(*(tablet.ask(join, name="Ben") for _ in range(2)))
    assert first == second == await tablet.ask(join, name="Ben")
    seat = await app.connect(ticket["id"], first["token"])
    assert (seat.view["seat"], [each["name"] for each in seat.view["players"]]) == (
        1,
        ["Ada", "Ben"],
    )
    assert seat.view["faces"] == ["red-cat", "yellow-lion"]
    third = Device(app)
    assert (await third.ask(join, name="Cy"))["code"] == "seat_taken"
    assert await third.names() == []
    assert await third.ask(f"matches/{ticket['id']}/seat") == {"token": None}
    assert (await app.connect(ticket["id"], f"{third.key}.1")).refusals == ["bad_token"]
    (game,) = (await tablet.ask("home"))["games"]
    assert (game["seat"], game["players"]) == (1, ["Ada", "Ben"])


async def test_a_withdrawn_invite_seats_nobody_but_a_joined_game_is_only_unlisted(
    app, phone, tablet
):
    unused, used = await phone.sit("friend"), await phone.sit("friend")
    friend = await tablet.join(used.id)
    assert (await tablet.ask(f"matches/{unused.id}/remove", seat=friend.token))[
        "code"
    ] == "bad_token"
    for seat in (unused, unused, used):
        assert await phone.ask(f"matches/{seat.id}/remove", seat=seat.token) == {}
    assert (await tablet.ask(f"matches/{unused.id}/join"))["code"] == "unknown_match"
    assert (await phone.ask("home"))["games"] == []
    assert [game["id"] for game in (await tablet.ask("home"))["games"]] == [used.id]


async def test_a_withdrawn_invite_says_so_by_link_and_by_code_and_keeps_nothing_else(
    app, phone, tablet, place
):
    ticket = await phone.open("friend", name="Ada")
    await phone.ask(f"matches/{ticket['id']}/remove", seat=ticket["token"])
    replies = [
        (await app.ask("GET", f"/page/matches/{ticket['id']}/invite"))[1],
        await tablet.ask(f"matches/{ticket['id']}/join"),
    ]
    _, found = await app.ask("POST", "/page/codes", json={"code": ticket["code"]})
    assert found["id"] == ticket["id"]
    assert all("was withdrawn" in each["message"] for each in replies)
    for table in ("log", "seats", "standings"):
        assert stored(place, f"SELECT * FROM {table}") == []


async def test_a_game_whose_friend_was_deleted_is_not_offered_to_carry_on(app, phone, tablet):
    ada, with_guest = await phone.sit("friend"), await phone.sit("friend")
    await tablet.join(ada.id)
    await app.ask("POST", f"/api/v1/matches/{with_guest.id}/seats", json={})

    async def deleted(seat):
        return (await phone.ask(f"matches/{seat.id}/friend", seat=seat.token))["deleted"]

    assert not await deleted(ada)
    await tablet.ask("players/delete", player=2)
    assert (await deleted(ada), await deleted(with_guest)) == (True, False)
    assert [game["id"] for game in (await phone.ask("home"))["games"]] == [with_guest.id]


async def test_each_round_is_summed_up_for_both_players(app, phone, tablet, place):
    heard = []
    app.host.watchers.append(lambda match_id, state, summary: heard.append(match_id))
    ada = await phone.sit("friend", {**SHORT, "cards_each": 6}, name="Ada")
    ben = await tablet.join(ada.id, name="Ben")
    await deal(app, ada, ben)
    await win_round(app, ada)
    await wait_for(app, ben, "thinking")
    (game,) = (await tablet.ask("home"))["games"]
    assert (game["round"], game["cards"]) == (ben.view["round"], [8, 4])
    await slap(app, ben, 2000)
    await ben.play("answer", text="99+1")
    await ben.send("resign")
    assert stored(place, "SELECT player, round, outcome, ms, reason != '' FROM rounds") == [
        (1, 1, "solved", 1500, 0),
        (2, 1, "beaten", 1500, 0),
        (1, 2, "given", 2000, 0),
        (2, 2, "missed", 2000, 1),
    ]
    assert heard == [ada.id] * 3
    (record,) = (await tablet.ask("progress/games", player=2))["records"]
    assert (record["name"], record["won"], record["lost"]) == ("Ada", 0, 1)
    (game,) = await phone.ask("players/games", player=1)
    assert (game["over"], game["won"], game["cards"]) == (True, True, [2, 10])
    assert (await phone.ask("home"))["games"] == []


async def test_a_round_and_its_summary_share_a_commit(app, phone, place):
    seat = await phone.sit("computer", FROG)
    await deal(app, seat)
    with refusing_rows(place, "rounds"):
        await win_round(app, seat)
    assert seat.refusals == ["storage"]
    assert stored(place, "SELECT * FROM log WHERE events LIKE '%judged%'") == []


async def test_wins_earn_stars_once_and_move_the_suggestion_up(app, phone):
    seat = await phone.sit("computer", FROG)
    endings = []
    for _ in range(2):
        await win_game(app, seat)
        endings.append(await phone.ask(f"matches/{seat.id}/ending", seat=seat.token))
        seat = await phone.sit("computer", FROG)
    assert [each["new_star"] for each in endings] == [True, False]
    home = await phone.ask("home")
    assert (home["stars"]["beginner"], home["stars"]["learner"], home["played"]) == (2, 0, True)
    assert home["suggested"] == endings[1]["suggested"]
    assert home["suggested"] == "learner"
    (day,) = (await phone.ask("progress/games", player=1))["speeds"]
    assert day["ms"] < 6000


async def test_losing_to_frog_again_and_again_brings_sums_until_two_are_won(app, phone):
    async def offered_after(options, wins):
        seat = await phone.sit("computer", options)
        if wins:
            await win_game(app, seat)
        else:
            await deal(app, seat)
            await seat.send("resign")
            await wait_for(app, seat, "over")
        ending = await phone.ask(f"matches/{seat.id}/ending", seat=seat.token)
        assert (await phone.ask("home"))["sums"] == ending["sums"]
        assert ending["suggested"] == "beginner"
        return ending["sums"]

    assert [await offered_after(FROG, False) for _ in range(3)] == [False, False, True]
    assert [await offered_after({**FROG, "gentle": "sums"}, True) for _ in range(2)] == [
        True,
        False,
    ]


async def test_remembered_speeds_set_the_next_matchs_head_start(app, phone):
    close = {**SHORT, "cards_each": 20, "keep_close": True}
    for name, after_ms in (("A", 4000), ("B", 20_000)):
        earlier = await phone.sit("same-screen", {**SHORT, "cards_each": 20}, name=name)
        await deal(app, earlier)
        for _ in range(4):
            await win_round(app, earlier, seat=0, after_ms=after_ms)
    second = await phone.sit("same-screen", close, name="A", other_name="B")
    strangers = await phone.sit("same-screen", close, name="C", other_name="D")
    assert [bool(each["head_start"]) for each in second.view["players"]] == [False, True]
    assert [each["head_start"] for each in strangers.view["players"]] == [0, 0]
