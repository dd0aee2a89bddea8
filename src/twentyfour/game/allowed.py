"""Which commands a seat may give now. The match enforces this list, and the view shows it.

Timing can still refuse a command that is listed: a head start may be running, or the other
player's slap may have just arrived.
"""

from twentyfour.arithmetic.ideas.hints import HINTS_A_HAND
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game import rules
from twentyfour.game.commands import Allowed, CommandName
from twentyfour.game.state import Phase, State

_IN_PHASE: dict[Phase, Allowed] = {
    "waiting": ("ready", "resign"),
    "thinking": ("slap", "stuck", "hint", "pause", "resign"),
    "answering": ("resign",),
    "result": ("ready", "pause", "resign"),
    # A second pause stops the countdown.
    "paused": ("ready", "pause", "resign"),
    "over": ("rematch",),
}
_FOR_THE_SLAPPER: Allowed = ("working", "answer", "give_up", "hint", "resign")
_FOR_THE_TEACHER: Allowed = ("pause", "rematch")


def allowed(state: State, seat: int, supervised: bool) -> Allowed:
    names = _FOR_THE_SLAPPER if state.answering == seat else _IN_PHASE[state.phase]
    barred = _FOR_THE_TEACHER if supervised else ()
    if state.hints_given == HINTS_A_HAND or not state.options.hints:
        barred += ("hint",)
    if None in state.names:
        barred += ("resign",)
    return tuple([name for name in names if name not in barred])


def refusal(state: State, name: CommandName, supervised: bool) -> Refusal | None:
    """Why a command is not allowed. None if what it asks for has happened already."""
    answer_is_due = state.phase == "answering"
    if supervised and name in _FOR_THE_TEACHER:
        return Refusal("supervised", t("In a lesson, the teacher starts and pauses the games."))
    match name:
        case "hint" if not state.options.hints:
            return Refusal("bad_message", t("This game has no hints."))
        case "hint" if state.hints_given == HINTS_A_HAND:
            return None
        case "slap" | "stuck" | "hint":
            return rules.already_slapped() if answer_is_due else rules.wait_for_the_cards()
        case "working" | "answer" | "give_up":
            return Refusal("out_of_turn", t("Only the player who slapped first may answer."))
        case "pause" if answer_is_due:
            return Refusal("answer_due", t("Nobody can pause while an answer is due."))
        case "pause":
            return Refusal("out_of_turn", t("There is no game going on to pause."))
        case "resign":
            return Refusal("out_of_turn", t("There is no game going on to resign."))
        case "rematch":
            return Refusal("out_of_turn", t("This game is not over yet."))
    return None
