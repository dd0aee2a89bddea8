"""`twentyfour classes`, for whoever runs the server. A running one notices within a second."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from twentyfour.cli import output
from twentyfour.cli.arguments import FAILED, DataDir, refuse
from twentyfour.cli.places import DatabaseUrl, chosen_address

if TYPE_CHECKING:
    from twentyfour.storage.connection import Connection
    from twentyfour.storage.engines.sqlite.file import DatabaseFile
    from twentyfour.storage.school.classes import ListedClass

T = TypeVar("T")

app = typer.Typer(
    help="List teachers' classes, give one a new card, or delete one. The server may be running.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

ClassId = Annotated[str, typer.Argument(metavar="ID", help="As `classes list` shows it.")]
_USING_THE_KEY = (
    "It is shown only once, and the old card no longer works. The teacher types it under",
    "“I have a code”, and can then print it from “Your card”.",
)


@app.command("list")
def list_classes(data_dir: DataDir = None, database: DatabaseUrl = None) -> None:
    """Show each class: its id, how many pupils it has, when it was last used, and its name."""
    from twentyfour.storage.school.classes import list_all

    found = _run(list_all, data_dir, database, "read")
    heading = f"{'ID':<20}  Pupils  Last used   Lesson  Name"
    output.print_lines([heading, *map(_row, found)] if found else ["There are no classes."])


@app.command()
def card(class_id: ClassId, data_dir: DataDir = None, database: DatabaseUrl = None) -> None:
    """Give a class a new key. The old card stops working, and every browser needs the new key."""
    from twentyfour.app.school.device_classes import give_new_key_card
    from twentyfour.host import keys

    key = keys.printed_key_for(keys.new_token())

    def write(db: "Connection") -> "ListedClass":
        found = _find(db, class_id)
        give_new_key_card(db, found.id, keys.stored_key_card(key), shown=None)
        return found

    name = _run(write, data_dir, database, "write").name
    output.print_lines([f"The new key for {name}:", "", f"    {key}", "", *_USING_THE_KEY])


@app.command()
def delete(class_id: ClassId, data_dir: DataDir = None, database: DatabaseUrl = None) -> None:
    """Delete a class for good, with its pupils and all their results. An open lesson ends."""
    from twentyfour.host.erasure import erase_class

    def write(db: "Connection") -> "ListedClass":
        found = _find(db, class_id)
        erase_class(db, found.id)
        return found

    found = _run(write, data_dir, database, "delete")
    output.print_lines([f"Deleted {found.name}. Pupils: {found.pupils}."])


def _run(
    work: Callable[["Connection"], T],
    data_dir: Path | None,
    database: str | None,
    how: Literal["read", "write", "delete"],
) -> T:
    """In one transaction."""
    from twentyfour.storage.engines.sqlite.folder_lock import has_server
    from twentyfour.storage.errors import StorageError

    try:
        if address := chosen_address(database, data_dir):
            from twentyfour.storage.engines.postgres.session import Session, naming_trouble

            with closing(Session(address)) as session, naming_trouble(address):
                return session.read(work) if how == "read" else session.write(work)
        with _opened(data_dir, "There are no classes." if how == "read" else "") as file:
            with nullcontext(file.connection) if how == "read" else file.writing() as db:
                result = work(db)
            if how == "delete":
                # A server rebuilds a large file itself, when that holds up no game.
                file.wipe_or_warn(may_hold_up_play=not has_server(file.path.parent))
            return result
    except StorageError as error:
        refuse(str(error), FAILED)


@contextmanager
def _opened(data_dir: Path | None, if_unused: str) -> Iterator["DatabaseFile"]:
    """A folder with no database is not given one. With `if_unused`, that is no failure."""
    from twentyfour.storage.engines.sqlite.file import FILE_NAME, DatabaseFile
    from twentyfour.storage.engines.sqlite.opening import naming_the_file
    from twentyfour.storage.folder import find_data_folder

    folder = find_data_folder(data_dir)
    if not (folder / FILE_NAME).exists():
        nothing = f"Nothing is saved in {typer.format_filename(folder)}."
        if not (if_unused and folder.is_dir()):
            refuse(f"{nothing} Name the server's folder with --data-dir.", FAILED)
        output.print_lines([f"{if_unused} {nothing}"])
        raise typer.Exit
    with closing(DatabaseFile(folder)) as file, naming_the_file(folder / FILE_NAME):
        yield file


def _find(db: "Connection", typed: str) -> "ListedClass":
    from twentyfour.storage.school.classes import list_all

    by_id = {each.id: each for each in list_all(db)}
    if (found := by_id.get(typed.strip().lower())) is None:
        refuse(f"No class has the id “{typed[:40]}”. See: twentyfour classes list")
    return found


def _row(found: "ListedClass") -> str:
    used, lesson = date.fromtimestamp(found.used_at), "open" if found.lesson_is_open else "-"
    return f"{found.id:<20}  {found.pupils:>6}  {used}  {lesson:<6}  {found.name}"
