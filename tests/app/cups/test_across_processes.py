"""A cup, and two applications on one database."""

import pytest

from tests.app.cups.club import Club, cup_of, make_24, play_round, table_of, wait_until
from tests.app.device import Device
from twentyfour.host.host import FOLLOW_EVERY_MS
from twentyfour.storage.school import lessons


@pytest.fixture
async def other(start, app):
    return await start()


async def in_second_round(app, **rules):
    club = await Club.make(app, **rules)
    await club.start()
    await play_round(app, club.screens)
    await wait_until(app, lambda: club.screens[0].screen["table"])
    await make_24(app, club.screens[0])
    return club


async def test_a_cup_is_taken_over_in_mid_round_and_is_won_once(app, other):
    club = await in_second_round(app)
    before, club.app, other.host.clock.ms = club.screens, other, app.host.clock.ms
    club.screens = [await club.connect(token) for token in club.tokens]
    # The former owner must store neither this resignation, nor that everyone is absent.
    await before[0].send("resign")
    await app.wait(130_000)
    assert ([each.refusals for each in before], app.school.count_lessons()) == ([["moved"]] * 4, 0)
    assert club.screens[0].view["players"][1]["cards"] == 22
    await club.play_out()
    assert table_of(club.screens[0]) == {"Ada": (1, 3), "Ben": (2, 2), "Cy": (3, 1), "Dee": (4, 0)}
    assert len(await club.devices[0].ask("cups/won", player=club.player(0))) == 1


async def test_a_new_name_from_the_other_process_reaches_the_cup_without_stopping_it(app, other):
    club = await in_second_round(app)
    await Device(other, club.devices[0].key).ask("players/change", player=club.player(0), name="Jo")
    await app.wait(FOLLOW_EVERY_MS)
    assert [each.refusals for each in club.screens] == [[]] * 4
    assert "Ada" not in str([(each.screen, each.view) for each in club.screens])
    assert table_of(club.screens[3])["Jo"] == (1, 1)


@pytest.mark.parametrize("elsewhere", [False, True])
async def test_a_player_deleted_in_mid_game_stops_no_other_game(app, other, elsewhere):
    club = await in_second_round(app, final=False)
    device = Device(other if elsewhere else app, club.devices[0].key)
    assert await device.ask("players/delete", player=club.player(0)) == {}
    await app.wait(2 * FOLLOW_EVERY_MS)
    # After any other refusal, a page comes straight back.
    assert not {it for each in club.screens[1:] for it in each.refusals} & {
        "lesson_over",
        "bad_token",
    }
    rest = [await club.connect(token) for token in club.tokens[1:]]
    assert [bool(each.screen["table"]) for each in rest] == [True, False, True]
    await club.play_out(rest)
    assert table_of(rest[0]) == {"Ben": (1, 2), "Cy": (2, 2), "Dee": (3, 1)}
    assert "Ada" not in str([cup_of(each) for each in rest])
    assert "Find(" not in str((await app.host.database.read(lessons.load, club.id)).state)
