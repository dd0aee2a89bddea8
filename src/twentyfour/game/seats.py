"""The two seats, and a value for each."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
U = TypeVar("U")

SEATS = (0, 1)


def other(seat: int) -> int:
    return 1 - seat


class BySeat(NamedTuple, Generic[T]):
    """Indexed by seat. In JSON it is an array of two."""

    first: T
    second: T

    def with_seat(self, seat: int, value: T) -> "BySeat[T]":
        return BySeat(self.first, value) if seat else BySeat(value, self.second)

    def map(self, change: Callable[[T], U]) -> "BySeat[U]":
        return BySeat(change(self.first), change(self.second))


def both(value: T) -> BySeat[T]:
    return BySeat(value, value)


def by_seat(value_for: Callable[[int], T]) -> BySeat[T]:
    return BySeat(value_for(0), value_for(1))
