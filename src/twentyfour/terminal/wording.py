"""What the table says about the players and the last round."""

from math import ceil

from twentyfour.game.options import COMPUTER_SEAT, Opponent
from twentyfour.game.state import FirstSlap, Result
from twentyfour.game.view import View
from twentyfour.terminal.draw.canvas import shorten

_WIDEST_NAME = 15


def player_name(opponent: Opponent, seat: int, given: str | None) -> str:
    usual = ("You", "Computer") if opponent == "computer" else ("Gold", "Blue")
    return shorten(given or usual[seat], _WIDEST_NAME)


def name(view: View, seat: int) -> str:
    return player_name(view.options.opponent, seat, view.players[seat].name)


def does(view: View, seat: int, plain: str, third_person: str) -> str:
    """The player and a verb that agrees: "You win", but "Ada wins"."""
    against_computer = view.options.opponent == "computer"
    if against_computer and seat == COMPUTER_SEAT:
        return f"The computer {third_person}"
    if against_computer and not view.players[seat].name:
        return f"You {plain}"
    return f"{name(view, seat)} {third_person}"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def seconds_left(ms: int) -> str:
    return f"{ceil(ms / 1000)} s"


def slap_time(slap: FirstSlap) -> str:
    lead = "" if slap.margin_ms is None else f", first by {slap.margin_ms / 1000:.2f} s"
    return f"Slapped in {slap.reaction_ms / 1000:.1f} s{lead}."


def verdict(view: View, result: Result) -> str:
    if result.winner is None:
        return "Both stuck: time to swap"
    if result.outcome == "correct":
        return f"✓ {does(view, result.winner, 'made', 'made')} 24!"
    return f"✗ {does(view, 1 - result.winner, 'lose', 'loses')} the round"


def consequence(view: View, result: Result) -> str:
    if result.reshuffled:
        return "That is a lot of swaps, so all the cards are shuffled and dealt again."
    if result.winner is None:
        return "Each player takes one card back and turns over another."
    taken = f"{does(view, 1 - result.winner, 'take', 'takes')} the cards."
    return f"{slap_time(view.slap)} {taken}" if view.slap else taken


def solution_missed(result: Result) -> str:
    if result.outcome == "correct":
        return ""
    if result.solution is None:
        return "These four cards cannot make 24."
    return f"There was a way: {result.solution} = 24"


def head_start(view: View) -> str:
    for seat, player in enumerate(view.players):
        if player.head_start:
            return f"{does(view, seat, 'have', 'has')} a head start of {player.head_start} s"
    return "Nobody has a head start"
