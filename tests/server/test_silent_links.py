"""One player's packets stop, with the socket still open. These clients only answer pings."""

import pytest

from tests.app.rig import solution, until
from tests.server.relay import Relay
from tests.server.rig import Player
from twentyfour.game.live.breaks import CATCH_UP_MS
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.game.live.slap import LARGEST_ALLOWANCE_MS, SLACK_MS
from twentyfour.server.net.connection import ANSWER_WITHIN_MS, QUIET_MS


class Distant:
    """A player behind a relay."""

    def __init__(self, server, relay):
        self.server, self.relay = server, relay

    async def sit(self, match_id, token, **hello):
        self.player = await Player.connect(self.server.http, self.relay.url, match_id)
        self.player.token = token
        await self.player.send("hello", token=token, **hello)
        self.server.players.append(self.player)
        return self.player

    async def stall(self):
        await self.player.catch_up()
        self.server.players.remove(self.player)
        await self.relay.stall()

    async def resume(self):
        await self.relay.resume()
        self.server.players.append(self.player)
        await self.player.catch_up()
        await self.server.wait()


@pytest.fixture
async def distant(server):
    relay = await Relay(server.port).open()
    yield Distant(server, relay)
    await relay.close()


@pytest.fixture
async def friends(server, distant, request):
    near = await server.alone("friend", gentle="hard")
    hello = getattr(request, "param", {})
    far = await distant.sit(near.id, await server.join(near.id), **hello)
    for player in (near, far):
        await player.send("ready")
    await server.wait(COUNTDOWN_MS)
    return near, far


def held(player):
    return [each["cards"] for each in player.view["players"]]


@pytest.mark.parametrize("after_ms", [0, 1_300, 2_549, 2_550, 3_700])
async def test_it_pauses_within_6_s_and_goes_on_when_the_socket_speaks(
    server, distant, friends, after_ms
):
    near, far = friends
    cards = near.view["table"]
    await server.wait(after_ms)
    await distant.stall()
    await server.wait(6_000)
    assert near.view["paused"] == {"seat": 1, "away": True}
    assert not near.view["players"][1]["connected"]
    await server.wait(8_900)
    await distant.resume()
    await server.wait(COUNTDOWN_MS)
    assert far.is_open
    assert far.view["table"] == near.view["table"] == cards


async def test_a_slap_against_it_is_dealt_again_but_only_twice_a_game(server, distant, friends):
    near, far = friends
    for deal in (1, 2):
        await distant.stall()
        await near.play("slap", reaction_ms=0)
        await server.wait(ANSWER_WITHIN_MS)
        await distant.resume()
        for player in friends:
            assert (player.view["phase"], player.view["unheard"]) == ("paused", 1)
        await server.wait(CATCH_UP_MS + COUNTDOWN_MS)
        assert (far.view["phase"], far.view["deal"], far.view["round"]) == ("thinking", deal + 1, 1)
        assert (held(far), far.view["unheard"]) == ([20, 20], None)
    await distant.stall()
    await near.play("slap", reaction_ms=0)
    await server.wait(LARGEST_ALLOWANCE_MS)
    await near.play("answer", text=solution(near.view))
    await server.wait(6_000)
    await distant.resume()
    assert (far.view["phase"], far.view["result"]["winner"], held(far)) == ("paused", 0, [18, 22])
    assert far.view["cut_off"] == 1


async def test_a_link_that_answers_the_probe_late_but_in_time_loses_the_slap(
    server, distant, friends
):
    near, _ = friends
    await distant.stall()
    await near.play("slap", reaction_ms=0)
    await server.wait(1_000)
    assert near.view["phase"] == "thinking"
    await distant.resume()
    await server.wait(SLACK_MS)
    assert near.view["answering"] == 0


async def test_a_quicker_slap_that_a_short_stall_held_up_is_dealt_again(server, distant, friends):
    near, far = friends
    await server.wait(1_000)
    await distant.stall()
    await far.socket.send_json({"type": "ping"})
    await far.socket.send_json({"type": "slap", "deal": 1, "reaction_ms": 1_000})
    await server.wait(300)
    await near.play("slap", reaction_ms=1_300)
    await server.wait(1_000)
    await distant.resume()
    await until(lambda: near.view["unheard"] == 1)


async def test_a_quicker_slap_at_cards_that_came_late_is_dealt_again(server, distant):
    near = await server.alone("friend")
    far = await distant.sit(near.id, await server.join(near.id))
    for player in (near, far):
        await player.send("ready")
    await distant.stall()
    await server.wait(COUNTDOWN_MS + 1_500)
    await distant.resume()
    await server.wait(500)
    await near.play("slap", reaction_ms=2_000)
    await server.wait(1_000)
    await far.play("slap", reaction_ms=1_500)
    assert far.view["unheard"] == 1


async def test_the_computer_takes_no_round_from_it(server, distant):
    ticket = await server.open("computer", level="champion", gentle="easy")
    player = await distant.sit(ticket["id"], ticket["token"])
    await player.send("ready")
    await server.wait(COUNTDOWN_MS)
    await distant.stall()
    await server.wait(14_000)
    await distant.resume()
    assert (player.view["unheard"], held(player)) == (0, [20, 20])
    assert all(view["answering"] is None for view in player.views)


@pytest.mark.parametrize("stall_ms", [5_000, 12_000])
async def test_an_answer_that_was_held_up_counts_when_it_arrives(
    server, distant, friends, stall_ms
):
    near, far = friends
    await far.play("slap", reaction_ms=0)
    await until(lambda: far.view["answering"] == 1)
    await distant.stall()
    await server.wait(stall_ms)
    await distant.resume()
    await server.wait(2_000)
    await far.play("answer", text=solution(far.view))
    await near.catch_up()
    assert near.view["result"]["outcome"] == "correct"


async def test_an_answer_that_it_outlasts_is_dealt_again(server, distant, friends):
    near, far = friends
    await far.play("slap", reaction_ms=0)
    await until(lambda: far.view["answering"] == 1)
    await distant.stall()
    await server.wait(15_000 + SLACK_MS)
    assert (near.view["phase"], near.view["unheard"], held(near)) == ("paused", 1, [20, 20])


async def test_a_link_that_is_always_slow_stops_being_taken_for_a_silent_one(server):
    near = await server.alone("friend")
    far = await server.connect(near.id, await server.join(near.id), autoping=False)
    server.players.remove(far)

    async def is_taken_for_silent(round_trip_ms):
        if not far.pings:
            await server.wait(QUIET_MS)
            await until(lambda: far.pings)
        await server.wait(round_trip_ms)
        silent = not near.view["players"][1]["connected"]
        await far.socket.pong(far.pings.pop())
        await far.catch_up()
        return silent

    assert not any([await is_taken_for_silent(0) for _ in range(4)])
    assert [await is_taken_for_silent(2_500) for _ in range(5)] == [True] + [False] * 4
    assert await is_taken_for_silent(3_600)


async def test_a_link_that_keeps_stalling_is_not_taken_for_a_slow_one(server, distant, friends):
    near, far = friends
    for _ in range(5):
        await distant.stall()
        await server.wait(6_000)
        assert not near.view["players"][1]["connected"]
        await distant.resume()
        await far.catch_up()


@pytest.mark.parametrize("friends", [{"reads_late": True}], indirect=True)
async def test_a_program_that_reads_nothing_while_it_thinks_can_still_slap(
    server, distant, friends
):
    near, far = friends
    await distant.stall()
    await server.wait(10_000)
    await far.socket.send_json({"type": "slap", "deal": 1, "reaction_ms": 10_000})
    await distant.resume()
    await server.wait(COUNTDOWN_MS)
    assert (near.view["answering"], far.refusals) == (1, [])


async def test_a_slap_that_ends_a_silence_gets_the_link_no_more_time(server, distant, friends):
    near, far = friends
    for _ in range(2):
        await distant.stall()
        await server.wait(6_000)
        assert near.view["paused"] == {"seat": 1, "away": True}
        await far.socket.send_json({"type": "slap", "deal": 1, "reaction_ms": 6_000})
        await distant.resume()
        await server.wait(COUNTDOWN_MS)
