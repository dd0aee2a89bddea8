"""Who may come into a cup outside school."""

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t, tn
from twentyfour.classroom.cup.cup import MOST_PLAYERS
from twentyfour.classroom.lesson import Lesson


def require_room(lesson: Lesson, player: int | None) -> None:
    """Someone who has been in the cup can come back through a closed door."""
    if player in lesson.removed:
        raise Refusal("door_closed", t("The organiser has taken you out of this cup."))
    if player in lesson.came:
        return
    if lesson.cup and lesson.cup.stage == "over":
        raise Refusal("door_closed", t("This cup is over. You can still see its results."))
    if not lesson.door_open:
        raise Refusal("door_closed", t("The door is closed. You can still watch."))
    if len(lesson.came - lesson.removed) >= MOST_PLAYERS:
        message = tn(
            "A cup has room for {count} player. You can still watch.",
            "A cup has room for {count} players. You can still watch.",
            MOST_PLAYERS,
        )
        raise Refusal("door_closed", message)
