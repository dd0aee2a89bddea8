"""One cell of a class list: whether it looks like a name, and the name in it."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from twentyfour.classroom.roster.words import is_title, is_value

T = TypeVar("T")

HAN = "[\u3400-\u9fff]"
ADDRESS = re.compile(r"(?<![\w.+'-])[<(]?[\w.+'-]{1,64}@[\w-]{1,64}\.[\w.-]{1,200}[>)]?")
NOTE = re.compile(r"(?: [(\[]| ?（)([^()（）\[\]]*)[)\]）]")
_DATE_OR_ID = re.compile(r"(?: [-–])? \(?(?:\d{1,4}([./-])\d{1,2}\1\d{1,4}|#?\d{5,})\b\)?")
_NO_NAME = re.compile(r"[\d\s.,/:%#()*_–—-]*")
_NOT_IN_NAMES = re.compile(r"[\d@:：/=_?!。]")
_SUFFIX = re.compile(r"[, ]+(jr|sr|ii|iii|iv)\b\.?", re.IGNORECASE)
_CHINESE = re.compile(f"{HAN}+")
# A colour or a plural: Otters, Foxes and Delfines, but not James, Lucas or Charles.
_GROUP_NAME = re.compile(
    r"(?:[^aeiouysáéíóú]|[xhiev]e|\w[io]ne|[bdgpt]le)s$|队$"
    r"|^(?:red|blue|green|yellow|rojo|azul|verde|amarillo)$",
    re.IGNORECASE,
)
_MOST_GROUPS = 8
_SPANISH = re.compile(r"[áéíóúñ]|ez\b|[ao]$", re.IGNORECASE)


def most(things: Sequence[T], test: Callable[[T], object]) -> bool:
    return sum(bool(test(each)) for each in things) * 2 > len(things)


def are_varied(cells: Sequence[str]) -> bool:
    """Pupils seldom share a name, where many share a class or a house."""
    return len(set(cells)) > min(len(cells) / 2, _MOST_GROUPS)


def name_in(cell: str) -> str:
    """Without an address, date, number or note beside it. Empty if there is nothing else."""
    name = _DATE_OR_ID.sub("", ADDRESS.sub("", cell))
    name = NOTE.sub(lambda note: note[0] if _tells_apart(note[1]) else "", name).strip(" ,;*")
    return "" if _NO_NAME.fullmatch(name) else name


def _tells_apart(note: str) -> bool:
    """Sam (Sammy) and Sam (2) stay whole, but not Sam (nut allergy) or Sam (EAL)."""
    is_nickname = note.istitle() and not note.isupper() and looks_like_a_name(note)
    return is_nickname or (note.isdigit() and len(note) < 3)


def looks_like_a_name(cell: str) -> bool:
    name = name_in(cell)
    is_initial = len(name) < 2 and name.isascii()
    return (
        any(map(str.isalpha, name))
        and not (is_initial or _NOT_IN_NAMES.search(NOTE.sub("", name)))
        and not (is_value(name) or is_title(name) or is_sentence(name))
    )


def is_sentence(text: str) -> bool:
    """Allows for van der, de los and the like, and for a name typed with no capitals."""
    words = text.split()
    small = sum(word.islower() and len(word) > 3 for word in words)
    return len(words) > 5 if text.islower() else len(words) > 3 and small > 1


def is_whole(name: str) -> bool:
    """Whether it has both a given name and a family name."""
    return " " in name or (len(name) > 1 and is_chinese(name))


def is_a_group(name: str) -> bool:
    """Whether it is named as classes and houses are, and as hardly any pupil is."""
    return bool(_GROUP_NAME.search(name))


def is_chinese(text: str) -> bool:
    return bool(_CHINESE.fullmatch(text))


def given_first(name: str) -> str:
    """Brook, Ada is Ada Brook, and BROOK Ada is Ada BROOK."""
    family, _, given = name.rpartition(" ")
    if family.isupper() and len(family) > 2 and family.isalpha() and given.istitle():
        return name if given.isupper() else f"{given} {family}"
    if not (halves := halves_of(name)):
        return name
    suffix = _SUFFIX.search(name)
    in_order = halves if is_chinese("".join(halves)) else halves[::-1]
    return joined([*in_order, suffix[0].lstrip(", ") if suffix else ""])


def halves_of(name: str) -> list[str]:
    """The names on each side of its one comma, or nothing."""
    halves = [half.strip() for half in _SUFFIX.sub("", name).split(",")]
    return halves if len(halves) == 2 and all(map(looks_like_a_name, halves)) else []


def are_family_first(names: list[str]) -> bool:
    """Whether a list's commas are those of Brook, Ada, and not of Ada Brook, Otters."""
    pairs = [halves for name in names if (halves := halves_of(name))]
    lone_words = [name for name in names if "," not in name and not is_whole(name)]
    givens = [given for _, given in pairs]
    if len(names) < 2 or len(lone_words) >= len(pairs):
        return False
    if not are_varied(givens) or most(givens, is_a_group):
        return False
    # A first half of two words may be a whole name, unless they are Spanish family names.
    if most(pairs, lambda pair: is_whole(pair[0]) and not pair[0][0].islower()):
        is_spanish = sum(bool(_SPANISH.search(" ".join(pair))) for pair in pairs) * 2 >= len(names)
        return is_spanish and not all(map(is_whole, givens))
    return True


def joined(parts: list[str]) -> str:
    """A Chinese name is written with no space. The page joins columns in the same way."""
    return ("" if is_chinese("".join(parts)) else " ").join(filter(None, parts))
