"""The foot of the table: what is happening now, and which keys do something about it."""

from math import ceil

from twentyfour.game.layout import PLACES, SEATS
from twentyfour.game.state import Result
from twentyfour.game.view import TimeLeft
from twentyfour.terminal import wording
from twentyfour.terminal.draw.canvas import WIDTH, Canvas, KeyHint
from twentyfour.terminal.draw.palette import CARD_BACK, CHIP, FAINT, LOUD, NOTE, SEAT_CHIP, SOFT
from twentyfour.terminal.table import paper
from twentyfour.terminal.table.keys import resign_keys, seat_keys
from twentyfour.terminal.table.state import SLAP_FLASH_MS, TableState

_HEADLINE, _DETAIL, _BUTTONS, _NOTES = 15, 16, 17, 21
_BUTTON_WIDTH = 31
_QUIT: KeyHint = ("Ctrl+Q", "quit")
_PAUSE: KeyHint = ("Esc", "pause")
_MENU: KeyHint = ("M", "menu")


def draw_prompts(canvas: Canvas, state: TableState) -> None:
    view = state.view
    if view.clocks.countdown:
        hints = _countdown(canvas, state, view.clocks.countdown)
    else:
        hints = _PHASES[view.phase](canvas, state)
    if state.notice:
        for row in (_NOTES, _NOTES + 1):
            canvas.put(0, row, (" " * WIDTH, NOTE))
        canvas.paragraph(_NOTES, state.notice, NOTE + LOUD, most_lines=2)
    canvas.key_hints([*hints, _QUIT])


def _countdown(canvas: Canvas, state: TableState, countdown: TimeLeft) -> list[KeyHint]:
    beat = max(1, ceil(3 * state.left_ms(countdown) / countdown.total_ms))
    beats = [(f"  {each}  ", CHIP if each == beat else FAINT) for each in (3, 2, 1)]
    canvas.centre(_HEADLINE, *beats)
    _draw_buttons(canvas, state)
    return [_MENU if state.view.phase == "waiting" else _PAUSE]


def _waiting(canvas: Canvas, state: TableState) -> list[KeyHint]:
    canvas.centre(_HEADLINE, ("Make 24 from all four cards, with + − × ÷ and brackets", LOUD))
    canvas.centre(_DETAIL, ("Slap first, then write it out. Run out of cards to win.", SOFT))
    _draw_buttons(canvas, state)
    canvas.centre(_NOTES, ("Press Enter to deal", NOTE + LOUD))
    return [("Enter", "deal"), _MENU]


def _thinking(canvas: Canvas, state: TableState) -> list[KeyHint]:
    view = state.view
    stuck = [seat for seat in SEATS if view.players[seat].stuck is not None]
    if state.picking:
        keys = [str(place + 1) for seat in sorted(state.picking) for place in PLACES[seat]]
        canvas.centre(_HEADLINE, ("Stuck? Pick the card to take back", LOUD))
        canvas.centre(_DETAIL, ("Press the number that is under it.", SOFT))
        _draw_buttons(canvas, state)
        return [(" ".join(keys), "pick a card"), ("Esc", "keep thinking")]
    canvas.centre(_HEADLINE, ("Make 24", LOUD))
    if stuck:
        who = wording.does(view, stuck[0], "are", "is")
        canvas.centre(_DETAIL, (f"{who} stuck. Until both are, either can still slap.", NOTE))
    elif lead_ms := state.left_ms(view.clocks.head_start):
        left = wording.seconds_left(lead_ms)
        canvas.centre(_DETAIL, (f"{wording.head_start(view)}: {left} left.", NOTE))
    _draw_buttons(canvas, state)
    return [_PAUSE]


def _answering(canvas: Canvas, state: TableState) -> list[KeyHint]:
    view = state.view
    assert view.slap
    seat = view.slap.seat
    cue = f"  SLAP!  {wording.does(view, seat, 'write', 'writes')} it out  "
    if state.phase_ms < SLAP_FLASH_MS:
        canvas.put(0, _HEADLINE, (" " * WIDTH, SEAT_CHIP[seat]))
    canvas.centre(_HEADLINE, (cue, SEAT_CHIP[seat]))
    canvas.centre(_DETAIL, (wording.slap_time(view.slap), SOFT))
    paper.draw_clock(canvas, state, seat)
    if not state.is_writing:
        paper.draw_lines(canvas, view.working.splitlines())
        return []
    paper.draw_editor(canvas, state.editor)
    if state.question:
        canvas.centre(_DETAIL, ("  Give up this round? Press Y, or just keep writing.  ", CHIP))
        return [("Y", "give up"), ("N", "keep writing")]
    return [("Enter", "answer"), ("Ctrl+U", "undo a line"), ("Esc", "give up")]


def _result(canvas: Canvas, state: TableState) -> list[KeyHint]:
    view, result = state.view, state.view.result
    assert result
    chip = SEAT_CHIP[view.slap.seat] if view.slap and result.outcome == "correct" else CHIP
    canvas.centre(_HEADLINE, (f"  {wording.verdict(view, result)}  ", chip))
    canvas.centre(_DETAIL, (wording.consequence(view, result), SOFT))
    _draw_working(canvas, result)
    if state.adjusted:
        canvas.centre(_HEADLINE - 1, (f"Keeping it close. {wording.head_start(view)}.", NOTE))
    return [("Enter", "next cards"), _PAUSE]


def _paused(canvas: Canvas, state: TableState) -> list[KeyHint]:
    view = state.view
    if state.question:
        canvas.centre(_BUTTONS, ("  Resign, and lose this game?  ", CHIP))
        hints = [
            (key.upper(), "resign" if key == "y" else wording.name(view, seat))
            for key, seat in resign_keys(view).items()
        ]
        if len(hints) > 1:
            canvas.centre(_BUTTONS + 2, ("Press the number of the player who resigns.", SOFT))
        return [*hints, ("N", "no")]
    canvas.centre(_BUTTONS, ("  Paused  ", CHIP))
    canvas.centre(_BUTTONS + 2, ("The game is saved. Come back to it whenever you like.", SOFT))
    return [("Enter", "play on"), ("R", "resign"), _MENU]


def _over(canvas: Canvas, state: TableState) -> list[KeyHint]:
    view, winner = state.view, state.view.winner
    assert winner is not None
    cheer = f"★ ★ ★   {wording.does(view, winner, 'win', 'wins')} the game!   ★ ★ ★"
    canvas.put(0, _HEADLINE, (" " * WIDTH, SEAT_CHIP[winner]))
    canvas.centre(_HEADLINE, (cheer, SEAT_CHIP[winner]))
    if view.resigned or view.result is None:
        canvas.centre(_DETAIL, (wording.does(view, 1 - winner, "resigned.", "resigned."), SOFT))
    else:
        rounds = wording.counted(view.round, "round")
        canvas.centre(_DETAIL, (f"Out of cards after {rounds}.", SOFT))
        _draw_working(canvas, view.result)
    return [("Enter", "rematch"), _MENU]


def _draw_working(canvas: Canvas, result: Result) -> None:
    missed = wording.solution_missed(result)
    if result.outcome == "swapped":
        paper.draw_lines(canvas, ["", missed])
    elif result.outcome == "correct":
        paper.draw_lines(canvas, result.steps, aside="✓")
    else:
        paper.draw_lines(canvas, result.steps or result.text.splitlines() or ["…"], aside="✗")
        below = canvas.paragraph(_NOTES - 1, result.message, LOUD, most_lines=2)
        canvas.centre(below, (missed, NOTE + LOUD))


def _draw_buttons(canvas: Canvas, state: TableState) -> None:
    view = state.view
    keyboards = seat_keys(view)
    wait_ms = state.left_ms(view.clocks.head_start)
    for seat, keys in keyboards.items():
        waits = wait_ms and view.players[1 - seat].head_start
        live = view.phase == "thinking" and not waits
        slap = f"Wait {wording.seconds_left(wait_ms)}" if waits else f"Slap! [{keys.slap.title()}]"
        style = CARD_BACK[seat] if live else SOFT
        x = (8, 41)[seat] if len(keyboards) > 1 else (WIDTH - _BUTTON_WIDTH) // 2
        canvas.box(x, _BUTTONS, _BUTTON_WIDTH, [(slap, style + LOUD)], style if live else FAINT)
        canvas.put(x, _BUTTONS + 3, (f"Stuck? [{keys.stuck.upper()}]".center(_BUTTON_WIDTH), SOFT))


_PHASES = {
    "waiting": _waiting,
    "thinking": _thinking,
    "answering": _answering,
    "result": _result,
    "paused": _paused,
    "over": _over,
}
