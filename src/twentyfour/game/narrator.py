"""Puts the sentences of wording.py together into all that the table says."""

from msgspec.structs import replace

from twentyfour.base.last import Last
from twentyfour.base.names import isolated
from twentyfour.base.text import t
from twentyfour.game import wording
from twentyfour.game.computer.characters import demeanour
from twentyfour.game.seats import SEATS, BySeat, other
from twentyfour.game.state import IN_PLAY, Result
from twentyfour.game.view import NO_FACES, NOT_LISTED, Clocks, SideWords, TableWords, TimeLeft, View

_NO_CLOCKS = Clocks()
_TIME_IS_UP = Clocks(game=TimeLeft(0, 0))
_CONNECTED = t("connected")


class Narrator:
    """Adds the words to the views that one link is sent.

    Most views only follow a keystroke. Those go without the words, the hint, the faces and what
    each seat may do, and the reader keeps the ones that it has.
    """

    def __init__(self) -> None:
        self._gist: Last[View] = Last()

    def tell(self, view: View) -> View:
        players = view.players
        if view.phase in ("result", "over") and (players[0].ready or players[1].ready):
            # A verdict has the most words, and reads the same whoever is ready to go on.
            players = players.map(lambda player: replace(player, ready=False))
        clocks = _TIME_IS_UP if wording.is_tied_on_time(view) else _NO_CLOCKS
        gist = replace(view, working="", elapsed_ms=0, clocks=clocks, players=players)
        before = self._gist.value
        if self._gist.changed(gist):
            return replace(view, words=table_words(_with_isolated_names(view), before))
        return replace(view, hint=None, faces=NO_FACES, may=NOT_LISTED)


def _with_isolated_names(view: View) -> View:
    players = (replace(it, name=it.name and isolated(it.name)) for it in view.players)
    return replace(view, players=tuple(players))


def table_words(view: View, before: View | None = None) -> TableWords:
    """`before` is the reader's last view, which decides what is news."""
    before = before or view
    head_start = (view.phase == "thinking" and wording.head_start(view)) or ""
    slapped = wording.slapped(view, view.slap) if view.slap and view.phase == "answering" else ""
    verdict = _verdict(view)
    if verdict:
        steps = view.result.steps if view.result else ()
        held = [wording.has_cards(view, seat) for seat in SEATS]
        spoken = [sentence for part in (*verdict, steps, held) for sentence in part]
    else:
        spoken = _said(wording.PAUSED if view.phase == "paused" else head_start or slapped)
    news = _said(_news(view, before, 0), _news(view, before, 1))
    if view.hint and view.hint != before.hint:
        news.append(view.hint)
    return TableWords(
        BySeat(_side(view, 0), _side(view, 1)),
        spoken,
        news,
        head_start,
        slapped,
        verdict,
        last_verdict=_round_verdict(view) if view.phase == "over" and not view.resigned else [],
        character=demeanour(view),
        game_clock_runs=view.phase in IN_PLAY and all(each.connected for each in view.players),
        pick_a_card=wording.PICK_A_CARD,
        keep_writing=wording.KEEP_WRITING,
        answer_warning_ms=wording.ANSWER_WARNING_MS,
        idle_warning_ms=wording.IDLE_WARNING_MS,
    )


def _side(view: View, seat: int) -> SideWords:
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
    # The computer's pace is never shown, and a friend's only if it differs from the reader's.
    friend = not here and view.options.far_apart
    if here or (friend and player.pace != view.players[other(seat)].pace):
        notes.append(wording.PACES[player.pace])
    # Last, since a small screen leaves out the notes that do not fit.
    if friend and player.connected:
        notes.append(_CONNECTED)
    prompted = here and view.phase in ("waiting", "thinking", "paused")
    prompt = wording.prompt(view, seat) if prompted else ""
    moment = (here and not playing and wording.good_moment(view, seat)) or ""
    return SideWords(here, wording.name(view, seat), standing, notes, prompt, moment)


def _verdict(view: View) -> list[list[str]]:
    if (winner := view.winner) is not None:
        why = _said(wording.ending(view, winner), wording.games_won(view, winner))
        return [[wording.wins(view, winner)], why]
    if view.unheard is not None:
        return [[t("Dealing again")], [_why_redealt(view, view.unheard)]]
    # The verdict stays up for a player who was away and has not read it.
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
    # The paper shows the solution's steps. If the slapper's working is on it, they go here.
    way = wording.missed_way(result, in_steps=bool(result.steps or result.text.strip("\n")))
    return _paragraphs([cut_off or wording.what_went_wrong(result), consequence], [way], [tie])


def _paragraphs(*paragraphs: list[str | None]) -> list[list[str]]:
    return [said for each in paragraphs if (said := _said(*each))]


def _news(view: View, before: View, seat: int) -> str | None:
    now, was = view.players[seat], before.players[seat]
    if now.connected == was.connected:
        return wording.is_stuck(view, seat) if now.stuck is not None and was.stuck is None else None
    # Readers know about their own link, and this news would reach them only when it was back.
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
