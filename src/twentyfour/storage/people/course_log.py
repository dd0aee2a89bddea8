"""Which units of the course each player has finished."""

from datetime import date

from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.practice.course.returns import FinishedUnit
from twentyfour.storage.connection import Connection


def finished_units(db: Connection, player: int) -> dict[Idea, FinishedUnit]:
    rows = db.execute("SELECT idea, day, comebacks FROM units WHERE player = ?", (player,))
    return {idea: FinishedUnit(date.fromisoformat(day), returns) for idea, day, returns in rows}


def save_unit(db: Connection, player: int, idea: Idea, unit: FinishedUnit) -> None:
    db.execute(
        """INSERT INTO units VALUES (?, ?, ?, ?) ON CONFLICT (player, idea)
        DO UPDATE SET day = excluded.day, comebacks = excluded.comebacks""",
        (player, idea, str(unit.day), unit.returns),
    )
