"""Picks the sums out of prose. It works nothing out, and knows nothing of the cards."""

import re
from typing import NamedTuple

from twentyfour.arithmetic.answers.words import english, spanish
from twentyfour.arithmetic.answers.words.talk import CHANGES, JOINS
from twentyfour.arithmetic.answers.wrappers import unwrapped

_NUMBER_WORDS = "|".join(sorted({*english.NUMBERS, *spanish.NUMBERS} - {"as", "un", "once"}))
_NUMBER = (
    r"\d++(?:[.,']\d++(?![ ]?[-+*×][ ]?\d+[ ]?=))?|[零一二三四五六七八九十]++|[¼-¾⅐-⅞]"
    rf"|(?<![a-wyz])(?:(?-i:[AJQK])|{_NUMBER_WORDS})(?![a-wyz'’])"
)
# Signs that are not allowed belong to their sum too: without them, another sum would be left.
_SIGN = (
    r"[-+*/−–—×÷·⋅∗✕✖➕➖➗＋－＊／^%√|⌊⌋⌈⌉]|(?<![a-z])x(?![a-z])|(?<=[\d)]):(?=[\d(])"
    r"|(?<=[\d)] ):(?= [\d(])|\\(?:times|cdot|div|ast|sqrt)|[加减減乘除][以上去]?"
    r"|\b(?:plus|minus|times|(?:multiplied|divided) by|over|mod|m[aá]s|menos|por|entre)\b"
)
_EQUALS = r"[=＝≈]+|\\approx|(?:等于|得到?|\b(?:equals|is|gives|makes|es|son|da))(?= ?\d)"
_TOKEN = re.compile(
    rf"(?P<equals>{_EQUALS})|(?P<number>{_NUMBER})|(?P<sign>{_SIGN})"
    r"|(?P<open>[(\[{（])|(?P<close>[)\]}）]|[²³⁰-⁹]|!(?=[ ]?[-+*/×÷=)]))"
    r"|(?P<other>[^ \t\xa0\ufe0f])",
    re.IGNORECASE,
)
_LAYOUT = [
    (re.compile(pattern, re.MULTILINE), plainer)
    for pattern, plainer in [
        (r"\\(?:begin|end)\{\w+\*?\}|\\q?quad|[$`\r]|&(?= ?=)", " "),
        (r"<(del|s)>.{0,200}?</\1>|~~.{0,200}?~~", ";"),  # Struck out.
        (r"<sup>", "^"),
        (r"(?<!\S)\|(?!\S)", ";"),  # The bar of a table.
        (r"^[ >#]*(?:[-*•·+] +|[(\[]?\d{1,2}[.)\]] +(?![-+*/×÷=]))?", ""),  # A list's mark.
        (r"(?<=\d) \*\*([\d(].{0,200}?[\d)])\*\*(?![\d(])", r"; \1"),  # Bold after a number.
        (r"(?<![\d)*])(?<![\d)] )\*{2,}|\*{2,}+(?! ?[\d(])", ""),  # Stars that make no power.
        (r"(?<![\w)*])(\*|_)(?=[\w(])([^\n]*?[\w).])\1(?![\w(*])", r"\2"),  # Italics.
        (r"\n[ \n]*(?==)", " "),  # A chain may go on, on the next line.
    ]
]
_CHANGED_BEFORE = re.compile(
    rf"(?:(?:{CHANGES})\w*(?: (?:of|de|del))?|\bthan|\b(?:m[aá]s|menos) que)[ (]*$", re.IGNORECASE
)
_CHANGED_AFTER = re.compile(
    rf"[ ,，]*(?:(?:and|then|all|to|the|y|luego|al|le) |然后|再|的[一两]?)*(?:{CHANGES}|{JOINS})",
    re.IGNORECASE,
)


class Sum(NamedTuple):
    """A stretch of arithmetic, and its place in the prose."""

    start: int
    end: int
    # The numbers on each side of its equals signs.
    sides: tuple[tuple[str, ...], ...]
    # False if it breaks off, or the words beside it go on with it.
    complete: bool

    @property
    def numbers(self) -> tuple[str, ...]:
        """Those of the side that does the work."""
        return max(self.sides, key=len)

    @property
    def result(self) -> tuple[str, ...]:
        """A number, the two of a fraction, or none if it states no result."""
        return min(reversed(self.sides), key=len) if len(self.sides) > 1 else ()


def as_prose(text: str) -> str:
    """The text without its markup and layout."""
    text = unwrapped(text)
    for pattern, plainer in _LAYOUT:
        text = pattern.sub(plainer, text)
    return text


def sums(prose: str) -> list[Sum]:
    runs: list[list[re.Match[str]]] = [[]]
    for token in _TOKEN.finditer(prose):
        run = runs[-1]
        # "Is" gives the result of a sum, but in "one for 10 is" it is only a word.
        idle = token.lastgroup == "equals" and token[0].isalpha() and len(run) < 3
        if token.lastgroup == "other" or idle:
            runs += [[]] if run else []
        elif run and _starts_anew(run, token):
            runs.append([token])
        else:
            run.append(token)
    return [found for run in runs if (found := _sum(_trimmed(run), prose))]


def _starts_anew(run: list[re.Match[str]], token: re.Match[str]) -> bool:
    """Only a space parts a result from the next step: 8+7=15 10-1=9."""
    after_result = [each.lastgroup for each in run[-2:]] == ["equals", "number"]
    return after_result and token.lastgroup in ("number", "open") and token.start() > run[-1].end()


def _trimmed(run: list[re.Match[str]]) -> list[re.Match[str]]:
    """Without the signs and brackets at its ends that belong to the sentence."""
    kinds = [token.lastgroup for token in run]
    has_result = "equals" in kinds
    first, last = 0, len(run) - 1
    while last - first > 1:
        if kinds[first] in ("equals", "close") or _is_prose(run[first]):
            first += 1
        elif kinds[last] == "equals" or (has_result and _is_prose(run[last])):
            last -= 1
        elif kinds[last] == "open" and kinds[last - 1] != "sign" and _is_in_text(run[last]):
            last -= 1  # A note begins.
        elif kinds[last - 2 : last + 1] == ["equals", "number", "close"]:
            # The sum is in a note, which may have opened with it.
            first += kinds[first:last].count("open") > kinds[first:last].count("close")
            return run[first:last]
        else:
            break
    return run[first : last + 1]


def _is_prose(token: re.Match[str]) -> bool:
    """Whether a sign at the end of a sum may be only a word or a dash."""
    after = token.string[token.end() : token.end() + 1]
    set_off = after.isspace() or after.isalpha() or not after
    return token.lastgroup == "sign" and (token[0].isalpha() or (token[0] in "-–—" and set_off))


def _is_in_text(token: re.Match[str]) -> bool:
    return token.string[token.end() : token.end() + 2].strip() != ""


def _sum(run: list[re.Match[str]], prose: str) -> Sum | None:
    sides: list[list[str]] = [[]]
    for token in run:
        if token.lastgroup == "equals":
            sides.append([])
        elif token.lastgroup == "number":
            sides[-1].append(token[0])
    kinds = [token.lastgroup for token in run]
    if max(map(len, sides)) < 2 or not ("sign" in kinds or kinds.count("open") > 1):
        return None
    start, end = run[0].start(), run[-1].end()
    changed = _CHANGED_BEFORE.search(prose[:start][-30:]) or _CHANGED_AFTER.match(prose, end)
    breaks_off = kinds[-1] in ("sign", "open") or kinds.count("open") > kinds.count("close")
    breaks_off |= kinds[0] == "sign" and run[0][0] not in "-−–"
    return Sum(start, end, tuple(map(tuple, sides)), not changed and not breaks_off)
