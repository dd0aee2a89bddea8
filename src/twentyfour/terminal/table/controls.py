"""What each key asks of the match. Whether it is allowed is for the match to say."""

from typing import Literal, cast

from twentyfour.base.text import t
from twentyfour.game import commands as c
from twentyfour.game.layout import PLACES
from twentyfour.terminal.draw.key_names import key_name
from twentyfour.terminal.table.editor import belongs_in_answer
from twentyfour.terminal.table.keys import (
    HINT,
    MENU,
    NO,
    QUIET_MS,
    REPEAT_MS,
    RESIGN,
    YES,
    KeyTimes,
    resign_keys,
    seat_keys,
)
from twentyfour.terminal.table.state import TableState

Action = c.Command | Literal["leave"] | None


class Controls:
    def __init__(self, state: TableState) -> None:
        self._state = state
        self._key_times = KeyTimes()

    def press(self, key: str, character: str | None) -> Action:
        state, view = self._state, self._state.view
        # Caps Lock and Shift make no difference.
        key = key.lower().removeprefix("shift+")
        quiet_ms = self._key_times.note(key, state.clock.now())
        for seat, keys in seat_keys(view).items():
            if key == keys.slap and not (key == "space" and state.is_writing):
                # A run of presses counts once, at its start: one begun too soon never counts.
                return self._slap(seat, fresh=quiet_ms >= QUIET_MS)
        question, state.question = state.question, None
        if question == "give_up" and key == YES:
            return c.GiveUp(view.deal)
        if question == "resign":
            resigning = resign_keys(view).get(key)
            return None if resigning is None else c.Resign(seat=_seat(resigning))
        if state.is_writing:
            return self._write(key, character, declining=question is not None)
        if view.phase == "thinking":
            return self._think(key)
        return self._between_deals(key, held=quiet_ms < REPEAT_MS)

    def _slap(self, seat: int, fresh: bool) -> Action:
        state, view = self._state, self._state.view
        if view.phase not in ("thinking", "answering"):
            return None
        if fresh:
            return c.Slap(view.deal, state.reaction_ms, seat=_seat(seat))
        if view.phase == "thinking":
            key = key_name(seat_keys(view)[seat].slap)
            state.notify(t("Let go of {key} for a moment, then slap once.", key=key), briefly=True)
        return None

    def _think(self, key: str) -> Action:
        state, view = self._state, self._state.view
        for seat, keys in seat_keys(view).items():
            if key == keys.stuck:
                state.picking.add(seat)
            for place in PLACES[seat]:
                if seat in state.picking and key == str(place + 1):
                    state.picking.remove(seat)
                    return c.Stuck(view.deal, place, seat=_seat(seat))
        if key == HINT and view.extras and view.extras.hints:
            return c.Hint(view.deal)
        if key == "escape":
            if not state.picking:
                return c.Pause()
            state.picking.clear()
        return None

    def _write(self, key: str, character: str | None, declining: bool) -> Action:
        state, deal = self._state, self._state.view.deal
        editor = state.editor
        if declining and key in ("escape", "enter", NO):
            pass
        elif key == "escape":
            state.question = "give_up"
        elif key == "enter" and editor.text:
            return c.Answer(deal, editor.text)
        elif character and belongs_in_answer(character):
            editor.write(character)
        elif character and character.isalpha():
            state.notify(t("Write it in numbers and signs: + - * / and brackets."), briefly=True)
        else:
            editor.edit(key)
        return c.Working(deal, editor.text)

    def _between_deals(self, key: str, held: bool) -> Action:
        state, view = self._state, self._state.view
        # An Enter that was meant for the answer must not wipe the verdict away unread.
        just_judged = view.phase in ("result", "over") and state.phase_ms < QUIET_MS
        at_rest = view.phase in ("paused", "over") and not view.clocks.countdown
        if key == "enter" and not (held or just_judged):
            return c.Rematch() if view.phase == "over" else c.Ready()
        if key == MENU and (at_rest or view.phase == "waiting"):
            return "leave"
        if key == "escape" and not at_rest:
            return "leave" if view.phase == "waiting" else c.Pause()
        if key == RESIGN and at_rest and view.phase == "paused":
            state.question = "resign"
        return None


def _seat(seat: int) -> Literal[0, 1]:
    return cast(Literal[0, 1], seat)
