from datetime import timedelta

from tests.app.device import SHORT, Device, deal, slap, wait_for, win_round
from tests.app.people.test_progress import DAY, MINE, THEIRS, ask, play, play_daily
from tests.app.school.room import Room
from tests.engines import look_into
from twentyfour import hands
from twentyfour.practice.daily import daily_hands
from twentyfour.storage.people import album as stored_album


async def collected(device, player=1):
    pages = await device.ask("progress/album", player=player)
    return {tuple(page["hands"][place]) for page in pages for place in page["solved"]}


def showing(seat):
    return tuple(sorted(card["value"] for card in seat.view["table"]))


async def test_every_hand_has_one_place_under_its_first_idea(app):
    pages = await ask(app, "album")
    assert [len(page["hands"]) for page in pages] == [57, 35, 316, 29, 77, 39, 3, 10]
    assert sorted(tuple(hand) for page in pages for hand in page["hands"]) == hands()
    assert not any(page["solved"] for page in pages)


async def test_practice_fills_it_only_with_hands_solved_alone_and_takes_none_back(app):
    await play(app, 1, cards=(8, 1, 1, 1))
    await play(app, 2, cards=(1, 1, 8, 1))
    await play(app, 3, cards=(1, 1, 1, 8), outcome="missed")
    await play(app, 4, cards=(3, 3, 8, 8), outcome="hinted")
    await play(app, 5, cards=(4, 4, 4, 4), outcome="missed")
    await play(app, 6, cards=(6, 6, 6, 6), mode="sprint")
    await play(app, 7, cards=(1, 1, 12, 12))
    assert await collected(Device(app, MINE)) == {(1, 1, 1, 8), (6, 6, 6, 6)}
    assert (await ask(app, "album", THEIRS, player=1))["code"] == "not_found"


async def test_a_daily_hand_helped_on_another_device_stays_out(app):
    first, *others = daily_hands(DAY)
    await ask(app, "hint", cards=first, rung=1)
    await play_daily(app, DAY)
    assert await collected(Device(app, MINE)) == {tuple(sorted(cards)) for cards in others}


async def test_a_round_counts_for_whoever_made_24_with_no_hint(app):
    tablet = Device(app)
    options = SHORT | {"cards_each": 10, "hints": True}
    seat = await tablet.sit("computer", options, name="Ann")
    await deal(app, seat)
    await seat.play("hint")
    await win_round(app, seat)
    await wait_for(app, seat, "thinking")
    await slap(app, seat)
    await seat.play("answer", text="1")
    await seat.play("give_up")
    assert await collected(tablet) == set()
    await wait_for(app, seat, "thinking")
    hand = showing(seat)
    await win_round(app, seat)
    assert await collected(tablet) == {hand}


async def test_a_lessons_hands_outlive_its_matches_and_go_with_the_class(app, place):
    room = await Room.make(app)
    solver, _ = await room.play(2)
    hand = showing(solver)
    await room.answer(solver)
    await room.order("end")
    await app.wait(31_000)
    with look_into(place) as db:
        assert db.execute("SELECT count(*) FROM matches").fetchone() == (0,)
        assert [stored_album.hands(db, pupil) for pupil in room.pupils[:2]] == [{hand}, set()]
        await room.teach("delete")
        assert db.execute("SELECT count(*) FROM album").fetchone() == (0,)


async def test_one_hand_together_counts_unless_the_way_was_on_the_projector(app, place):
    room = await Room.make(app)
    finder, copier = await room.play(2)
    await room.order("together", number=1, cards="4 2 3 4")
    await room.order("call_out", number=1, text="(2+3)*4+4")
    for pupil, text in ((finder, "(4-2)*3*4"), (copier, "(2+3)*4+4")):
        assert "news" in await room.in_lesson("way", token=pupil.token, number=1, text=text)
    with look_into(place) as db:
        albums = [stored_album.hands(db, pupil) for pupil in room.pupils[:2]]
    assert albums == [{(2, 3, 4, 4)}, set()]


async def test_home_shows_the_streak_until_a_whole_day_is_missed(app):
    for ago in (1, 0):
        await play_daily(app, DAY - timedelta(ago))
    device = Device(app, MINE)
    days = [str(DAY + timedelta(later)) for later in range(3)]
    assert [(await device.ask("home", day=day))["streak"] for day in days] == [2, 2, 0]
