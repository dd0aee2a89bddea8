"""Which ideas a right answer uses, and its two parts under each.

Every tree here makes 24 from four cards.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from twentyfour.arithmetic.hand import TARGET
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.arithmetic.steps import Operator
from twentyfour.arithmetic.tree import Tree


class Plan(NamedTuple):
    """An answer as its idea sees it: `first`, which a player looks for, and then `second`.

    | Idea        | First                         | Sign   | Second                    |
    | sums        | the cards added               | + or − | the last, or those taken  |
    | spares      | two cards that make 24        | × or + | the others, making 1 or 0 |
    | keep-one    | the card                      | ×      | the other three           |
    | two-and-two | the larger factor             | ×      | the smaller               |
    | top-up      | the product that is near      | +      | the rest                  |
    | overshoot   | what goes past                | −      | the rest                  |
    | share       | 48, 72 or another such number | ÷      | what it is divided by     |
    | fractions   | the left of the last step     | any    | the right                 |
    """

    idea: Idea
    first: Tree
    operator: Operator
    second: Tree

    @property
    def tree(self) -> Tree:
        return Tree(TARGET, self.operator, (self.first, self.second))


def idea_of(tree: Tree) -> Idea:
    """The idea to name: of those that the answer fits, the first that is taught."""
    return plan_of(tree).idea


def plan_of(tree: Tree) -> Plan:
    """The answer under the idea that names it."""
    return next(plan for idea in IDEAS if (plan := plan_under(idea, tree)))


def plan_under(idea: Idea, tree: Tree) -> Plan | None:
    """None unless the answer fits the idea. 3 × 8 × (5 − 4) fits both spares and two-and-two."""
    if _is_whole(tree) == (idea == "fractions"):
        return None
    parts = _SHAPES[idea](tree)
    return parts and Plan(idea, *parts)


_Parts = tuple[Tree, Operator, Tree]


def _sums(tree: Tree) -> _Parts | None:
    if not _only_adds(tree):
        return None
    added, taken = _chain(tree, "+−")
    if taken:
        return _total(added), "−", _total(taken)
    *others, last = sorted(added, key=_value, reverse=True)
    return _total(others), "+", last


def _spares(tree: Tree) -> _Parts | None:
    needed = _needed(tree)
    if len(needed) != 2:
        return None
    low, high = (Tree(card) for card in sorted(needed))
    ways: dict[Fraction | int, Operator] = {
        Fraction(high.value, low.value): "÷",
        high.value - low.value: "−",
        high.value + low.value: "+",
        high.value * low.value: "×",
    }
    pair = Tree(TARGET, ways[TARGET], (high, low))
    less, more = sorted((Counter(tree.cards) - Counter(needed)).elements())
    return pair, "+" if less == more else "×", Tree(more - less, "−", (Tree(more), Tree(less)))


def _keep_one(tree: Tree) -> _Parts | None:
    if factors := _factors(tree):
        kept, rest = sorted(factors, key=lambda factor: len(factor.cards))
        return None if kept.parts else (kept, "×", rest)
    # 10 + 7 + 7 × 1 is (10 + 7 + 7) × 1, with the 1 used earlier.
    others = _without_a_one(tree)
    return (Tree(1), "×", others) if others and _only_adds(others) else None


def _two_and_two(tree: Tree) -> _Parts | None:
    factors = _factors(tree)
    if not factors or len(factors[0].cards) != 2:
        return None
    smaller, larger = sorted(factors, key=_value)
    return larger, "×", smaller


def _top_up(tree: Tree) -> _Parts | None:
    added, taken = _chain(tree, "+−")
    near = max(filter(_multiplies, added), key=_value, default=None)
    if near is None or near.value >= TARGET:
        return None
    added.remove(near)
    return near, "+", _total(added, taken)


def _overshoot(tree: Tree) -> _Parts | None:
    added, taken = _chain(tree, "+−")
    past = max(filter(_multiplies, added), key=_value, default=None)
    if past is None:
        # Only face cards are big enough to go past by adding: 12 + 13 − 2 ÷ 2.
        return (_total(added), "−", _total(taken)) if any(map(_multiplies, taken)) else None
    if past.value <= TARGET:
        return None
    added.remove(past)
    return past, "−", _total(taken, added)


def _share(tree: Tree) -> _Parts | None:
    return _last_step(tree) if tree.operator == "÷" and tree.parts[1].value > 1 else None


def _last_step(tree: Tree) -> _Parts | None:
    return tree.operator and (tree.parts[0], tree.operator, tree.parts[1])


_SHAPES: dict[Idea, Callable[[Tree], _Parts | None]] = {
    "sums": _sums,
    "spares": _spares,
    "keep-one": _keep_one,
    "two-and-two": _two_and_two,
    "top-up": _top_up,
    "overshoot": _overshoot,
    "share": _share,
    "fractions": _last_step,
}


def _value(tree: Tree) -> Fraction | int:
    return tree.value


def _is_whole(tree: Tree) -> bool:
    return tree.value.denominator == 1 and all(map(_is_whole, tree.parts))


def _only_adds(tree: Tree) -> bool:
    return tree.operator not in ("×", "÷") and all(map(_only_adds, tree.parts))


def _factors(tree: Tree) -> tuple[Tree, ...]:
    """The two sides, if the last step multiplies. Dividing by 1 does the same."""
    multiplies = tree.operator == "×" or (tree.operator == "÷" and tree.parts[1].value == 1)
    return tree.parts if multiplies else ()


def _beside_one(tree: Tree) -> Iterator[tuple[Tree, Tree]]:
    """If the last step is × 1 or ÷ 1: the side that is 1, and the other."""
    factors = _factors(tree)
    for one, other in zip(factors, reversed(factors), strict=True):
        if one.value == 1:
            yield one, other


def _multiplies(term: Tree) -> bool:
    """Whether it is a product or quotient, other than by 1."""
    for _, other in _beside_one(term):
        return _multiplies(other)
    return term.operator in ("×", "÷")


def _without_a_one(tree: Tree) -> Tree | None:
    """The tree less one card 1 that it multiplies or divides by, if there is one."""
    for one, other in _beside_one(tree):
        if not one.parts:
            return other
    for place, part in enumerate(tree.parts):
        if shorter := _without_a_one(part):
            return tree._replace(parts=(*tree.parts[:place], shorter, *tree.parts[place + 1 :]))
    return None


def _chain(tree: Tree, signs: str) -> tuple[list[Tree], list[Tree]]:
    """With "+−", the terms added and those taken away. With "×÷", the factors and divisors."""
    if tree.operator is None or tree.operator not in signs:
        return [tree], []
    (ups, downs), (more_ups, more_downs) = (_chain(part, signs) for part in tree.parts)
    if tree.operator == signs[1]:
        more_ups, more_downs = more_downs, more_ups
    return ups + more_ups, downs + more_downs


def _needed(tree: Tree) -> list[Fraction | int]:
    """The cards left without those that change nothing, as in + 0, × 1 and + 5 − 5."""
    if tree.operator is None:
        return [tree.value]
    signs, idle = ("+−", 0) if tree.operator in "+−" else ("×÷", 1)
    ups, downs = _chain(tree, signs)
    for down in list(downs):
        if same := next((up for up in ups if up.value == down.value), None):
            ups.remove(same)
            downs.remove(down)
    kept = [part for part in ups + downs if part.value != idle]
    # Something must be left to stand for the value, as in the 5 − 4 of 23 + (5 − 4) ÷ 1.
    return [card for part in kept for card in _needed(part)] or list(tree.cards)


def _total(added: list[Tree], taken: list[Tree] | None = None) -> Tree:
    """Adds the largest first, and takes away last, so that no step is negative."""
    total = reduce(
        lambda left, right: Tree(left.value + right.value, "+", (left, right)),
        sorted(added, key=_value, reverse=True),
    )
    for term in taken or ():
        total = Tree(total.value - term.value, "−", (total, term))
    return total
