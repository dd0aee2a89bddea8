"""A cup's results as CSV, which needs no library that the static site lacks."""

from collections.abc import Callable, Sequence

from twentyfour.base.text import Text, t
from twentyfour.classroom.csv_file import as_csv, as_text
from twentyfour.classroom.screens import DivisionView

_HEADINGS = (
    t("Place"),
    t("Name"),
    t("Wins"),
    t("Opponents’ wins"),
    t("Hands won less lost"),
    t("Best moment"),
    t("Cup division"),
)


def results_csv(divisions: Sequence[DivisionView], say: Callable[[Text], str]) -> bytes:
    def cell(value: object) -> object:
        if isinstance(value, Text):
            return say(value)
        return as_text(value) if isinstance(value, str) else value

    rows = [
        (row.place, row.who.name, row.wins, row.opponents, row.lead, row.moment, division.name)
        for division in divisions
        for row in division.rows
    ]
    return as_csv([*map(cell, row)] for row in (_HEADINGS, *rows))
