"""Turns each key into a command. The view says which commands are allowed."""

from typing import Literal

from twentyfour.base.text import t
from twentyfour.game import commands as c
from twentyfour.game.layout import PLACES
from twentyfour.terminal.draw.key_names import key_name
from twentyfour.terminal.table.keys import (
    CROSSING_MS,
    HINT,
    MENU,
    NO,
    NOTICING_MS,
    QUIET_MS,
    REPEAT_MS,
    RESIGN,
    STRAY_INITIAL,
    WORD_STARTS,
    YES,
    KeyTimes,
    plain_key,
    resign_keys,
    seat_keys,
)
from twentyfour.terminal.table.state import TableState

Action = c.Command | Literal["leave"] | None


class Controls:
    def __init__(self, state: TableState) -> None:
        self._state = state
        self._key_times = KeyTimes()
        # The card keys of a player who was picking a card when the other slapped.
        self._picks: set[str] = set()
        self._writing_until = 0
        # A slap or stuck key just pressed during an answer. It is kept only if it starts a word.
        self._initial = ""

    def press(self, key: str, character: str | None) -> Action:
        state, view = self._state, self._state.view
        key = plain_key(key, character)
        quiet_ms = self._key_times.note(key, state.clock.now())
        is_text = state.is_writing and (key == "space" or state.editor.could_spell(key))
        initial, self._initial = self._initial, ""
        for seat, keys in seat_keys(view).items():
            if key == keys.slap and not is_text:
                self._initial = key if state.is_writing else ""
                if state.may("stuck"):
                    self._picks = _pick_keys(state.picking - {seat})
                # Only the first press of a quick run counts, so mashing before the deal fails.
                return self._slap(seat, fresh=quiet_ms >= QUIET_MS)
        question, state.question = state.question, None
        if question == "give_up" and key == YES:
            return c.GiveUp(view.deal)
        if question == "resign":
            resigning = resign_keys(view).get(key)
            return None if resigning is None else c.Resign(seat=resigning)
        if state.is_writing:
            if initial + key in WORD_STARTS:
                state.editor.write(initial)
                self._picks = set()
            elif not is_text and self._crossed_with_slap(key):
                self._initial = key
                return None
            return self._write(key, character, declining=question is not None)
        if state.may("stuck"):
            return self._think(key)
        if self._is_still_writing(key):
            return None
        return self._between_deals(key, held=quiet_ms < REPEAT_MS)

    def _crossed_with_slap(self, key: str) -> bool:
        """Whether the key was meant to say stuck, at a keyboard that two share."""
        seats = seat_keys(self._state.view)
        if len(seats) == 1 or self._state.phase_ms >= CROSSING_MS:
            return False
        stuck = {seat for seat, keys in seats.items() if key == keys.stuck}
        # As in "less".
        doubled = key.isalpha() and self._state.editor.text.lower().endswith(key)
        if doubled or not (stuck or key in self._picks):
            return False
        self._picks = _pick_keys(stuck - {self._state.view.answering})
        return True

    def _is_still_writing(self, key: str) -> bool:
        """Whether the key goes on with an answer that the clock has ended."""
        state = self._state
        result = state.view.result
        if not (result and result.outcome in ("out_of_time", "stopped_writing")):
            return False
        if key == "escape" or not (state.view.phase == "result" or state.is_deciding):
            return False
        if state.phase_ms >= NOTICING_MS and state.clock.now() >= self._writing_until:
            return False
        self._writing_until = state.clock.now() + QUIET_MS
        return True

    def _slap(self, seat: int, fresh: bool) -> Action:
        state, view = self._state, self._state.view
        if view.phase not in ("thinking", "answering"):
            return None
        if fresh:
            return c.Slap(view.deal, state.reaction_ms, seat=seat)
        if state.may("slap"):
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
                    return c.Stuck(view.deal, place, seat=seat)
        if key == HINT and state.may("hint"):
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
        elif key == "space":
            editor.write(" ")
        elif character and character.isprintable():
            editor.write(character)
            editor.erase(STRAY_INITIAL)
        else:
            editor.edit(key)
        return c.Working(deal, editor.text)

    def _between_deals(self, key: str, held: bool) -> Action:
        state, view = self._state, self._state.view
        # An Enter that was meant for the answer must not wipe the verdict away unread.
        just_judged = view.phase in ("result", "over") and state.phase_ms < QUIET_MS
        at_rest = view.phase in ("paused", "over") and not view.clocks.countdown
        if state.is_deciding:
            if key == "enter" and not (held or just_judged):
                state.show_winner()
            return None
        if key == "enter" and not (held or just_judged):
            return c.Rematch() if state.may("rematch") else c.Ready()
        if key == MENU and (at_rest or view.phase == "waiting"):
            return "leave"
        if key == "escape" and not at_rest:
            # While the computer answers, the refusal says why nobody can pause.
            return "leave" if view.phase == "waiting" else c.Pause()
        if key == RESIGN and at_rest and state.may("resign"):
            state.question = "resign"
        return None


def _pick_keys(seats: set[int]) -> set[str]:
    return {str(place + 1) for seat in seats for place in PLACES[seat]}
