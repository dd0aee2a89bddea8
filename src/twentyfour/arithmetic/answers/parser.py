"""Reads tokens as lines of arithmetic. Knows nothing of the cards."""

import operator
from fractions import Fraction
from functools import lru_cache

from twentyfour.arithmetic.answers.characters import EMOJI, TIE
from twentyfour.arithmetic.answers.terms import Line, Side, Term
from twentyfour.arithmetic.answers.tokens import BREAK
from twentyfour.arithmetic.answers.verdicts import Mistake
from twentyfour.arithmetic.answers.words.english import NEGATIVE
from twentyfour.arithmetic.steps import Operator, Step, write_value

_END = ""
_DEEPEST = 30
_SIGNS: dict[str, Operator] = {"+": "+", "-": "−", "×": "×", "÷": "÷"}
_WORK = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
_FORBIDDEN = {"^", "××", "!", "√", "∛", "%"}
_KNOWN = {*_SIGNS, NEGATIVE, "(", ")", "=", BREAK, _END}


def parse(tokens: list[str], target: int) -> list[Line]:
    """The lines that hold a step. Raises Mistake if they are unreadable or divide by zero."""
    if not tokens:
        raise Mistake("empty", target=target)
    return _Parser(tokens).lines(target)


def is_number(token: str) -> bool:
    return "0" <= token[-1:] <= "9"


@lru_cache(maxsize=256)
def _number(token: str) -> Term:
    whole, _, rest = token.rpartition(TIE)
    value = int(whole or 0) + Fraction(rest)
    return Term(value, (value,))


class _Parser:
    """Recursive descent, noting each step on the way so that a mistake can show them."""

    def __init__(self, tokens: list[str]) -> None:
        self._tokens = [*tokens, _END]
        self._at = 0
        self._next = self._tokens[0]
        self._depth = 0
        self._steps: list[Step] = []
        self._divides_by_zero = False

    def lines(self, target: int) -> list[Line]:
        lines = [self._line(None)]
        while self._next != _END:
            self._skip(BREAK)
            runs_on = self._next in _SIGNS
            last = lines[-1][-1].term.value
            if runs_on and len(lines[-1]) == 1 and lines[-1][0].term.is_lone:
                lines.pop()  # The top of a column: 8, +7, +10.
            lines.append(self._line(last if runs_on else None))
        working = self._without_echoes(lines, target)
        if self._divides_by_zero:
            raise self._mistake("division_by_zero")
        return working

    def _without_echoes(self, lines: list[Line], target: int) -> list[Line]:
        """A number alone may announce the target or repeat a result. Any other is a slip."""
        working = []
        last = Fraction(target) if len(lines) > 1 else lines[0][0].term.value
        for line in lines:
            if not all(side.term.is_lone for side in line):
                working.append(line)
                last = line[-1].term.value
            elif any(side.term.value != last for side in line) and not self._divides_by_zero:
                raise self._mistake("missing_sign")
        return working

    def _line(self, carried: Fraction | None) -> Line:
        sides = [self._side(carried)]
        while self._skip("="):
            sides.append(self._side(None))
        # Only a space parts these steps: 8+7=15 10-1=9, or 15=8+7 9=10-1.
        parted = (
            is_number(self._next)
            and len(sides) > 1
            and (sides[-1].term.is_value or self._tokens[self._at + 1] == "=")
        )
        if not parted and self._next not in (BREAK, _END):
            raise self._unexpected()
        return tuple(sides)

    def _side(self, carried: Fraction | None) -> Side:
        start = self._at
        if carried is None:
            return Side(self._sum(None), self._tokens[start : self._at])
        term = self._sum(Term(carried, (carried,)))
        return Side(term, [write_value(carried), *self._tokens[start : self._at]])

    def _sum(self, first: Term | None) -> Term:
        if first is None:
            self._skip("+")
        term = self._product(first)
        while self._next in ("+", "-"):
            sign = _SIGNS[self._take()]
            term = self._combine(term, sign, self._product(None))
        return term

    def _product(self, first: Term | None) -> Term:
        term = first or self._signed()
        sign: Operator = "×"
        while True:
            if self._next in ("×", "÷"):
                sign = _SIGNS[self._take()]
            elif not self._times_left_out():
                return term
            elif sign == "÷":
                raise self._mistake("unclear.times_left_out")
            term = self._combine(term, sign, self._signed())

    def _times_left_out(self) -> bool:
        return self._next == "(" or (self._tokens[self._at - 1] == ")" and is_number(self._next))

    def _signed(self) -> Term:
        if self._next in ("-", NEGATIVE):
            self._take()
            term = self._operand()
            return Term(-term.value, term.numbers, (term,))
        return self._operand()

    def _operand(self) -> Term:
        if is_number(self._next):
            term = _number(self._take())
        elif self._skip("("):
            term = self._bracketed()
        elif self._next in _KNOWN:
            raise self._missing_number()
        else:
            raise self._unexpected()
        if self._next in _FORBIDDEN:
            raise self._unexpected()  # At once, or 1+5^2 would show the step 1+5.
        return term

    def _bracketed(self) -> Term:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise self._mistake("too_long.brackets")
        term = self._sum(None)
        if self._next in ("=", _END):
            raise self._mistake("unmatched_bracket.open")
        if not self._skip(")"):
            raise self._unexpected()
        self._depth -= 1
        return term

    def _combine(self, left: Term, sign: Operator, right: Term) -> Term:
        # Read on past a division by zero, for a slip further along makes the answer unreadable.
        self._divides_by_zero |= sign == "÷" and not right.value
        value = left.value if self._divides_by_zero else _WORK[sign](left.value, right.value)
        step = Step(left.value, sign, right.value, value)
        term = Term(value, left.numbers + right.numbers, (left, right), step)
        repeats = term.is_value and any(value == made.result for made in self._steps[-6:])
        if not repeats and not self._divides_by_zero:
            self._steps.append(step)
        return term

    def _take(self) -> str:
        taken = self._next
        self._at += 1
        self._next = self._tokens[self._at]
        return taken

    def _skip(self, token: str) -> bool:
        found = self._next == token
        if found:
            self._take()
        return found

    def _missing_number(self) -> Mistake:
        before = self._tokens[self._at - 1]
        if before in _SIGNS:
            return self._mistake("missing_number.after", sign=_SIGNS[before])
        if self._next in _SIGNS:
            return self._mistake("missing_number.before", sign=_SIGNS[self._next])
        return self._mistake("missing_number")

    def _unexpected(self) -> Mistake:
        """The next token cannot stand where it does."""
        token = self._next
        if token == ")":
            return self._mistake("unmatched_bracket.close")
        if is_number(token) or token == NEGATIVE:
            return self._mistake("missing_sign")
        if token in _FORBIDDEN:
            return self._mistake("not_allowed")
        if token == "≈":
            return self._mistake("rounded.about")
        # The other player sees the message too, so it repeats only what is short and harmless.
        if token.isascii() and token.isprintable() and len(token) <= 20:
            return self._mistake("not_arithmetic.word", word=token)
        return self._mistake("not_arithmetic.picture" if token == EMOJI else "not_arithmetic")

    def _mistake(self, reason: str, **values: object) -> Mistake:
        return Mistake(reason, tuple(self._steps), **values)
