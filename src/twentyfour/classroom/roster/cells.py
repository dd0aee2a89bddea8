"""One cell of a class list: the name in it, if any, and which way round it goes."""

import re

from twentyfour.classroom.roster.headings import is_title

LIST_MARK = re.compile(r"^(?:[(#（]?\d{1,9}(?:\s?[.):）．]\s*|\s[-–]\s|\s)|[-*–—+]\s|[•·◦▪●☐]\s*)")
BRACKETED = re.compile(r"\([^()\n]*\)")
_ADDRESS = re.compile(r"(?<!\S)[<(]?[\w.+'-]{1,64}@[\w-]+\.[\w.-]+[>)]?")
_NO_NAME = re.compile(r"[\d\s.,/:%#()*_-]*")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_CHINESE = re.compile("[\u3400-\u9fff]+")


def name_in(cell: str) -> str:
    name = _ADDRESS.sub("", LIST_MARK.sub("", cell)).strip(" ,;")
    return "" if _NO_NAME.fullmatch(name) else name


def given_first(name: str) -> str:
    """Brook, Ada is Ada Brook."""
    if "," not in BRACKETED.sub("", name):
        return name
    family, *others = with_suffixes([part.strip() for part in name.split(",") if part.strip()])
    if others and _SUFFIX.fullmatch(suffix := others[-1].rpartition(" ")[2]):
        others[-1], family = others[-1].removesuffix(suffix).strip(), f"{family} {suffix}"
    return whole_name(" ".join(others), family)


def with_suffixes(parts: list[str]) -> list[str]:
    """Jr. is no name of its own."""
    joined: list[str] = []
    for part in parts:
        if joined and _SUFFIX.fullmatch(part):
            joined[-1] += f" {part}"
        else:
            joined.append(part)
    return joined


def whole_name(given: str, family: str) -> str:
    # A Chinese name is said family name first, and written with no space.
    return family + given if _CHINESE.fullmatch(family + given) else f"{given} {family}".strip()


def is_whole_chinese(cell: str) -> bool:
    return len(cell) > 1 and bool(_CHINESE.fullmatch(cell))


def is_code(cell: str) -> bool:
    """Such as 4B, S1024, Year 4 or F."""
    return (
        (len(cell) < 2 and cell.isascii())
        or is_title(cell)
        or (" " not in cell and any(map(str.isdigit, cell)))
    )


def is_remark(text: str) -> bool:
    return bool(re.search(r"[\d:]", name_in(text.partition(",")[0]))) and text[0].isalnum()
