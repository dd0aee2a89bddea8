"""Turns English words, typed or dictated, into numbers and signs."""

import re

# Every minus is "-" by now, which leaves this sign free to mean "below zero, not take away".
NEGATIVE = "−"

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: value for value, word in enumerate(_SMALL.split())}
NUMBERS |= {word: 10 * value for value, word in enumerate(_TENS.split(), start=2)}
NUMBERS |= {"nought": 0, "ace": 1, "jack": 11, "queen": 12, "king": 13}
_LETTERS = {"a": "1", "j": "11", "q": "12", "k": "13", "x": "×"}

_SAID = {
    "+": "plus|add|added to|and add",
    "-": "minus|subtract|take away|takeaway|take|take off|less",
    "×": "times|times by|timesed by|multiply|multiply by|multiplied by|lots of|groups of|cdot",
    "÷": "divide|divide by|divided by|over|shared by|shared between|div",
    "=": "equals|equal|equals to|equal to|is equal to|is|are|makes|make|gives|gives you|leaves"
    "|to get|to make|which is|that is|that's|it is|it's|which makes|that makes|which gives"
    "|which equals|that equals|you get|i get|we get|and get|and got",
    NEGATIVE: "negative",
    "(": "open bracket|open brackets|open paren|open parenthesis|open parentheses|left bracket"
    "|left paren|left parenthesis",
    ")": "close bracket|close brackets|close paren|close parenthesis|close parentheses"
    "|right bracket|right paren|right parenthesis",
    "&": "and",
    ";": "then|and then|so|and so|first|next|now|finally|and finally|because|since|where"
    "|therefore|all|comma|answer|answer is|my answer is|solution|solution is|i got|i think|got it"
    "|done|easy|ok|okay|yes|yay|i did|i do|we do|you do|do|is it|how about|what about|maybe|try"
    "|final answer|final answer is|after that|lastly|start with|i have|i got it|i know",
    "": "the|both|um|uh|another|other|just|please|well|hmm",
    "^": "squared|cubed|power|to the power|sqrt|root|square root|factorial|mod",
}
_MEANINGS = {phrase: sign for sign, phrases in _SAID.items() for phrase in phrases.split("|")}
_MEANINGS |= {word: str(value) for word, value in NUMBERS.items()}
_LONGEST_PHRASE = 3

_WORD = r"[a-z]+(?:'[a-z]{1,2}(?![a-z]))?"
_PHRASE = re.compile(rf"\\?({_WORD}(?: {_WORD})*)")
_COMPOUND = re.compile(
    rf"(?<![a-z])({_TENS.replace(' ', '|')})[- ]?({'|'.join(_SMALL.split()[1:10])})(?![a-z])"
)
_VALUE = rf"(\d+|{'|'.join(NUMBERS)})"
_ORDER = rf"{_SAID['-']}|(?:multiply|times|divide) by"
_REWORDINGS = [
    (re.compile(pattern), plainer)
    for pattern, plainer in [
        (r"take-away", "take away"),
        (r"\b(times|multiply|divide) (?:it|that|this) by", r"\1 by"),
        (r"\b(answer|solution|is|got|then|so|first|next|finally) ?:", r"\1 "),
        (rf"\badd {_VALUE} (?:and|to) {_VALUE}\b", r"\1+\2"),
        (rf"\b(?:subtract|take away|take) {_VALUE} (?:away )?from {_VALUE}\b", r"\2-\1"),
        (rf"\bmultiply {_VALUE} (?:by|and) {_VALUE}\b", r"\1×\2"),
        (rf"\bdivide {_VALUE} by {_VALUE}\b", r"\1÷\2"),
        # Such a verb starts a step, and so governs every number in a list: take away 4 and 2.
        (rf"\b(?=(?:{_ORDER}) (?:both )?(?:the )?(?:{_VALUE}|[ajqk]),? ?(?:and\b|&))", ";"),
    ]
]
_PAST = re.compile(r"\b(?:took|(?:added|subtracted|timesed|multiplied|divided)(?! (?:to|by)\b))\b")
_PRESENT = {"took": "take", "multiplied": "multiply", "divided": "divide"}
_ANY_WORD = re.compile(r"[a-z]{2}")
_SPOKEN_SIGN = re.compile(
    r"times|multipl|divid|over|lots of|por|entre|veces|sobre|[乘除]", re.IGNORECASE
)


def in_the_present(text: str) -> str:
    """One who tells what they did uses the same verbs: I took away 4, and added 3."""
    return _PAST.sub(lambda verb: _PRESENT.get(verb[0], verb[0].removesuffix("ed")), text)


def without_words(text: str) -> str:
    """Lower-case text with signs and numbers for the words we know. Other words stay."""
    if _ANY_WORD.search(text):
        text = _COMPOUND.sub(lambda pair: f" {NUMBERS[pair[1]] + NUMBERS[pair[2]]} ", text)
        for pattern, plainer in _REWORDINGS:
            text = pattern.sub(plainer, " ".join(filter(None, text.split(" "))))
    return _PHRASE.sub(_translate, text)


def is_spoken(text: str) -> bool:
    """Whether × or ÷ is said in words, as in dictation, where nobody says the brackets."""
    return _SPOKEN_SIGN.search(text) is not None


def _translate(match: re.Match[str]) -> str:
    words, meanings = match[1].split(), []
    while words:
        length = next(
            (n for n in range(_LONGEST_PHRASE, 1, -1) if " ".join(words[:n]) in _MEANINGS), 1
        )
        meanings.append(_meaning(" ".join(words[:length])))
        del words[:length]
    return f" {' '.join(meanings)} "


def _meaning(phrase: str) -> str:
    if all(letter in _LETTERS for letter in phrase):
        return " ".join(_LETTERS[letter] for letter in phrase)  # Such as "kxa".
    return _MEANINGS.get(phrase, phrase)
