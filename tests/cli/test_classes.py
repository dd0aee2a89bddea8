"""`twentyfour classes`, beside a server that is running."""

import asyncio
import re
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tests.app.device import Device
from tests.app.school.room import Room
from tests.released.samples import restore
from tests.server.rig import running
from tests.storage.trouble import connect
from twentyfour.cli import app
from twentyfour.host.host import FOLLOW_EVERY_MS
from twentyfour.storage.engines.sqlite.folder_lock import FolderLock


def run(folder, *words):
    return CliRunner().invoke(app, ["classes", *words, "--data-dir", str(folder)])


@pytest.fixture
def classes(tmp_path):
    return lambda *words: asyncio.to_thread(run, tmp_path, *words)


@pytest.fixture
async def room(tmp_path):
    async with running(tmp_path) as server:
        yield await Room.make(server, ["Zenobia Quill", "Wendeline Pike"])


async def test_list_shows_each_id_and_names_stay_text(room, classes, tmp_path):
    other = await Room.make(room.app, [])
    await room.open_lesson()
    with connect(tmp_path) as db:
        db.execute("UPDATE classes SET name = ? WHERE id = ?", ("[b]5A\x1b[2J\nx", other.id))
        db.commit()
    _, first, second = (await classes("list")).stdout.splitlines()
    assert re.fullmatch(rf"{room.id} +2  \d{{4}}-\d\d-\d\d  open +Class 4B", first)
    assert second.startswith(other.id)
    assert second.endswith(r"[b]5A\x1b[2J\nx")


async def test_a_new_card_shuts_out_the_old_one_and_the_lesson_goes_on(room, classes):
    pupil, _ = await room.play(2)
    laptop = Device(room.app)
    await laptop.ask("cards/enter", key=room.key)
    screens = [await room.connect(each) for each in (room.key, laptop.key, room.projector_key)]
    (key,) = re.findall(r"\w{4}(?:-\w{4}){3}", (await classes("card", room.id)).stdout)
    for old in (room.key, laptop.key):
        assert await room.teach("open", token=old) == "bad_token"
    await room.app.wait(2 * FOLLOW_EVERY_MS)
    assert [each.refusals for each in screens] == [["bad_token"]] * 3
    assert await laptop.ask("cards/enter", key=key) == {"class_id": room.id}
    await room.answer(pupil)
    assert (await room.report(token=key))[room.pupils[0]]["won"] == 1


async def test_a_move_just_after_the_deletion_is_not_blamed_on_another_window(room, classes):
    pupil, _ = await room.play(2)
    await classes("delete", room.id)
    await pupil.play("stuck", card=2 * pupil.view["seat"])
    assert await pupil.closed_with() == 1012
    assert (await room.connect(pupil.token)).refusals == ["lesson_over"]


async def test_deleting_a_class_ends_its_lesson_and_leaves_no_name(room, classes, tmp_path):
    pupils = await room.play(2)
    await pupils[0].play("slap", reaction_ms=pupils[0].view["elapsed_ms"])
    await room.app.wait(FOLLOW_EVERY_MS)
    assert (await classes("delete", f" {room.id.upper()}")).exit_code == 0
    await room.app.wait(2 * FOLLOW_EVERY_MS)
    assert [each.refusals[-1] for each in pupils] == ["lesson_over"] * 2
    assert await room.teach("open") == "bad_token"
    assert not any(b"Zenobia" in path.read_bytes() for path in tmp_path.glob("*.sqlite3*"))
    assert (await classes("list")).stdout == "There are no classes.\n"


@pytest.mark.parametrize("command", ["card", "delete"])
async def test_a_wrong_id_changes_nothing(room, classes, command):
    for typed in ("", room.id[:8], "%", "\x1b[2J"):
        result = await classes(command, typed)
        assert (result.exit_code, result.stdout) == (2, "")
        assert "No class has the id" in result.stderr
        assert "\x1b" not in result.stderr
    assert (await room.teach("open"))["name"] == "Class 4B"


def test_a_wrong_folder_is_named_and_left_alone(tmp_path):
    assert run(tmp_path, "list").exit_code == 0
    for result in (run(tmp_path / "typo", "list"), run(tmp_path, "delete", "abc")):
        assert result.exit_code == 1
        assert tmp_path.name in result.stderr
    assert not list(tmp_path.iterdir())


def test_an_older_servers_database_is_not_upgraded_under_it(tmp_path):
    restore("2", tmp_path)
    with closing(FolderLock(tmp_path)) as server:
        assert server.acquire()
        refused = run(tmp_path, "list")
    assert refused.exit_code == 1
    assert "An older Twenty-Four is still running" in refused.stderr
    with connect(tmp_path) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (2,)
    assert " open " in run(tmp_path, "list").stdout
