"""Garbage collection stops every game, so play must neither need it nor set it off."""

import gc

import pytest
from aiohttp import web

from tests.app.rig import solution, until
from twentyfour.game.state import State
from twentyfour.server.interpreter import OBJECTS_A_SOCKET, SPARE_OBJECTS, pace_collections
from twentyfour.server.net.connection import SocketClient


@pytest.fixture
def no_collections():
    thresholds = gc.get_threshold()
    gc.collect()
    gc.disable()
    yield
    gc.set_debug(0)
    gc.garbage.clear()
    gc.set_threshold(*thresholds)
    gc.enable()


def garbage():
    """The kinds of object that only a collection would free."""
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    return set(map(type, gc.garbage))


async def test_the_threshold_follows_the_open_sockets(server, no_collections):
    pace_collections(server.host.clock, lambda: server.limiters.sockets.total)
    first, _ = await server.friends()
    assert gc.get_threshold()[0] == SPARE_OBJECTS + 2 * OBJECTS_A_SOCKET
    await server.drop(first)
    await server.wait(1_000)
    assert gc.get_threshold()[0] == SPARE_OBJECTS + OBJECTS_A_SOCKET


async def test_a_match_and_its_sockets_are_freed_without_a_collection(server, no_collections):
    first, second = await server.friends(gentle="easy")
    await first.play("slap", reaction_ms=0)
    await until(lambda: first.view["answering"] == 0)
    await first.play("answer", text="not an answer")
    await first.play("answer", text=solution(first.view))
    await server.drop(first)
    # A link that breaks ends its socket with an exception.
    second.socket._writer.transport.abort()
    await until(lambda: server.limiters.connections.total == 0)
    await server.wait(120_000)
    assert server.host._live == {}
    assert garbage().isdisjoint({SocketClient, State, web.WebSocketResponse})
