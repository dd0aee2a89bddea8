"""A cup of 64 with 200 watchers, whose server is killed and started again in every round.

    python benchmarks/cup.py [--rounds N] [--no-final] [--resign-after SECONDS]

Games last one minute. Everything stays on loopback.
"""

import argparse
import asyncio
import gc
import os
import secrets
import signal
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from random import Random
from typing import Any

import aiohttp
import msgspec
from school import HANDS, Pupil, Timings
from wire import Socket, game_server, percentile, steps_for

from twentyfour.server.net.addresses import raise_file_limit

PLAYERS, WATCHERS = 64, 200
KILL_AFTER_SECONDS = 12
_TOP_TABLE, _VIEW = b'{"type":"top_table"', b'{"type":"view"'


class Contender(Pupil):
    """Also keeps its own account of its games, for checking the server's table of results."""

    def __init__(self, club: "Club", rng: Random) -> None:
        # Quicker than children, so that there are more moves.
        super().__init__([], club.timings, rng, median_seconds=rng.uniform(3, 8))
        self._club, self.match, self.view = club, "", None

    def _hear(self, text: bytes) -> None:
        if text.startswith(_TOP_TABLE):
            return
        message = msgspec.json.decode(text)
        if message["type"] == "pupil":
            self.match, self.view = message["table"], None
            self._club.cup = message["cup"]
        elif text.startswith(_VIEW):
            self.view, names = message, [each["name"] for each in message["players"]]
            cards = [each["cards"] for each in message["players"]]
            # A table that runs a minute over its time is decided by the cards.
            seat = cards.index(min(cards)) if message["winner"] is None else message["winner"]
            self._club.games[self.match] = frozenset(names), names[seat]
        super()._hear(text)

    def resign_if_behind(self) -> None:
        if (view := self.view) and view["winner"] is None:
            own, other = (
                view["players"][seat]["cards"] for seat in (view["seat"], 1 - view["seat"])
            )
            if (own, view["seat"]) > (other, 1 - view["seat"]):
                self.socket.send({"type": "resign"})


class Club:
    def __init__(self, http: aiohttp.ClientSession, folder: str) -> None:
        self.timings, self.cup = Timings(), {"stage": "gathering"}
        # By match: the two names, and the winner's.
        self.games: dict[str, tuple[frozenset[str], str]] = {}
        self.watched = self.restarts = 0
        self._http, self._folder, self._rng = http, folder, Random(24)
        self.server = ExitStack()
        self._pid, self._port = self.server.enter_context(game_server(folder))

    async def post(self, path: str, **body: object) -> Any:
        async with self._http.post(f"http://127.0.0.1:{self._port}{path}", json=body) as reply:
            return await reply.json()

    async def gather(self, rules: dict) -> None:
        device, key = secrets.token_hex(24), secrets.token_hex(8)
        made = await self.post(
            "/page/cups/far-apart", token=device, key=key, rules=rules, name="P0"
        )
        self.path = f"/page/lessons/{made['id']}"
        door = await self.post(f"{self.path}/cup/door", token=device)
        self._code, self.tokens = door["code"], [door["token"]]
        for number in range(1, PLAYERS):
            who = {"token": secrets.token_hex(24), "code": self._code, "name": f"P{number}"}
            self.tokens.append((await self.post(f"{self.path}/cup/join", **who))["token"])
        await self._connect()

    async def _connect(self) -> None:
        async def connect(socket: Socket, token: str) -> None:
            await socket.open(self._port, f"{self.path}/socket")
            socket.send({"type": "hello", "token": token})
            socket.ping_when_quiet()

        self._players = [Contender(self, self._rng) for _ in self.tokens]
        players = zip((each.socket for each in self._players), self.tokens, strict=True)
        watchers = [(Socket(self._watch), self._code) for _ in range(WATCHERS)]
        await asyncio.gather(*(connect(*each) for each in (*players, *watchers)))

    def _watch(self, text: bytes) -> None:
        self.watched += 1

    async def restart(self) -> None:
        os.kill(self._pid, signal.SIGKILL)
        self.server.close()
        await asyncio.sleep(0.1)
        self._pid, self._port = self.server.enter_context(game_server(self._folder))
        await self._connect()
        self.restarts += 1

    async def until(self, *stages: str) -> None:
        async with asyncio.timeout(180):
            while self.cup["stage"] not in stages:  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    async def play(self, resign_after: float | None) -> None:
        await self.post(
            f"{self.path}/order", token=self.tokens[0], order={"type": "cup_next", "step": 0}
        )
        while self.cup["stage"] != "over":
            await self.until("round")
            await asyncio.sleep(KILL_AFTER_SECONDS)
            await self.restart()
            if resign_after:
                await asyncio.sleep(max(2, resign_after - KILL_AFTER_SECONDS))
                while self.cup["stage"] == "round":
                    for player in self._players:
                        player.resign_if_behind()
                        await asyncio.sleep(0.02)
            await self.until("break", "over")


def check(club: Club, rows: list[dict], rounds: int, has_final: bool) -> None:
    games = list(club.games.values())
    final = games.pop() if has_final else None
    assert len(games) == len({pair for pair, _ in games}) == rounds * PLAYERS // 2, "pairings"
    wins = Counter(winner for _, winner in games)
    for row in rows:
        name = row["who"]["name"]
        met = [rival for pair, _ in games if name in pair for rival in pair - {name}]
        assert (row["wins"], row["opponents"]) == (wins[name], sum(map(wins.__getitem__, met))), (
            name
        )
    rest = [(row["wins"], row["opponents"]) for row in rows[2 * has_final :]]
    assert rest == sorted(rest, reverse=True), "order"
    assert not final or final[1] == rows[0]["who"]["name"], "final"
    print(f"{len(club.games)} games, no repeat. The table equals the players' own count.")


async def run(folder: str, asked: argparse.Namespace) -> None:
    rules = {"minutes": 1, "rounds": asked.rounds, "final": asked.final, "leaders_only": False}
    # With cookies, each new device would take over the players of the one before.
    jar, began = aiohttp.DummyCookieJar(), time.monotonic()
    async with aiohttp.ClientSession(raise_for_status=True, cookie_jar=jar) as http:
        club = Club(http, folder)
        with club.server:
            await club.gather(rules)
            await club.play(asked.resign_after)
            results = await club.post(f"{club.path}/cup/results", token=club.tokens[0])
    moves = club.timings.moves
    print(f"{time.monotonic() - began:.0f} s, {club.restarts} restarts", end=", ")
    print(f"{club.watched:,} messages to watchers, refused {dict(club.timings.refused) or 0}")
    figures = ", ".join(f"p{each} {percentile(moves, each):.1f}" for each in (50, 99, 100))
    print(f"A move to its view: {figures} ms, of {len(moves):,}")
    check(club, results["divisions"][0]["rows"], asked.rounds, asked.final)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=7, choices=range(2, 11))
    parser.add_argument("--no-final", dest="final", action="store_false")
    parser.add_argument("--resign-after", type=float, help="whoever is behind then resigns")
    asked = parser.parse_args()
    raise_file_limit(2_000)
    for hand in HANDS:
        steps_for(hand)
    # The clients' own collections would be counted as the server's delay.
    gc.disable()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(folder, asked))


if __name__ == "__main__":
    main()
