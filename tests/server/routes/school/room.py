"""A class on a real server, as its teacher and pupils reach it."""

import secrets

from tests.server.rig import Player, solution
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.host.school.live_lesson import TICK_MS

NAMES = ["Ada Brook", "José Núñez", "Sam Oak", "Sam Pine"]


def secret():
    return secrets.token_hex(16)


class Room:
    """`server` needs only `ask`, `http`, `url` and `players`, until a method waits."""

    def __init__(self, server, made):
        self.server, self.id, self.key = server, made["id"], made["token"]
        self.pupils = [pupil["id"] for pupil in made["pupils"]]
        self.lesson = self.projector_key = self.code = None

    @classmethod
    async def make(cls, server, names=NAMES):
        wanted = {"name": "Class 4B", "roster": "\n".join(names)}
        status, made = await server.ask("POST", "/api/v1/classes", json=wanted)
        assert status == 201, made
        return cls(server, made)

    async def post(self, path, **body):
        """The reply, or the code of a refusal."""
        status, answer = await self.server.ask("POST", path, json=body)
        return answer if status < 300 else answer["code"]

    async def teach(self, route, **body):
        return await self.post(f"/page/classes/{self.id}/{route}", **{"token": self.key, **body})

    async def in_lesson(self, route, **body):
        return await self.post(f"/page/lessons/{self.lesson}/{route}", **body)

    async def at_door(self, route, **body):
        """As someone who has the code."""
        return await self.in_lesson(route, code=self.code, **body)

    async def order(self, kind, **fields):
        answer = await self.in_lesson("order", token=self.key, order={"type": kind, **fields})
        await self.catch_up()
        return answer

    async def catch_up(self):
        for player in self.server.players:
            await player.catch_up()

    async def open_lesson(self):
        keys = await self.teach("lesson")
        self.lesson, self.projector_key = keys["id"], keys["projector_key"]
        self.code = (await self.in_lesson("joining", token=self.key))["code"]

    async def connect(self, token, query=""):
        address = f"{self.server.url}/page/lessons/{self.lesson}/socket{query}"
        player = Player(await self.server.http.ws_connect(address), self.lesson, token)
        self.server.players.append(player)
        await player.send("hello", token=token)
        return player

    async def sign_in(self, pupil):
        token = secret()
        assert await self.at_door("sign-in", token=token, pupil=pupil) == {}
        return await self.connect(token)

    async def play(self, count, **settings):
        """So many pupils, with their first cards on the table."""
        await self.open_lesson()
        pupils = [await self.sign_in(pupil) for pupil in self.pupils[:count]]
        assert await self.order("start", **settings) == {}
        await self.server.wait(COUNTDOWN_MS + TICK_MS)
        return pupils

    async def answer(self, pupil, text=None):
        await pupil.play("slap", reaction_ms=pupil.view["elapsed_ms"])
        await self.server.wait(TICK_MS)
        await pupil.play("answer", text=text or solution(pupil.view))
        await self.server.wait(TICK_MS)

    async def next_cards(self, pupil):
        for _ in range(30):
            if pupil.view["phase"] == "thinking":
                return
            await self.server.wait(TICK_MS)
        raise AssertionError(pupil.view)

    async def report(self, **body):
        return {row["id"]: row for row in (await self.teach("report", **body))["pupils"]}
