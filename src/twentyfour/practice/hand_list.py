"""The hands named in a link, such as `1-3-4-6,3-3-8-8`."""

import re
from typing import NamedTuple

from twentyfour.arithmetic.difficulty.model import difficulty
from twentyfour.arithmetic.hand import Hand
from twentyfour.base.names import printable
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import Text, t, tn

MOST_HANDS = 100

_HAND = re.compile("-".join(["(1[0-3]|[1-9])"] * 4))


class HandList(NamedTuple):
    playable: list[Hand]
    impossible: list[Hand]


def read_hands(text: str) -> HandList:
    """In the order given. Raises Refusal, saying what is wrong, unless some can be played."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if not parts:
        raise _bad_list(
            t(
                "This link names no hands. A hand is four cards from 1 to 13, "
                "and commas go between hands: 1-3-4-6,3-3-8-8."
            )
        )
    if len(parts) > MOST_HANDS:
        raise _bad_list(
            tn(
                "This link names {count} hand. The most is {most}.",
                "This link names {count} hands. The most is {most}.",
                len(parts),
                most=MOST_HANDS,
            )
        )
    hands = HandList([], [])
    for hand in map(_read_hand, parts):
        (hands.playable if difficulty(hand) else hands.impossible).append(hand)
    if not hands.playable:
        raise _bad_list(t("No hand in this link can make 24, so there is nothing to practise."))
    return hands


def _read_hand(text: str) -> Hand:
    if match := _HAND.fullmatch(text):
        return tuple(map(int, match.groups()))
    raise _bad_list(
        t(
            "“{text}” is not a hand. A hand is four cards from 1 to 13, "
            "and commas go between hands: 1-3-4-6,3-3-8-8.",
            text=printable(text)[:30],
        )
    )


def _bad_list(message: Text) -> Refusal:
    return Refusal("bad_hands", message)
