"""The application needs no socket, no thread and no heavy library, so a browser can run it."""

import subprocess
import sys
from datetime import date
from socket import socket
from threading import Thread
from unittest.mock import patch

import pytest

import twentyfour
from tests.app.device import SHORT, Device, win_game
from tests.app.school.room import Room


@pytest.fixture
def engine():
    return "sqlite"


@pytest.fixture
async def app(start):
    """Any thread or socket, once the event loop has made its own, fails the test."""
    with (
        patch.object(Thread, "start", autospec=True, side_effect=Thread.start) as threads,
        patch.object(socket, "__init__", autospec=True, side_effect=socket.__init__) as sockets,
    ):
        yield await start()
    assert (threads.call_args_list, sockets.call_args_list) == ([], [])


async def test_a_game_is_played_and_reviewed(app):
    phone = Device(app)
    seat = await phone.sit("computer", {**SHORT, "level": "beginner"}, name="Ada")
    await win_game(app, seat)
    assert (await phone.ask(f"matches/{seat.id}/ending", seat=seat.token))["new_star"]
    review = (await phone.ask(f"matches/{seat.id}/review", token=seat.token))["review"]
    assert (review["winners"], len(review["rounds"])) == ([0], seat.view["round"])
    assert (await phone.ask("players/download", player=1))["player"]["name"] == "Ada"


async def test_a_hand_is_practised(app):
    phone, day = Device(app), str(date(2027, 1, 15))
    cards = (await phone.ask("practice/next"))["cards"]
    checked = await phone.ask("check", cards=cards, text=str(twentyfour.solve(cards)[0]))
    assert checked["outcome"] == "correct"
    attempt = {"cards": cards, "mode": "adaptive", "outcome": "solved", "ms": 4000}
    made = await phone.ask("progress/attempt", key="0" * 8, day=day, attempt=attempt)
    (trend,) = await phone.ask("progress/trends", **made)
    assert trend["total"]["solved"] == 1


async def test_a_lesson_is_run(app):
    room = await Room.make(app)
    ada, jose = await room.play(2)
    desk = await room.connect(room.key)
    await room.answer(ada)
    assert jose.view["result"]["outcome"] == "correct"
    assert sum(pupil["signed_in"] for pupil in desk.screen["pupils"]) == 2
    await room.order("end")
    assert ada.refusals == ["lesson_over"]
    assert (await room.report())[room.pupils[0]]["won"] == 1


def test_importing_it_loads_no_heavy_library_and_starts_no_thread():
    script = (
        "import sys, threading, twentyfour.app.conversation;"
        "print(threading.active_count(), *{name.partition('.')[0] for name in sys.modules})"
    )
    threads, *loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    libraries = {name for name in loaded if not name.startswith("_")} - sys.stdlib_module_names
    assert threads == "1"
    assert libraries <= {"twentyfour", "msgspec", "segno", "typing_extensions", "sitecustomize"}
