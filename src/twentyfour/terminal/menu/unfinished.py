"""The games that this terminal can go back to."""

from typing import NamedTuple

from twentyfour.app.play.seating import stored_state
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t, tn
from twentyfour.game.state import State
from twentyfour.game.wording import player_name
from twentyfour.host.host import Host
from twentyfour.storage.errors import StorageError, Unreachable
from twentyfour.terminal.draw.canvas import shorten
from twentyfour.terminal.saved_games import SavedGame, SavedGames

_WIDEST_NAME = 14


class Unfinished(NamedTuple):
    saved: SavedGame
    players: str
    standing: str


async def unfinished_games(host: Host, saved_games: SavedGames) -> tuple[list[Unfinished], str]:
    """The games, last played first, and a word about any that could not be read."""
    all_saved, unreadable = saved_games.read()
    games = []
    for saved in all_saved:
        try:
            state = await stored_state(host, saved.id, saved.token)
        except Refusal:
            continue  # It was never dealt, and the host has let it go.
        except Unreachable as error:
            return [], error.message
        except StorageError:
            unreadable += 1
            continue
        if state.phase != "over":
            games.append(Unfinished(saved, _players(state), _standing(state)))
    trouble = tn(
        "{count} saved game could not be read: damaged, or from a newer Twenty-Four."
        " Nothing has been changed.",
        "{count} saved games could not be read: damaged, or from a newer Twenty-Four."
        " Nothing has been changed.",
        unreadable,
    )
    return games, trouble if unreadable else ""


def _players(state: State) -> str:
    gold, blue = (
        player_name(state.options.occupants, seat, shorten(name or "", _WIDEST_NAME))
        for seat, name in enumerate(state.names)
    )
    return t("{name} v {other}", name=gold, other=blue)


def _standing(state: State) -> str:
    if not state.round:
        each = state.options.cards_each
        return tn("Not dealt yet · {count} card each", "Not dealt yet · {count} cards each", each)
    return tn(
        "Round {number} · {count} card to {other}",
        "Round {number} · {count} cards to {other}",
        state.layout.held(0),
        number=state.round,
        other=state.layout.held(1),
    )
