"""What each key asks of the match. Whether it is allowed is for the match to say."""

from typing import Literal, cast

from twentyfour.game import commands as c
from twentyfour.game.layout import PLACES
from twentyfour.terminal.table.entry import belongs_in_answer
from twentyfour.terminal.table.keys import QUIET_MS, REPEAT_MS, Presses, resign_keys, seat_keys
from twentyfour.terminal.table.state import TableState

Wish = c.Command | Literal["leave"] | None


class Controls:
    def __init__(self, sitting: TableState) -> None:
        self._sitting = sitting
        self._presses = Presses()

    def press(self, key: str, character: str | None) -> Wish:
        sitting, view = self._sitting, self._sitting.view
        # Caps Lock and Shift make no difference.
        key = key.lower().removeprefix("shift+")
        quiet_ms = self._presses.note(key, sitting.clock.now())
        for seat, keys in seat_keys(view).items():
            if key == keys.slap and not (key == "space" and sitting.is_writing):
                # A run of presses counts once, at its start: one begun too soon never counts.
                return self._slap(seat, fresh=quiet_ms >= QUIET_MS)
        question, sitting.question = sitting.question, None
        if question == "give up" and key == "y":
            return c.GiveUp(view.deal)
        if question == "resign":
            resigning = resign_keys(view).get(key)
            return None if resigning is None else c.Resign(seat=_seat(resigning))
        if sitting.is_writing:
            return self._write(key, character, declining=question is not None)
        if view.phase == "thinking":
            return self._think(key)
        return self._between_deals(key, held=quiet_ms < REPEAT_MS)

    def _slap(self, seat: int, fresh: bool) -> Wish:
        sitting, view = self._sitting, self._sitting.view
        if view.phase not in ("thinking", "answering"):
            return None
        if fresh:
            return c.Slap(view.deal, sitting.reaction_ms, seat=_seat(seat))
        if view.phase == "thinking":
            key = seat_keys(view)[seat].slap.title()
            sitting.say(f"Let go of {key} for a moment, then slap once.", briefly=True)
        return None

    def _think(self, key: str) -> Wish:
        sitting, view = self._sitting, self._sitting.view
        for seat, keys in seat_keys(view).items():
            if key == keys.stuck:
                sitting.picking.add(seat)
            for place in PLACES[seat]:
                if seat in sitting.picking and key == str(place + 1):
                    sitting.picking.remove(seat)
                    return c.Stuck(view.deal, place, seat=_seat(seat))
        if key == "escape":
            if not sitting.picking:
                return c.Pause()
            sitting.picking.clear()
        return None

    def _write(self, key: str, character: str | None, declining: bool) -> Wish:
        sitting, deal = self._sitting, self._sitting.view.deal
        entry = sitting.entry
        if declining and key in ("escape", "enter", "n"):
            pass
        elif key == "escape":
            sitting.question = "give up"
        elif key == "enter" and entry.text:
            return c.Answer(deal, entry.text)
        elif character and belongs_in_answer(character):
            entry.write(character)
        elif character and character.isalpha():
            sitting.say("Write it in numbers and signs: + - * / and brackets.", briefly=True)
        else:
            entry.edit(key)
        return c.Working(deal, entry.text)

    def _between_deals(self, key: str, held: bool) -> Wish:
        sitting, view = self._sitting, self._sitting.view
        # An Enter that was meant for the answer must not wipe the verdict away unread.
        just_judged = view.phase in ("result", "over") and sitting.phase_ms < QUIET_MS
        at_rest = view.phase in ("paused", "over") and not view.clocks.countdown
        if key == "enter" and not (held or just_judged):
            return c.Rematch() if view.phase == "over" else c.Ready()
        if key == "m" and (at_rest or view.phase == "waiting"):
            return "leave"
        if key == "escape" and not at_rest:
            return "leave" if view.phase == "waiting" else c.Pause()
        if key == "r" and at_rest and view.phase == "paused":
            sitting.question = "resign"
        return None


def _seat(seat: int) -> Literal[0, 1]:
    return cast(Literal[0, 1], seat)
