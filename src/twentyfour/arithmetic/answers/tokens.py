"""Tidies an answer into numbers, signs and breaks between lines, and splits it into tokens."""

import re

from twentyfour.arithmetic.answers.characters import EMOJI, TIE, plain_characters
from twentyfour.arithmetic.answers.words.chinese import without_chinese
from twentyfour.arithmetic.answers.words.english import NEGATIVE, without_words
from twentyfour.arithmetic.answers.words.spanish import without_spanish
from twentyfour.arithmetic.answers.wrappers import unwrapped

BREAK = ";"
_PLAIN = re.compile(r"[(0-9][-−+*×÷/()0-9]*(?: [-−+*×÷/] [-−+*×÷/()0-9]+)*")
# As a game's screens write them, and so nearly every answer that a server judges.
_STEP = r"[0-9]+ [+−×÷] [0-9]+ = [0-9]+"
_PLAIN_STEPS = re.compile(rf"{_STEP}(?:\n{_STEP})*")
_MAYBE_SPANISH = re.compile(r"[a-z]{2}|[ry¿¡áà]")
_LONE_NUMBER = rf"[-{NEGATIVE}]? ?[\d./]+ ?(?:$|[;→,&])"

# In order. Each makes the text plainer and has only one meaning; ambiguity.py has the rest.
_TIDYINGS = [
    (re.compile(pattern), plainer)
    for pattern, plainer in [
        (r" {2,}", " "),
        (r"\n|,(?!\d)|(?<!\d),|\.{2,}", BREAK),
        (r"(?<= )[:;]-?\) ?$|:\) ?$", ""),
        # A mark that more arithmetic follows is a factorial. Any other is a cheer.
        (r"!(?! ?[-+×÷/:=)])", BREAK),
        (rf"^[ ;\"'{EMOJI}]+|[\"'?{EMOJI}][ \"'?{EMOJI}]*+(?=$|[;.])", ""),
        (r"[-=]{1,2}>", "→"),
        (rf"→(?= ?{_LONE_NUMBER})|==", "="),
        (r"→", BREAK),
        # A calculator goes on from its last result: 1+2+3= ×4.
        (r"=(?= ?[+×÷/])", BREAK),
        # A number cannot be a step by itself, so this "and" adds: 8 and 7 is 15.
        (r"((?:^|[;&]) ?\d+ ?)&(?= ?\d)", r"\1+"),
        (r" ?;[ ;]*", BREAK),
    ]
]
_BULLET = re.compile(r" *[-×>] +")
_NUMBERED = re.compile(r" *\(?(\d)(?:[.)](?! ?[+×÷/])|: )")
_TOKEN = re.compile(rf"\d+{TIE}\d+/0*[1-9]\d*|\d+(?:\.\d+)?|(?<![\d).])\.\d+|[^\W\d]+|××|//|[^ ]")
_SAME = {",": BREAK, ".": BREAK, "&": BREAK, "/": "÷", ":": "÷"}
_WANT_MORE = {"+", "-", "×", "÷", NEGATIVE}


def tidy(answer: str) -> str:
    """The answer in our own few signs, with anything we do not know left where it was."""
    if _PLAIN.fullmatch(answer) or _PLAIN_STEPS.fullmatch(answer):
        return answer.replace("*", "×").replace("−", "-").replace("\n", BREAK)
    text = _without_list_marks(plain_characters(unwrapped(answer)))
    if max(text, default="") >= "〇":
        text = without_chinese(text)
    if _MAYBE_SPANISH.search(text):
        text = without_spanish(text)
    text = without_words(text)
    for pattern, plainer in _TIDYINGS:
        text = pattern.sub(plainer, text)
    return text.strip(" ;")


def split(text: str) -> list[str]:
    """The tokens of tidy text. A break or an equals sign is kept only between two things."""
    tokens: list[str] = []
    depth = 0
    for written in _TOKEN.findall(text):
        token = _SAME.get(written, written)
        depth += (token == "(") - (token == ")")
        last = tokens[-1] if tokens else None
        if token == BREAK and (depth > 0 or last in _WANT_MORE):
            continue
        if token not in (BREAK, "="):
            tokens.append(token)
        elif last in (BREAK, "="):
            tokens[-1] = token
        elif last is not None:
            tokens.append(token)
    return tokens[:-1] if tokens and tokens[-1] in (BREAK, "=") else tokens


def _without_list_marks(text: str) -> str:
    """Drops bullets or 1. 2. 3., but only from a whole list: one dash alone is a minus."""
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) < 2:
        return text
    numbered = [_NUMBERED.match(line) for line in lines]
    if all(mark and int(mark[1]) == place for place, mark in enumerate(numbered, start=1)):
        return "\n".join(_NUMBERED.sub("", line, count=1) for line in lines)
    if all(_BULLET.match(line) for line in lines):
        return "\n".join(_BULLET.sub("", line, count=1) for line in lines)
    return text
