"""What the table says and when it warns, for the page and the terminal alike.

A view's own seat is the reader, "you", unless two people share the screen.
"""

from decimal import Decimal
from functools import cache

from twentyfour.base.text import Text, t, tn
from twentyfour.game.computer.characters import CHARACTERS
from twentyfour.game.dealing import SWAPS_BEFORE_RESHUFFLE
from twentyfour.game.layout import PLACES
from twentyfour.game.occupants import ONE_SCREEN, Level, Occupants, computer_among
from twentyfour.game.options import Pace
from twentyfour.game.seats import SEATS, BySeat, by_seat, other
from twentyfour.game.state import FirstSlap, Result
from twentyfour.game.view import View

# A writer is warned when this long is left on the answer clock, or on the idle clock.
ANSWER_WARNING_MS = 4_000
IDLE_WARNING_MS = 2_000
# A smaller margin would read "0.00 s".
_WHISKER_MS = 10
# A comeback, or a run of right answers, must be this many rounds long to be mentioned.
_WORTH_TELLING = 3

GOAL = t("Make 24 with all four cards.")
KEEP_WRITING = t("Keep going!")
PICK_A_CARD = t("Pick one of your cards to take back.")
PAUSED = t("Paused")
DECIDER = t("You are level, so this round decides.")
PACES: dict[Pace, Text] = {
    "quick": t("quick pace"),
    "standard": t("standard pace"),
    "relaxed": t("relaxed pace"),
    "none": t("no clock"),
}
LEVELS: dict[Level, Text] = {
    "beginner": t("beginner"),
    "learner": t("learner"),
    "regular": t("regular"),
    "sharp": t("sharp"),
    "champion": t("champion"),
}
_YOU = t("You")
# As another player's name, these would read as the reader, so they are quoted.
_PRONOUNS = ("you", "me", "i", "tú", "tu", "yo", "你", "我")
COLOURS = BySeat(t("Gold"), t("Blue"))


def player_name(occupants: Occupants, seat: int, given: str | None) -> str:
    """The name that was given, or else the usual one for that seat."""
    computer = computer_among(occupants)
    if computer and computer.seat == seat:
        return CHARACTERS[computer.level].name
    if occupants == ONE_SCREEN:
        return given or COLOURS[seat]
    return given or (_YOU if computer else t("Friend"))


def is_reader(view: View, seat: int) -> bool:
    return seat == view.seat and not view.options.shares_screen


def name(view: View, seat: int) -> str:
    return _name_for(view.seat, view.options.occupants, seat, view.players[seat].name)


def names_for(reader: int, occupants: Occupants, given: BySeat[str | None]) -> BySeat[str]:
    """What both players are called on the screen of whoever has the seat `reader`."""
    return by_seat(lambda seat: _name_for(reader, occupants, seat, given[seat]))


def _name_for(reader: int, occupants: Occupants, seat: int, given: str | None) -> str:
    if seat == reader and occupants != ONE_SCREEN:
        return _YOU
    shown = player_name(occupants, seat, given)
    return t("“{name}”", name=shown) if shown.casefold() in _PRONOUNS else shown


@cache
def cards_held(cards: int) -> Text:
    return tn("{count} card", "{count} cards", cards)


@cache
def wins_to_go(cards: int) -> Text:
    return tn("{count} win to go", "{count} wins to go", cards // 2)


def has_cards(view: View, seat: int) -> Text:
    cards = view.players[seat].cards
    if is_reader(view, seat):
        return tn("You have {count} card.", "You have {count} cards.", cards)
    return tn("{name} has {count} card.", "{name} has {count} cards.", cards, name=name(view, seat))


def head_start(view: View) -> Text | None:
    for seat, player in enumerate(view.players):
        if not (seconds := player.head_start):
            continue
        if is_reader(view, seat):
            return t("You have a head start of {seconds}\u00a0s.", seconds=seconds)
        return t(
            "{name} has a head start of {seconds}\u00a0s.", name=name(view, seat), seconds=seconds
        )
    return None


def is_stuck(view: View, seat: int) -> Text:
    if is_reader(view, seat):
        return t("You are stuck.")
    return t("{name} is stuck.", name=name(view, seat))


def prompt(view: View, seat: int) -> Text:
    """What to tell the person in this seat while there is no working or verdict to show."""
    own, theirs, them = view.players[seat], view.players[other(seat)], name(view, other(seat))
    if not theirs.connected:
        return t("Waiting for {name} to connect…", name=them)
    if view.phase in ("waiting", "paused"):
        return _prompt_before_play(view, seat)
    if own.stuck is not None:
        return t("Waiting for {name} to agree. You can still slap.", name=them)
    if theirs.stuck is not None:
        return t("{name} is stuck. Are you?", name=them)
    return goal(view)


def goal(view: View) -> Text:
    return DECIDER if is_tied_on_time(view) else GOAL


def is_tied_on_time(view: View) -> bool:
    time_is_up = view.clocks.game is not None and not view.clocks.game.remaining_ms
    return time_is_up and view.winner is None and view.players[0].cards == view.players[1].cards


def tie(view: View, result: Result) -> Text | None:
    """Why a timed game goes on after its time is up."""
    if result.winner is not None and is_tied_on_time(view):
        return t("It is a tie! One more round decides.")
    return None


def _prompt_before_play(view: View, seat: int) -> Text:
    them = name(view, other(seat))
    if view.players[seat].ready:
        return t("Waiting for {name}…", name=them)
    if view.players[other(seat)].ready:
        return t("{name} is ready.", name=them)
    if view.paused is None:
        return t("{name} is here.", name=them)
    if view.paused.seat == view.seat:
        return PAUSED
    if view.paused.away:
        return t("{name} is back.", name=them)
    return t("{name} paused the game.", name=them)


def slapped(view: View, slap: FirstSlap) -> Text:
    """Who slapped, and by how much if it was close."""
    you, who = is_reader(view, slap.seat), name(view, slap.seat)
    if slap.margin_ms is None:
        return t("You slapped.") if you else t("{name} slapped.", name=who)
    if slap.margin_ms < _WHISKER_MS:
        if you:
            return t("You slapped first by a whisker.")
        return t("{name} slapped first by a whisker.", name=who)
    seconds = _seconds(slap.margin_ms, 2)
    if you:
        return t("You slapped first by {seconds}\u00a0s.", seconds=seconds)
    return t("{name} slapped first by {seconds}\u00a0s.", name=who, seconds=seconds)


def slap_time(view: View, slap: FirstSlap) -> Text:
    """Who slapped first and by how much if it was close, or else how long the slap took."""
    if slap.margin_ms is not None:
        return slapped(view, slap)
    return t("Slapped in {seconds}\u00a0s.", seconds=_seconds(slap.reaction_ms, 1))


def headline(view: View, result: Result) -> Text:
    if result.winner is None:
        return t("There was a way") if result.solution else t("Those cannot make 24")
    right = result.outcome == "correct"
    slapper = result.winner if right else other(result.winner)
    you, who = is_reader(view, slapper), name(view, slapper)
    if right:
        return t("You made 24") if you else t("{name} made 24", name=who)
    if result.outcome == "wrong":
        return t("You missed") if you else t("{name} missed", name=who)
    if result.outcome == "gave_up":
        return t("You gave up") if you else t("{name} gave up", name=who)
    if view.cut_off == slapper:
        return t("You were cut off") if you else t("{name} was cut off", name=who)
    return t("You did not finish") if you else t("{name} did not finish", name=who)


def what_went_wrong(result: Result) -> str:
    """Empty if the headline has said it all."""
    return "" if result.outcome == "gave_up" else result.message


def consequence(view: View, result: Result) -> Text:
    if result.reshuffled:
        return t("{swaps} swaps: all the cards are shuffled.", swaps=SWAPS_BEFORE_RESHUFFLE)
    if result.winner is None:
        return _swapping(view)
    loser = other(result.winner)
    if is_reader(view, loser):
        return t("You take the cards.")
    return t("{name} takes the cards.", name=name(view, loser))


def _swapping(view: View) -> Text:
    pileless = [seat for seat in SEATS if view.players[seat].cards == len(PLACES[seat])]
    if not pileless:
        return t("Swapping two cards.")
    if is_reader(view, pileless[0]):
        return t("Swapping. Your pile is empty, so your card can come back.")
    who = name(view, pileless[0])
    return t("Swapping. {name} has an empty pile, so that card can come back.", name=who)


def missed_way(result: Result, in_steps: bool = False) -> Text | None:
    """A solution, or that there is none. None after a right answer."""
    if result.outcome == "correct":
        return None
    if result.solution is None:
        return t("These cards cannot make 24.")
    if not (in_steps and result.solution_steps):
        return t("One way: {solution}", solution=result.solution)
    # A line may break between steps, but not within one.
    one, two, three = (step.replace(" ", "\u00a0") for step in result.solution_steps)
    return t("One way: {one}, then {two}, then {three}", one=one, two=two, three=three)


def wins(view: View, winner: int) -> Text:
    return t("You win!") if is_reader(view, winner) else t("{name} wins!", name=name(view, winner))


def ending(view: View, winner: int) -> Text:
    """Why the game is over."""
    if view.on_time:
        fewer, more = sorted(player.cards for player in view.players)
        return tn(
            "Time is up: {count} card against {more}.",
            "Time is up: {count} cards against {more}.",
            fewer,
            more=more,
        )
    if not view.resigned:
        return tn(
            "No cards left after {count} round.", "No cards left after {count} rounds.", view.round
        )
    loser = other(winner)
    if is_reader(view, loser):
        return t("You resigned.")
    return t("{name} resigned.", name=name(view, loser))


def good_moment(view: View, seat: int) -> Text | None:
    """One true and good thing about this seat's finished game, the rarest first."""
    if view.tallies is None:
        return None
    tally, you, who = view.tallies[seat], is_reader(view, seat), name(view, seat)
    if view.winner == seat and not view.resigned and tally.furthest_behind >= _WORTH_TELLING:
        behind = tally.furthest_behind
        if you:
            return tn(
                "You came back from {count} round behind.",
                "You came back from {count} rounds behind.",
                behind,
            )
        return tn(
            "{name} came back from {count} round behind.",
            "{name} came back from {count} rounds behind.",
            behind,
            name=who,
        )
    if (run := tally.longest_run) >= _WORTH_TELLING:
        if you:
            return tn(
                "You made 24 in {count} round running.",
                "You made 24 in {count} rounds running.",
                run,
            )
        return tn(
            "{name} made 24 in {count} round running.",
            "{name} made 24 in {count} rounds running.",
            run,
            name=who,
        )
    if find := tally.quickest:
        cards, seconds = " ".join(map(str, find.hand)), _seconds(find.reaction_ms, 1)
        if you:
            return t(
                "You slapped {cards} in {seconds}\u00a0s, and made 24.",
                cards=cards,
                seconds=seconds,
            )
        return t(
            "{name} slapped {cards} in {seconds}\u00a0s, and made 24.",
            name=who,
            cards=cards,
            seconds=seconds,
        )
    if view.resigned:
        return None
    return t("You kept going to the end.") if you else t("{name} kept going to the end.", name=who)


def games_won(view: View, winner: int) -> Text | None:
    """The match's score, the winner's first, once there has been a rematch."""
    if view.game < 2:
        return None
    won, lost = view.players[winner].games_won, view.players[other(winner)].games_won
    return t("Games: {won} to {lost}.", won=won, lost=lost)


def _seconds(ms: float, places: int) -> Decimal:
    """Not a string, so that each language writes its own decimal sign."""
    return Decimal(f"{ms / 1000:.{places}f}")
