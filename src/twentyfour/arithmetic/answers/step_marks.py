"""Takes the marks off a list of steps: `1)`, `b.`, `Step 3:`, bullets and the like."""

import re
from collections.abc import Iterator

_COUNTS = [
    count.split()
    for count in [
        "1(?:st|[er]?[ro])? 2(?:nd|d?o)? 3(?:rd|[er]?[ro])? 4(?:th|t?o)? 5(?:th|t?o)?",
        "a b c d e",
        "i ii iii iv v",
        "一 二 三 四 五",
        "first second third fourth fifth",
    ]
]
# What closes a mark. The second kind may be arithmetic instead: 1-7, 1.5, 1 1/2.
_SURE = r"(?:[);°]|[.:](?!\d)|(?<=[a-z]{2}),?(?= ))[.:)]?(?: ?-+>? )?"
_UNSURE = r"(?:[.)]? ?(?:[-=]>|[-/])|[.:,]| (?=\d))"
# A mark that says what it is needs no list round it.
_NAMED = re.compile(
    r"\b(?:step|paso) ?#?(?:\d|one|two|three|uno|dos|tres)(?: ?[:.)]| - |(?= ))"
    r"|(?:步[骤驟] ?[\d一二三四五]|第[\d一二三四五]步) ?[:.)]?"
)
_BULLET = re.compile(r"^ *([-×>→☺■-◿]) +", re.MULTILINE)
# Between steps. In 1. 1+1=2. 2. the first "2." ends a step: a mark never follows a sign.
_SPACE = r"(?<=[\w).,;])(?<![^a-z]x)(?:\s*\b(?:and|y))?\s*(?<=[\s,;一-鿿])"
# A mark that is no digit needs no space after a result: (1)4+5=9(2)9+9=18.
_GAP = rf"(?:{_SPACE}|(?:(?<=[=得于]\d)|(?<=[=得于]\d\d))(?=\D))"
_MORE_THAN_NUMBERS = re.compile(r"[^\d\s.,;()]")


def without_step_marks(text: str) -> Iterator[str]:
    """Plain text with its steps on lines; first as it is, if its marks may be arithmetic."""
    text = _NAMED.sub("\n", text)
    lines = [line for line in text.split("\n") if line.strip()]
    # Only from a whole list: one dash alone is a minus.
    if len(lines) > 1 and all(map(_BULLET.match, lines)):
        text = _BULLET.sub("", text)
    yield (sure := _uncounted(text, _SURE)) or text
    if (unsure := _uncounted(text, _UNSURE) or _unbulleted(text)) and unsure != sure:
        yield unsure


def _uncounted(text: str, closing: str) -> str | None:
    """The steps, if they are parted by marks of one style that count up from the first."""
    for first, *later in _COUNTS:
        mark = re.match(rf"([^\d(]*?)(?<![a-z])([(#]?){first}({closing})", text)
        if not mark:
            continue
        lead, opens, closes = mark[1], re.escape(mark[2]), re.escape(mark[3].rstrip() or mark[3])
        steps = [text[mark.end() :]]
        for count in later:
            same = rf"{opens}{count}(?={closing}){closes}"
            found = re.search(rf"{_GAP}{same}(?! {same} )|\n *\(?{count}{closing}", steps[-1])
            if not found:
                break
            steps[-1:] = steps[-1][: found.start()], steps[-1][found.end() :]
        if len(steps) > 1 and all(map(_MORE_THAN_NUMBERS.search, steps)):
            return "\n".join([lead, *steps])
    return None


def _unbulleted(text: str) -> str | None:
    """The steps of a list on one line: • 8+7=15 • 10-1=9."""
    bullet = _BULLET.match(text)
    if not bullet:
        return None
    mark = rf"(?:(= ?[\d/]+|[,;.])|\b(?:and|then|y|luego)) *{re.escape(bullet[1])} +"
    steps, count = re.subn(mark, r"\1\n", text[bullet.end() :])
    return steps if count else None
