"""Over every route: no pupil reads another's work, and no class's key opens another class.

A route that is added later is tried too, and fails here until `wanted` can fill its request.
"""

from contextlib import suppress

import pytest
from msgspec import convert
from msgspec.structs import fields

from tests.app.device import Device, win_game
from tests.app.school.homework import Doer, due_in, set_work, wrong_answer
from tests.app.school.room import Room, secret
from twentyfour.app.routes import ROUTES
from twentyfour.base.refusal import Refusal
from twentyfour.storage.school import lessons

# What the pupil wrote, and what only their teacher is shown of their name.
WRITTEN, FAMILY_NAME = "987654", "Quill"


class Target:
    """A pupil with a slip and an unfinished answer in homework and a check, in an open lesson."""

    async def make(self, app):
        self.room = room = await Room.make(app, [f"Zoe {FAMILY_NAME}", "Ada Brook"])
        self.pupil, self.classmate = room.pupils
        self.homework = await set_work(room, pupils=[self.pupil])
        self.check, self.doer = (
            await set_work(room, kind="check"),
            await Doer.at_home(app, self.pupil),
        )
        for work in (self.homework, self.check):
            step = (await self.doer.ask("open", work=work))["steps"][0]
            await self.doer.move(work, 0, wrong_answer(step).replace("1000000", WRITTEN))
        game = await self.doer.device.sit("computer")
        await win_game(app, game)
        self.seat, self.classmates_seat = await room.play(2)
        await room.answer(self.seat, f"{WRITTEN} + 1 + 1 + 1")
        await room.order("work")
        tables = (await app.host.database.read(lessons.matches_of_class, room.id)).values()
        self.ids = {"classes": [room.id], "lessons": [room.lesson], "matches": [game.id, *tables]}
        return self

    def wanted(self, route, token, work):
        """A well-formed request, about this pupil wherever it can name one."""
        cards, day = [1, 2, 3, 4], "2027-01-15"
        values = due_in(self.room.app, 3) | {
            "token": token, "player": self.pupil, "pupil": self.pupil, "pupils": self.room.pupils,
            "work": work, "checks": [self.check], "lesson": self.room.lesson, "kind": "check",
            "name": "Lee", "names": ["Lee"], "once": secret(), "key": "34" * 8, "code": "AAAAAA",
            "day": day, "done": True, "games": [], "text": "", "number": 1, "cards": cards,
            "rung": 1, "score": 1, "idea": "sums", "form": "whole", "answers": [], "at": 0,
            "attempt": {"cards": cards, "mode": "course", "outcome": "solved", "ms": 5000},
            "move": {"step": 0, "is_answer": False, "text": "mine"},
            "order": {"type": "end"}, "rules": {}, "players": self.room.pupils, "wanted": True,
        }  # fmt: skip
        named = [it.name for it in fields(route.request) if it.required or it.name in values]
        body = {name: values[name] for name in named}
        # Turned away for its form, it would have tested nothing.
        convert(body | {"token": Device(None).key}, route.request)
        return body

    async def replies(self, token, ids=None):
        """By route, all that this token gets that is no refusal."""
        app, got = self.room.app, {}
        # Last come those that would leave the token with less to try.
        for route in sorted(ROUTES, key=lambda it: it.path.endswith(("sign-out", "forget"))):
            kind = route.path.removeprefix("/api/v1/").removeprefix("/page/").split("/")[0]
            places = (ids or self.ids).get(kind, [""]) if "{id}" in route.path else [""]
            for path in (route.path.replace("{id}", place) for place in places):
                for reply in await self.ask(app, route, path, token):
                    got[route.path] = got.get(route.path, "") + reply
        return got

    async def ask(self, app, route, path, token):
        if route.is_socket:
            queries = ("", f"?watch={self.pupil}")
            heard = [await app.talk(path + query, None, token) for query in queries]
            return [str((it.screen, it.views)) for it in heard if it.screen or it.views]
        takes_key = route.request and "token" in route.request.__struct_fields__
        if not (takes_key or route.path.endswith("report.csv")):
            return []
        replies = []
        for work in (self.homework, self.check):
            body = self.wanted(route, token, work) if takes_key else None
            with suppress(Refusal):
                _, file = await app.fetch(route.method, path, json=body, bearer_token=token)
                replies.append(file.data.decode(errors="replace"))
        return replies

    async def as_the_teacher_sees(self):
        asked = [self.room.teach("work/marks", work=it) for it in (self.homework, self.check)]
        marks = [
            next(it for it in (await each)["pupils"] if it["id"] == self.pupil) for each in asked
        ]
        places = [
            (await self.doer.ask("open", work=it))["place"] for it in (self.homework, self.check)
        ]
        return (
            marks,
            places,
            await self.room.teach("open"),
            await self.room.teach("record", pupil=self.pupil),
        )


@pytest.fixture
async def target(app):
    return await Target().make(app)


def leaks(replies):
    return [path for path, reply in replies.items() if WRITTEN in reply or FAMILY_NAME in reply]


async def test_the_search_finds_the_work_with_a_key_that_may_read_it(target):
    assert "/page/work/open" in leaks(await target.replies(target.doer.device.key))


async def test_a_classmate_reads_and_changes_nothing_of_a_pupils_work(target, app):
    room, before = target.room, await target.as_the_teacher_sees()
    card = (await room.teach("pupil-cards"))[1]["card"]["key"]
    home = Device(app)
    assert await home.ask("cards/enter", key=card) == {"player": target.classmate}
    for token in (card, home.key, f"{home.key}.{target.pupil}", room.projector_key):
        replies = await target.replies(token)
        assert leaks(replies) == []
        assert not [path for path in replies if "/work/" in path]

    # A sign-in opens the classmate's own share of the check that both were set.
    own = Doer.in_lesson(room, target.classmates_seat.token)
    assert (await own.ask("open", work=target.check))["place"]["text"] == ""
    assert await own.ask("open", work=target.homework) == "not_found"
    assert await own.move(target.homework, 0, "mine") == "not_found"
    replies = await target.replies(target.classmates_seat.token)
    # Partners see each other's answers at their table.
    assert set(leaks(replies)) <= {"/page/lessons/{id}/socket"}
    assert await target.as_the_teacher_sees() == before


async def test_another_classs_keys_open_and_change_nothing(target, app):
    before, other = await target.as_the_teacher_sees(), await Room.make(app, ["Kim", "Lee"])
    teachers_device = Device(app)
    await teachers_device.ask("cards/enter", key=other.key)
    kim, _ = await other.play(2)
    await other.order("work")
    for token in (other.key, teachers_device.key, other.projector_key, kim.token):
        replies = await target.replies(token)
        assert leaks(replies) == []
        of_a_class = {path for path in replies if "/classes/{id}" in path or "/lessons/" in path}
        # Each of these changes only what belongs to the one who asks.
        own = {"/page/classes/{id}/forget", "/page/lessons/{id}/sign-out"}
        assert of_a_class <= own | {"/page/lessons/{id}/farewell"}
        assert replies["/page/lessons/{id}/farewell"] == '{"farewell":null}' * 2
    assert await target.as_the_teacher_sees() == before


async def test_a_teacher_cannot_name_another_classs_pupil_work_or_lesson_in_her_own(target, app):
    before, tried = await target.as_the_teacher_sees(), 0
    other = await Room.make(app, ["Kim"])
    await set_work(other, kind="check")
    for route in ROUTES:
        named = set(route.request.__struct_fields__ if route.request else ())
        if route.path.startswith("/page/classes/{id}/") and named & {
            "pupil",
            "pupils",
            "work",
            "lesson",
            "checks",
        }:
            replies = await target.ask(app, route, route.path.format(id=other.id), other.key)
            assert not any(
                it in reply for reply in replies for it in (WRITTEN, FAMILY_NAME, target.check)
            )
            tried += 1
    assert tried >= 14
    assert await target.as_the_teacher_sees() == before
