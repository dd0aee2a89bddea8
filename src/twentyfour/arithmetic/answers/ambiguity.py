"""The other things that tidy text could mean, where people's habits clash."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, combinations

from twentyfour.arithmetic.answers.characters import TIE
from twentyfour.arithmetic.answers.words.english import NEGATIVE

_Meaning = str | Callable[[re.Match[str]], str]

_RESULT = rf"= ?\(?[-{NEGATIVE}]? ?[\d./{TIE}]+\)?"

# Each is as good a reading as the first, so an answer that it makes right is right.
_FORKS = [
    (re.compile(pattern), meaning)
    for pattern, meaning in [
        (r"(?<=\d),(?=\d)", "."),  # 1/5=0,2
        (r"(?<=[1-9]),(?=\d{3}\b)|(?<=\d) (?=0\d\d\b)", ""),  # 1,000
        (r"(?<=\d) (?:& )?(?=\d+/\d)", TIE),  # 8/3=2 2/3
        (r"&", "+"),  # 8+7=15 and 10 is 25
        (r"(= ?\d+)\.(?=\d)", r"\1;"),  # 8+7=15.10-1=9
        (r"(?<=\d): ", ";"),  # 24: 10+8+7-1
        (r"^(\d+) ?=", r"\1;"),  # 24 = 8+7=15+10=25-1
        (r" \((\d+)\)(?=$|;| [-+×÷/])", r"=\1"),  # 10+8 (18) +7-1 (24)
        (r"=(?= ?- ?\d+ ?=)", ";"),  # 8+7= +10= -1=, as on a calculator
        (rf"({_RESULT}) (?=[(]|[-{NEGATIVE}] ?\d|(?<=\) )\d)", r"\1;"),  # 2-8=-6 -4×-6=24
        (r"([;&.] ?)-", rf"\1{NEGATIVE}"),  # -4×-6 on a new line does not go on from the last
    ]
]
_MOST_MIXED = 3
_STATED_FRACTION = re.compile(rf"= ?[-{NEGATIVE}]? ?(\d+/\d+)|(?:^|;)(\d+/\d+) ?=")
_FRACTION_AFTER_SIGN = re.compile(r"([×÷/:] ?-?)(\d+/\d+)")

# Each is too loose to accept, but if it makes the answer right we ask rather than say wrong.
_DOUBTS = [
    (re.compile(pattern), meaning, reason)
    for pattern, meaning, reason in [
        (r"([×÷:] ?|/ )(\d+/\d+)", r"\1(\2)", "unclear.fractions"),
        (r"(?<=[\d)]) ?\. ?(?=[\d(])", "×", "unclear.dot"),
        (r"([=;] ?\d+ ?[/:])(\d+[/:]\d+)", r"\1(\2)", "unclear.fractions"),
        (r"^(?:[->] |\(1\) |1\.)|(?<![^;])\d ?- ", "", "unclear.list_mark"),
        (r"(= ?\d+) ?[-+/:=]+ ?(?=\d+ ?[-+×÷/:] ?\d+ ?=)", r"\1;", "unclear.joined_steps"),
        (
            r"([^;=]+= ?(\d+)) ?([-+×÷/:])([^;=]+= ?(\d+)) ?(?==|$)",  # 3×4=12 + 5+7=12 = 24
            r"\1;\4;\2\3\5",
            "unclear.joined_steps",
        ),
        (r"^(?:[\d ,;]+:|1 ?=|\d+[-+×÷]\d+:)", "", "unclear.label"),
        (r"([-×÷/]) ?\d+ ?&", r"\g<0>\1", "unclear.stand_in"),  # 4 times 2 and 3
    ]
]
# Habits that tidying hides, so these are looked for in the answer as it was typed.
_TYPED_DOUBTS = [
    (re.compile(r"[—–](?= ?\d)"), "--", "unclear.dash"),  # Phones join two minuses into one.
    (re.compile(r"(?<=\d)[·•∙⋅](?=\d)"), ".", "unclear.raised_dot"),
    (re.compile("、"), "÷", "unclear.stand_in"),
]
_MIXED_RESULT = re.compile(
    r"(?:=|\b(?:is|es)) ?((\d+)(?:(?: and | y | ?[-+_] ?)(\d+/\d+)| ?\((\d+/\d+)\)))"
)
# "Take 5 times 6" picks the 5 up, where "take 5" alone takes it away.
_PICKING_UP = re.compile(
    r"\btake (?:the )?(?!away|off)(?=\(|\w+,? ?(?:[-+*x×÷/]|and|plus|add|minus|times|mult|div))"
)
# A verb may only name the sign of the step that follows it: add 15+9.
_NAMING = re.compile(
    r"\b(?:add(?= +\d+ ?\+)|subtract(?= +\d+ ?-)|multiply(?= +\d+ ?[x×])|divide(?= +\d+ ?[÷/:]))"
)
# "Add 7 and 3" makes 10, or adds both to what went before.
_ADDING_ON = re.compile(r"(?<=.)\badd(?= +\w+ +and )", re.DOTALL)
_ITEM = r" *(?:\d++(?:[./]\d+)?|\([^()]*\)) *"
_VERB_LIST = re.compile(rf"(?<![^,;&\n.]) *([-+×÷]){_ITEM}(?:,{_ITEM})*(?:,? *&{_ITEM})+")
# What a Chinese keyboard gives for a sign: 、 on the / key, and from handwriting 十 and 一.
_STAND_INS = {"、": "÷", "十": "+", "一": "-"}
# After a result, 、 only parts steps or lists what is left: 4×6=24、1、1.
_STAND_IN = re.compile(r"[=＝等于得是] ?\d+、|(?<=[\d)）]) ?([、十一]) ?(?=[\d(（])")
# 2 times 3, 4 and 1, where tidying has taken the last "and" to add.
_SPOKEN_LIST = re.compile(r"([×÷])( ?\d+) ?[&;]( ?\d+) ?\+")
_BEFORE_SIGN = re.compile(r"(?<=\d) ?(?=[-+×÷/])")


def spellings(text: str) -> Iterator[str]:
    """The text itself, then each fair rewriting of it. Lazy, since there may be very many."""
    yield text
    found = [text]
    for pattern, meaning in _FORKS:
        for earlier in found[:]:
            for spelling in _rewritings(earlier, pattern, meaning):
                found.append(spelling)
                yield spelling
    for earlier in found:
        if (spelling := _bracket_results(earlier)) != earlier:
            yield spelling


def phrasings(text: str) -> Iterator[str]:
    """Words as they are, and reworded wherever a verb has two meanings. The likeliest is first."""
    # A break takes the place of "take", or 4 take (2×3) would close up into a product.
    for phrasing in chain(_rewritings(text, _PICKING_UP, ";"), [text]):
        yield phrasing
        yield from _rewritings(phrasing, _ADDING_ON, "plus")
        yield from _rewritings(phrasing, _NAMING, ";")


def verb_lists(text: str) -> Iterator[str]:
    """Signs as they are, and with the sign that starts a step before each number in its list."""
    yield text
    for listed in _rewritings(
        text, _VERB_LIST, lambda step: re.sub(r",? *&|,", f";{step[1]}", step[0])
    ):
        yield listed.lstrip(" ;×")  # With nothing before it, "multiply" starts from its first.


def with_signs(answer: str) -> str:
    """The answer with signs for the characters that may stand in for them."""
    return _STAND_IN.sub(lambda mark: _STAND_INS.get(mark[1], mark[0]), answer)


def typed_doubts(answer: str) -> Iterator[tuple[str, str]]:
    """As `doubts`, but from and to text that is not yet tidy."""
    for pattern, meaning, reason in _TYPED_DOUBTS:
        for meant in _rewritings(answer, pattern, meaning):
            yield meant, reason
    meant = answer
    for written, whole, fraction, bracketed in _MIXED_RESULT.findall(answer):
        meant = meant.replace(written, f"{whole}{TIE}{fraction or bracketed}")
    if meant != answer:
        yield meant, "unclear.mixed_number"


def doubts(text: str, *, spoken: bool) -> Iterator[tuple[str, str]]:
    """What the player may have meant, each with the reason that says how to make it plain."""
    for pattern, meaning, reason in _DOUBTS:
        if (meant := pattern.sub(meaning, text)) != text:
            yield meant, reason
    if spoken and "(" not in text:
        yield _BEFORE_SIGN.sub(";", text), "unclear.spoken"
        for meant in _rewritings(text, _SPOKEN_LIST, r"\1\2\1\3\1"):
            yield meant, "unclear.stand_in"


def _rewritings(text: str, pattern: re.Pattern[str], meaning: _Meaning) -> Iterator[str]:
    """Rewrites every match, as a habit would; then, if they are few, every mixture."""
    matches = list(pattern.finditer(text))
    if not matches:
        return
    yield pattern.sub(meaning, text)
    for count in range(1, len(matches) if len(matches) <= _MOST_MIXED else 0):
        for chosen in combinations(reversed(matches), count):
            mixed = text
            for match in chosen:
                meant = match.expand(meaning) if isinstance(meaning, str) else meaning(match)
                mixed = mixed[: match.start()] + meant + mixed[match.end() :]
            yield mixed


def _bracket_results(text: str) -> str:
    """Once 1/3 has been a result, 8÷1/3 and 8/1/3 can mean 8÷(1/3)."""
    results = {after or before for after, before in _STATED_FRACTION.findall(text)}
    first, equals, rest = text.partition("=")
    rest = _FRACTION_AFTER_SIGN.sub(
        lambda match: f"{match[1]}({match[2]})" if match[2] in results else match[0], rest
    )
    return first + equals + rest
