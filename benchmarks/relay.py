"""The yardstick for load.py: aiohttp passing each message to both sockets of a pair.

It runs on the same event loop as the game's server.
"""

import socket
from collections import defaultdict
from contextlib import suppress

from aiohttp import web

from twentyfour.server.launch import new_loop
from twentyfour.server.net.addresses import raise_file_limit

pairs = defaultdict(list)


async def relay(request: web.Request) -> web.WebSocketResponse:
    mine = web.WebSocketResponse(compress=False)
    await mine.prepare(request)
    pair = pairs[request.match_info["id"]]
    pair.append(mine)
    with suppress(ConnectionError):
        async for message in mine:
            for each in pair:
                await each.send_str(message.data)
    return mine


if __name__ == "__main__":
    raise_file_limit(10_000)
    app = web.Application()
    app.router.add_get("/{id}", relay)
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"Relaying at 127.0.0.1:{listener.getsockname()[1]}", flush=True)
    web.run_app(
        app, sock=listener, access_log=None, print=None, shutdown_timeout=0.1, loop=new_loop()
    )
