"""Shuffles that never change, since daily sets and worksheet links depend on them.

Order comes from SHA-256, never from `random`, whose methods may change between Pythons.
"""

from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import TypeVar

from twentyfour.arithmetic.hand import Hand

T = TypeVar("T")


def shuffled(items: Iterable[T], label: Callable[[T], str]) -> list[T]:
    """The same labels always give the same order."""
    return sorted(items, key=lambda item: sha256(label(item).encode()).digest())


def laid_out(hand: Hand, label: Callable[[int], str]) -> Hand:
    """The cards shuffled by a label for each place, so that equal cards can part."""
    return tuple(hand[place] for place in shuffled(range(len(hand)), label))
