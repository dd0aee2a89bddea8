"""One cell of a class list: whether it looks like a name, and the name in it."""

import re

from twentyfour.classroom.roster.words import is_title, is_total, is_value

HAN = "[\u3400-\u9fff]"
ADDRESS = re.compile(r"(?<![\w.+'-])[<(]?[\w.+'-]{1,64}@[\w-]{1,64}\.[\w.-]{1,200}[>)]?")
NOTE = re.compile(r"(?: [(\[]| ?（)([^()（）\[\]]*)[)\]）]")
_DATE_OR_ID = re.compile(r"(?: [-–])? \(?(?:\d{1,4}([./-])\d{1,2}\1\d{1,4}|#?\d{5,})\b\)?")
_NO_NAME = re.compile(r"[\d\s.,/:%#()*_–—-]*")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_CHINESE = re.compile(f"{HAN}+")
_MORE = re.compile(r"\w:? [-–—/|] \w|\w: \w|(?<!\S)\d+[^\d\s]")
_NOT_IN_NAMES = re.compile(r"[\d@:：/=_?!]")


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
        and not (is_value(name) or is_title(name) or is_total(name) or is_sentence(name))
    )


def is_sentence(text: str) -> bool:
    """Allows for van der, de los and the like, and for a name typed with no capitals."""
    words = text.split()
    small = sum(word.islower() and len(word) > 3 for word in words)
    if text.islower():
        return len(words) > 5
    return (len(words) > 3 and small > 1) or text.endswith(("!", "?", "。"))


def holds_more(name: str) -> bool:
    """Whether there seems to be more in this than one name: a code, a remark or somebody else."""
    words = name.split()
    is_many = len(words) > 6 and all(word.istitle() for word in words)
    return is_many or is_sentence(name) or bool(_MORE.search(name))


def is_whole(name: str) -> bool:
    """Whether it has both a given name and a family name."""
    return " " in name or (len(name) > 1 and is_chinese(name))


def is_chinese(text: str) -> bool:
    return bool(_CHINESE.fullmatch(text))


def given_first(name: str) -> str:
    """Brook, Ada is Ada Brook, and BROOK Ada is Ada BROOK."""
    family, _, given = name.rpartition(" ")
    if family.isupper() and len(family) > 2 and family.isalpha() and given.istitle():
        return name if given.isupper() else f"{given} {family}"
    parts = with_suffixes([part.strip() for part in name.split(",") if part.strip()])
    if len(parts) < 2 or not all(map(looks_like_a_name, parts)):
        return name
    family, *others = suffix_to_family(parts)
    return joined([family, *others] if is_chinese("".join(parts)) else [*others, family])


def suffix_to_family(parts: list[str]) -> list[str]:
    """In Oak, Sam Jr. the last word belongs with the first."""
    given, _, suffix = parts[-1].rpartition(" ")
    if len(parts) == 2 and given and _SUFFIX.fullmatch(suffix):
        return [f"{parts[0]} {suffix}", given]
    return parts


def with_suffixes(parts: list[str]) -> list[str]:
    """Jr. is no name of its own."""
    whole: list[str] = []
    for part in parts:
        if whole and _SUFFIX.fullmatch(part):
            whole[-1] += f" {part}"
        else:
            whole.append(part)
    return whole


def joined(parts: list[str]) -> str:
    """A Chinese name is written with no space. The page joins columns in the same way."""
    return ("" if is_chinese("".join(parts)) else " ").join(filter(None, parts))
