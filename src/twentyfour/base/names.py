"""Text that one player writes and another sees."""

import re

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t

LONGEST_NAME = 24
# Long enough for any name, code or card's link before tidying. Check the length first, because
# `unicodedata.normalize` takes quadratic time on a run of accents and blocks every thread.
LONGEST_TYPED = 500

# Control codes would act on a terminal, and direction overrides would turn the text around them.
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufefc]")


def printable(text: str) -> str:
    """The text without control codes or direction overrides. Line breaks are kept."""
    return _UNPRINTABLE.sub("", text)


def isolated(name: str) -> str:
    """Mark off a right-to-left name, so that it cannot reorder the sentence around it."""
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name


def tidy_name(name: str) -> str:
    """A name on one line; it may be empty."""
    typed = name.strip()
    tidy = printable(" ".join(typed[:LONGEST_TYPED].split())).strip()
    if len(typed) > LONGEST_TYPED or len(tidy) > LONGEST_NAME:
        why = t(
            "The name “{start}…” is too long: {most} letters at most.",
            start=tidy[:12],
            most=LONGEST_NAME,
        )
        raise Refusal("bad_name", why)
    return tidy
