"""The server is told to stop in the middle of play."""

from tests.server.rig import Player


async def test_the_sockets_that_it_closes_cost_no_player_a_redeal(server):
    first, second = await server.friends()
    await server.drop(second)
    # The slap waits for this link to answer a ping.
    socket = await server.http.ws_connect(
        f"{server.url}/api/v1/matches/{second.id}/socket", autoping=False
    )
    await Player(socket).send("hello", token=second.token)
    await first.play("slap", reaction_ms=0)
    assert first.view["phase"] == "thinking"
    await server.listener.close()
    await server.wait(1_000)
    state = (await server.host.read(first.id)).state
    assert (state.phase, tuple(state.redeals)) == ("thinking", (0, 0))
