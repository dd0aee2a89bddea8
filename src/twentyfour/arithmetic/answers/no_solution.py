"""The answer that there is no answer. At the table nobody gives it: they say stuck."""

import re

from twentyfour.arithmetic.answers.characters import plain_characters
from twentyfour.arithmetic.answers.check import LONGEST_ANSWER
from twentyfour.arithmetic.answers.wrappers import unwrapped

_HAS_A_WORD = re.compile(r"[^\W\d]{2}")
_WORD = re.compile(r"[^\W_]+")
# "None" and "no answer" are left out: they may only mean that nothing was handed in.
_CLAIM = re.compile(
    r"""
    (?:(?:the\ )?(?:final\ )?answer\ (?:is\ )?|i\ think\ )?
    (?:(?:there|it|this|that|(?:this|the)\ (?:hand|one|puzzle))\ (?:(?:is|s|are|has)\ )?
        |theres\ |its\ )?
    (?:no\ ?(?:(?:valid|possible)\ )?solutions?(?:\ (?:exists?|found|(?:is\ )?possible))?
        |impossible|not\ (?:possible|solvable)|unsolvable|insoluble
        |(?:cannot|can\ not|can\ ?t)\ be\ (?:done|solved|made))
    (?:\ (?:to\ (?:make|get|reach)\ (?P<target>\d+)|(?:for|with)\ (?:this\ hand|these\ cards)))?
    |(?:sin|no\ (?:hay|tiene))\ soluci[oó]n|(?:es\ )?imposible|no\ se\ puede
    |(?:此题|此題)?(?:[无無]解|[没沒]有解)
    """,
    re.VERBOSE,
)


def says_no_solution(answer: str, target: int) -> bool:
    """Whether the answer says that, and nothing else, whatever its case, stops and markup."""
    if len(answer) > LONGEST_ANSWER or not _HAS_A_WORD.search(answer):
        return False
    words = _WORD.findall(plain_characters(unwrapped(answer)))
    claim = _CLAIM.fullmatch(" ".join(words))
    return claim is not None and claim["target"] in (None, str(target))
