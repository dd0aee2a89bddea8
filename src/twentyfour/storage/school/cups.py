"""Cups outside school, whose ids are also their lessons', and what is kept of any that finishes."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec

from twentyfour.classroom.cup.cup import Cup
from twentyfour.classroom.cup.order import standings, winners
from twentyfour.classroom.cup.places import FinalPlace, final_places
from twentyfour.classroom.cup.rounds import finish
from twentyfour.classroom.lesson import Lesson
from twentyfour.classroom.pupil import Pupil
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import pupil_names

_MOST_LISTED = 10


class CupWon(msgspec.Struct):
    at: int
    among: int


class StoredCup(NamedTuple):
    id: str
    name: str
    state: Lesson


def create(db: Connection, cup_id: str, organiser: int) -> None:
    db.execute("INSERT INTO cups VALUES (?, ?)", (cup_id, organiser))


def exists(db: Connection, cup_id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM cups WHERE id = ?", (cup_id,)).fetchone())


def organiser(db: Connection, cup_id: str) -> int | None:
    row = db.execute("SELECT organiser FROM cups WHERE id = ?", (cup_id,)).fetchone()
    return row[0] if row else None


def add_player(db: Connection, cup_id: str, player: int) -> None:
    db.execute("INSERT INTO cup_players VALUES (?, ?) ON CONFLICT DO NOTHING", (cup_id, player))


def players(db: Connection, cup_id: str) -> list[Pupil]:
    """As a lesson knows its pupils. One who is some class's pupil has only their short name."""
    query = """SELECT number, name, face, pupil FROM cup_players JOIN players ON number = player
        WHERE cup = ? ORDER BY number"""
    rows = db.execute(query, (cup_id,)).fetchall()
    short = pupil_names.short(db, (number for number, *_, is_pupil in rows if is_pupil))
    named = ((number, short.get(number, name), face) for number, name, face, _ in rows)
    return [Pupil(number, name, name, face) for number, name, face in named]


def on_device(db: Connection, device: bytes) -> list[StoredCup]:
    """The latest that are open, and that one of its players organises or has joined."""
    query = """SELECT lessons.id, name, state FROM lessons JOIN classes ON classes.id = class
        WHERE code IS NOT NULL AND lessons.id IN (
            SELECT cup FROM cup_players JOIN device_players USING (player) WHERE device = :device
            UNION SELECT id FROM cups JOIN device_players ON player = organiser
            WHERE device = :device
        ) ORDER BY expires_at DESC LIMIT :most"""
    rows = db.execute(query, {"device": device, "most": _MOST_LISTED})
    return [
        StoredCup(cup_id, name, msgspec.json.decode(state, type=Lesson))
        for cup_id, name, state in rows
    ]


def change_states(db: Connection, player: int, change: Callable[[Lesson], Lesson]) -> None:
    """Of the open cups that the player has joined, unless one is saved in the meantime."""
    query = """SELECT id, state FROM lessons JOIN cup_players ON cup = id
        WHERE player = ? AND code IS NOT NULL"""
    for cup_id, stored in db.execute(query, (player,)).fetchall():
        changed = msgspec.json.encode(change(msgspec.json.decode(stored, type=Lesson)))
        query = "UPDATE lessons SET state = ? WHERE id = ? AND state = ?"
        db.execute(query, (changed, cup_id, stored))


def spent(db: Connection) -> list[str]:
    """Those that have ended, and whose matches have gone."""
    query = """SELECT id FROM cups JOIN lessons USING (id) WHERE code IS NULL
        AND NOT EXISTS (SELECT 1 FROM lesson_matches WHERE lesson = id)"""
    return [cup_id for (cup_id,) in db.execute(query)]


def keep_results(db: Connection, lesson_id: str, cup: Cup, now: int) -> None:
    """Of a cup that is finishing, or being closed as it stands."""
    cup = finish(cup)
    _add_winners(db, cup, now)
    query = """INSERT INTO cup_places SELECT player, ?, ?, ? FROM pupils WHERE player = ?
        ON CONFLICT DO NOTHING"""
    if cup.is_in_school and cup.games:
        for pupil, place in final_places(cup).items():
            db.execute(query, (now, lesson_id, msgspec.json.encode(place), pupil))


def of_class(db: Connection, class_id: str) -> list[tuple[str, int]]:
    """Each one's lesson, and when it finished. Latest first."""
    query = """SELECT DISTINCT lesson, at FROM cup_places JOIN pupils ON player = pupil
        WHERE class = ? ORDER BY at DESC"""
    return db.execute(query, (class_id,)).fetchall()


def places(db: Connection, class_id: str, at: int) -> dict[int, FinalPlace]:
    """By pupil."""
    query = """SELECT pupil, place FROM cup_places JOIN pupils ON player = pupil
        WHERE class = ? AND at = ?"""
    rows = db.execute(query, (class_id, at))
    return {pupil: msgspec.json.decode(place, type=FinalPlace) for pupil, place in rows}


def _add_winners(db: Connection, cup: Cup, now: int) -> None:
    """An animal, or a player who has just been deleted, finds no row in `players`."""
    query = """INSERT INTO cups_won SELECT number, ?, ? FROM players WHERE number = ?
        ON CONFLICT DO NOTHING"""
    for division in cup.divisions:
        for player in winners(division):
            db.execute(query, (now, len(standings(division)), player))


def won_by(db: Connection, player: int) -> list[CupWon]:
    """Latest first."""
    query = "SELECT at, among FROM cups_won WHERE player = ? ORDER BY at DESC"
    return [CupWon(*row) for row in db.execute(query, (player,))]
