"""The report as a spreadsheet: .xlsx for a teacher, and CSV for a program."""

from collections.abc import Callable, Sequence
from io import BytesIO

from msgspec.structs import astuple

from twentyfour.arithmetic.ideas.idea import IDEAS
from twentyfour.base.faces import FACES
from twentyfour.base.text import Text, t
from twentyfour.classroom.csv_file import as_csv, as_text
from twentyfour.classroom.growth.comparison import CHANGES, CheckScore, CheckSet, Compared, Growth
from twentyfour.classroom.report import GROUPS, PupilReport
from twentyfour.classroom.work.progress import HomeworkTotals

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
)
_UNFINISHED = t("Ran out of time"), t("Gave up")
# In the order of HomeworkTotals.
_HOMEWORK = (
    t("Homework: set"),
    t("Homework: handed in"),
    t("Homework: late"),
    t("Homework: hands alone"),
    t("Homework: hands with help"),
    t("Homework: slips"),
)
_CHECKS = (
    t("Earlier check: date"),
    t("Earlier check: solved"),
    t("Earlier check: seconds a hand"),
    t("Later check: date"),
    t("Later check: solved"),
    t("Later check: seconds a hand"),
    t("Change between checks"),
)
_Row = list[str | float | None]
_Say = Callable[[Text], str]


def report_xlsx(pupils: Sequence[PupilReport], say: _Say, growth: Growth | None = None) -> bytes:
    """Unlike CSV, this opens in columns whatever the computer's region."""
    # Imported here, so that the game runs without it where classes are not offered.
    from xlsxwriter import Workbook

    file = BytesIO()
    sheets = {t("Report"): _table(pupils, say, growth)}
    if growth and growth.before:
        sheets[t("Checks")] = _checks_table(growth, say)
    with Workbook(file, {"in_memory": True}) as book:
        for title, (headings, *rows) in sheets.items():
            sheet = book.add_worksheet(say(title))
            sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
            for at, (name, *figures) in enumerate(rows, start=1):
                # `write` would take some names for formulas or links.
                sheet.write_string(at, 0, name)
                sheet.write_row(at, 1, figures)
            sheet.freeze_panes(1, 1)
            sheet.autofit()
    return file.getvalue()


def report_csv(pupils: Sequence[PupilReport], say: _Say, growth: Growth | None = None) -> bytes:
    return as_csv([as_text(str(name)), *rest] for name, *rest in _table(pupils, say, growth))


def _table(pupils: Sequence[PupilReport], say: _Say, growth: Growth | None) -> list[_Row]:
    """Whole numbers only, since a decimal point means different things in different countries."""
    used = {each.group for pupil in pupils for each in pupil.ideas}
    groups = [group for group in GROUPS if group in IDEAS or group in used]
    headings = [*_HEADINGS, *(each for group in groups for each in _headings_of(group)), t("Note")]
    rows: list[_Row] = [
        [*map(say, headings), "id", *map(say, (*_UNFINISHED, *_HOMEWORK, *_CHECKS))]
    ]
    checks = (
        {it.id: _check_cells(growth, it.compared, say) for it in growth.pupils} if growth else {}
    )
    for pupil in pupils:
        counts = {each.group: (each.accuracy.answers, each.accuracy.right) for each in pupil.ideas}
        accuracies = [count for group in groups for count in counts.get(group, (0, 0))]
        note = pupil.need or (t("Too few answers to go by") if pupil.accuracy.thin else None)
        rounds = (pupil.lessons, pupil.rounds, pupil.won, pupil.beaten)
        answers = (pupil.accuracy.answers, pupil.accuracy.right, pupil.usual_seconds)
        words = say(note) if isinstance(note, Text) else ""
        unfinished = pupil.timed_out, pupil.gave_up
        homework = astuple(pupil.homework or HomeworkTotals())
        set_work = *homework, *checks.get(pupil.id, [None] * len(_CHECKS))
        who = pupil.name, say(FACES[pupil.face])
        rows.append([*who, *rounds, *answers, *accuracies, words, pupil.id, *unfinished, *set_work])
    return rows


def _checks_table(growth: Growth, say: _Say) -> list[_Row]:
    """With a row for the class, which would be taken for a pupil's in the other table."""
    named = [
        (say(t("Whole class")), growth.whole_class),
        *((it.name, it.compared) for it in growth.pupils),
    ]
    rows: list[_Row] = [[name, *_check_cells(growth, compared, say)] for name, compared in named]
    return [[*map(say, (t("Name"), *_CHECKS))], *rows]


def _check_cells(growth: Growth, compared: Compared, say: _Say) -> _Row:
    before = _score_cells(growth.before, compared.before)
    after = _score_cells(growth.after, compared.after)
    return [*before, *after, say(CHANGES[compared.change]) if compared.change else None]


def _score_cells(check: CheckSet | None, score: CheckScore | None) -> _Row:
    if not (check and score):
        return [None] * 3
    return [
        str(check.due),
        int(score.solved) if score.solved % 1 == 0 else score.solved,
        score.seconds,
    ]


def _headings_of(group: str) -> tuple[Text, Text]:
    return t("{idea}: answers", idea=GROUPS[group]), t("{idea}: right", idea=GROUPS[group])
