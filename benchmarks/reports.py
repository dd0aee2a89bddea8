"""How long a class's reports take, with a week stored and with a year.

python benchmarks/reports.py [--requests 200]

Each class has a database and a server of its own, and they are asked by turns over loopback. A
week has two lessons of 15 rounds a pupil, and two pieces of homework. There is a check in the
first week and in every seventh. All of it is written by the server's own statements.
"""

import argparse
import asyncio
import sqlite3
import tempfile
import time
from contextlib import AsyncExitStack, closing
from datetime import date
from pathlib import Path
from random import Random
from statistics import median

from aiohttp.test_utils import TestClient, TestServer
from msgspec.structs import replace

import twentyfour
from twentyfour.classroom.growth.forms import forms
from twentyfour.classroom.lesson import Lesson
from twentyfour.classroom.record import Miss, Play, Record
from twentyfour.classroom.work.progress import HandDone, Progress, Share
from twentyfour.classroom.work.work import Work, WorkKind
from twentyfour.host.host import Host
from twentyfour.server.app import make_app
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.engines.sqlite.thread_worker import open_database
from twentyfour.storage.school import lessons, set_work

WEEKS = (1, 52)
ROSTER = "\n".join(
    f"{a} {b}"
    for a in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
    for b in ("Ash", "Elm", "Fir", "Oak", "Yew")
)
# Each screen's requests.
SCREENS = {
    "The report": ("open", "lessons", "report"),
    "  its table alone": ("report",),
    "Checks": ("open", "growth"),
    "  their table alone": ("growth",),
    "The spreadsheet": ("spreadsheet",),
    "One pupil's record": ("record",),
}
HANDS = twentyfour.hands()
SLIP = Miss((1, 2, 3, 4), "false_step.unequal", {"value": "3", "claim": "4"}, "1 + 2 = 3 = 4")
rng = Random(24)


def one_lesson() -> Record:
    record = Record()
    for outcome in rng.choices(("solved", "beaten", "missed", "given"), (5, 5, 1, 1), k=15):
        claim = {
            "working": f"{rng.randint(2, 9)} × {rng.randint(2, 9)}",
            "claim": "25",
            "value": "24",
        }
        hand, ms = rng.choice(HANDS), rng.randint(3000, 60_000)
        record = record.after(Play(hand, outcome, ms, "false_step", claim, "4 × 6 = 25"))
    return record


def store_work(db: sqlite3.Connection, made: dict, name: str, kind: WorkKind) -> None:
    work, hands = Work(name, kind, None, 10, date(2027, 1, 1), 0), rng.choice(forms())
    shares = [Share(pupil["id"], hands, 10) for pupil in made["pupils"]]
    set_work.add(db, made["id"], work, shares)
    for share in shares:
        done = [
            HandDone(it, rng.choice(("solved", "missed")), rng.randint(5000, 90_000))
            for it in hands
        ]
        progress = Progress(10, hands=tuple(done), slips=(SLIP,))
        set_work.save_share(db, name, replace(share, progress=progress, done_at=1))


def store_weeks(folder: Path, made: dict, weeks: int) -> None:
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        for number in range(2 * weeks):
            name = f"number-{number}"
            lessons.create(db, made["id"], name, "AAAAAA", "", Lesson(number))
            lessons.end(db, name, made["id"], {it["id"]: one_lesson() for it in made["pupils"]})
            store_work(db, made, name, "missed")
            if number % 14 == 0:
                store_work(db, made, f"check-{number}", "check")


async def serve(stack: AsyncExitStack, weeks: int) -> tuple[TestClient, dict]:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    database = stack.enter_context(closing(open_database(folder)))
    host = stack.enter_context(closing(Host(database)))
    client = await stack.enter_async_context(TestClient(TestServer(make_app(host))))
    made = await (
        await client.post("/api/v1/classes", json={"name": "4B", "roster": ROSTER})
    ).json()
    store_weeks(folder, made, weeks)
    return client, made


async def fetch_ms(client: TestClient, made: dict, routes: tuple[str, ...]) -> float:
    began = time.perf_counter()
    for route in routes:
        whose = {"pupil": made["pupils"][0]["id"]} if route == "record" else {}
        reply = await client.post(
            f"/page/classes/{made['id']}/{route}", json={"token": made["token"], **whose}
        )
        reply.raise_for_status()
        await reply.read()
    return (time.perf_counter() - began) * 1000


async def measure(requests: int) -> None:
    async with AsyncExitStack() as stack:
        classes = [await serve(stack, weeks) for weeks in WEEKS]
        for screen, routes in SCREENS.items():
            times = [[await fetch_ms(*each, routes) for each in classes] for _ in range(requests)]
            week, year = map(median, zip(*times, strict=True))
            print(f"{screen:20} median {week:5.1f} ms and {year:5.1f} ms, ratio {year / week:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=200)
    asyncio.run(measure(parser.parse_args().requests))
