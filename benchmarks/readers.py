"""Every reader of outside text, on awkward input at its limit and at a tenth of it.

    python benchmarks/readers.py [WORD]

With a word, only the readers that have it in their names. Exits with 1 if one grows much faster
than its input, or holds the server's event loop for 50 ms.

The server runs in this process, on loopback. Times are of CPU, with all threads counted, so a
thread that stays in one long C call holds the loop too.
"""

import asyncio
import base64
import json
import socket
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import awkward
from awkward import Shapes
from typer.testing import CliRunner

import twentyfour
from twentyfour import cli
from twentyfour.app.limits import Limits, Rate
from twentyfour.app.messages import ON_SOCKET, decode
from twentyfour.arithmetic.answers.check import LONGEST_ANSWER, judge
from twentyfour.arithmetic.cards import read_cards
from twentyfour.base.names import LONGEST_TYPED
from twentyfour.base.refusal import Refusal
from twentyfour.classroom.roster.limits import MOST_KIB, MOST_PUPILS, MOST_UNPACKED_MIB
from twentyfour.cli.json_lines import LONGEST_LINE
from twentyfour.host.host import Host
from twentyfour.server import interpreter
from twentyfour.server.app import make_app
from twentyfour.server.context import Site
from twentyfour.server.net.listener import Listener
from twentyfour.storage.engines.sqlite.thread_worker import open_database

MOST_HOLD_MS = 50
# For ten times the input. A reader that is quadratic gives 100.
MOST_GROWTH = 30
# Growth up to this is in the noise, and harms nobody.
TOO_QUICK_TO_MATTER_MS = 5
# A figure that fails is measured again, and the least is kept.
TRIES = 3

HEADER, BODY, LIST_BODY = 8_000, 16_000, 1_570_000
CARDS, DEVICE, ONCE = (3, 3, 8, 8), {"token": "a" * 48}, "b" * 32
CLASS = DEVICE | {"once": ONCE, "name": "4B"}

# Prepares to read one input, which is not timed.
Prepare = Callable[..., Callable[[], Awaitable[object]]]


class Reader(NamedTuple):
    name: str
    limit: int
    shapes: Shapes
    prepare: Prepare
    in_server: bool = True


class Figure(NamedTuple):
    shape: str
    ms: float
    growth: float
    hold_ms: float


def call(read: Callable[..., object]) -> Prepare:
    def prepare(text):
        async def run():
            with suppress(Refusal, ValueError):
                read(text)

        return run

    return prepare


class Client:
    """Its requests are bytes made beforehand, so that it adds little to the times."""

    def __init__(self, port: int) -> None:
        self._port = port

    def request(self, line: str, body: bytes = b"", headers: dict[str, str] | None = None):
        fields = {"Host": "localhost", "Connection": "close", "Content-Length": len(body)}
        head = "".join(f"{name}: {text}\r\n" for name, text in (fields | (headers or {})).items())
        data = f"{line} HTTP/1.1\r\n{head}\r\n".encode() + body

        async def run():
            reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
            with closing(writer):
                writer.write(data)
                reply = await reader.read()
            # Any of these would mean that the reader was not reached, or broke.
            for miss in (b"404: Not Found", b"405: Method", b"unknown field", b"missing required"):
                assert miss not in reply[:1000] or line.startswith("GET /x"), (line[:80], reply)
            assert reply[9:12] not in (b"429", b"500", b"503"), (line[:80], reply)
            return reply

        return run

    def post(self, path: str, fields: Callable[[str], dict]) -> Prepare:
        def prepare(text):
            return self.request(
                f"POST {path}", json.dumps(fields(text), ensure_ascii=False).encode()
            )

        return prepare

    def get(self, start: str) -> Prepare:
        return lambda text: self.request(f"GET {start}{text}")

    def header(self, name: str, path: str = "/") -> Prepare:
        return lambda text: self.request(f"GET {path}", headers={name: text})


def typed_readers(client: Client) -> list[Reader]:
    """Each at the most that is read, and at the most that can be sent."""
    post, pupils = client.post, LIST_BODY // MOST_PUPILS
    readers = [
        ("Player's name", BODY, post("/page/players/add", lambda s: DEVICE | {"name": s})),
        ("Class name", LIST_BODY, post("/page/classes/new", lambda s: CLASS | {"name": s})),
        (
            "100 pupils' names",
            pupils,
            post("/page/classes/new", lambda s: CLASS | {"names": [s] * MOST_PUPILS}),
        ),
        ("Code", BODY, post("/page/codes", lambda s: {"code": s})),
        ("Card key", BODY, post("/page/cards/enter", lambda s: DEVICE | {"key": s})),
        (
            "Class key",
            LIST_BODY,
            post("/page/classes/1/add", lambda s: {"token": s, "once": ONCE, "names": []}),
        ),
    ]
    return [
        Reader(name, limit, awkward.TEXT, prepare)
        for name, most_sent, prepare in readers
        for limit in (LONGEST_TYPED, most_sent)
    ]


def request_readers(client: Client, match_id: str) -> list[Reader]:
    def names(value):
        body = json.dumps(CLASS | {"names": None}).replace("null", value)
        return client.request("POST /page/classes/new", body.encode())

    headers = ("Accept-Language", "Cookie", "Host", "If-None-Match", "Origin", "X-Forwarded-For")
    seat = client.post(f"/page/matches/{match_id}/review", lambda s: {"token": s})
    bearer = client.header("Authorization", "/api/v1/classes/1/report.csv")
    qr = client.header("Host", f"/page/matches/{match_id}/invite.svg")
    sheet = client.get("/page/worksheet/chosen?cards=")
    hands = client.post("/page/practice/list", lambda s: {"hands": s})
    return [
        Reader("Seat token", BODY, awkward.TEXT, seat),
        Reader("Bearer token", HEADER, awkward.TEXT, lambda s: bearer(f"Bearer {s}")),
        *(Reader(name, HEADER, awkward.HEADERS, client.header(name)) for name in headers),
        Reader("QR code's host", 260, awkward.HEADERS, qr),
        Reader("Path", HEADER, awkward.ADDRESSES, client.get("/x")),
        Reader("Query", HEADER, awkward.ADDRESSES, client.get("/?lang=")),
        Reader("Worksheet link", HEADER, awkward.ADDRESSES, sheet),
        Reader("List of hands", BODY, awkward.TEXT | awkward.ADDRESSES, hands),
        Reader("List in a body", LIST_BODY, awkward.JSON, names),
        Reader(
            "Socket message", BODY, awkward.JSON, call(lambda s: decode(f'{{"a": {s}}}', ON_SOCKET))
        ),
    ]


def roster_readers(client: Client) -> list[Reader]:
    def file(name):
        def fields(content):
            data = content.encode() if isinstance(content, str) else content
            return {"name": name, "data": base64.b64encode(data).decode()}

        return client.post("/page/classes/read-file", fields)

    pasted = client.post("/page/classes/read", lambda s: {"roster": s})
    public = client.post("/api/v1/classes", lambda s: {"name": "4B", "roster": s})
    return [
        Reader("Roster, pasted", MOST_KIB * 1024, awkward.ROSTERS, pasted),
        Reader("Roster, by the API", MOST_KIB * 1024, awkward.TEXT, public),
        Reader("Roster, .csv", MOST_KIB * 1024, awkward.BYTES, file("4B.csv")),
        # Its size once unpacked.
        Reader("Roster, .xlsx", MOST_UNPACKED_MIB * 2**20, awkward.WORKBOOKS, file("4B.xlsx")),
    ]


def answer_readers(client: Client) -> list[Reader]:
    check = client.post("/page/check", lambda s: {"cards": CARDS, "text": s})
    return [
        Reader("Typed cards", 200, awkward.TEXT, call(read_cards)),
        # A match judges its answers on the loop itself.
        Reader("Answer", LONGEST_ANSWER, awkward.ANSWERS, call(lambda s: judge(s, CARDS))),
        Reader("Answer", BODY, awkward.ANSWERS, check),
    ]


def command_readers(folder: Path) -> list[Reader]:
    def grade(name: str, contents: Callable[[str], str]) -> Prepare:
        def read(path):
            result = CliRunner().invoke(cli.app, ["grade", str(path)], catch_exceptions=False)
            assert "Usage" not in result.stderr, result.stderr

        def prepare(text):
            path = folder / f"{len(text)}{name}"
            path.write_text(contents(text), encoding="utf-8")
            return call(read)(path)

        return prepare

    def row(name: str) -> Callable[[str], str]:
        return lambda s: json.dumps({"cards": CARDS, "answer": "8", name: s}, ensure_ascii=False)

    def raw(name: str) -> Callable[[str], str]:
        return lambda s: row(name)(None).replace("null", s)

    readers = [
        ("final_answer", awkward.REPLIES, call(twentyfour.final_answer)),
        ("grade: answer", awkward.REPLIES, grade(".jsonl", row("answer"))),
        ("grade: cards", awkward.JSON, grade(".jsonl", raw("cards"))),
        ("grade: target", awkward.TEXT, grade(".jsonl", row("target"))),
        ("grade: other fields", awkward.JSON, grade(".jsonl", raw("other"))),
        ("grade: .json", awkward.JSON, grade(".json", lambda s: f"[{raw('other')(s)}]")),
        ("grade: .csv", awkward.TEXT, grade(".csv", lambda s: f"cards,answer\n3388,{s}")),
    ]
    return [Reader(name, LONGEST_LINE - 100, *rest, in_server=False) for name, *rest in readers]


async def timed(run: Callable[[], Awaitable[object]]) -> tuple[float, float]:
    """Milliseconds in all, and the most between two turns of the loop."""
    turns = [time.process_time()]
    running = asyncio.ensure_future(run())
    while not running.done():
        await asyncio.wait([running], timeout=0.002)
        turns.append(time.process_time())
    running.result()
    longest = max(later - earlier for earlier, later in pairwise(turns))
    return (turns[-1] - turns[0]) * 1000, longest * 1000


async def measure(reader: Reader, shape: str) -> Figure:
    make = reader.shapes[shape]
    tenth, whole = (reader.prepare(make(size)) for size in (reader.limit // 10, reader.limit))
    small = ms = hold = float("inf")
    for _ in range(TRIES):
        small = min(small, (await timed(tenth))[0])
        ms, hold = map(min, (ms, hold), await timed(whole))
        figure = Figure(shape, ms, ms / max(small, 0.01), hold if reader.in_server else 0)
        if not faults(figure):
            break
    return figure


def faults(figure: Figure) -> list[str]:
    found = []
    if figure.growth > MOST_GROWTH and figure.ms > TOO_QUICK_TO_MATTER_MS:
        found.append(f"{figure.shape} grows {figure.growth:.0f} times, to {figure.ms:.0f} ms")
    if figure.hold_ms >= MOST_HOLD_MS:
        found.append(f"{figure.shape} holds the loop for {figure.hold_ms:.0f} ms")
    return found


async def report(reader: Reader) -> bool:
    figures = [await measure(reader, shape) for shape in reader.shapes]
    slowest = max(figures, key=lambda figure: figure.ms)
    growth = max((each.growth for each in figures if each.ms > TOO_QUICK_TO_MATTER_MS), default=0)
    hold = f"{max(each.hold_ms for each in figures):.1f}" if reader.in_server else ""
    print(
        f"{reader.name:24}{reader.limit:>10,}{slowest.ms:9.1f}{growth or slowest.growth:8.1f}"
        f"{hold:>9}  {slowest.shape}",
        flush=True,
    )
    found = [fault for figure in figures for fault in faults(figure)]
    for fault in found:
        print(f"  FAILED: {fault}")
    return not found


async def main(folder: Path, word: str) -> bool:
    # So that no guess is turned away before it is read.
    free = {name: Rate(10**9, 1) for name, most in Limits()._asdict().items() if type(most) is Rate}
    listening = socket.create_server(("127.0.0.1", 0))
    with closing(open_database(folder)) as database, closing(Host(database)) as host:
        listener = Listener(make_app(host, Site(loopback_only=False), Limits(**free)), listening)
        await listener.open()
        interpreter.tune(host.clock, lambda: 0)
        client = Client(listening.getsockname()[1])
        opened = await client.request("POST /api/v1/matches", b'{"opponent": "friend"}')()
        match_id = json.loads(opened.partition(b"\r\n\r\n")[2])["id"]
        print(f"{'Reader':24}{'Limit':>10}{'Most ms':>9}{'Growth':>8}{'Hold ms':>9}  Slowest input")
        readers = typed_readers(client) + request_readers(client, match_id)
        readers += roster_readers(client) + answer_readers(client) + command_readers(folder)
        passed = [await report(each) for each in readers if word.lower() in each.name.lower()]
        await listener.close()
    return bool(passed) and all(passed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if asyncio.run(main(Path(scratch), "".join(sys.argv[1:2]))) else 1)
