"""A class, as its teacher and pupils reach it."""

import secrets

from tests.app.rig import solution
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.host.school.live_lesson import TICK_MS

NAMES = ["Ada Brook", "José Núñez", "Sam Oak", "Sam Pine"]


def secret():
    return secrets.token_hex(16)


class Room:
    """`app` needs only `ask`, `talk` and `players`, until a method waits."""

    def __init__(self, app, made):
        self.app, self.id, self.key = app, made["id"], made["token"]
        self.pupils = [pupil["id"] for pupil in made["pupils"]]
        self.lesson = self.projector_key = self.code = None

    @classmethod
    async def make(cls, app, names=NAMES):
        wanted = {"name": "Class 4B", "roster": "\n".join(names)}
        status, made = await app.ask("POST", "/api/v1/classes", json=wanted)
        assert status == 201, made
        return cls(app, made)

    async def post(self, path, **body):
        """The reply, or the code of a refusal."""
        status, answer = await self.app.ask("POST", path, json=body)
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
        for player in self.app.players:
            await player.catch_up()

    async def open_lesson(self):
        keys = await self.teach("lesson")
        self.lesson, self.projector_key = keys["id"], keys["projector_key"]
        self.code = (await self.in_lesson("joining", token=self.key))["code"]

    async def connect(self, token, query=""):
        path = f"/page/lessons/{self.lesson}/socket{query}"
        return await self.app.talk(path, self.lesson, token)

    async def sign_in(self, pupil):
        token = secret()
        assert await self.at_door("sign-in", token=token, pupil=pupil) == {}
        return await self.connect(token)

    async def play(self, count, **settings):
        """So many pupils, with their first cards on the table."""
        await self.open_lesson()
        pupils = [await self.sign_in(pupil) for pupil in self.pupils[:count]]
        assert await self.order("start", **settings) == {}
        await self.app.wait(COUNTDOWN_MS + TICK_MS)
        return pupils

    async def answer(self, pupil, text=None):
        await pupil.play("slap", reaction_ms=pupil.view["elapsed_ms"])
        await self.app.wait(TICK_MS)
        await pupil.play("answer", text=text or solution(pupil.view))
        await self.app.wait(TICK_MS)

    async def next_cards(self, pupil):
        for _ in range(30):
            if pupil.view["phase"] == "thinking":
                return
            await self.app.wait(TICK_MS)
        raise AssertionError(pupil.view)

    async def report(self, **body):
        return {row["id"]: row for row in (await self.teach("report", **body))["pupils"]}
