"""A browser, as the application sees it: a key, and requests that carry it."""

import secrets

import msgspec

from tests.app.rig import solution
from tests.options import options_for

SHORT = {"cards_each": 4, "gentle": "easy"}


class Device:
    def __init__(self, app, key=None):
        self.app, self.key = app, key or secrets.token_hex(24)

    async def ask(self, path, **body):
        body = {"token": self.key, **body}
        return (await self.app.ask("POST", f"/page/{path}", json=body))[1]

    async def add(self, name):
        return (await self.ask("players/add", name=name))["player"]

    async def names(self):
        return [each["label"] for each in (await self.ask("home"))["players"]]

    async def open(self, opponent, options=SHORT, **body):
        options = msgspec.to_builtins(options_for(opponent, **options))
        return await self.ask(
            "matches", **{"key": secrets.token_hex(8), "options": options, **body}
        )

    async def sit(self, opponent, options=SHORT, **body):
        ticket = await self.open(opponent, options, **body)
        return await self.app.connect(ticket["id"], ticket["token"])

    async def join(self, match_id, **body):
        seat = await self.ask(f"matches/{match_id}/join", **body)
        return await self.app.connect(match_id, seat["token"])

    async def card(self, player, once=None):
        return await self.ask("players/card", player=player, once=once or secrets.token_hex(16))

    async def bring(self, player, to):
        card = await self.card(player)
        return await to.ask("cards/enter", key=card["key"])


async def deal(app, *seats):
    for seat in seats:
        await seat.send("ready")
    await wait_for(app, seats[0], "thinking")


async def wait_for(app, seat, phase):
    for _ in range(60):
        if seat.view["phase"] == phase:
            return
        await app.wait(250)
    raise AssertionError(f"still {seat.view['phase']}")


async def slap(app, seat, /, after_ms=1500, **fields):
    await app.wait(after_ms)
    await seat.play("slap", reaction_ms=after_ms, **fields)
    await wait_for(app, seat, "answering")


async def win_round(app, seat, /, **fields):
    await wait_for(app, seat, "thinking")
    await slap(app, seat, **fields)
    await seat.play("answer", text=solution(seat.view))


async def win_game(app, seat):
    await deal(app, seat)
    while seat.view["phase"] != "over":
        await win_round(app, seat)
