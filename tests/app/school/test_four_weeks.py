"""A class of 30 goes through four weeks, with restarts. Every figure must equal the register's."""

import csv
from contextlib import AsyncExitStack
from io import BytesIO

from openpyxl import load_workbook

from tests.app.rig import running
from tests.app.school.homework import DAY, Doer, due_in, set_work
from tests.app.school.register import homework_figures, lesson_figures, missed_hands, score
from tests.app.school.simulated_class import NAMES, SimulatedClass
from twentyfour.arithmetic.ideas.words import NAMES as IDEA_NAMES

HOMEWORK = (
    {"kind": "hands", "idea": "keep-one"},
    {"kind": "unit", "idea": "top-up"},
    {"kind": "missed"},
    {"kind": "hands", "idea": "overshoot"},
)
# A pupil's usual seconds in the two checks, and what should be said. Pupils take these in turn.
GROWTH = (
    (70, 15, "Improved"),
    (40, 36, "Too small to tell"),
    (110, 20, "Improved"),
    (20, 90, "Fell back"),
    (30, 31, "Too small to tell"),
    (90, 12, "Improved"),
)
TOTALS = ("given", "done", "late", "alone", "helped", "slips")


async def test_four_weeks(place, caplog):
    async with AsyncExitStack() as server:
        pupils = await SimulatedClass.enrol(await server.enter_async_context(running(place)))
        room = pupils.room

        async def restart(days_later=0):
            ms = room.app.host.clock.ms
            await server.aclose()
            room.app = await server.enter_async_context(running(place))
            room.app.host.clock.ms = ms + days_later * DAY * 1000
            room.app.host.rng.seed(ms)

        first = await sit_check(pupils, restart, 0, away=room.pupils[4])
        for week, homework in enumerate(HOMEWORK):
            tokens = await pupils.begin_lesson()
            await pupils.play(tokens)
            if week == 1:
                await restart()
                await pupils.play(tokens)
                await assert_lessons_and_homework(pupils)
            await room.order("end")
            await do_homework(pupils, restart, room.pupils[week:], homework)
        second = await sit_check(pupils, restart, 1, away=room.pupils[7])
        await restart(1)

        await assert_lessons_and_homework(pupils)
        await assert_checks(pupils, first, second)
        await assert_downloads(pupils, first, second)
    # Else a figure could agree by being 0 on both sides.
    entries = pupils.register.values()
    assert len({each.what for entry in entries for each in entry.rounds}) == 7
    assert all(map(any, zip(*(homework_figures(entry).values() for entry in entries), strict=True)))
    assert [each.getMessage() for each in caplog.records if each.levelname == "ERROR"] == []


async def sit_check(pupils, restart, which, away):
    """Half in a lesson and, after a restart, the rest at home. One pupil never finishes."""
    room = pupils.room
    due = due_in(room.app, 1)
    check = await set_work(room, kind="check", **due)
    times = {it: pupils.times(GROWTH[at % len(GROWTH)][which]) for at, it in enumerate(room.pupils)}
    await room.open_lesson()
    await room.order("work", only=check)
    for pupil in room.pupils:
        await Doer.in_lesson(room, (await room.sign_in(pupil)).token).sit(check, times[pupil][:5])
    await room.order("end")
    await restart()
    for pupil in set(room.pupils) - {away}:
        await (await pupils.at_home(pupil)).sit(check, times[pupil])
        pupils.register[pupil].checks[check] = times[pupil]
    return {"id": check, "due": due["due"], "pupils": 30, "done": 29}


async def do_homework(pupils, restart, who, homework):
    work = await pupils.set_homework(who, **homework, **due_in(pupils.room.app, 3))
    _never, on_paper, half_done, *rest = pupils.rng.sample(who, len(who))
    late, in_time = rest[:4], rest[4:]
    for pupil in (half_done, *late[:2], *in_time[:5]):
        await pupils.do_homework(pupil, work, stop_at=2)
    await restart(2)
    for pupil in in_time:
        await pupils.do_homework(pupil, work)
    await restart(5)
    for pupil in late:
        await pupils.do_homework(pupil, work, late=True)
    await pupils.tick_off(on_paper, work)


def as_figures(row):
    """A row of the report, under the spreadsheet's headings."""
    by_idea = {each["group"]: each["accuracy"] for each in row["ideas"]}
    return {
        "Lessons": row["lessons"],
        "Rounds": row["rounds"],
        "Rounds won": row["won"],
        "Lost to a quicker partner": row["beaten"],
        "Answers": row["accuracy"]["answers"],
        "Right answers": row["accuracy"]["right"],
        "Usual seconds": row["usual_seconds"],
        "Ran out of time": row["timed_out"],
        "Gave up": row["gave_up"],
    } | {
        f"{name}: {part}": by_idea.get(idea, {}).get(part, 0)
        for idea, name in IDEA_NAMES.items()
        for part in ("answers", "right")
    }


async def assert_lessons_and_homework(pupils):
    room = pupils.room
    assert [each["id"] for each in await room.teach("lessons")] == pupils.lessons[::-1]
    for lesson in (None, *pupils.lessons):
        report = await room.teach("report", lesson=lesson)
        theirs = {
            pupil: [each for each in entry.rounds if lesson in (None, each.lesson)]
            for pupil, entry in pupils.register.items()
        }
        assert len(report["pupils"]) == 30
        for row in report["pupils"]:
            assert as_figures(row) == lesson_figures(theirs[row["id"]])
            wrong = [each.text for each in reversed(theirs[row["id"]]) if each.what == "wrong"]
            assert [slip["text"] for slip in row["slips"]] == wrong[:5]
        slipped = sum(any(each.what == "wrong" for each in rounds) for rounds in theirs.values())
        assert [slip["pupils"] for slip in report["common_slips"]] == [slipped]
        missed = missed_hands(each for rounds in theirs.values() for each in rounds)
        counts = [missed[tuple(hand)] for hand in report["missed_hands"]]
        assert counts == sorted(missed.values(), reverse=True)

    for pupil, row in (await room.report()).items():
        entry, record = pupils.register[pupil], await room.teach("record", pupil=pupil)
        for totals in (row["homework"], record["homework"]):
            assert [totals[name] for name in TOTALS] == [*homework_figures(entry).values()]
        assert as_figures(record["total"]) == lesson_figures(entry.rounds)
        assert len(record["lessons"]) == row["lessons"]
        for each in record["lessons"]:
            rounds = [it for it in entry.rounds if it.lesson == each["lesson"]["id"]]
            assert as_figures(each["report"]) == lesson_figures(rounds)


def compared(pupils, first, second):
    """The class's two scores and what is said of them, and then each pupil's."""
    sat = [
        [it.checks.get(check["id"]) for check in (first, second)] for it in pupils.register.values()
    ]
    whole_class = [*map(score, zip(*filter(all, sat), strict=True)), "Improved"]
    return [whole_class] + [
        [
            *(each and score([each]) for each in both),
            GROWTH[at % len(GROWTH)][2] if all(both) else None,
        ]
        for at, both in enumerate(sat)
    ]


async def assert_checks(pupils, first, second):
    growth = await pupils.room.teach("growth")
    assert growth["checks"] == [growth["before"], growth["after"]] == [first, second]
    rows = [growth["whole_class"], *(each["compared"] for each in growth["pupils"])]
    shown = [[row["before"], row["after"], row["says"]] for row in rows]
    assert (shown, growth["counted"]) == (compared(pupils, first, second), 28)


def check_figures(first, second, before, after, says):
    figures = {}
    for name, check, made in (("Earlier", first, before), ("Later", second, after)):
        figures[f"{name} check: date"] = made and check["due"]
        figures[f"{name} check: solved"] = made and made["solved"]
        figures[f"{name} check: seconds a hand"] = made and made["seconds"]
    return figures | {"Change between checks": says}


def as_rows(sheet):
    headings, *rows = sheet.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


async def assert_downloads(pupils, first, second):
    room = pupils.room
    checks = [check_figures(first, second, *each) for each in compared(pupils, first, second)]
    expected = [
        {"Name": name, "id": pupil} | lesson_figures(entry.rounds) | homework_figures(entry) | check
        for name, (pupil, entry), check in zip(
            NAMES, pupils.register.items(), checks[1:], strict=True
        )
    ]
    _, file = await room.app.fetch(
        "POST", f"/page/classes/{room.id}/spreadsheet", json={"token": room.key}
    )
    book = load_workbook(BytesIO(file.data))
    named = zip(["Whole class", *NAMES], checks, strict=True)
    assert as_rows(book["Checks"]) == [{"Name": name} | each for name, each in named]
    _, file = await room.app.fetch(
        "GET", f"/api/v1/classes/{room.id}/report.csv", bearer_token=room.key
    )
    in_csv = [*csv.DictReader(file.data.decode("utf-8-sig").splitlines())]
    for cells, text, figures in zip(as_rows(book["Report"]), in_csv, expected, strict=True):
        # Every column but these two of words, so that a new figure has to be counted too.
        for row in (cells, text):
            del row["Face"], row["Note"]
        assert cells == figures
        assert text == {name: "" if it is None else str(it) for name, it in figures.items()}
