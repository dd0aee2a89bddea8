"""Games over real sockets."""

import asyncio

import pytest

from tests.app.rig import solution, until
from twentyfour.game.live.breaks import MISS_RESULT_MS
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.game.live.presence import DROP_GRACE_MS
from twentyfour.game.live.slap import SLACK_MS


async def play_to_the_end(server, players):
    """Seat 0 solves every hand that can be solved, and the others are swapped."""
    me = players[0]
    for _ in range(300):
        view = me.view
        if view["phase"] == "over":
            return view
        if view["phase"] != "thinking":
            for player in players:
                await player.send("ready")
        elif answer := solution(view):
            await me.play("slap", reaction_ms=0, seat=0)
            await server.wait(SLACK_MS)
            await me.play("working", text=answer[:3])
            await players[-1].catch_up()
            assert players[-1].view["working"] == answer[:3]
            await me.play("answer", text=answer)
            assert me.view["result"]["outcome"] == "correct"
            continue
        else:
            await me.play("stuck", card=view["deal"] % 2, seat=0)
            if view["options"]["opponent"] != "computer":
                await players[-1].play("stuck", card=2 + view["deal"] % 2, seat=1)
        await server.wait(COUNTDOWN_MS)
    pytest.fail("the game did not end")


@pytest.mark.parametrize("opponent", ["computer", "same-screen", "friend"])
async def test_a_whole_game_and_a_rematch(server, opponent):
    players = await server.friends() if opponent == "friend" else [await server.alone(opponent)]
    last = await play_to_the_end(server, players)
    assert (last["winner"], last["piles"], last["round"]) == (0, [0, 40], 10)
    for player in players:
        await player.send("rematch")
    await server.wait(COUNTDOWN_MS)
    for seat, player in enumerate(players):
        assert (player.view["seat"], player.view["game"]) == (seat, 2)
        assert (player.view["phase"], player.view["piles"]) == ("thinking", [18, 18])
        assert player.refusals == []


async def test_no_card_is_sent_before_it_shows(server):
    first, _ = await server.friends()
    *before, dealt = first.views
    assert before
    assert not any("suit" in str(view) for view in before)
    assert str(dealt).count("suit") == 4


async def test_the_quicker_hand_wins_though_it_is_heard_second(server):
    first, second = await server.friends()
    await server.wait(1_000)
    await first.play("slap", reaction_ms=1_000)
    assert first.view["answering"] is None
    await second.play("slap", reaction_ms=960)
    await server.wait()
    assert first.view["slap"] == {"seat": 1, "reaction_ms": 960, "margin_ms": 40}


@pytest.mark.parametrize(("round_trip", "believed"), [(0, 2_950), (200, 2_750), (900, 2_500)])
async def test_a_claim_is_believed_only_as_far_as_the_link_explains(server, round_trip, believed):
    ticket = await server.open("same-screen")
    path = f"/api/v1/matches/{ticket['id']}/socket"
    async with server.http.ws_connect(server.url + path, autoping=False) as socket:
        ping = await socket.receive()
        await server.wait(round_trip)
        await socket.pong(b"not what was sent")
        await socket.pong(ping.data)
        for message in ({"type": "hello", "token": ticket["token"]}, {"type": "ready"}):
            await socket.send_json(message)
            while (await socket.receive()).type.name != "TEXT":
                pass
        await server.wait(COUNTDOWN_MS + 3_000)
        await socket.send_json({"type": "slap", "deal": 1, "reaction_ms": 0, "seat": 0})
        async for frame in socket:
            if frame.type.name == "TEXT" and frame.json()["slap"]:
                break
    assert frame.json()["slap"]["reaction_ms"] == believed


async def test_slaps_and_answers_that_come_together_or_twice_count_once(server):
    players = await server.friends()
    for message in ({"kind": "slap", "reaction_ms": 0}, {"kind": "give_up"}):
        await asyncio.gather(*(player.play(**message) for player in players * 2))
    await server.wait(MISS_RESULT_MS + COUNTDOWN_MS)
    first, second = players
    assert (first.view["deal"], sorted(first.view["piles"])) == (2, [16, 20])
    assert first.view == second.view | {"seat": 0, "words": first.view["words"]}
    await first.send("slap", deal=1, reaction_ms=0)
    assert (first.refusals[-1], first.view["phase"]) == ("old_deal", "thinking")


async def test_a_reload_keeps_the_seat_the_cards_and_the_stopwatch(server):
    first, second = await server.friends()
    await server.wait(3_000)
    await server.drop(second)
    await server.wait(1_000)
    assert [player["connected"] for player in first.view["players"]] == [True, False]
    back = await server.connect(second.id, second.token)
    assert (back.view["seat"], back.view["table"]) == (1, first.view["table"])
    await back.play("slap", reaction_ms=10)
    await server.wait(SLACK_MS)
    assert back.view["slap"]["reaction_ms"] == 4_000 - SLACK_MS


async def test_a_reload_buys_no_time_to_answer(server):
    first, _ = await server.friends()
    await first.play("slap", reaction_ms=0)
    await server.drop(first)
    await server.wait(3_000)
    back = await server.connect(first.id, first.token)
    assert back.view["clocks"]["answer"]["remaining_ms"] == 12_000
    await server.wait(3_000)
    assert back.view["answering"] == 0


async def test_a_drop_pauses_the_match_until_the_player_is_back(server):
    first, second = await server.friends()
    cards = first.view["table"]
    await server.drop(second)
    await server.wait(DROP_GRACE_MS)
    assert (first.view["paused"], first.view["table"]) == ({"seat": 1, "away": True}, [])
    await server.connect(second.id, second.token)
    await server.wait(COUNTDOWN_MS)
    assert (first.view["phase"], first.view["table"]) == ("thinking", cards)


async def test_the_newer_of_two_tabs_plays_and_the_older_is_told(server):
    first, older = await server.friends()
    newer = await server.connect(older.id, older.token)
    assert (await older.closed_with(), older.refusals) == (4001, ["replaced"])
    await server.wait(2 * DROP_GRACE_MS)
    assert (first.view["phase"], first.view["players"][1]["connected"]) == ("thinking", True)
    await newer.send("resign")
    assert newer.view["winner"] == 0


async def test_a_player_who_was_away_at_the_end_sees_the_result(server):
    first, second = await server.friends()
    await server.drop(second)
    await first.send("resign")
    await server.drop(first)
    await server.wait(100_000)
    assert server.host._live == {}
    view = (await server.connect(second.id, second.token)).view
    assert (view["phase"], view["winner"], view["resigned"]) == ("over", 1, True)


async def test_a_silent_link_is_noticed_and_later_dropped(server):
    first = await server.alone("friend")
    token = await server.join(first.id)
    path = f"/api/v1/matches/{first.id}/socket"
    async with server.http.ws_connect(server.url + path, autoping=False) as silent:
        await silent.send_json({"type": "hello", "token": token})
        while (await silent.receive()).type.name != "TEXT":
            pass
        await server.wait(6_000)
        assert not first.view["players"][1]["connected"]
        await server.wait(8_000)
        assert server.limiters.sockets.total == 2
        await server.wait(2_000)
        await until(lambda: server.limiters.sockets.total == 1)
        assert first.is_open


async def test_every_socket_is_sent_the_words_but_not_again_for_a_keystroke(server):
    first, second = await server.friends()
    assert second.view["words"]["sides"][1]["name"] == "You"
    await first.play("slap", reaction_ms=0)
    await server.wait(500)
    assert "answer" in second.view["may"][0]
    await first.play("working", text="8+")
    await second.catch_up()
    assert second.view["working"] == "8+"
    assert not second.view.keys() & {"words", "may"}
