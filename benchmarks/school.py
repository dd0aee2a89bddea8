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
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations_with_replacement, count
from math import log
from pathlib import Path
from random import Random
from typing import NamedTuple

import aiohttp
import msgspec
from load import measure, peak_megabytes
from wire import Pong, Refused, Socket, View, game_server, percentile, steps_for

from twentyfour.arithmetic.ideas.hands import first_idea
from twentyfour.classroom.lesson import Lesson
from twentyfour.classroom.record import Play, Record
from twentyfour.game.seats import other
from twentyfour.host import keys
from twentyfour.host.school.classes import enrol
from twentyfour.server.net.addresses import raise_file_limit
from twentyfour.storage.engines.sqlite.thread_worker import open_database
from twentyfour.storage.school import classes as stored_classes
from twentyfour.storage.school import lessons as stored_lessons

PUPILS = 30
NAMES = [f"Pupil {number}" for number in range(1, PUPILS + 1)]
# As her desk asks for the lesson's figures. Once a minute she also looks at those of all lessons.
REPORT_EVERY_SECONDS, WHOLE_REPORT_EVERY = 5, 12
START_EVERY_SECONDS = 0.25
# Assumed: a child's time to the slap (log-normal), between taps, and share of wrong answers.
MEDIAN_SECONDS, SPREAD, TAP_SECONDS, WRONG = 20, 0.6, (0.3, 1.0), 0.1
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
    refused: Counter[str] = field(default_factory=Counter)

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
    """Slaps and then taps, and like our page sends every tap. A move is timed until it is shown."""

    def __init__(
        self,
        boards: list[Board],
        timings: Timings,
        rng: Random,
        median_seconds: float = MEDIAN_SECONDS,
    ) -> None:
        self.socket, self._median_seconds = Socket(self._hear), median_seconds
        self._boards, self._timings, self._rng = boards, timings, rng
        self._timer: asyncio.TimerHandle | None = None
        self._moment: object = None
        self._sent_at: float | None = None
        self._taps: Iterator[str] = iter(())
        self._is_right = True
        self._deal = 0

    def _hear(self, text: bytes) -> None:
        message = _decode(text)
        if isinstance(message, Refused):
            # A slap may cross with the partner's.
            if message.code == "missed":
                self._give_up()
            elif message.code != "too_late":
                self._timings.refused[message.code] += 1
        elif isinstance(message, Screen):
            self._moment = self._moment if message.table else None
        elif isinstance(message, SeatedView):
            moment = message.deal, message.phase, message.working
            if moment != self._moment:
                self._moment = moment
                self._follow(message)

    def _give_up(self) -> None:
        """A slow pace lets a wrong answer be mended, but these pupils never do."""
        self._shown()
        self.socket.send({"type": "give_up", "deal": self._deal})

    def _shown(self) -> None:
        if self._sent_at:
            self._timings.moves.append(_since(self._sent_at))
            self._sent_at = None

    def _follow(self, view: SeatedView) -> None:
        self._shown()
        self._deal = view.deal
        if self._timer:
            self._timer.cancel()
        later = asyncio.get_running_loop().call_later
        if view.phase == "thinking":
            seconds = self._rng.lognormvariate(log(self._median_seconds), SPREAD)
            # Like our page, it waits out the partner's head start.
            seconds = max(seconds, view.players[other(view.seat)].head_start)
            slap = {"type": "slap", "deal": view.deal, "reaction_ms": 1000 * seconds}
            self._timer = later(seconds, self.socket.send, slap)
        elif view.answering == view.seat:
            if not view.working:
                self._plan(tuple(sorted(card.value for card in view.table)))
            self._timer = later(self._rng.uniform(*TAP_SECONDS), self._write, view)

    def _plan(self, hand: tuple[int, ...]) -> None:
        self._is_right = self._rng.random() >= WRONG or sum(hand) == 24
        steps = steps_for(hand) if self._is_right else steps_for_sum(hand)
        self._taps = taps(steps)

    def _write(self, view: SeatedView) -> None:
        text = next(self._taps, None)
        kind = "working" if text else "answer"
        self._sent_at = time.perf_counter()
        self.socket.send({"type": kind, "deal": view.deal, "text": text or view.working})
        if kind == "answer" and self._is_right:
            self._timings.answers += 1
            for board in self._boards:
                board.uncounted.append(self._sent_at)


def steps_for_sum(hand: tuple[int, ...]) -> list[str]:
    return [f"{sum(hand[:at])} + {hand[at]} = {sum(hand[: at + 1])}" for at in (1, 2, 3)]


def taps(steps: list[str]) -> Iterator[str]:
    """The working after each tap: a number, a sign, and the other number."""
    for done, step in enumerate(steps):
        left, sign, *_ = step.split()
        for line in (left, f"{left} {sign}", step):
            yield "\n".join([*steps[:done], line])


class Access(NamedTuple):
    class_id: str
    token: str
    lesson: str | None = None


class School:
    def __init__(self, http: aiohttp.ClientSession, port: int) -> None:
        self.timings = Timings()
        self._http, self._port, self._rng = http, port, Random(24)

    async def post(self, path: str, **body: object) -> dict:
        async with self._http.post(path, json=body) as response:
            return await response.json()

    def new_pupil(self, boards: list[Board]) -> Pupil:
        return Pupil(boards, self.timings, self._rng)

    async def connect(self, path: str, screen: Board | Pupil, token: str) -> None:
        await screen.socket.open(self._port, path)
        screen.socket.send({"type": "hello", "token": token})
        screen.socket.ping_when_quiet()

    async def gather_class(self) -> Access:
        made = await self.post("/api/v1/classes", name="A class", roster="\n".join(NAMES))
        key = made["token"]
        # The two who are left over then play the computer, so that its cost is counted too.
        last_two = [pupil["id"] for pupil in made["pupils"][-2:]]
        await self.post(f"/page/classes/{made['id']}/apart", token=key, pupils=last_two, apart=True)
        lesson = await self.post(f"/page/classes/{made['id']}/lesson", token=key)
        path = f"/page/lessons/{lesson['id']}"
        code = (await self.post(f"{path}/joining", token=key))["code"]
        boards = [Board(self.timings), Board(self.timings)]
        connect = partial(self.connect, f"{path}/socket")

        async def sign_in(pupil: int) -> None:
            token = secrets.token_hex(16)
            await self.post(f"{path}/sign-in", code=code, token=token, pupil=pupil)
            await connect(self.new_pupil(boards), token)

        await connect(boards[0], key)
        await connect(boards[1], lesson["projector_key"])
        await asyncio.gather(*(sign_in(pupil["id"]) for pupil in made["pupils"]))
        return Access(made["id"], key, lesson["id"])

    async def gather(self, classes: int) -> list[Access]:
        few_at_once = asyncio.Semaphore(4)

        async def one() -> Access:
            async with few_at_once:
                return await self.gather_class()

        return await asyncio.gather(*(one() for _ in range(classes)))

    async def teach(self, access: Access, after_seconds: float) -> None:
        await asyncio.sleep(after_seconds)
        start = {"type": "start", "minutes": 60}
        await self.post(f"/page/lessons/{access.lesson}/order", token=access.token, order=start)
        for turn in count(self._rng.randrange(WHOLE_REPORT_EVERY)):
            await asyncio.sleep(REPORT_EVERY_SECONDS)
            await self.fetch_report(access, access.lesson if turn % WHOLE_REPORT_EVERY else None)

    def start(self, classes: list[Access]) -> list[asyncio.Task]:
        return [
            asyncio.create_task(self.teach(access, place * START_EVERY_SECONDS))
            for place, access in enumerate(classes)
        ]

    async def fetch_report(self, access: Access, lesson: str | None) -> None:
        began, body = time.perf_counter(), {"token": access.token, "lesson": lesson}
        async with self._http.post(f"/page/classes/{access.class_id}/report", json=body) as got:
            await got.read()
        self.timings.reports.append(_since(began))


def _since(moment: float) -> float:
    return 1000 * (time.perf_counter() - moment)


def figures(times: list[float]) -> str:
    if not times:
        return "none"
    some = ", ".join(f"p{p} {percentile(times, p):.1f}" for p in (50, 99, 100))
    return f"{some} ms, of {len(times):,}"


def session(port: int) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(f"http://127.0.0.1:{port}", raise_for_status=True)


async def lessons(folder: Path, classes: int, seconds: float) -> None:
    with game_server(folder) as (pid, port):
        async with session(port) as http:
            school, began = School(http, port), time.perf_counter()
            gathered = await school.gather(classes)
            print(f"{classes} classes of {PUPILS} signed in within {_since(began) / 1000:.1f} s")
            teachers, timings = school.start(gathered), school.timings
            starting = classes * START_EVERY_SECONDS + MEDIAN_SECONDS
            for name, length in (("Starting", starting), ("All at play", seconds)):
                timings.clear()
                own_cpu = time.process_time()
                cost = await measure(pid, lambda: len(timings.moves), length)
                own_share = (time.process_time() - own_cpu) / length
                print(f"{name}, {length:.0f} s: {cost}; these clients {own_share:.0%}")
                print(f"  move to its view: {figures(timings.moves)}")
                print(f"  right answer to a board: {figures(timings.boards)}")
                print(f"  report: {figures(timings.reports)}")
            print(f"Peak resident {peak_megabytes(pid):.0f} MB", end="; ")
            print(f"right answers {timings.answers:,}; refused {dict(timings.refused) or 0}")
            stop(teachers)


async def store_lessons(folder: Path, lessons: int) -> Access:
    """A class that has had this many, of 50 rounds a pupil."""
    rng, class_id, key, now = (
        Random(24),
        keys.new_match_id(),
        keys.printed_key_for(keys.new_token()),
        int(time.time()),
    )
    solvable = [hand for hand in HANDS if first_idea(hand)]
    with closing(open_database(folder)) as database:
        await database.write(stored_classes.create, class_id, keys.stored_key_card(key).key, now)
        _, made = await database.write(enrol, class_id, "", NAMES, now)
        for _ in range(lessons):
            lesson_id = keys.id_within(class_id)
            await database.write(
                stored_lessons.create, class_id, lesson_id, keys.new_code(), "", Lesson(now)
            )
            records = dict.fromkeys((pupil.id for pupil in made.pupils), Record())
            for pupil in [*records] * 50:
                hand = rng.choice(solvable)
                slip = {"working": f"{hand[2]} × {hand[3]}", "value": "21", "claim": "24"}
                outcome = rng.choice(("solved", "solved", "beaten", "beaten", "missed", "given"))
                ms = rng.randrange(60_000)
                play = Play(hand, outcome, ms, "false_step", slip, "7 × 3 = 24")
                records[pupil] = records[pupil].after(play)
            await database.write(stored_lessons.end, lesson_id, class_id, records)
    return Access(class_id, key)


async def report(folder: Path, classes: int, seconds: float) -> None:
    old = await store_lessons(folder, 100)
    with game_server(folder) as (_, port):
        async with session(port) as http:
            school = School(http, port)
            teachers = school.start(await school.gather(max(1, classes // 10)))
            print(f"A report after 100 lessons, beside {len(teachers)} classes at play:")
            await asyncio.sleep(MEDIAN_SECONDS / 2)
            # By turns, so that both see the same stage of the games.
            without, beside, reports = [], [], []
            for _ in range(round(seconds / 3)):
                school.timings.moves = without
                await asyncio.sleep(0.5)
                school.timings.moves = beside
                for _ in range(5):
                    began = time.perf_counter()
                    await school.fetch_report(old, None)
                    reports.append(_since(began))
                    await asyncio.sleep(0.1)
            print(f"  moves with no report: {figures(without)}")
            print(f"  moves with up to ten a second: {figures(beside)}")
            print(f"  report: {figures(reports)}")
            stop(teachers)


def stop(tasks: list[asyncio.Task]) -> None:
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
    parser.add_argument("--seconds", type=float, default=60, help="with 200, games end and restart")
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
