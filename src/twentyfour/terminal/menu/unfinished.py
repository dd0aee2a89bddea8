"""The games that this terminal can go back to."""

from typing import NamedTuple

from twentyfour.base.refusal import Refusal
from twentyfour.game.layout import SEATS
from twentyfour.game.state import State
from twentyfour.host.host import Host
from twentyfour.storage.errors import StorageError
from twentyfour.terminal.draw.canvas import shorten
from twentyfour.terminal.saved_games import SavedGame, SavedGames
from twentyfour.terminal.wording import counted, player_name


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
            state = await host.state(saved.id, saved.token)
        except Refusal:
            continue  # It was never dealt, and the host has let it go.
        except StorageError:
            unreadable += 1
            continue
        if state.phase != "over":
            games.append(Unfinished(saved, _players(state), _standing(state)))
    trouble = (
        f"{counted(unreadable, 'saved game')} could not be read: damaged, or from a newer"
        " Twenty-Four. Nothing has been changed."
    )
    return games, trouble if unreadable else ""


def _players(state: State) -> str:
    options = state.options
    gold, blue = (
        shorten(player_name(options.opponent, seat, state.names[seat]), 14) for seat in SEATS
    )
    return f"{gold} v {options.level} computer" if len(options.humans) == 1 else f"{gold} v {blue}"


def _standing(state: State) -> str:
    if not state.round:
        return f"Not dealt yet · {state.options.cards_each} cards each"
    return f"Round {state.round} · {state.layout.held(0)} cards to {state.layout.held(1)}"
