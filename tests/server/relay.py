"""A TCP relay in front of a test's own server, which can stop forwarding and keep its sockets."""

import asyncio
from contextlib import suppress


class Relay:
    def __init__(self, server_port):
        self._server_port = server_port
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._writers, self._joins = [], []

    async def open(self):
        self._listener = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def stall(self):
        self._flowing.clear()

    async def resume(self):
        self._flowing.set()

    async def cut(self):
        """Break every connection, and lose what was held up."""
        for writer in self._writers:
            writer.transport.abort()
        self._flowing.set()

    async def close(self):
        self._listener.close()
        await self.cut()
        await asyncio.gather(*self._joins)

    async def _join(self, player_in, player_out):
        self._joins.append(asyncio.current_task())
        server_in, server_out = await asyncio.open_connection("127.0.0.1", self._server_port)
        self._writers += [player_out, server_out]
        await asyncio.gather(self._carry(player_in, server_out), self._carry(server_in, player_out))

    async def _carry(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65_536):
                await self._flowing.wait()
                if not writer.is_closing():
                    writer.write(data)
        await self._flowing.wait()
        writer.close()
