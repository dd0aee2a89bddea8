"""What a seat may see. This lists it; no pile's cards are in it, so none can leak."""

from collections.abc import Container

from msgspec import Struct

from twentyfour.arithmetic.solver.hints import hints
from twentyfour.game.options import Pace
from twentyfour.game.published import ShownOptions, shown
from twentyfour.game.seats import BySeat, both, by_seat
from twentyfour.game.state import FaceUp, FirstSlap, Phase, Result, State, face_up
from twentyfour.game.tally import Tally


class TimeLeft(Struct, frozen=True):
    remaining_ms: int
    total_ms: int


class Clocks(Struct, frozen=True, omit_defaults=True):
    """Only those that are running, and a timed game's own."""

    # To the moment when the cards show.
    countdown: TimeLeft | None = None
    head_start: TimeLeft | None = None
    # To the swap that is made for a remote player who never agrees.
    swap: TimeLeft | None = None
    answer: TimeLeft | None = None
    idle: TimeLeft | None = None
    game: TimeLeft | None = None


class SeatView(Struct, frozen=True):
    # None until the seat is taken; empty if no name was given.
    name: str | None
    connected: bool
    ready: bool
    cards: int
    stuck: int | None
    pace: Pace
    head_start: int
    games_won: int


class Pausing(Struct, frozen=True):
    seat: int
    away: bool


class View(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="view"):
    phase: Phase
    game: int
    round: int
    deal: int
    seat: int
    table: tuple[FaceUp, ...]
    piles: BySeat[int]
    players: BySeat[SeatView]
    elapsed_ms: int
    answering: int | None
    slap: FirstSlap | None
    working: str
    result: Result | None
    paused: Pausing | None
    unheard: int | None
    cut_off: int | None
    winner: int | None
    resigned: bool
    on_time: bool
    clocks: Clocks
    options: ShownOptions
    # The rest is not published.
    hint: str | None = None
    # These two are for the end of a game.
    tallies: BySeat[Tally] | None = None
    stars: int = 0
    # The host fills these in, since the game knows only seats. Empty for a guest.
    faces: BySeat[str] = both("")


def still_view(state: State, absent: Container[int], ready: Container[int]) -> View:
    """Seat 0's, without the parts that are always moving: the clocks and the working."""
    layout, handicap = state.layout, state.handicap
    showing_hint = state.hinted and state.phase in ("thinking", "answering")

    def player(each: int) -> SeatView:
        return SeatView(
            name=state.names[each],
            connected=each not in absent,
            ready=each in ready,
            cards=layout.held(each),
            stuck=state.stuck[each],
            pace=handicap.pace[each],
            head_start=handicap.head_start[each],
            games_won=state.games_won[each],
        )

    return View(
        phase=state.phase,
        game=state.game,
        round=state.round,
        deal=state.deal,
        seat=0,
        table=() if state.phase == "paused" else face_up(layout.table),
        piles=layout.piles.map(len),
        players=by_seat(player),
        elapsed_ms=0,
        answering=state.answering,
        slap=state.slap,
        working="",
        result=state.result,
        paused=Pausing(state.pause.seat, state.pause.away) if state.pause else None,
        unheard=state.unheard,
        cut_off=state.cut_off,
        winner=state.winner,
        resigned=state.resigned,
        on_time=state.on_time,
        clocks=Clocks(),
        options=shown(state.options),
        hint=next(iter(hints(layout.hand)), None) if showing_hint else None,
        tallies=state.tallies if state.phase == "over" else None,
        stars=state.stars,
    )
