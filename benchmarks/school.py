"""A school behind one address: classes at play, with desks, projectors and reports.

    python benchmarks/school.py [lessons] [report] [--classes N] [--seconds N]

Everything stays on loopback. Linux only: CPU time and memory are read from /proc.
"""

import argparse
import asyncio
import gc
import secrets
import tempfile
import time
from collections import deque
from contextlib import closing
from dataclasses import dataclass, field
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random

import aiohttp
import msgspec
from load import measure, peak_megabytes
from wire import Pong, Refused, Socket, View, game_server, percentile, steps_for

from twentyfour.classroom.lesson import Lesson
from twentyfour.classroom.record import Play, Record
from twentyfour.host import keys
from twentyfour.practice.kinds import kind_of
from twentyfour.server.net.addresses import raise_file_limit
from twentyfour.storage.database import Database

PUPILS = 30
NAMES = [f"Pupil {number}" for number in range(1, PUPILS + 1)]
REPORT_EVERY_SECONDS = 5
HANDS = list(combinations_with_replacement(range(1, 11), 4))


class SeatedView(View, tag="view"):
    seat: int
    answering: int | None


class Goal(msgspec.Struct):
    made: int


class Screen(msgspec.Struct, tag_field="type", tag="pupil"):
    table: str | None


class Projector(msgspec.Struct, tag_field="type", tag="projector"):
    goal: Goal


class Desk(Projector, tag="desk"):
    pass


_decode = msgspec.json.Decoder(SeatedView | Screen | Projector | Desk | Pong | Refused).decode


@dataclass
class Timings:
    """In milliseconds."""

    moves: list[float] = field(default_factory=list)
    boards: list[float] = field(default_factory=list)
    reports: list[float] = field(default_factory=list)
    answers: int = 0
    refused: int = 0

    def clear(self) -> None:
        self.moves, self.boards, self.reports = [], [], []


class Board:
    """A desk or projector. It is behind from a right answer's sending until it counts it."""

    def __init__(self, timings: Timings) -> None:
        self.socket = Socket(self._hear)
        self.uncounted: deque[float] = deque()
        self._timings, self._made = timings, 0

    def _hear(self, text: bytes) -> None:
        if isinstance(message := _decode(text), Projector):
            for _ in range(message.goal.made - self._made):
                self._timings.boards.append(_since(self.uncounted.popleft()))
            self._made = message.goal.made


class Pupil:
    """Slaps after some seconds, and writes a step a second. A move is timed until it is shown."""

    def __init__(self, boards: list[Board], timings: Timings, rng: Random) -> None:
        self.socket = Socket(self._hear)
        self._boards, self._timings, self._rng = boards, timings, rng
        self._timer: asyncio.TimerHandle | None = None
        self._moment: object = None
        self._sent_at: float | None = None

    def _hear(self, text: bytes) -> None:
        message = _decode(text)
        if isinstance(message, Refused):
            # A slap may cross with the partner's.
            self._timings.refused += message.code != "too_late"
        elif isinstance(message, Screen):
            self._moment = self._moment if message.table else None
        elif isinstance(message, SeatedView):
            moment = message.deal, message.phase, message.working
            if moment != self._moment:
                self._moment = moment
                self._follow(message)

    def _follow(self, view: SeatedView) -> None:
        if self._sent_at:
            self._timings.moves.append(_since(self._sent_at))
            self._sent_at = None
        if self._timer:
            self._timer.cancel()
        later = asyncio.get_running_loop().call_later
        if view.phase == "thinking":
            seconds = self._rng.uniform(3, 20)
            slap = {"type": "slap", "deal": view.deal, "reaction_ms": 1000 * seconds}
            self._timer = later(seconds, self.socket.send, slap)
        elif view.answering == view.seat:
            self._timer = later(self._rng.uniform(0.5, 1.5), self._write, view)

    def _write(self, view: SeatedView) -> None:
        steps = steps_for(tuple(sorted(card.value for card in view.table)))
        lines = len(view.working.splitlines()) + 1
        kind = "answer" if lines == len(steps) else "working"
        self._sent_at = time.perf_counter()
        self.socket.send({"type": kind, "deal": view.deal, "text": "\n".join(steps[:lines])})
        if kind == "answer":
            self._timings.answers += 1
            for board in self._boards:
                board.uncounted.append(self._sent_at)


class School:
    def __init__(self, http: aiohttp.ClientSession, port: int) -> None:
        self.timings = Timings()
        self._http, self._port, self._rng = http, port, Random(24)
        self.classes: list[tuple[str, str]] = []

    async def post(self, path: str, **body: object) -> dict:
        async with self._http.post(path, json=body) as response:
            return await response.json()

    async def start_class(self) -> None:
        made = await self.post("/api/v1/classes", name="A class", roster="\n".join(NAMES))
        key = made["token"]
        lesson = await self.post(f"/page/classes/{made['id']}/lesson", token=key)
        path = f"/page/lessons/{lesson['id']}"
        boards = [Board(self.timings), Board(self.timings)]
        screens = [(boards[0].socket, key), (boards[1].socket, lesson["projector_key"])]
        for pupil in made["pupils"]:
            token = secrets.token_hex(16)
            await self.post(f"{path}/sign-in", token=token, pupil=pupil["id"])
            screens.append((Pupil(boards, self.timings, self._rng).socket, token))
        for socket, token in screens:
            await socket.open(self._port, f"{path}/socket")
            socket.send({"type": "hello", "token": token})
            socket.ping_when_quiet()
        await self.post(f"{path}/order", token=key, order={"type": "start", "minutes": 60})
        self.classes.append((made["id"], key))

    async def keep_reporting(self, class_id: str, key: str, every: float) -> None:
        await asyncio.sleep(self._rng.uniform(0, every))
        while True:
            began = time.perf_counter()
            async with self._http.post(
                f"/page/classes/{class_id}/report", json={"token": key}
            ) as got:
                await got.read()
            self.timings.reports.append(_since(began))
            await asyncio.sleep(every)


def _since(moment: float) -> float:
    return 1000 * (time.perf_counter() - moment)


def _figures(times: list[float]) -> str:
    some = ", ".join(f"p{p} {percentile(times, p):.1f}" for p in (50, 99, 100))
    return f"{some} ms, of {len(times):,}"


def _session(port: int) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(f"http://127.0.0.1:{port}", raise_for_status=True)


async def lessons(folder: Path, classes: int, seconds: float) -> None:
    with game_server(folder) as (pid, port):
        async with _session(port) as http:
            school, began = School(http, port), time.perf_counter()
            for _ in range(classes):
                await school.start_class()
            print(f"{classes} classes of {PUPILS} signed in within {_since(began) / 1000:.1f} s")
            desks = [
                asyncio.create_task(school.keep_reporting(*each, REPORT_EVERY_SECONDS))
                for each in school.classes
            ]
            timings = school.timings
            timings.clear()
            cost = await measure(pid, lambda: len(timings.moves), seconds)
            print(f"  {cost}; peak resident {peak_megabytes(pid):.0f} MB")
            print(f"  move to its view: {_figures(timings.moves)}")
            print(f"  right answer to a board: {_figures(timings.boards)}")
            print(f"  report: {_figures(timings.reports)}")
            print(f"  answers {timings.answers:,}; refused {timings.refused}")
            _stop(desks)


async def store_lessons(folder: Path, count: int) -> tuple[str, str]:
    """A class that has had this many, of 50 rounds a pupil. Returns its id and key."""
    rng, class_id, key, now = Random(24), keys.new_match_id(), keys.new_card_key(), int(time.time())
    solvable = [hand for hand in HANDS if kind_of(hand)]
    with closing(Database(folder)) as database:
        card = keys.token_hash(keys.read_card_key(key))
        made = await database.classes.create(class_id, card, "An old class", NAMES, now)
        for _ in range(count):
            lesson_id = keys.id_within(class_id)
            await database.lessons.open(class_id, lesson_id, keys.new_code(), "", Lesson(now))
            records = dict.fromkeys((pupil.id for pupil in made.pupils), Record())
            for pupil in [*records] * 50:
                hand = rng.choice(solvable)
                slip = {"working": f"{hand[2]} × {hand[3]}", "value": "21", "claim": "24"}
                outcome = rng.choice(("solved", "solved", "beaten", "beaten", "missed", "given"))
                ms = rng.randrange(60_000)
                play = Play(hand, kind_of(hand), outcome, ms, "false_step", slip, "7 × 3 = 24")
                records[pupil] = records[pupil].after(play)
            await database.lessons.end(lesson_id, class_id, records)
    return class_id, key


async def report(folder: Path, classes: int, seconds: float) -> None:
    old = await store_lessons(folder, 100)
    with game_server(folder) as (_, port):
        async with _session(port) as http:
            school = School(http, port)
            for _ in range(max(1, classes // 10)):
                await school.start_class()
            print(f"A report after 100 lessons, beside {len(school.classes)} classes at play:")
            await asyncio.sleep(seconds / 4)
            print(f"  moves with no report: {_figures(school.timings.moves)}")
            school.timings.clear()
            desk = asyncio.create_task(school.keep_reporting(*old, every=0.5))
            await asyncio.sleep(seconds / 4)
            print(f"  moves with two a second: {_figures(school.timings.moves)}")
            print(f"  report: {_figures(school.timings.reports)}")
            _stop([desk])


def _stop(tasks: list[asyncio.Task]) -> None:
    for task in tasks:
        # One that has stopped by itself has failed, and this says how.
        if task.done():
            task.result()
        task.cancel()


def main() -> None:
    parts = {"lessons": lessons, "report": report}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default both")
    parser.add_argument("--classes", type=int, default=100, help="up to 100")
    parser.add_argument("--seconds", type=float, default=240, help="a game lasts 180")
    parser.add_argument("--dir", help="where to put the database, if temporary files are in RAM")
    asked = parser.parse_args()
    if not set(asked.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    raise_file_limit(10_000)
    for hand in HANDS:
        steps_for(hand)
    # The clients' own collections would be counted as the server's delay.
    gc.disable()
    for name in asked.parts or parts:
        with tempfile.TemporaryDirectory(dir=asked.dir) as folder:
            asyncio.run(parts[name](Path(folder), asked.classes, asked.seconds))
        gc.collect()


if __name__ == "__main__":
    main()
