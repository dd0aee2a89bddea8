"""A cup outside school, as its players reach it."""

import secrets

from tests.app.device import Device
from tests.app.rig import solution
from twentyfour.host.school.live_lesson import TICK_MS


def cup_of(screen):
    return screen.screen["cup"]


def table_of(screen):
    """By name: place and wins."""
    rows = cup_of(screen)["divisions"][0]["rows"]
    return {row["who"]["name"]: (row["place"], row["wins"]) for row in rows}


async def wait_until(app, condition, seconds=130):
    """Returns how many seconds it took."""
    for tick in range(seconds * 1000 // TICK_MS):
        if condition():
            return tick * TICK_MS / 1000
        await app.wait(TICK_MS)
    raise AssertionError("it never happened")


async def make_24(app, seat, /, **which):
    await wait_until(app, lambda: seat.views and seat.view["phase"] == "thinking")
    await app.wait(TICK_MS)
    await seat.play("slap", reaction_ms=seat.view["elapsed_ms"] + TICK_MS, **which)
    await wait_until(app, lambda: seat.view["phase"] == "answering", seconds=3)
    await seat.play("answer", text=solution(seat.view))


async def play_round(app, screens):
    """At each table, whoever is later in `screens` resigns."""
    await wait_until(app, lambda: any(each.screen.get("table") for each in screens))
    await app.wait(2 * TICK_MS)
    for loser in {each.screen["table"]: each for each in screens}.values():
        if loser.screen["table"]:
            await loser.send("resign")
    await wait_until(app, lambda: not any(each.screen["table"] for each in screens))


class Club:
    """Far apart. The first player is the organiser."""

    @classmethod
    async def make(cls, app, names=("Ada", "Ben", "Cy", "Dee"), plays=True, **rules):
        club, organiser = cls(), Device(app)
        rules = {"minutes": 1, "leaders_only": False, "hardest": "easy", **rules}
        made = await organiser.ask(
            "cups/far-apart", key=secrets.token_hex(8), rules=rules, name=names[0], plays=plays
        )
        club.app, club.id, club.devices = app, made["id"], [organiser]
        door = await organiser.ask(f"lessons/{club.id}/cup/door")
        club.code, club.tokens = door["code"], [door["token"]]
        club.screens = [await club.connect(door["token"])]
        for name in names[1:]:
            await club.join(name)
        return club

    async def knock(self, device, name):
        return await device.ask(f"lessons/{self.id}/cup/join", code=self.code, name=name)

    async def join(self, name):
        self.devices.append(Device(self.app))
        self.tokens.append((await self.knock(self.devices[-1], name))["token"])
        self.screens.append(await self.connect(self.tokens[-1]))
        return self.screens[-1]

    def player(self, at):
        return int(self.tokens[at].split(".")[1])

    async def connect(self, token):
        return await self.app.talk(f"/page/lessons/{self.id}/socket", self.id, token)

    async def ask(self, route, by=0, **body):
        return await self.devices[by].ask(
            f"lessons/{self.id}/{route}", token=self.tokens[by], **body
        )

    async def order(self, kind, by=0, **fields):
        return await self.ask("order", by, order={"type": kind, **fields})

    async def start(self):
        assert await self.order("cup_next", step=0) == {}
        await wait_until(self.app, lambda: cup_of(self.screens[0])["stage"] == "round")
        await self.app.wait(2 * TICK_MS)

    async def play_out(self, screens=None):
        screens = screens or self.screens
        while cup_of(screens[0])["stage"] != "over":
            await play_round(self.app, screens)
