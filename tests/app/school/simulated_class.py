"""Thirty pupils who go through lessons, homework and checks by the application's own routes."""

from collections import defaultdict
from random import Random

from tests.app.device import Device
from tests.app.rig import solution
from tests.app.school.homework import Doer, right_answer, set_work, wrong_answer
from tests.app.school.register import Entry, Round
from tests.app.school.room import Room
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.host.school.live_lesson import TICK_MS

GIVEN = ("Ada", "Bo", "Cy", "Dee", "Eli", "Fay")
NAMES = [f"{given} {tree}" for given in GIVEN for tree in ("Ash", "Elm", "Fir", "Oak", "Yew")]
ROUNDS_A_TABLE = 3


class SimulatedClass:
    def __init__(self, room):
        self.room, self.rng = room, Random(24)
        self.register = {pupil: Entry() for pupil in room.pupils}
        self.own_pace, self.racing = room.pupils[:2], room.pupils[2:]
        self.cards, self.lessons = {}, []

    @classmethod
    async def enrol(cls, app):
        made = cls(await Room.make(app, NAMES))
        for pupil in made.room.pupils:
            pace = "own" if pupil in made.own_pace else "quick"
            await made.room.teach("change", pupil=pupil, pace=pace)
        sheet = await made.room.teach("pupil-cards")
        made.cards = {each["pupil"]["id"]: each["card"]["key"] for each in sheet}
        return made

    async def at_home(self, pupil):
        """On a device that they have not used before."""
        device = Device(self.room.app)
        assert await device.ask("cards/enter", key=self.cards[pupil]) == {"player": pupil}
        return Doer(lambda route, **body: device.ask(f"work/{route}", player=pupil, **body))

    async def begin_lesson(self):
        """Gives the sign-ins. Two are away, so that nobody plays the computer."""
        away = self.rng.sample(self.racing, 2)
        await self.room.open_lesson()
        self.lessons.append(self.room.lesson)
        here = [pupil for pupil in self.room.pupils if pupil not in away]
        tokens = {pupil: (await self.room.sign_in(pupil)).token for pupil in here}
        assert await self.room.order("start", minutes=20) == {}
        return tokens

    async def play(self, tokens):
        screens = {pupil: await self.room.connect(token) for pupil, token in tokens.items()}
        await self.room.app.wait(COUNTDOWN_MS + TICK_MS)
        tables = defaultdict(list)
        for pupil, screen in screens.items():
            if pupil in self.own_pace:
                await self._own_hand(pupil, screen.token)
            else:
                tables[screen.screen["table"]].append((pupil, screen))
        playing = [self._rounds(pair) for pair in tables.values()]
        for _ in range(200):
            playing = [table for table in playing if await anext(table, None)]
            if not playing:
                return
            await self.room.app.wait(TICK_MS)
        raise AssertionError("A table is stuck.")

    async def _rounds(self, pair):
        """Yields whenever it has to wait."""
        for _ in range(ROUNDS_A_TABLE):
            (pupil, screen), (partner, _) = self.rng.sample(pair, 2)
            what = self.rng.choices(("right", "wrong", "late", "gave up"), (6, 3, 1, 1))[0]
            seconds = self.rng.randint(2, 6)
            while screen.view["phase"] != "thinking":
                yield True
            held = 1000 * max(each["head_start"] for each in screen.view["players"])
            while (ms := screen.elapsed_ms) < seconds * 1000 + held:
                yield True
            hand = tuple(sorted(card["value"] for card in screen.view["table"]))
            await screen.play("slap", reaction_ms=ms)
            yield True
            assert (screen.view["phase"], screen.refusals) == ("answering", []), screen.view
            text = solution(screen.view) if what == "right" else f"{self.rng.randint(50, 99)}+1+1+1"
            if what != "late":
                await (
                    screen.play("give_up")
                    if what == "gave up"
                    else screen.play("answer", text=text)
                )
            while screen.view["phase"] == "answering":
                yield True
            is_right = what == "right"
            self._note(pupil, hand, what, round(ms / 1000) if is_right else None, text)
            self._note(partner, hand, "partner right" if is_right else "partner failed")

    async def _own_hand(self, pupil, token):
        hand, shown = await self.room.in_lesson("own-hand", token=token), self.rng.random() < 0.3
        answer = {"number": hand["number"], "text": right_answer(hand["puzzle"]), "help": 3 * shown}
        await self.room.in_lesson("own-answer", token=token, **answer)
        self._note(pupil, tuple(sorted(hand["puzzle"]["cards"])), "shown" if shown else "right")

    def _note(self, pupil, *what):
        self.register[pupil].rounds.append(Round(self.room.lesson, *what))

    async def set_homework(self, pupils, **what):
        for pupil in pupils:
            self.register[pupil].homework["set"] += 1
        return await set_work(self.room, pupils=pupils, **what)

    async def do_homework(self, pupil, work, late=False, stop_at=None):
        doer, counts = await self.at_home(pupil), self.register[pupil].homework
        opened = await doer.ask("open", work=work)
        for at, step in [*enumerate(opened["steps"])][opened["place"]["step"] : stop_at]:
            is_hand = bool(step.get("last_step"))
            if is_hand and self.rng.random() < 0.3:
                await doer.move(work, at, wrong_answer(step))
                counts["slips"] += 1
            help_level = self.rng.choice((0, 0, 1, 3))
            # Now and then a reply is lost, and the answer is sent again.
            for _ in range(self.rng.choice((1, 1, 1, 2))):
                await doer.move(work, at, right_answer(step), help=help_level)
            if is_hand and not step["help"]:
                counts["hands with help" if help_level else "hands alone"] += 1
        if stop_at is None:
            counts.update({"handed in": 1, "late": int(late)})

    async def tick_off(self, pupil, work):
        await self.room.teach("work/on-paper", work=work, pupil=pupil, done=True)
        self.register[pupil].homework["handed in"] += 1

    def times(self, usual):
        """Of a check's hands. The last is skipped."""
        return [*(round(usual * self.rng.uniform(0.85, 1.15)) for _ in range(9)), None]
