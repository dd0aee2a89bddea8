"""`twentyfour classes`, for whoever runs the server. A running one notices within a second."""

from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from twentyfour.base.refusal import Refusal
from twentyfour.cli import output
from twentyfour.cli.arguments import DataDir, refuse

if TYPE_CHECKING:
    from twentyfour.storage.database import Database
    from twentyfour.storage.school.classes import ListedClass

app = typer.Typer(
    help="List teachers' classes, give one a new card, or delete one. The server may be running.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

ClassId = Annotated[str, typer.Argument(metavar="ID", help="As `classes list` shows it.")]


@app.command("list")
def list_classes(data_dir: DataDir = None) -> None:
    """Show each class: its id, how many pupils it has, when it was last used, and its name."""
    from twentyfour.storage.school.classes import list_all

    async def work(database: "Database") -> list[str]:
        found = await database.read_long(list_all)
        heading = f"{'ID':<20}  Pupils  Last used   Lesson  Name"
        return [heading, *map(_row, found)] if found else ["There are no classes."]

    _run(data_dir, work, "There are no classes.")


@app.command()
def card(class_id: ClassId, data_dir: DataDir = None) -> None:
    """Give a class a new key. The old card stops working, and every browser needs the new key."""
    from twentyfour.app.school.device_classes import give_new_key_card
    from twentyfour.host import keys

    async def work(database: "Database") -> list[str]:
        found, key = await _find(database, class_id), keys.new_printed_key()
        await database.write(give_new_key_card, found.id, keys.stored_key_card(key), shown=None)
        return [
            f"The new key for {found.name}:",
            "",
            f"    {key}",
            "",
            "It is shown only once, and the old card no longer works. The teacher types it under",
            "“I have a code”, and can then print it from “Your card”.",
        ]

    _run(data_dir, work)


@app.command()
def delete(class_id: ClassId, data_dir: DataDir = None) -> None:
    """Delete a class for good, with its pupils and all their results. An open lesson ends."""
    from twentyfour.host.erasure import erase_class

    async def work(database: "Database") -> list[str]:
        found = await _find(database, class_id)
        await database.write(erase_class, found.id)
        await _wipe(database, data_dir)
        return [f"Deleted {found.name}. Pupils: {found.pupils}."]

    _run(data_dir, work)


def _run(
    data_dir: Path | None, work: Callable[["Database"], Awaitable[list[str]]], if_unused: str = ""
) -> None:
    """Print what `work` returns. A folder with no database is not given one."""
    import asyncio

    from twentyfour.storage.engines.sqlite.file import FILE_NAME
    from twentyfour.storage.engines.sqlite.thread_worker import open_database
    from twentyfour.storage.errors import StorageError
    from twentyfour.storage.folder import find_data_folder

    async def open_and_work() -> list[str]:
        with closing(open_database(folder)) as database:
            return await work(database)

    folder = find_data_folder(data_dir)
    if not (folder / FILE_NAME).exists():
        nothing = f"Nothing is saved in {typer.format_filename(folder)}."
        if not (if_unused and folder.is_dir()):
            _fail(f"{nothing} Name the server's folder with --data-dir.")
        output.print_lines([f"{if_unused} {nothing}"])
        return
    try:
        output.print_lines(asyncio.run(open_and_work()))
    except StorageError as error:
        _fail(str(error))
    except Refusal:
        _fail("That class has just been deleted.")


async def _find(database: "Database", typed: str) -> "ListedClass":
    from twentyfour.storage.school.classes import list_all

    by_id = {each.id: each for each in await database.read_long(list_all)}
    if (found := by_id.get(typed.strip().lower())) is None:
        refuse(f"No class has the id “{typed[:40]}”. See: twentyfour classes list")
    return found


async def _wipe(database: "Database", data_dir: Path | None) -> None:
    from twentyfour.storage.engines.sqlite.folder_lock import has_server
    from twentyfour.storage.errors import StorageError
    from twentyfour.storage.folder import find_data_folder

    try:
        # A server rebuilds a large file itself, when that holds up no game.
        await database.wipe(may_hold_up_play=not has_server(find_data_folder(data_dir)))
    except StorageError as error:
        output.report_bad_input(f"The server will finish wiping the names from the file. {error}")


def _row(found: "ListedClass") -> str:
    used, lesson = date.fromtimestamp(found.used_at), "open" if found.lesson_is_open else "-"
    return f"{found.id:<20}  {found.pupils:>6}  {used}  {lesson:<6}  {found.name}"


def _fail(message: str) -> NoReturn:
    output.report_bad_input(message)
    raise typer.Exit(1)
