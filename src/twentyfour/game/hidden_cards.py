"""Taking the order of the piles out of a log, and making such a log playable again."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from twentyfour.game import events as e
from twentyfour.game.cards import Card, Cards, deck
from twentyfour.game.fold import fold, replay
from twentyfour.game.layout import BARE_TABLE, PLACES, Layout, Table, owner, shuffled
from twentyfour.game.options import require_playable
from twentyfour.game.seats import SEATS, BySeat, by_seat
from twentyfour.game.state import State

Json = dict[str, Any]

# Each field, and what stands in for it until it is made up again.
_HIDDEN: Json = {"layout": {}, "collected": []}
_SHUFFLES = (e.Began, e.Reshuffled, e.Rearranged, e.Redealt)
_LONGEST_MS = 2**40


def without_hidden_cards(event: e.Event) -> Json:
    plain = msgspec.to_builtins(event, enc_hook=str)
    return {name: value for name, value in plain.items() if name not in _HIDDEN}


def with_hidden_cards(seen: Sequence[Json], rng: Random) -> list[e.Event]:
    """A log that deals the same hands. Cards that were never seen are shuffled anew.

    `seen` may come from anywhere. If no game could have gone so, this raises.
    """
    _require(all(map(_is_in_range, seen)))
    log: list[e.Event] = msgspec.convert([each | _HIDDEN for each in seen], list[e.Event])
    state = replay(log[:1])
    require_playable(state.options, supervised=True)
    for at, event in enumerate(log[1:], 1):
        if isinstance(event, _SHUFFLES):
            log[at] = replace(event, layout=_shuffle(state, event, _deals_after(log, at), rng))
        elif isinstance(event, e.Judged):
            _require(state.phase == "answering")
            log[at] = replace(event, collected=shuffled(state.layout.showing, rng))
        elif isinstance(event, e.Dealt):
            _require(_could_deal(state.layout, event.table))
        elif isinstance(event, e.Slapped | e.Swapped):
            _require(not state.layout.gaps)
        elif isinstance(event, e.Ended):
            _require(state.winner is None)
        state = fold(state, log[at])
    return log


def _deals_after(log: Sequence[e.Event], at: int) -> list[Cards]:
    later = (log[each] for each in range(at + 1, len(log)))
    until_shuffled = takewhile(lambda event: not isinstance(event, _SHUFFLES), later)
    return [event.table for event in until_shuffled if isinstance(event, e.Dealt)]


def _shuffle(state: State, event: e.Event, deals: list[Cards], rng: Random) -> Layout:
    """Each pile starts with the cards that were later turned up from it."""
    table = BARE_TABLE
    if isinstance(event, e.Rearranged) and deals and _stay(state.layout.table, deals[0]):
        table = state.layout.table
    owners: dict[Card, int] = {}
    for dealt in deals:
        for place, card in enumerate(dealt):
            if card not in table:
                owners.setdefault(card, owner(place))
    cards = deck(state.options.face_cards)
    _require(set(owners) <= set(cards))
    unseen = [card for card in shuffled(cards, rng) if card not in owners and card not in table]

    def pile(seat: int) -> Cards:
        held = state.options.cards_each if isinstance(event, e.Began) else state.layout.held(seat)
        seen = [card for card in owners if owners[card] == seat]
        missing = held - len(seen) - sum(table[place] is not None for place in PLACES[seat])
        _require(missing >= 0)
        return (*seen, *(unseen.pop() for _ in range(missing)))

    piles: BySeat[Cards] = by_seat(pile)
    return Layout(piles, tuple(unseen), table)


def _stay(table: Table, dealt: Cards) -> bool:
    return all(lying in (None, card) for lying, card in zip(table, dealt, strict=True))


def _could_deal(layout: Layout, dealt: Cards) -> bool:
    from_piles = all(dealt[place] in layout.piles[owner(place)] for place in layout.gaps)
    return from_piles and _stay(layout.table, dealt) and len(set(dealt)) == len(dealt)


def _is_in_range(event: Json) -> bool:
    seats = [event.get(name, 0) for name in ("seat", "loser", "winner")]
    places = [event.get("place", 0), *event.get("places", ())]
    times = [value for name, value in event.items() if name.endswith("_ms")]
    return (
        all(seat in SEATS for seat in seats)
        and all(place in range(len(BARE_TABLE)) for place in places)
        and all(0 <= ms <= _LONGEST_MS for ms in times)
    )


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("no game could have gone this way")
