"""The table's wording, as our own page gets it with its views. No part of the public protocol."""

import re

from msgspec import Struct
from msgspec.structs import astuple, replace

from twentyfour.base.text import t
from twentyfour.game import wording
from twentyfour.game.computer.characters import Demeanour, demeanour
from twentyfour.game.seats import SEATS, other
from twentyfour.game.state import Result
from twentyfour.game.view import Clocks, TimeLeft, View

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufefc]")
_NO_CLOCKS = Clocks()
_TIME_IS_UP = Clocks(game=TimeLeft(0, 0))
_CONNECTED = t("connected")


class DeskWords(Struct, frozen=True):
    name: str
    # The cards held and, where there is room, the wins to go.
    standing: list[str]
    notes: list[str]
    prompt: str


class TableWords(Struct, frozen=True):
    """What a phase has no use for is empty."""

    desks: list[DeskWords]
    # For a screen reader: the phase, and what has changed about the players.
    spoken: list[str]
    news: list[str]
    head_start: str
    slapped: str
    # A headline and then paragraphs, each a list of sentences.
    verdict: list[list[str]]
    character: Demeanour | None
    # At the end of a game: the last round's verdict, and a good moment for each seat.
    last_verdict: list[list[str]]
    good_moments: list[str]
    pick_a_card: str = wording.PICK_A_CARD
    keep_writing: str = wording.KEEP_WRITING
    answer_warning_ms: int = wording.ANSWER_WARNING_MS
    idle_warning_ms: int = wording.IDLE_WARNING_MS


class WordedView(View, frozen=True, kw_only=True, tag="view"):
    words: TableWords


class Narrator:
    """Adds words to one socket's views. Most views are a keystroke, and need no new ones."""

    def __init__(self) -> None:
        self._before: View | None = None

    def add_words(self, view: View) -> View:
        players = view.players
        if view.phase in ("result", "over"):
            # A verdict has the most words, and reads the same whoever is ready to go on.
            players = players.map(lambda player: replace(player, ready=False))
        clocks = _TIME_IS_UP if wording.is_tied_on_time(view) else _NO_CLOCKS
        gist = replace(view, working="", elapsed_ms=0, clocks=clocks, players=players)
        before, self._before = self._before, gist
        if gist == before:
            return view
        words = _words(_with_isolated_names(view), before or view)
        return WordedView(*astuple(view), words=words)


def _with_isolated_names(view: View) -> View:
    """Isolated, a right-to-left name cannot reorder the sentence around it."""
    first, second = view.players
    if not _RIGHT_TO_LEFT.search(f"{first.name}{second.name}"):
        return view
    players = [
        replace(each, name=f"\u2068{each.name}\u2069")
        if _RIGHT_TO_LEFT.search(each.name or "")
        else each
        for each in view.players
    ]
    return replace(view, players=tuple(players))


def _words(view: View, before: View) -> TableWords:
    head_start = (view.phase == "thinking" and wording.head_start(view)) or ""
    slapped = wording.slapped(view, view.slap) if view.slap and view.phase == "answering" else ""
    verdict = _verdict(view)
    if verdict:
        steps = view.result.steps if view.result else ()
        held = [wording.has_cards(view, seat) for seat in SEATS]
        spoken = [sentence for part in (*verdict, steps, held) for sentence in part]
    else:
        spoken = _said(wording.PAUSED if view.phase == "paused" else head_start or slapped)
    desks = [_desk(view, seat) for seat in SEATS]
    news = _said(_news(view, before, 0), _news(view, before, 1))
    if view.hint and not before.hint:
        news.append(view.hint)
    over = view.phase == "over"
    return TableWords(
        desks,
        spoken,
        news,
        head_start,
        slapped,
        verdict,
        character=demeanour(view),
        last_verdict=_round_verdict(view) if over and not view.resigned else [],
        good_moments=[wording.good_moment(view, seat) or "" for seat in SEATS] if over else [],
    )


def _desk(view: View, seat: int) -> DeskWords:
    player, playing = view.players[seat], view.phase != "over"
    here = seat == view.seat or view.options.shares_screen
    standing: list[str] = [wording.cards_held(player.cards)]
    if playing and here and not view.options.minutes:
        standing.append(wording.wins_to_go(player.cards))
    notes: list[str] = []
    if not player.connected:
        notes.append(t("not connected"))
    if player.stuck is not None:
        notes.append(t("stuck"))
    if playing and player.head_start:
        notes.append(t("{seconds} s head start", seconds=player.head_start))
    # The computer's pace is nothing to it, and a friend's is news only if it differs.
    differs = seat in view.options.humans and player.pace != view.players[other(seat)].pace
    if here or differs:
        notes.append(wording.PACES[player.pace])
    # Last, since a small screen leaves out the notes that do not fit.
    if player.connected and view.options.far_apart and not here:
        notes.append(_CONNECTED)
    prompted = here and view.phase in ("waiting", "thinking", "paused")
    prompt = wording.prompt(view, seat) if prompted else ""
    return DeskWords(wording.name(view, seat), standing, notes, prompt)


def _verdict(view: View) -> list[list[str]]:
    if (winner := view.winner) is not None:
        why = _said(wording.ending(view, winner), wording.games_won(view, winner))
        return [[wording.wins(view, winner)], why]
    if view.unheard is not None:
        return [[t("Dealing again")], [_why_redealt(view, view.unheard)]]
    # Whoever was away has yet to read it.
    return (
        _round_verdict(view) if view.phase == "result" or (view.paused and view.paused.away) else []
    )


def _why_redealt(view: View, unheard: int) -> str:
    you, who = wording.is_reader(view, unheard), wording.name(view, unheard)
    if view.slap:
        if you:
            return t("Your connection was lost while you answered, so nobody takes the cards.")
        return t("{name} lost the connection while answering, so nobody takes the cards.", name=who)
    if you:
        return t("Your connection was lost, so the slap against you does not count.")
    return t("{name} lost the connection, so that slap does not count.", name=who)


def _why_not_redealt(view: View, result: Result) -> str | None:
    if (seat := view.cut_off) is None or seat == result.winner:
        return None
    if wording.is_reader(view, seat):
        return t("You lost the connection more than twice, so the round counts.")
    who = wording.name(view, seat)
    return t("{name} lost the connection more than twice, so the round counts.", name=who)


def _round_verdict(view: View) -> list[list[str]]:
    if view.result is None:
        return []
    return [[wording.headline(view, view.result)], *_explanation(view, view.result)]


def _explanation(view: View, result: Result) -> list[list[str]]:
    consequence = wording.consequence(view, result)
    if result.winner is None or view.slap is None:
        return [[line] for line in _said(result.solution, consequence)]
    cut_off, tie = _why_not_redealt(view, result), wording.tie(view, result)
    if result.outcome == "correct":
        return _paragraphs([cut_off or wording.slap_time(view, view.slap), consequence], [tie])
    # The paper has the way in steps, unless the slapper's own working is on it.
    way = wording.missed_way(result, in_steps=bool(result.steps or result.text.strip("\n")))
    return _paragraphs([cut_off or wording.what_went_wrong(result), consequence], [way], [tie])


def _paragraphs(*paragraphs: list[str | None]) -> list[list[str]]:
    return [said for each in paragraphs if (said := _said(*each))]


def _news(view: View, before: View, seat: int) -> str | None:
    now, was = view.players[seat], before.players[seat]
    if now.connected == was.connected:
        return wording.is_stuck(view, seat) if now.stuck is not None and was.stuck is None else None
    # The page tells of its own link, and this would reach it only once it was stale.
    if seat == view.seat or view.options.shares_screen:
        return None
    who = wording.name(view, seat)
    if not now.connected:
        return t("{name} lost the connection.", name=who)
    if view.phase == "waiting":
        return t("{name} is here.", name=who)
    return t("{name} is back.", name=who)


def _said(*sentences: str | None) -> list[str]:
    return [each for each in sentences if each]
