"""Sentences that can be put into any reader's language.

Babel finds each `t` and `tn` call, so their English must be a literal: a whole sentence, with
named places.
"""

from collections.abc import Iterable
from typing import Literal


class Text(str):
    """An English sentence that keeps its key and values, so `Language.say` can translate it."""

    __slots__ = ("key", "plural", "values")

    key: str
    # The English plural form, if the sentence depends on `count`.
    plural: str | None
    values: dict[str, object]


class Listed(str):
    """The English for "3, 4 and 5", to be a value in a sentence."""

    items: tuple[str, ...]
    joined_by: Literal["and", "or"]


def t(english: str, /, **values: object) -> Text:
    """A value that is itself a `Text` or `Listed` is translated too; any other stays as it is."""
    text = Text(english.format_map(values))
    text.key, text.plural, text.values = english, None, values
    return text


def tn(one: str, many: str, count: int, /, **values: object) -> Text:
    """A sentence that depends on a number, which fills the place `{count}`."""
    values["count"] = count
    text = Text((one if count == 1 else many).format_map(values))
    text.key, text.plural, text.values = one, many, values
    return text


def listed(items: Iterable[str], joined_by: Literal["and", "or"] = "and") -> Listed:
    *others, last = items
    text = Listed(f"{', '.join(others)} {joined_by} {last}" if others else last)
    text.items, text.joined_by = (*others, last), joined_by
    return text
