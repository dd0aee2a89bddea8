"""The foot of the table: what is happening now, and which keys do something about it."""

import re
from math import ceil

from twentyfour.base.text import t
from twentyfour.game import wording
from twentyfour.game.layout import PLACES
from twentyfour.game.seats import SEATS, other
from twentyfour.game.state import Result
from twentyfour.game.view import Mood, TimeLeft
from twentyfour.terminal.draw.canvas import WIDTH, Canvas, KeyHint, padded
from twentyfour.terminal.draw.key_names import ENTER, ESCAPE, QUIT, UNDO, key_name
from twentyfour.terminal.draw.palette import (
    CARD_BACK,
    CHIP,
    FAINT,
    LOUD,
    NOTE,
    SEAT,
    SEAT_CHIP,
    SOFT,
)
from twentyfour.terminal.table import paper
from twentyfour.terminal.table.keys import HINT, MENU, NO, RESIGN, YES, resign_keys, seat_keys
from twentyfour.terminal.table.state import SLAP_FLASH_MS, TableState, whole_seconds

_HEADLINE, _DETAIL, _BUTTONS, _NOTES = 15, 16, 17, 21
_BUTTON_WIDTH = 31
_RESULT_OR_WORD = re.compile(r"[=＝]|[^\W\dxX]")
_PAUSE_HINT: KeyHint = (ESCAPE, t("pause"))
_MENU_HINT: KeyHint = (key_name(MENU), t("menu"))
_FACES: dict[Mood, str] = {
    "calm": "('-')",
    "thinking": "(o.o)",
    "slapping": "(>o<)",
    "pleased": "(^_^)",
    "sorry": "(._.)",
}


def draw_prompts(canvas: Canvas, state: TableState) -> None:
    view = state.view
    if view.clocks.countdown:
        hints = _countdown(canvas, state, view.clocks.countdown)
    elif state.is_deciding:
        _result(canvas, state)
        hints = [(ENTER, t("see who won"))]
    else:
        hints = _PHASES[view.phase](canvas, state)
    # After a round, a tie or "keep it close" may need the same row.
    if not (view.phase == "result" and (state.adjusted or wording.is_tied_on_time(view))):
        _draw_remark(canvas, state)
    if state.notice:
        for row in (_NOTES, _NOTES + 1):
            canvas.fill(0, row, WIDTH, NOTE)
        canvas.paragraph(_NOTES, state.notice, NOTE + LOUD, most_lines=2)
    canvas.key_hints([*hints, (QUIT, t("quit"))])


def _draw_remark(canvas: Canvas, state: TableState) -> None:
    manner, computer = state.words.character, state.view.options.computer
    if manner and computer and manner.remark:
        name = state.words.sides[computer.seat].name
        said = t("{name}: “{remark}”", name=name, remark=manner.remark)
        face = (f" {_FACES[manner.mood]}", SEAT[computer.seat])
        canvas.put(1, _HEADLINE - 1, (said, SOFT), face, room=WIDTH - 2, align="right")


def _countdown(canvas: Canvas, state: TableState, countdown: TimeLeft) -> list[KeyHint]:
    beat = max(1, ceil(3 * state.left_ms(countdown) / countdown.total_ms))
    beats = [(f"  {each}  ", CHIP if each == beat else FAINT) for each in (3, 2, 1)]
    canvas.centre(_HEADLINE, *beats)
    _draw_buttons(canvas, state)
    return [_PAUSE_HINT if state.may("pause") else _MENU_HINT]


def _waiting(canvas: Canvas, state: TableState) -> list[KeyHint]:
    canvas.centre(_HEADLINE, (t("Make 24 from all four cards, with + − × ÷ and brackets"), LOUD))
    if state.view.options.minutes:
        how = t("Slap first, then write it out. Have fewer cards when time is up.")
    else:
        how = t("Slap first, then write it out. Run out of cards to win.")
    canvas.centre(_DETAIL, (how, SOFT))
    _draw_buttons(canvas, state)
    canvas.centre(_NOTES, (t("Press {key} to deal", key=ENTER), NOTE + LOUD))
    return [(ENTER, t("deal")), _MENU_HINT]


def _thinking(canvas: Canvas, state: TableState) -> list[KeyHint]:
    view = state.view
    _draw_buttons(canvas, state)
    if state.picking:
        keys = [str(place + 1) for seat in sorted(state.picking) for place in PLACES[seat]]
        canvas.centre(_HEADLINE, (state.words.pick_a_card, LOUD))
        canvas.centre(_DETAIL, (t("Press the number that is under it."), SOFT))
        return [(" ".join(keys), t("pick a card")), (ESCAPE, t("keep thinking"))]
    stuck = [seat for seat in SEATS if view.players[seat].stuck is not None]
    lead_ms, head_start = state.left_ms(view.clocks.head_start), state.words.head_start
    headline = wording.is_stuck(view, stuck[0]) if stuck and lead_ms else wording.goal(view)
    canvas.centre(_HEADLINE, (headline, LOUD))
    if stuck and not lead_ms:
        still = t("Either player can still slap.")
        canvas.centre(_DETAIL, (canvas.sentences(wording.is_stuck(view, stuck[0]), still), NOTE))
    elif lead_ms and head_start:
        left = t("{seconds} s left.", seconds=whole_seconds(lead_ms))
        canvas.centre(_DETAIL, (canvas.sentences(head_start, left), NOTE))
    if view.hint:
        canvas.centre(_NOTES, (view.hint, NOTE + LOUD))
    if state.may("hint"):
        return [(key_name(HINT), t("hint")), _PAUSE_HINT]
    return [_PAUSE_HINT]


def _answering(canvas: Canvas, state: TableState) -> list[KeyHint]:
    view = state.view
    assert view.slap
    seat = view.slap.seat
    if wording.is_reader(view, seat):
        cue = t("SLAP! You write it out")
    else:
        cue = t("SLAP! {name} writes it out", name=state.words.sides[seat].name)
    if state.phase_ms < SLAP_FLASH_MS:
        canvas.fill(0, _HEADLINE, WIDTH, SEAT_CHIP[seat])
    canvas.centre(_HEADLINE, *padded(cue, SEAT_CHIP[seat], "  "))
    paper.draw_clock(canvas, state, seat)
    if state.is_writing:
        paper.draw_editor(canvas, state.editor)
    else:
        paper.draw_lines(canvas, view.working.splitlines())
    if state.question:
        question = t("Give up this round? Press {key}, or just keep writing.", key=key_name(YES))
        canvas.centre(_DETAIL, *padded(question, CHIP, "  "))
        return [(key_name(YES), t("give up")), (key_name(NO), t("keep writing"))]
    hint = view.hint if state.is_writing else None
    canvas.centre(_DETAIL, (hint, NOTE) if hint else (wording.slap_time(view, view.slap), SOFT))
    if not state.is_writing:
        return []
    return [(ENTER, t("answer")), (UNDO, t("undo a line")), (ESCAPE, t("give up"))]


def _result(canvas: Canvas, state: TableState) -> list[KeyHint]:
    view, result = state.view, state.view.result
    assert result
    mark, chip = "  ✗ ", CHIP
    if result.winner is None:
        mark = "  "
    elif result.outcome == "correct":
        mark, chip = "  ✓ ", SEAT_CHIP[result.winner]
    canvas.centre(_HEADLINE, *padded(wording.headline(view, result), chip, mark, "  "))
    timed = [wording.slap_time(view, view.slap)] if view.slap else []
    canvas.centre(_DETAIL, (canvas.sentences(*timed, wording.consequence(view, result)), SOFT))
    _draw_working(canvas, result)
    if tie := wording.tie(view, result):
        canvas.centre(_HEADLINE - 1, (tie, NOTE + LOUD))
    elif state.adjusted:
        now = wording.head_start(view) or t("Nobody has a head start.")
        canvas.centre(_HEADLINE - 1, (canvas.sentences(t("Keeping it close."), now), NOTE))
    return [(ENTER, t("next cards")), _PAUSE_HINT]


def _paused(canvas: Canvas, state: TableState) -> list[KeyHint]:
    if state.question:
        return _asking_to_resign(canvas, state)
    canvas.centre(_BUTTONS, *padded(wording.PAUSED, CHIP, "  "))
    saved = t("The game is saved. Come back to it whenever you like.")
    canvas.paragraph(_BUTTONS + 2, saved, SOFT, most_lines=2)
    return [(ENTER, t("play on")), (key_name(RESIGN), t("resign")), _MENU_HINT]


def _asking_to_resign(canvas: Canvas, state: TableState) -> list[KeyHint]:
    keys, no = resign_keys(state.view), (key_name(NO), t("no"))
    canvas.centre(_BUTTONS, *padded(t("Resign, and lose this game?"), CHIP, "  "))
    if YES in keys:
        return [(key_name(YES), t("resign")), no]
    which = t("Press the number of the player who resigns.")
    canvas.paragraph(_BUTTONS + 2, which, SOFT, most_lines=2)
    return [*((key, state.words.sides[seat].name) for key, seat in keys.items()), no]


def _over(canvas: Canvas, state: TableState) -> list[KeyHint]:
    view, winner = state.view, state.view.winner
    assert winner is not None
    (headline,), (why, *_) = state.words.verdict
    canvas.fill(0, _HEADLINE, WIDTH, SEAT_CHIP[winner])
    canvas.centre(_HEADLINE, *padded(headline, SEAT_CHIP[winner], "★ ★ ★   "))
    canvas.centre(_DETAIL, (why, SOFT))
    # On a shared screen there is room for one good moment, and the loser gets it.
    cheered = other(winner) if view.options.shares_screen else view.seat
    if moment := state.words.sides[cheered].good_moment:
        canvas.centre(_NOTES + 1, (moment, NOTE))
    if view.result and state.words.last_verdict:
        _draw_working(canvas, view.result)
    return [(ENTER, t("rematch")), _MENU_HINT]


def _draw_working(canvas: Canvas, result: Result) -> None:
    missed = wording.missed_way(result)
    if missed is None:
        paper.draw_lines(canvas, result.steps, mark="✓")
    elif result.outcome == "swapped":
        paper.draw_lines(canvas, ["", missed])
    else:
        # `steps` has the right results, so someone who wrote 5 + 3 = 9 is shown their own text.
        steps = () if _RESULT_OR_WORD.search(result.text) else result.steps
        mark = "✗" if result.outcome == "wrong" else ""
        paper.draw_lines(canvas, steps or result.text.splitlines() or ["…"], mark)
        below = canvas.paragraph(_NOTES - 1, wording.what_went_wrong(result), LOUD, most_lines=2)
        canvas.fill(0, below, WIDTH, SOFT)
        canvas.centre(below, (missed, NOTE + LOUD))


def _draw_buttons(canvas: Canvas, state: TableState) -> None:
    view = state.view
    keys_by_seat = seat_keys(view)
    wait_ms = state.left_ms(view.clocks.head_start)
    for seat, keys in keys_by_seat.items():
        waits = wait_ms and view.players[other(seat)].head_start
        live = "slap" in view.may[seat] and not waits
        if waits:
            slap = t("Wait {seconds} s", seconds=whole_seconds(wait_ms))
        else:
            slap = t("Slap! [{key}]", key=key_name(keys.slap))
        style = CARD_BACK[seat] if live else SOFT
        x = (8, 41)[seat] if len(keys_by_seat) > 1 else (WIDTH - _BUTTON_WIDTH) // 2
        canvas.box(x, _BUTTONS, _BUTTON_WIDTH, [(slap, style + LOUD)], style if live else FAINT)
        stuck = t("Stuck? [{key}]", key=key_name(keys.stuck))
        canvas.put(x, _BUTTONS + 3, (stuck, SOFT), room=_BUTTON_WIDTH, align="centre")


_PHASES = {
    "waiting": _waiting,
    "thinking": _thinking,
    "answering": _answering,
    "result": _result,
    "paused": _paused,
    "over": _over,
}
