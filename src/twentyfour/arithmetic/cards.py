"""Reading a hand as people type it: `3 3 8 8`, `3,3,8,8`, `3-3-8-8`, `3388` or `A 10 j q`."""

import re
import unicodedata

from twentyfour.arithmetic.hand import HIGHEST_CARD, as_hand
from twentyfour.base.text import t

_LETTERS = {"A": 1, "J": 11, "Q": 12, "K": 13}
# These three are as in web/solver/picker.js.
_RUN_TOGETHER = re.compile("(?:10|[1-9AJQK])+")
# A dash parts cards, unless it opens a word: -3 is no card.
_DASH = re.compile(r"(?<=\w)[-–—−－]|[-–—−－](?!\S)")
_WORD = re.compile(r"[^\s,，、;；()（）\[\]]+")
_LONGEST_TEXT = 200
_LONGEST_QUOTE = 20


def read_cards(text: str) -> tuple[int, ...]:
    """The cards in the order typed. If they are no hand, raises ValueError with a `Text`."""
    if len(text) > _LONGEST_TEXT:
        raise ValueError(
            t("That is too long for a hand: over {most} characters.", most=_LONGEST_TEXT)
        )
    words = _WORD.findall(_DASH.sub(" ", text))
    if not words:
        raise ValueError(t("No cards were given. Type them like this: 3 3 8 8."))
    if len(words) == 1 and len(words[0]) > 2 and _RUN_TOGETHER.fullmatch(_plain(words[0])):
        words = re.findall("10|.", _plain(words[0]))
    cards = tuple(_read_card(word) for word in words)
    as_hand(cards)
    return cards


def _read_card(word: str) -> int:
    if word.isdecimal() and 1 <= int(word) <= HIGHEST_CARD:
        return int(word)
    if _plain(word) in _LETTERS:
        return _LETTERS[_plain(word)]
    shown = word if len(word) <= _LONGEST_QUOTE else word[:_LONGEST_QUOTE] + "..."
    raise ValueError(
        t(
            "{word} is not a card. Use a whole number from 1 to {highest}, or A, J, Q or K.",
            word=repr(shown),
            highest=f"{HIGHEST_CARD:,}",
        )
    )


def _plain(word: str) -> str:
    # Chinese and Japanese keyboards type full-width letters.
    return unicodedata.normalize("NFKC", word).upper()
