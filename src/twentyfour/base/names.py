"""Text that one player writes and another sees."""

import re

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t

LONGEST_NAME = 24
# Room for any name, code or card's link, with all that tidying takes out of it. Check this first:
# `unicodedata.normalize` takes time in the square of a run of accents, and stops every thread.
LONGEST_TYPED = 500

# Control codes would act on a terminal, and direction overrides would turn the text around them.
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with nothing in it that acts on a screen, line breaks aside."""
    return _UNPRINTABLE.sub("", text)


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
