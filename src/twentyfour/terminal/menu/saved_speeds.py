"""How quick the people at this terminal are, so that their paces can follow.

The terminal has no players. It keeps one speed for whoever plays the computer, and one for each
side of the keyboard, which lasts until that side's name changes.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from twentyfour.base.names import tidy_name
from twentyfour.game.handicap.adjust import speeds_now
from twentyfour.game.options import Options
from twentyfour.game.seats import SEATS
from twentyfour.game.speed import Speed
from twentyfour.game.state import State

_FILE_NAME = "terminal-speeds.json"

_Positive = Annotated[float, msgspec.Meta(gt=0)]


class _Saved(msgspec.Struct):
    name: str
    slowness: _Positive
    doubt: _Positive


def load_speeds(data_folder: Path, options: Options, names: Sequence[str]) -> list[Speed | None]:
    """By seat."""
    everyone = _read(data_folder)

    def speed(seat: int, name: str) -> Speed | None:
        saved = everyone.get(_key(options, seat))
        same_person = saved and saved.name == tidy_name(name)
        return Speed(saved.slowness, saved.doubt) if saved and same_person else None

    return list(map(speed, SEATS, [*names, "", ""]))


def save_speeds(data_folder: Path, state: State) -> None:
    if not state.recent:
        return
    everyone, speeds = _read(data_folder), speeds_now(state)
    for seat in state.options.humans:
        name, speed = state.names[seat] or "", speeds[seat]
        everyone[_key(state.options, seat)] = _Saved(name, speed.slowness, speed.doubt)
    path = data_folder / _FILE_NAME
    with suppress(OSError):
        # It may hold children's names.
        path.touch(mode=0o600)
        path.write_bytes(msgspec.json.encode(everyone))


def _read(data_folder: Path) -> dict[str, _Saved]:
    try:
        return msgspec.json.decode((data_folder / _FILE_NAME).read_bytes(), type=dict[str, _Saved])
    except (OSError, ValueError, msgspec.DecodeError):
        return {}


def _key(options: Options, seat: int) -> str:
    return f"{'same-screen' if options.shares_screen else 'computer'} {seat}"
