"""Pupils' names: in full for the teacher, and for the room just enough to tell them apart."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import takewhile

from twentyfour.base.names import LONGEST_NAME, LONGEST_TYPED, printable
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t

LONGEST_FULL_NAME = 80

# Spreadsheets and web pages leave these behind. Joiners stay, since some scripts need them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_ROOM_FOR_A_NUMBER = len(" (100)")


def on_one_line(text: str) -> str:
    visible = printable(_INVISIBLE.sub("", " ".join(text.split())))
    line = " ".join(visible.split())
    # Anything longer is no name, and could take seconds to normalise.
    return unicodedata.normalize("NFC", line) if len(line) <= LONGEST_TYPED else line


def full_name(typed: str) -> str:
    typed = typed.strip()
    name = on_one_line(typed[:LONGEST_TYPED])
    if not name:
        raise Refusal("bad_name", t("Type a name first."))
    if len(typed) > LONGEST_TYPED or len(name) > LONGEST_FULL_NAME:
        message = t(
            "The name that begins “{start}” is too long: {most} letters at most.",
            start=name[:20],
            most=LONGEST_FULL_NAME,
        )
        raise Refusal("bad_name", message)
    return name


def short_names(names: Sequence[str]) -> list[str]:
    """Each one different, and short enough for a seat: Ada, Sam O., Sam P., Lee (1), Lee (2)."""
    rests: defaultdict[str, set[str]] = defaultdict(set)
    parts = [_given_and_rest(name) for name in names]
    for given, rest in parts:
        rests[given.casefold()].add(rest.lower())
    in_order = {given: sorted(theirs) for given, theirs in rests.items()}
    shortest = [_shortest(given, rest, in_order[given.casefold()]) for given, rest in parts]
    fitted = [_fit(name, LONGEST_NAME) for name in shortest]
    sharing = Counter(name.casefold() for name in fitted)
    taken, short = set(sharing), []
    for name in fitted:
        if sharing[name.casefold()] > 1:
            stem = _fit(name, LONGEST_NAME - _ROOM_FOR_A_NUMBER)
            numbered = (f"{stem} ({number})" for number in range(1, len(names) + 1))
            name = next(each for each in numbered if each.casefold() not in taken)
            taken.add(name.casefold())
        short.append(name)
    return short


def _given_and_rest(name: str) -> tuple[str, str]:
    # Registers pad 李华 to 李 华. In such scripts the family name comes first, so all is kept.
    unspaced = name.replace(" ", "")
    if all(unicodedata.east_asian_width(letter) == "W" for letter in unspaced):
        return unspaced, ""
    given, _, rest = name.partition(" ")
    return given, rest


def _shortest(given: str, rest: str, namesakes: Sequence[str]) -> str:
    """`namesakes` is the rest of every name that has this given name, in order."""
    place = namesakes.index(rest.lower())
    # In sorted order, the name that shares the most letters with this one is next to it.
    rivals = [*namesakes[max(0, place - 1) : place], *namesakes[place + 1 : place + 2]]
    if not rivals or not rest:
        return given
    needed = 1 + max(_letters_shared(rest.lower(), theirs) for theirs in rivals)
    # A cut just after a space, or before an accent, would show nothing or half a letter.
    # One inside a number would show another number.
    while needed < len(rest) and (
        rest[needed - 1] == " "
        or unicodedata.category(rest[needed]).startswith("M")
        or rest[needed - 1 : needed + 1].isdigit()
    ):
        needed += 1
    cut_short = bool(rest[needed : needed + 1].strip())
    return f"{given} {rest[:needed]}{'.' * cut_short}"


def _letters_shared(one: str, other: str) -> int:
    pairs = zip(one, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _fit(name: str, most: int) -> str:
    """The end is kept, since that is the part that differs from other names."""
    return name if len(name) <= most else f"{name[: most - 7]}…{name[-6:]}"
