"""The answer that there is no answer. At the table nobody gives it: they say stuck."""

import re

from twentyfour.arithmetic.answers.characters import plain_characters
from twentyfour.arithmetic.answers.wrappers import unwrapped

_LONGEST_CLAIM = 400
_HAS_A_WORD = re.compile(r"[^\W\d]{2}|[否无無]")
_WORD = re.compile(r"[^\W_]+|\?")
_SUM_OR_TAG = re.compile(r"<|\d\)* *[-+×÷/] *\(*\d")
_MAKE = r"(?:mak|made|reach|get|got|obtain|form|achiev|produc|solv|done|equal|combin|creat|yield)"
# "None", "no answer" and "I cannot find one" are left out: they may only mean giving up.
_CLAIM = re.compile(
    rf"""
    (?:\bno|(?:\bnot|n\ ?t)(?:\ (?:exist|have|(?:seem|appear)\ to\ (?:be|have)))?\ an?y?)
        \ ?(?:(?:valid|possible|such|exact|known)\ )*
        (?:solutions?|ways?\ (?:to|of)|combinations?|expressions?|equations?)\b
    |\b(?:impossible|unsolvable|insoluble|unreachable|unattainable|infeasible)\b
    |(?:\bnot|n\ ?t)\ (?:possible|solvable|reachable|achievable|attainable)\b
    |(?:\b(?:we|you|one|numbers|cards|these|they|\d+)\ |^)can(?:\ ?not|\ ?t)\ {_MAKE}
    |\bcan(?:\ ?not|\ ?t)\ be\ {_MAKE}
    |\bsolution\ does(?:\ not|n\ ?t)\ exist
    |^(?:(?:the\ )?(?:final\ )?answer\ (?:is\ )?|respuesta\ |答案\ ?)?(?:no(?:\ way)?|否|不能)$
    |\b(?:sin|ninguna|no\ (?:hay|tienen?|existen?)(?:\ (?:una|ninguna))?)
        \ (?:soluci[oó]n|soluciones|forma|manera|combinaci[oó]n|expresi[oó]n)\b
    |\b(?:imposible|irresoluble|no\ es\ posible|no\ se\ pueden?)\b
    |[无無]解|(?:[没沒]有|不存在)\w{{0,8}}?(?:解|[办辦方]法|算式)|不可能
    |(?:[无無]法|不能)[\w\ ]{{0,20}}?(?:[得算凑湊][到出成]|[组組]成|等[于於])|[算凑湊得]不[出到]
    """,
    re.VERBOSE,
)
# With any of these it is a doubt, or is about some solutions only.
_HEDGE = re.compile(
    r"\?|\b(?:if|whether|maybe|perhaps|might|may|seemed|looked|thought|first|initially|not|n ?t|t"
    r"|(?:an)?other|else|more|further|better|simpler|fewer|fractions?|th(?:is|at) (?:way|path)"
    r"|(?:from|left|remaining)(?! th[eo]se| the|(?: \d+){3} (?:and )?\d)|alone|yet|so far"
    r"|let (?:me|us|s)(?! know)|si|quiz[aá]s?|tal vez|parec[ií]a|otras?|no|todav[ií]a"
    r"|fracciones)\b|暂时|如果|是否|也许|可能|其他|别的|分数|不是|并非|[吗嗎]"
)
# "No way to use the 8 twice" is about something else.
_ANOTHER_TASK = re.compile(rf"(?:way|possible) to (?!{_MAKE}|do\b|find|arrang)")
_TAKEN_BACK = re.compile(r"\b(?:but|however|actually|wait|pero)\b|但|其实")
_AIM = re.compile(
    r"(?:\b(?:make|get|reach|obtain|equals?|obtener|hacer|llegar a)|[得算凑][到出]) ?(\d+)\b"
)


def says_no_solution(answer: str, target: int) -> bool:
    """Whether the answer says so plainly and has no sum, whatever its case, stops and markup."""
    if len(answer) > _LONGEST_CLAIM or not _HAS_A_WORD.search(answer):
        return False
    text = plain_characters(unwrapped(answer))
    words = " ".join(_WORD.findall(text))
    claim = _CLAIM.search(words)
    if not claim or _SUM_OR_TAG.search(text) or _TAKEN_BACK.search(words, claim.end()):
        return False
    if _ANOTHER_TASK.search(words) and str(target) not in words:
        return False
    # "No, it cannot be done" says it twice, where "not impossible" takes it back.
    rest = _CLAIM.sub(" ", words).removeprefix("no " if re.match(r"\W*no[,.!]", text) else "")
    return not _HEDGE.search(rest) and all(aim == str(target) for aim in _AIM.findall(words))
