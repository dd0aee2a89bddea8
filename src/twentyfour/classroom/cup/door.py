"""Who may come into a cup outside school."""

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t, tn
from twentyfour.classroom.cup.cup import MOST_ON_ONE_SCREEN, MOST_PLAYERS, Cup
from twentyfour.classroom.lesson import Lesson


def require_room(lesson: Lesson, player: int | None) -> None:
    """Someone who has been in the cup can come back through a closed door."""
    if player in lesson.removed:
        raise Refusal("door_closed", t("The organiser has taken you out of this cup."))
    if player in lesson.came:
        return
    if lesson.cup and lesson.cup.stage == "over":
        raise Refusal("door_closed", t("This cup is over. You can still see its results."))
    if lesson.cup and lesson.cup.venue == "one_screen":
        _require_room_on_screen(lesson.cup, len(lesson.came - lesson.removed))
    elif not lesson.door_open:
        raise Refusal("door_closed", t("The door is closed. You can still watch."))
    elif len(lesson.came - lesson.removed) >= MOST_PLAYERS:
        message = tn(
            "A cup has room for {count} player. You can still watch.",
            "A cup has room for {count} players. You can still watch.",
            MOST_PLAYERS,
        )
        raise Refusal("door_closed", message)


def _require_room_on_screen(cup: Cup, people: int) -> None:
    if people + len(cup.animals) >= MOST_ON_ONE_SCREEN:
        raise Refusal("door_closed", t("Pick three to eight players. Animals count too."))
    if cup.divisions and not cup.has_rounds_to_come:
        raise Refusal("door_closed", t("There is no round left to join."))
