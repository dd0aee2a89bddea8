"""The file's JSON: writing it, and reading one that may come from anywhere."""

import hashlib
from collections import Counter
from random import Random
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from twentyfour.app.people.file.matches import FiledMatch, check_match, first_deal
from twentyfour.base.faces import FACES
from twentyfour.base.names import LONGEST_NAME, tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.storage.migrations.player_files import upgrade_download
from twentyfour.storage.people import file_tables
from twentyfour.storage.people.file_matches import MovedMatch
from twentyfour.storage.people.file_player import FiledAttempt, FiledPlayer, FiledRecord
from twentyfour.storage.people.file_tables import TABLES, Row

# The version of the stored format that wrote the file.
FORMAT = 3
MOST_MEGABYTES = 16
MOST_BYTES = MOST_MEGABYTES * 1_000_000
MOST_MATCHES = 5_000
# Copies of one match are compared with each other, so their number must be small.
_MOST_COPIES = 50
# What reading JSON of the wrong shape, or folding a log that no game made, can raise.
_DAMAGE = (
    *(ValueError, LookupError, TypeError, AttributeError, ArithmeticError),
    *(AssertionError, RecursionError, msgspec.MsgspecError, Refusal),
)


class PlayerFile(Struct):
    player: FiledPlayer
    records: Annotated[list[FiledRecord], Meta(max_length=20)]
    attempts: Annotated[list[FiledAttempt], Meta(max_length=10_000)]
    tables: dict[str, list[Any]]
    # The latest played first.
    matches: Annotated[list[FiledMatch], Meta(max_length=MOST_MATCHES)]
    # Old matches for which there was no room, and damaged ones. The totals still count them.
    matches_left_out: int = 0


class CheckedFile(NamedTuple):
    player: FiledPlayer
    records: list[FiledRecord]
    attempts: list[FiledAttempt]
    tables: dict[str, list[Row]]
    # The earliest played first.
    matches: list[MovedMatch]
    # The file had no origin, so `player.origin` tells only this file from others.
    origin_made_up: bool


def too_big() -> Refusal:
    why = t("That file is too big. A player’s file is {most} MB at most.", most=MOST_MEGABYTES)
    return Refusal("too_big", why)


def write(file: PlayerFile) -> bytes:
    """It leaves out the oldest matches if it must, so that every file that we write opens."""
    matches, file.matches = file.matches, []
    # A little is kept for the format and the checksum.
    room = MOST_BYTES - len(msgspec.json.encode(file)) - 200
    for match in matches[:MOST_MATCHES]:
        if (size := len(msgspec.json.encode(match)) + 1) <= room:
            file.matches.append(match)
            room -= size
    file.matches_left_out += len(matches) - len(file.matches)
    plain = {"twenty_four": FORMAT, **msgspec.to_builtins(file)}
    return msgspec.json.encode(plain | {"checksum": _checksum(plain)})


def read(text: str, now: int, rng: Random) -> CheckedFile:
    """Refuses the whole file if any part of it is wrong."""
    if len(data := text.removeprefix("\ufeff").encode()) > MOST_BYTES:
        raise too_big()
    try:
        plain = msgspec.json.decode(data, type=dict[str, Any])
        if plain.get("twenty_four", FORMAT) <= FORMAT:
            return _check(plain, now, rng)
    except _DAMAGE as error:
        why = t("That is not a player’s file, or it is damaged. Nothing has been changed.")
        raise Refusal("bad_file", why) from error
    raise Refusal("bad_file", t("That file is from a newer Twenty-Four. Upgrade to open it."))


def _check(plain: dict[str, Any], now: int, rng: Random) -> CheckedFile:
    if origin_made_up := "twenty_four" not in plain:
        plain = upgrade_download(plain, origin=_checksum(plain))
    elif plain.pop("checksum") != _checksum(plain):
        raise ValueError("the file has been changed")
    file = msgspec.convert(plain, PlayerFile)
    # A pupil's name may be longer than a player's.
    name = file.player.name = tidy_name(file.player.name[:LONGEST_NAME])
    tables = {x.name: file_tables.from_file(x, file.tables.pop(x.name, [])) for x in TABLES}
    checked = (check_match(each, name, now, rng) for each in reversed(file.matches))
    matches = [each for each in checked if each]
    copies = Counter((each.opened_at, first_deal(each.log)) for each in matches)
    too_many = max(copies.values(), default=0) > _MOST_COPIES
    if file.tables or file.player.face not in ("", *FACES) or too_many:
        raise ValueError("we never wrote such a file")
    return CheckedFile(file.player, file.records, file.attempts, tables, matches, origin_made_up)


def _checksum(plain: dict[str, Any]) -> str:
    """It finds damage, not forgery. Spacing and the order of names do not count."""
    return hashlib.sha256(msgspec.json.encode(plain, order="sorted")).hexdigest()[:32]
