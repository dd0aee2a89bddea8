"""Pupils who come back after a lost connection, and remember all that they were shown.

`compare` then holds that against the database, with none of the game's own code.
"""

import asyncio
import json
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from math import log
from random import Random, random

import aiohttp
import psycopg
from school import SPREAD, TAP_SECONDS, Access, Board, School, taps
from wire import Socket, steps_for

# As in web/lib/live-socket.js: a quiet link is pinged, reported as down, and then given up.
QUIET_SECONDS, GIVE_UP_SECONDS, CONNECT_SECONDS = 3.5, 15.5, 10
# Five times the pace of school.py, so that more moves are under way when something stops.
MEDIAN_SECONDS = 4
STAGES = ("thinking", "answering", "result")

# A match's id, and the number of a deal in it.
Deal = tuple[str, int]


class Link:
    """A socket that reconnects as our page does."""

    def __init__(self, on_message: Callable[[dict], None], on_lost: Callable[[], None]) -> None:
        self._on_message, self._on_lost = on_message, on_lost
        self._socket: Socket | None = None
        self._failures, self.heard_at = 0, 0.0

    def send(self, message: dict) -> None:
        if self._socket:
            self._socket.send(message)

    async def keep_open(self, http: aiohttp.ClientSession, port: int, path: str, token: str):
        while True:
            with suppress(OSError, aiohttp.ClientError):
                async with asyncio.timeout(CONNECT_SECONDS), http.get("/healthz"):
                    pass
                await self._talk(port, path, token)
            self._on_lost()
            await asyncio.sleep(min(2, 0.2 * 2 ** min(self._failures, 4)) * (0.5 + random()))
            self._failures += 1

    async def _talk(self, port: int, path: str, token: str) -> None:
        socket, pinged_after = Socket(self._hear), None
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                await socket.open(port, path)
            self._socket, opened_at = socket, time.monotonic()
            socket.send({"type": "hello", "token": token})
            while not socket.closed.is_set():
                quiet = time.monotonic() - max(opened_at, self.heard_at)
                if quiet >= GIVE_UP_SECONDS:
                    return
                if quiet >= QUIET_SECONDS and pinged_after != self.heard_at:
                    socket.send({"type": "ping"})
                    pinged_after = self.heard_at
                with suppress(TimeoutError):
                    wait = QUIET_SECONDS - quiet if quiet < QUIET_SECONDS else 1
                    await asyncio.wait_for(socket.closed.wait(), wait)
        finally:
            self._socket = None
            if socket.transport:
                socket.transport.abort()

    def _hear(self, text: bytes) -> None:
        self.heard_at, message = time.monotonic(), json.loads(text)
        if message["type"] != "refused":
            self._failures = 0
        self._on_message(message)


class Seen:
    def __init__(self) -> None:
        self.cards: dict[Deal, set[tuple[int, ...]]] = defaultdict(set)
        self.verdicts: dict[Deal, set[tuple[str, int]]] = defaultdict(set)
        # These three hold seats.
        self.slaps, self.shown_to, self.answered = (defaultdict(set) for _ in range(3))
        self.refusals: Counter[str] = Counter()
        # A lost move may be made again in just the same way, and so leave the log as it was.
        self.steps_back = 0


class Witness:
    """Is never wrong and never stops writing, so a round that is lost was lost to the outage."""

    def __init__(self, seen: Seen, rng: Random) -> None:
        self.link = Link(self._hear, self._lose)
        self._seen, self._rng = seen, rng
        self._table: str | None = None
        self._moment: object = None
        self._timer: asyncio.TimerHandle | None = None
        self._reached: dict[str, tuple[int, int]] = {}
        self._writing: Deal | None = None
        # What it will have written after each tap that is still to come.
        self._left: list[str] = []
        # From being cut off until its game is in front of it again, with any countdown over.
        self.is_held_up = True
        self.breaks = 0

    def _lose(self) -> None:
        self.breaks += not self.is_held_up
        self.is_held_up = True
        self._change_moment(None)

    def _change_moment(self, moment: object) -> None:
        self._moment = moment
        if self._timer:
            self._timer.cancel()

    def _hear(self, message: dict) -> None:
        if message["type"] == "refused":
            self._seen.refusals[message["code"]] += 1
        elif message["type"] == "pupil":
            self._table = message["table"]
            self.is_held_up &= self._table is not None
        elif message["type"] == "view":
            self._note(message)
            moment = self._table, message["deal"], message["phase"]
            if moment != self._moment:
                self._change_moment(moment)
                self._play(message)

    def _note(self, view: dict) -> None:
        seen, deal, phase = self._seen, (self._table, view["deal"]), view["phase"]
        is_going = phase in ("thinking", "answering", "result", "over")
        if is_going and all(each["connected"] for each in view["players"]):
            self.is_held_up = False
        if phase in STAGES:
            reached = view["deal"], STAGES.index(phase)
            seen.steps_back += reached < self._reached.get(self._table, reached)
            self._reached[self._table] = reached
        if phase == "thinking":
            seen.cards[deal].add(_hand(view))
            seen.shown_to[deal].add(view["seat"])
        elif phase == "answering":
            seen.slaps[deal].add(view["answering"])
        elif phase == "result" and view["result"]:
            seen.verdicts[deal].add((view["result"]["outcome"], view["result"]["winner"]))

    def _play(self, view: dict) -> None:
        if view["phase"] == "thinking":
            seconds = self._rng.lognormvariate(log(MEDIAN_SECONDS), SPREAD)
            seconds = max(seconds, view["players"][1 - view["seat"]]["head_start"])
            reaction_ms = 1000 * seconds + (view["elapsed_ms"] or 0)
            slap = {"type": "slap", "deal": view["deal"], "reaction_ms": reaction_ms}
            self._timer = asyncio.get_running_loop().call_later(seconds, self.link.send, slap)
        elif view["phase"] == "answering" and view["answering"] == view["seat"]:
            # Like our page, it keeps what it had written when it was cut off.
            if self._writing != (deal := (self._table, view["deal"])):
                self._writing, self._left = deal, list(taps(steps_for(_hand(view))))
            self._write_soon(view)

    def _write_soon(self, view: dict) -> None:
        wait = self._rng.uniform(*TAP_SECONDS)
        self._timer = asyncio.get_running_loop().call_later(wait, self._write, view)

    def _write(self, view: dict) -> None:
        if len(self._left) > 1:
            self.link.send({"type": "working", "deal": view["deal"], "text": self._left.pop(0)})
            self._write_soon(view)
        else:
            self._seen.answered[self._writing].add(view["seat"])
            self.link.send({"type": "answer", "deal": view["deal"], "text": self._left[0]})


def _hand(view: dict) -> tuple[int, ...]:
    return tuple(sorted(card["value"] for card in view["table"]))


class WatchedSchool(School):
    def __init__(self, http: aiohttp.ClientSession, port: int) -> None:
        super().__init__(http, port)
        self.seen = Seen()
        self.pupils: list[Witness] = []
        self.links: list[asyncio.Task] = []

    def new_pupil(self, boards: list[Board]) -> Witness:
        self.pupils.append(Witness(self.seen, self._rng))
        return self.pupils[-1]

    async def connect(self, path: str, screen: Board | Witness, token: str) -> None:
        link = screen.link if isinstance(screen, Witness) else Link(lambda _: None, lambda: None)
        self.links.append(asyncio.create_task(link.keep_open(self._http, self._port, path, token)))

    async def fetch_report(self, access: Access, lesson: str | None) -> None:
        # The desk asks again in a few seconds.
        with suppress(OSError, aiohttp.ClientError):
            async with asyncio.timeout(CONNECT_SECONDS):
                await super().fetch_report(access, lesson)


def compare(seen: Seen, url: str, reported_wins: int) -> tuple[Counter[str], Counter[str]]:
    """What was checked, and the faults found."""
    checked, faults = Counter(), Counter()
    deals, slaps, verdicts = Counter(), defaultdict(list), defaultdict(list)
    with psycopg.connect(url) as db:
        query = "SELECT id, seat FROM seats JOIN matches ON number = match WHERE player IS NOT NULL"
        pupils = set(db.execute(query))
        query = "SELECT id, events FROM log JOIN matches ON number = match ORDER BY match, entry"
        for match, events in db.execute(query):
            for event in json.loads(events):
                kind, deal = event["event"], (match, deals[match])
                if kind == "dealt":
                    deals[match] += 1
                    dealt = {tuple(sorted(value for value, _ in event["table"]))}
                    faults["deals changed"] += seen.cards.get((match, deals[match]), dealt) != dealt
                elif kind == "slapped":
                    slaps[deal].append(event["seat"])
                elif kind == "judged":
                    verdicts[deal].append((event["outcome"], 1 - event["loser"]))
                elif kind == "redealt":
                    checked["rounds dealt again"] += 1
                    faults["redeals charged to a pupil"] += not event["excused"]
                elif kind == "cut_off":
                    faults["rounds decided by an outage"] += 1
        query = "SELECT count(*), count(DISTINCT (match, game, round, player)) FROM rounds"
        rows, distinct = db.execute(query).fetchone()
    faults["tables that went back"] = seen.steps_back
    checked["deals shown"] = len(seen.cards)
    faults["deals lost"] = sum(deal > deals[match] for match, deal in seen.cards)
    for name, shown, kept in (("slaps", seen.slaps, slaps), ("verdicts", seen.verdicts, verdicts)):
        checked[f"{name} shown"] = len(shown)
        faults[f"{name} lost"] = sum(it != set(kept.get(at, ())) for at, it in shown.items())
        faults[f"{name} doubled"] = sum(len(each) > 1 for each in kept.values())
    faults["rounds counted twice"] = rows - distinct
    wins = 0
    for deal, ((outcome, winner), *_) in verdicts.items():
        match, (writer, *_) = deal[0], slaps[deal]
        seats = {seat for seat in (0, 1) if (match, seat) in pupils}
        wins += winner in seats
        was_earned = writer not in seats or (outcome == "correct" and writer in seen.answered[deal])
        faults["rounds decided by an outage"] += not (was_earned and seats <= seen.shown_to[deal])
    checked["wins in the reports"] = reported_wins
    faults["wins by which reports differ from the logs"] = abs(wins - reported_wins)
    return checked, faults
