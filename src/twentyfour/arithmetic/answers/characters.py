"""Turns the characters of any keyboard into one small alphabet."""

import re
import unicodedata
from functools import lru_cache

# Joins the parts of a mixed number, so that 2⅔ cannot be taken for 22/3.
TIE = "⁀"
# Stands for every picture, since none has a meaning.
EMOJI = "☺"

_ALIKE = {
    "+": "➕˖᛭",
    "-": "−‐‑‒–—―⁃➖ー˗",
    "×": "*·•∙⋅・∗⋆✕✖✗✘⨉⨯❌✱хχ",
    "÷": "➗",
    "/": "∕⁄",  # Kept apart from ÷, because only a slash writes a fraction.
    ":": "∶꞉",
    "=": "═゠🟰",
    "(": "[{⟨〈【〔",
    ")": "]}⟩〉】〕",
    "→": "⇒⟶⟹➔➜➝➞➡⇨↦",
    "\n": "\r\v\f\x85\u2028\u2029",
    ";": "؛、。∴",
    ",": "،",
    ".": "٫",
    "!": "❗❕",
    "?": "؟❓❔",
    "'": "‘’",
    '"': "“”„«»`$",
    "°": "ºª",
    "≈": "~≃≅",
    "a": "а",  # Cyrillic letters that look like the cards'.
    "k": "к",
    " 10 ": "🔟",
    " ": "\t♠♥♦♣♤♡♢♧\u2800",
    "": "\u034f\u115f\u1160\u20e3\ufe0e\ufe0f",
}
_PLAIN = {odd: plain for plain, odds in _ALIKE.items() for odd in odds}

_MIXED = re.compile(rf"(?<=\d) ?{TIE}(\d+/\d+){TIE}")
_FRACTION = re.compile(rf"{TIE}(\d+/\d+){TIE}")


def plain_characters(text: str) -> str:
    """Lower case, with one form of each digit, sign and bracket, and nothing invisible.

    A character with no meaning here is kept, for the reader to complain of.
    """
    text = "".join(map(_plain, text))
    if TIE in text:
        text = _FRACTION.sub(r"(\1)", _MIXED.sub(rf"{TIE}\1", text))
    return text


@lru_cache(maxsize=1024)
def _plain(character: str) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    if character.isdecimal():
        return str(int(character))
    form = unicodedata.decomposition(character)
    if form.startswith("<super>"):
        return "^"  # Normalising would turn 5² into 52.
    if form.startswith("<sub>"):
        return character
    if character.isdigit():
        return f" ({unicodedata.digit(character)}) "  # Or ①3 would be 13.
    usual = unicodedata.normalize("NFKC", character).lower()
    if form.startswith("<fraction>"):
        return TIE + usual.replace("⁄", "/") + TIE
    if usual != character and len(usual) <= 3:
        return "".join(_PLAIN.get(part, part) for part in usual)
    category = unicodedata.category(character)
    if category == "Cf":
        return ""
    if category == "Zs":
        return " "
    if "\u2600" <= character <= "\u2bff" and category == "So":
        return EMOJI
    return EMOJI if "\U0001f1e6" <= character <= "\U0001faff" else character
