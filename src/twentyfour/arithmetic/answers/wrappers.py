"""Takes off what is written round the arithmetic: markup, step numbers and notes."""

import re
from collections.abc import Callable

_GROUP = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
_FRACTION = re.compile(rf"(\d ?)?\\[dt]?frac ?{_GROUP} ?{_GROUP}")
# Not just any tag: <sup> makes a power, and <del> takes an answer back.
_TAGS = (
    "answer|solution|result|output|response|final|expression|equation|steps?|math"
    "|b|i|u|em|strong|p|br|div|span|code|pre|li|ol|ul"
)
_SIGN = r"(?:\\?[-+*/−×÷]|\\times|\\cdot|\\div)"
_SIGN_BEFORE = re.compile(rf"[\d)}}] *{_SIGN} *$")
_SIGN_AFTER = re.compile(rf" *{_SIGN} *[\d(\\]")


def _enclosed(match: re.Match[str]) -> str:
    """Within a sum, a box groups what it holds, and \\( is a bracket that Markdown escaped."""
    inside, text = "".join(match.groups("")), match.string
    within = _SIGN_BEFORE.search(text, 0, match.start()) or _SIGN_AFTER.match(text, match.end())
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
_CIRCLED = {ord(first) + n: f" ({n + 1}) " for first in "①⑴❶" for n in range(5)}
_FIRST_MARK = re.compile(r"\s*([(（]?)1([)）]|[.:](?= )|、)")
_WORKED = re.compile(r"\d.*(?:[=＝→]|[^\W\dxX]{2}|得).*\d", re.DOTALL)


def unwrapped(answer: str) -> str:
    """The answer without markup, notes of what is left, or numbers before its steps."""
    if _ANY_WRAPPER.search(answer):
        count = 1
        while count:
            answer, count = _FRACTION.subn(_fraction, answer)
        for pattern, inside in _WRAPPERS:
            answer = pattern.sub(inside, answer)
    return _without_step_numbers(answer.translate(_CIRCLED)) or answer


def _fraction(match: re.Match[str]) -> str:
    whole, top, bottom = match.groups("")
    if whole and top.isdecimal() and bottom.isdecimal():
        return f"{whole} {top}/{bottom}"  # A mixed number.
    return f"{whole}(({top})/({bottom}))"


def _without_step_numbers(text: str) -> str | None:
    """The steps, if they are marked 1, 2, 3 in one style. A mark can only follow a result."""
    first = _FIRST_MARK.match(text)
    if not first:
        return None
    opening, closing = map(re.escape, first.groups())
    steps = [text[first.end() :]]
    # In 2) 1+1=2. 3) the first "2." ends a step: a mark never follows a sign.
    while mark := re.search(
        rf"(?<=[\w).,;，；。])\s*(?<=[\s,;，；。]){opening}{len(steps) + 1}{closing}", steps[-1]
    ):
        step, rest = steps[-1][: mark.start()], steps[-1][mark.end() :]
        if not _WORKED.search(step):
            return None
        steps[-1:] = step, rest
    return "\n".join(steps) if len(steps) > 1 else None
