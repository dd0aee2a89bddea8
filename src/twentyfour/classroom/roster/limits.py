"""How long a class list may be, and its refusals."""

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import Text, t

MOST_PUPILS = 100
MOST_KIB = 256
MOST_FILE_MIB = 1
MOST_UNPACKED_MIB = 4
# No list of a hundred has more lines with writing on them, or keeps its names further right.
MOST_ROWS = 1_000
MOST_COLUMNS = 150
HEADER_WITHIN = 30


def too_big() -> Refusal:
    return Refusal(
        "too_big", t("That list is over {most} KiB. Paste only the names.", most=MOST_KIB)
    )


def too_many_pupils(count: int) -> Refusal:
    message = t(
        "A class has {most} pupils at most, and that makes {count}.", most=MOST_PUPILS, count=count
    )
    return Refusal("too_many_pupils", message)


def too_long() -> Refusal:
    return bad_roster(t("That list is too long for a class of {most}.", most=MOST_PUPILS))


def bad_roster(message: Text) -> Refusal:
    return Refusal("bad_roster", message)
