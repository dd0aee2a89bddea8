"""The table's keys, and telling a fresh press from a held or mashed one."""

import re
from typing import NamedTuple
from unicodedata import normalize

from twentyfour.game.view import View

# A held key first repeats after about 500 ms (660 on X11), and a terminal reports no release.
QUIET_MS = 700
# Once it is repeating, it comes quicker than this.
REPEAT_MS = 150

# For this long after a slap, the other player's keys count as pressed before it, not as typing.
CROSSING_MS = 1_000
# A writer takes this long to notice that the clock has run out.
NOTICING_MS = 1_500

YES, NO, MENU, RESIGN, HINT = "y", "n", "m", "r", "h"


class SeatKeys(NamedTuple):
    slap: str
    stuck: str


_ALONE = {0: SeatKeys("space", "s")}
# Far apart on QWERTY, QWERTZ and AZERTY alike, and no card (Q is a queen).
_SHARED = {0: SeatKeys("w", "s"), 1: SeatKeys("p", "l")}
# A key that was kept out of the answer goes in after all if the next makes one of these, as in
# "plus", "six" and "what". Not "pa": that is also a late slap, and then an ace.
WORD_STARTS = ("le", "lu", "pl", "po", "pr", "se", "si", "so", "su", "we", "wh")
# And it comes out again if the word turns out to be a number without it.
STRAY_INITIAL = re.compile(r"(?<![a-z])[lpsw](?=(eight|eleven|one|ocho|once|uno)$)", re.IGNORECASE)


def plain_key(key: str, character: str | None) -> str:
    """The key's name, whatever Caps Lock, Shift or a full-width input method make of it."""
    if character and not character.isascii():
        key = normalize("NFKC", character).replace(" ", "space")
    return key.lower().removeprefix("shift+")


def seat_keys(view: View) -> dict[int, SeatKeys]:
    """The keys of each seat that is played from this keyboard."""
    return _SHARED if view.options.shares_screen else _ALONE


def resign_keys(view: View) -> dict[str, int]:
    """The seat that each key resigns, once "Resign?" has been asked."""
    return {"1": 0, "2": 1} if view.options.shares_screen else {YES: 0}


class KeyTimes:
    """When each key was last pressed."""

    def __init__(self) -> None:
        self._last: dict[str, int] = {}

    def note(self, key: str, now: int) -> int:
        """Returns how long the key had been quiet."""
        last, self._last[key] = self._last.get(key, now - QUIET_MS), now
        return now - last
