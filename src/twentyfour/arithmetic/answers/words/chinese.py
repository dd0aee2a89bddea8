"""Turns Chinese words and numerals, simplified or traditional, into numbers and signs."""

import re

from twentyfour.arithmetic.answers.characters import TIE
from twentyfour.arithmetic.answers.words.english import NEGATIVE

# At school 2除8 is 8 ÷ 2, but in speech it is 2 ÷ 8. It stays in the text if nothing settles it.
EITHER_WAY = "除"

_SIMPLIFIED = str.maketrans("減於負點後兩號開結為來著們兩〇两", "减于负点后二号开结为来着们二零二")
_SAID = {
    "+": "加 加上",
    "-": "减 减去 减掉 去掉",
    "×": "乘 乘以 乘上 乘于",
    "÷": "除以 除于",
    "=": "等于 等 得 得到 得出 是 就是 就等于 为 一共是 结果是 可得",
    NEGATIVE: "负",
    "(": "左括号 开括号",
    ")": "右括号 闭括号",
    ";": "先 首先 再 然后 接着 最后 所以 因为 用 把 算 答 答案 答案是 我的答案是 解 了 啦",
}
_MEANINGS = {word: sign for sign, words in _SAID.items() for word in words.split()}
_WORD = re.compile("|".join(sorted(_MEANINGS, key=len, reverse=True)))
_LABEL = re.compile(r"(?:答案是?|答|解) ?:")

_DIGITS = "零一二三四五六七八九"
_DIGIT = f"[{_DIGITS[1:]}]"
_NUMERALS = re.compile(f"[{_DIGITS}十百]+")
# Not 一百二, which is 120 in speech and looks like 102.
_NUMERAL = re.compile(
    f"(?:({_DIGIT})百(?:零(?={_DIGIT}$)|(?!{_DIGIT}$)))?(?:({_DIGIT}?)十)?([{_DIGITS}])?"
)
_DECIMALS = re.compile(rf"(?<=[{_DIGITS}十\d])点([{_DIGITS}\d]+)")
# Between two values, 十 and 一 were picked for looking like + and −.
_LOOKALIKE = re.compile(r"[\d)] ?[十一] ?[\d(]")
# A line of the times table, as it is recited: 二三得六, 三八二十四. It must be a whole step.
_TIMES_TABLE = re.compile(
    rf"((?:^|[;,\n]) *)({_DIGIT})({_DIGIT})(?:=|(?={_DIGIT}?十))"
    rf"(?=[{_DIGITS}十]+ *(?:$|[;,.!\n]))"
)
_REWORDINGS = [
    (re.compile(pattern), plainer)
    for pattern, plainer in [
        (r"(?<=\d)又(\d+)分之(\d+)", rf"{TIE}\2/\1"),
        (r"(\d+)分之(\d+)", r"(\2/\1)"),
        (r"(?<=24)点", ""),
        (r"(\d-\d+)还?剩下?(?=\d)", r"\1="),
        (r"(\d+)被(\d+)除", r"\1÷\2"),
        (r"(\d+)[和与跟](\d+)相([+×])", r"\1\3\2"),
        (r"([-+×÷]\d+)[和与跟](?=\d++(?![的相]))", r";\1&"),
    ]
]
_WHOLE_STEP = re.compile(rf"((?:^|[;,\n]) *)(\d+) *{EITHER_WAY} *(\d+)(?= *= *(\d+)(?![\d/.]))")
_BY_ITSELF = re.compile(rf"((?:^|[-+(;,\n]) *(\d+) *){EITHER_WAY}(?= *\2(?![\d/.]))")


def without_chinese(text: str) -> str:
    """The text with signs and numbers for the words we know. Other words stay."""
    text = _LABEL.sub(";", text.translate(_SIMPLIFIED))
    text = _WORD.sub(lambda word: _MEANINGS[word[0]], text)
    text = _TIMES_TABLE.sub(r"\1\2×\3=", text)
    if not _LOOKALIKE.search(text):
        text = _NUMERALS.sub(_number, _DECIMALS.sub(_decimals, text))
    for pattern, plainer in _REWORDINGS:
        text = pattern.sub(plainer, text)
    return _WHOLE_STEP.sub(_settled_by_result, _BY_ITSELF.sub(r"\1÷", text))


def _decimals(match: re.Match[str]) -> str:
    return "." + match[1].translate(str.maketrans(_DIGITS, "0123456789"))


def _number(match: re.Match[str]) -> str:
    numeral = _NUMERAL.fullmatch(match[0])
    touches_digit = (
        match.string[match.start() - 1 : match.start()].isdecimal()
        or match.string[match.end() : match.end() + 1].isdecimal()
    )
    if not numeral or touches_digit:
        return match[0]
    hundreds, tens, ones = numeral.groups("零")
    return str(
        100 * _DIGITS.index(hundreds) + 10 * _DIGITS.index(tens or "一") + _DIGITS.index(ones)
    )


def _settled_by_result(step: re.Match[str]) -> str:
    before, first, second, result = step.groups()
    for top, bottom in ((first, second), (second, first)):
        if int(top) == int(bottom) * int(result):
            return f"{before}{top}÷{bottom}"
    return step[0]
