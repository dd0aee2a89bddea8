"""Where a command keeps its data: a folder, or PostgreSQL at an address that may be a secret."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from twentyfour.cli.arguments import FAILED, refuse

if TYPE_CHECKING:
    from twentyfour.storage.engines.postgres.address import Address

VARIABLE = "TWENTYFOUR_DATABASE"
_OPTIONS = ("--database", "--to")
# Left with no value, one of these takes the next option for its value.
_TAKE_TEXT = ("--data-dir", "--public-url", "--host")
_ADDRESS = re.compile(r"postgres(ql)?(\+\w+)?://", re.IGNORECASE)

DatabaseUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", help=f"Use PostgreSQL, at postgresql://... Or set {VARIABLE}."),
]


def chosen_address(url: str | None, data_dir: Path | None = None) -> "Address | None":
    """None for a data folder. Pass `data_dir` if the command has no other use for one."""
    # An empty option is refused below, since it is likely a variable that was not set.
    if url is None and not (url := os.environ.get(VARIABLE, "").strip()):
        return None
    if data_dir:
        refuse(f"Give --data-dir or a database, not both. --database and {VARIABLE} give one.")
    from twentyfour.locales.system import say_in_terminal
    from twentyfour.storage.engines.choosing import read_address
    from twentyfour.storage.errors import StorageError

    try:
        return read_address(url)
    except StorageError as error:
        refuse(say_in_terminal(error.message), FAILED)


def has_stray_address(words: Sequence[str]) -> bool:
    """A message would quote one that is in the wrong place, and so show its password."""
    # With `--to=URL` as two words.
    parts = [part for word in words for part in word.split("=", int(word.startswith("--")))]
    for at, word in enumerate(parts):
        if _ADDRESS.search(word):
            earlier, option = ["", "", *parts][at : at + 2]
            # A space in the password cuts the address in two.
            is_cut = "@" not in word and any("@" in later for later in parts[at + 1 :])
            if option not in _OPTIONS or earlier in _TAKE_TEXT or is_cut:
                return True
    return False
