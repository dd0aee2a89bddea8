"""Takes off what is written round the arithmetic: markup and notes."""

import re
from collections.abc import Callable

_GROUP = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
_FRACTION = re.compile(rf"(\d ?)?\\[dt]?frac ?{_GROUP} ?{_GROUP}")
# Not just any tag: <sup> makes a power, and <del> takes an answer back.
_TAGS = (
    "answer|solution|result|output|response|final|expression|equation|steps?|math"
    "|b|i|u|em|strong|p|br|div|span|code|pre|li|ol|ul"
)
_SIGN = r"(?:\\?[-+*/−×÷^]|\\times|\\cdot|\\div)"
_SIGN_BEFORE = re.compile(rf"[\d)}}] *{_SIGN} *$")
_SIGN_AFTER = re.compile(rf" *{_SIGN} *[\d({{\\]")


def is_within_a_sum(text: str, start: int, end: int) -> bool:
    return bool(
        _SIGN_BEFORE.search(text, max(0, start - 20), start) or _SIGN_AFTER.match(text, end)
    )


def _enclosed(match: re.Match[str]) -> str:
    """Within a sum, a box groups what it holds, and \\( is a bracket that Markdown escaped."""
    inside = "".join(match.groups(""))
    within = is_within_a_sum(match.string, *match.span())
    return f"({inside})" if within and "=" not in inside else f" {inside} "


_UNWRAPPINGS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (rf"</?(?:{_TAGS})>|```[a-z]*\n|\\(?:left|right|displaystyle)(?![a-z])|\\[,;! ]", " "),
    (r"\\\\", "\n"),
    (r"\\\((.*?)\\\)|\\\[(.*?)\\\]", _enclosed),
    (rf"\\boxed ?{_GROUP}", _enclosed),
    (rf"\\(?:text|mathrm|mathbf) ?{_GROUP}", r" \1 "),
    (r"\$([^$]+)\$", r" \1 "),
    (r"\\(?=[-+*=.(){}])", ""),
    # Bold opens before a word or a number, never after one as the power in 2**3 does.
    (r"(?<![\w)*])(?<![\d)] )(\*\*|__)(?=\S)(.+?)\1(?![\d(])", r"\2"),
    (r"[(\[](?:left|remaining|quedan)\b:?[-\d/., ]*[)\]]", " "),
]
_WRAPPERS = [
    (re.compile(pattern, re.IGNORECASE | re.DOTALL), inside) for pattern, inside in _UNWRAPPINGS
]
_ANY_WRAPPER = re.compile(r"[\\<`$_]|\*\*|[(\[][A-Za-z]")


def unwrapped(answer: str) -> str:
    """The answer without markup, or notes of what is left."""
    if _ANY_WRAPPER.search(answer):
        count = 1
        while count:
            answer, count = _FRACTION.subn(_fraction, answer)
        for pattern, inside in _WRAPPERS:
            answer = pattern.sub(inside, answer)
    return answer


def _fraction(match: re.Match[str]) -> str:
    whole, top, bottom = match.groups("")
    if whole and top.isdecimal() and bottom.isdecimal():
        return f"{whole} {top}/{bottom}"  # A mixed number.
    return f"{whole}(({top})/({bottom}))"
