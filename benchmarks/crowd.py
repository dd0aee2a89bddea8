"""Many matches played at once over sockets, with each action timed."""

import asyncio
import time
from collections.abc import Callable
from itertools import combinations_with_replacement
from random import Random

from wire import Pair, View, steps_for


class Crowd:
    """With a `rate`, in actions a second, players take their time; without, they never wait."""

    def __init__(self, port: int, rate: float | None = None) -> None:
        self._port, self._rate = port, rate
        self._rng = Random(24)
        self._stopping = False
        self.pairs: list[Pair] = []
        self.sent = self.answers = 0
        # Milliseconds from sending an action until both players have seen it.
        self.delays: list[float] = []
        self.slap_delays: list[float] = []
        for hand in combinations_with_replacement(range(1, 11), 4):
            steps_for(hand)

    @property
    def seen(self) -> int:
        return len(self.delays) + len(self.slap_delays)

    async def start(self, matches: list[tuple[str, list[str]]]) -> None:
        for match in matches:
            self.pairs.append(pair := Pair())
            await pair.sit((self._port, self._port), *match)
        self._games = [asyncio.create_task(self._play(pair)) for pair in self.pairs]

    async def stop(self) -> int:
        """Returns the number of actions that were refused or never seen by both players."""
        self._stopping = True
        await asyncio.wait(self._games, timeout=5)
        for game, pair in zip(self._games, self.pairs, strict=True):
            game.cancel()
            pair.close()
        return self.sent - self.seen + sum(len(pair.refusals) for pair in self.pairs)

    async def _play(self, pair: Pair) -> None:
        clock = asyncio.get_running_loop().time
        share = len(self.pairs) / self._rate if self._rate else 0
        # Thinking fills whatever time the match's share of the rate leaves over.
        next_slap = clock() + self._rng.uniform(0, 6 * share)
        while not self._stopping:
            await self._get_ready(pair)
            await pair.until(lambda view: view.phase == "thinking")
            if self._rate:
                await asyncio.sleep(next_slap - clock())
            if steps := steps_for(tuple(sorted(card.value for card in pair.view.table))):
                await self._win_round(pair, self._rng.randrange(2), steps)
            else:
                await self._swap(pair)
            next_slap += (6 if steps else 4) * share

    async def _get_ready(self, pair: Pair) -> None:
        message = {"type": "rematch" if pair.view.phase == "over" else "ready"}
        for seat in (0, 1):
            await self._hesitate()
            # The pause after a result may have run out by itself.
            if pair.view.phase != "thinking":
                await self._act(
                    pair,
                    seat,
                    message,
                    lambda view, seat=seat: view.players[seat].ready or view.phase == "thinking",
                )

    async def _win_round(self, pair: Pair, seat: int, steps: list[str]) -> None:
        deal = pair.view.deal
        reaction_ms = round(1000 * (asyncio.get_running_loop().time() - pair.dealt_at[seat]))
        slap = {"type": "slap", "deal": deal, "reaction_ms": reaction_ms}
        await self._act(pair, seat, slap, lambda view: view.phase == "answering")
        for text in (steps[0], "\n".join(steps[:2])):
            await self._hesitate()
            working = {"type": "working", "deal": deal, "text": text}
            await self._act(pair, seat, working, lambda view, text=text: view.working == text)
        await self._hesitate()
        answer = {"type": "answer", "deal": deal, "text": "\n".join(steps)}
        await self._act(pair, seat, answer, lambda view: view.phase in ("result", "over"))
        self.answers += 1

    async def _swap(self, pair: Pair) -> None:
        stuck = {"type": "stuck", "deal": pair.view.deal}
        await self._act(pair, 0, stuck | {"card": 0}, lambda view: view.players[0].stuck == 0)
        await self._hesitate()
        await self._act(pair, 1, stuck | {"card": 3}, lambda view: view.phase == "result")

    async def _hesitate(self) -> None:
        if self._rate:
            await asyncio.sleep(self._rng.uniform(0.2, 1))

    async def _act(
        self, pair: Pair, seat: int, message: dict, shown: Callable[[View], object]
    ) -> None:
        if self._stopping:
            raise asyncio.CancelledError
        self.sent += 1
        began = time.perf_counter()
        pair.sockets[seat].send(message)
        await pair.until(shown)
        delays = self.slap_delays if message["type"] == "slap" else self.delays
        delays.append(1000 * (time.perf_counter() - began))
