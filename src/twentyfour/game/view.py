"""Everything that a seat may see. The cards in the piles are not here, so they cannot leak."""

from collections.abc import Container
from typing import Literal

from msgspec import Struct

from twentyfour.arithmetic.ideas.hints import Clue, hints
from twentyfour.game.commands import Allowed
from twentyfour.game.occupants import Level
from twentyfour.game.options import Pace
from twentyfour.game.published import ShownOptions, shown
from twentyfour.game.seats import BySeat, both, by_seat
from twentyfour.game.state import FaceUp, FirstSlap, Phase, Result, State, face_up
from twentyfour.game.tally import Tally

Mood = Literal["calm", "thinking", "slapping", "pleased", "sorry"]
# A field is left out of the JSON only if it is the very object that is its default.
NO_FACES: BySeat[str] = both("")
NOT_LISTED: BySeat[Allowed] = both(())


class TimeLeft(Struct, frozen=True):
    remaining_ms: int
    total_ms: int


class Clocks(Struct, frozen=True, omit_defaults=True):
    """The clocks that are running. A timed game's clock is always here."""

    # Until the cards show.
    countdown: TimeLeft | None = None
    head_start: TimeLeft | None = None
    # Until a card is swapped for a remote player who has not agreed to a swap.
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


class Demeanour(Struct, frozen=True):
    """How the computer looks, and what it says."""

    level: Level
    face: str
    mood: Mood
    # Empty while it keeps quiet.
    remark: str


class SideWords(Struct, frozen=True):
    # Whether this seat is played at the reader's screen.
    here: bool
    name: str
    # The cards held and, where there is room, the wins to go.
    standing: list[str]
    notes: list[str]
    prompt: str
    # At the end of a game.
    good_moment: str


class TableWords(Struct, frozen=True):
    """What the table says: see narrator.py. A field is empty in a phase that has no use for it."""

    sides: BySeat[SideWords]
    # For a screen reader: the phase, and what has changed about the players.
    spoken: list[str]
    news: list[str]
    head_start: str
    slapped: str
    # A headline and then paragraphs, each a list of sentences.
    verdict: list[list[str]]
    # At the end of a game, the verdict on its last round.
    last_verdict: list[list[str]]
    character: Demeanour | None
    game_clock_runs: bool
    pick_a_card: str
    keep_writing: str
    answer_warning_ms: int
    idle_warning_ms: int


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
    # Steps for the table to play with the cards of the result.
    way_out: tuple[str, ...] = ()
    # These two are for the end of a game.
    tallies: BySeat[Tally] | None = None
    stars: int = 0
    # The host fills these in, since the game knows only seats. Empty for a guest.
    faces: BySeat[str] = NO_FACES
    may: BySeat[Allowed] = NOT_LISTED
    words: TableWords | None = None


def still_view(
    state: State, absent: Container[int], ready: Container[int], may: BySeat[Allowed]
) -> View:
    """Seat 0's view, without the clocks and the working, which change all the time."""
    layout, handicap = state.layout, state.handicap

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
        hint=_hint(state),
        way_out=state.way_out,
        tallies=state.tallies if state.phase == "over" else None,
        stars=state.stars,
        may=may,
    )


def _hint(state: State) -> str | None:
    if not state.hinted or state.phase not in ("thinking", "answering"):
        return None
    ladder = hints(state.layout.hand, [state.hint_idea] if state.hint_idea else [])
    if ladder is None:
        return None
    clue = ladder.hints[state.hints_given - 1]
    # The last hint takes the goal's place, so it keeps the goal's sum.
    if state.hints_given == len(ladder.hints):
        clue = Clue(ladder.hints[1].heading, clue.advice)
    return clue.sentence
