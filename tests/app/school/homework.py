"""Setting work, and a pupil who does it."""

from datetime import UTC, datetime, timedelta

import twentyfour
from tests.app.device import Device
from tests.app.school.room import secret
from twentyfour.host.keys import token_hash
from twentyfour.storage.people import players

DAY = 24 * 3600


def due_in(app, days, hours_east=0):
    """The fields that a teacher's browser sends for a date."""
    local = datetime.fromtimestamp(app.host.clock.epoch_seconds() + hours_east * 3600, UTC)
    day = local.replace(hour=0, minute=0, second=0) + timedelta(days)
    return {"due": str(day.date()), "due_at": int(day.timestamp()) + DAY - hours_east * 3600}


async def set_work(room, **fields):
    """Its id."""
    wanted = {"once": secret(), "kind": "hands", "idea": "keep-one", "hands": 3}
    return (await room.teach("work/set", **wanted | due_in(room.app, 7) | fields))["id"]


async def marks(room, work):
    return {row["id"]: row for row in (await room.teach("work/marks", work=work))["pupils"]}


def right_answer(step):
    if step.get("type") == "quiz":
        return "\n".join(pick["label"] for pick in step["picks"] if pick["right"])
    return "\n".join(step["moves"])


def wrong_answer(step):
    return " × ".join(map(str, step["cards"])) + " = 1000000"


class Doer:
    """`ask` takes the last part of a route, and its body."""

    def __init__(self, ask):
        self.ask = ask

    @classmethod
    async def at_home(cls, app, pupil):
        device = Device(app)
        await app.host.database.write(players.put_on_device, token_hash(device.key), pupil)
        doer = cls(lambda route, **body: device.ask(f"work/{route}", **{"player": pupil} | body))
        doer.device = device
        return doer

    @classmethod
    def in_lesson(cls, room, token):
        return cls(lambda route, **body: room.in_lesson(f"work/{route}", token=token, **body))

    async def move(self, work, step, text, is_answer=True, help=0, **more):
        move = {"step": step, "text": text, "is_answer": is_answer, "help": help, "ms": 9000}
        return await self.ask("move", work=work, day="2027-01-15", move=move | more)

    async def sit(self, check, seconds):
        """The rest of a check. `seconds` has each hand's time, or None for a skip."""
        opened = await self.ask("open", work=check)
        for at in range(opened["place"]["step"], len(seconds)):
            if seconds[at] is None:
                await self.move(check, at, "", skips=True)
            else:
                text = str(twentyfour.solve(opened["steps"][at]["cards"])[0])
                await self.move(check, at, text, ms=seconds[at] * 1000)

    async def finish(self, work, helped=()):
        """`helped` are the steps with which they take a hint."""
        opened = await self.ask("open", work=work)
        for at, step in [*enumerate(opened["steps"])][opened["place"]["step"] :]:
            reply = await self.move(work, at, right_answer(step), help=int(at in helped))
            assert reply["verdict"]["right"], reply
        return opened["steps"]
