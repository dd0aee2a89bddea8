"""The report as CSV, for Excel and its like."""

import csv
import unicodedata
from collections.abc import Callable, Iterable
from io import StringIO
from typing import Literal

from twentyfour.base.faces import FACES
from twentyfour.base.text import Text, t
from twentyfour.classroom.report import PupilReport

_HEADINGS = (
    t("Name"),
    # Two pupils may share a name. This tells them apart for her, and the id for a program.
    t("Face"),
    t("Lessons"),
    t("Rounds"),
    t("Rounds won"),
    t("Lost to a quicker partner"),
    t("Answers"),
    t("Right answers"),
    t("Usual seconds"),
    t("Sums: answers"),
    t("Sums: right"),
    t("Products: answers"),
    t("Products: right"),
    t("Division: answers"),
    t("Division: right"),
    t("Fractions: answers"),
    t("Fractions: right"),
    t("Note"),
)
_FORMULA_SIGNS = ("=", "+", "-", "@")
# Excel splits a CSV at semicolons wherever a comma is the decimal point.
Separator = Literal[",", ";"]


def report_csv(
    pupils: Iterable[PupilReport], say: Callable[[Text], str], separator: Separator = ","
) -> bytes:
    """Whole numbers only, since a decimal point means different things in different countries."""
    sheet = StringIO()
    writer = csv.writer(sheet, delimiter=separator)
    writer.writerow([*map(say, _HEADINGS), "id"])
    for pupil in pupils:
        accuracies = [count for each in pupil.kinds for count in (each.answers, each.right)]
        note = pupil.need or (t("Too few answers to go by") if pupil.accuracy.thin else None)
        rounds = (pupil.lessons, pupil.rounds, pupil.won, pupil.beaten)
        answers = (pupil.accuracy.answers, pupil.accuracy.right, pupil.usual_seconds)
        words = say(note) if isinstance(note, Text) else ""
        who = _as_text(pupil.name, separator), say(FACES[pupil.face])
        writer.writerow([*who, *rounds, *answers, *accuracies, words, pupil.id])
    # Without the byte order mark, Excel reads accents in the machine's own code page.
    return sheet.getvalue().encode("utf-8-sig")


def _as_text(name: str, separator: Separator) -> str:
    """An Excel that splits at the other separator starts a cell after that too."""
    other = ";" if separator == "," else ","
    return other.join(
        f"'{part}"
        if unicodedata.normalize("NFKC", part).lstrip(' "').startswith(_FORMULA_SIGNS)
        else part
        for part in name.split(other)
    )
