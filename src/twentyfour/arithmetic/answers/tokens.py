"""Tidies an answer into numbers, signs and breaks between lines, and splits it into tokens."""

import re
from collections.abc import Iterator

from twentyfour.arithmetic.answers.ambiguity import phrasings, verb_lists
from twentyfour.arithmetic.answers.characters import EMOJI, TIE, plain_characters
from twentyfour.arithmetic.answers.step_marks import without_step_marks
from twentyfour.arithmetic.answers.words.chinese import without_chinese
from twentyfour.arithmetic.answers.words.english import NEGATIVE, in_the_present, without_words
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
        (r"(?<=\d)'(?=\d)", "."),  # The raised decimal comma of Spain.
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
        # This "and" never adds: take away 4 and 3.
        (r"([;&] *[-×÷] *\d+ *);? ?&(?= ?[\d(])", r"\1;"),
        # A number cannot be a step by itself, so this "and" adds: 8 and 7 is 15.
        (r"((?:^|[;&]) ?\d+ ?)&(?= ?\d)", r"\1+"),
        (r" ?;[ ;]*", BREAK),
    ]
]
_TOKEN = re.compile(rf"\d+{TIE}\d+/0*[1-9]\d*|\d+(?:\.\d+)?|(?<![\d).])\.\d+|[^\W\d]+|××|//|[^ ]")
_SAME = {",": BREAK, ".": BREAK, "&": BREAK, "/": "÷", ":": "÷"}
_WANT_MORE = {"+", "-", "×", "÷", NEGATIVE}


def tidy(answer: str) -> Iterator[str]:
    """The answer in our own few signs, with anything we do not know left where it was.

    Words and marks may have several meanings. Each gives a text, the likeliest first.
    """
    if _PLAIN.fullmatch(answer) or _PLAIN_STEPS.fullmatch(answer):
        yield answer.replace("*", "×").replace("−", "-").replace("\n", BREAK)
        return
    for text in without_step_marks(plain_characters(unwrapped(answer))):
        if max(text, default="") >= "〇":
            text = without_chinese(text)
        if _MAYBE_SPANISH.search(text):
            text = without_spanish(text)
        for phrasing in phrasings(in_the_present(text)):
            yield from map(_plainer, verb_lists(without_words(phrasing)))


def _plainer(text: str) -> str:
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
