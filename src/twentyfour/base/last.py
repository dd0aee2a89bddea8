"""Whether a value has changed, to avoid working out or sending the same thing twice."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Last(Generic[T]):
    """The last of a series of values. Give it frozen values or copies, since it keeps them."""

    __slots__ = ("value",)

    def __init__(self) -> None:
        self.value: T | None = None

    def changed(self, value: T) -> bool:
        """Keep this value, and say whether it differs from the one before."""
        before, self.value = self.value, value
        return value is not before and value != before

    def forget(self) -> None:
        """The next value will count as a change."""
        self.value = None
