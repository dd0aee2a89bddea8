"""What is left of a class's cup once it is closed: each pupil's own row, and no games."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from msgspec import Struct

from twentyfour.classroom import screens as s
from twentyfour.classroom.cup import words
from twentyfour.classroom.cup.cup import Best, Cup
from twentyfour.classroom.cup.order import standings
from twentyfour.classroom.pupil import Pupil


class FinalPlace(Struct, frozen=True):
    # None if there was only one.
    division: int | None
    place: int
    wins: int
    opponents: int
    lead: int
    best: Best
    # How many others they played.
    met: int


def final_places(cup: Cup) -> dict[int, FinalPlace]:
    """By player."""
    return {
        player: FinalPlace(
            at if len(cup.divisions) > 1 else None,
            place,
            score.wins,
            score.opponents,
            score.lead,
            division.best_of(player),
            division.met_by(player),
        )
        for at, division in enumerate(cup.divisions)
        for place, player, score in standings(division)
    }


def as_results(places: Mapping[int, FinalPlace], pupils: Iterable[Pupil]) -> list[s.DivisionView]:
    """Under the names that the pupils have now."""

    def row(pupil: Pupil) -> s.Placed:
        it = places[pupil.id]
        who, moment = s.sitter(pupil, named=True), words.best_moment(it.best, it.met)
        return s.Placed(it.place, who, it.wins, it.opponents, it.lead, moment)

    placed = [pupil for pupil in pupils if pupil.id in places]
    placed.sort(key=lambda pupil: (places[pupil.id].division or 0, places[pupil.id].place))
    return [
        s.DivisionView("" if at is None else words.DIVISIONS[at], [*map(row, division)])
        for at, division in groupby(placed, lambda pupil: places[pupil.id].division)
    ]
