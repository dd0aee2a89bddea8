import csv
from functools import reduce
from io import BytesIO

from openpyxl import load_workbook

import twentyfour
from twentyfour.classroom.pupil import Pupil
from twentyfour.classroom.record import Play, Record
from twentyfour.classroom.report import report
from twentyfour.classroom.spreadsheet import report_csv, report_xlsx

HAND = (1, 2, 3, 7)
SOLVED, BEATEN = Play(HAND, "solved", 9_400), Play(HAND, "beaten")
SLIP = {"working": "7 × 3", "value": "21", "claim": "24"}
MISSED = Play(HAND, "missed", 3_000, "false_step", SLIP, "7 × 3 = 24")


def record(*plays):
    return reduce(Record.after, plays, Record())


def report_of(**plays):
    pupils = [Pupil(number, name, name, "red-cat") for number, name in enumerate(plays)]
    return report(pupils, {number: record(*each) for number, each in enumerate(plays.values())})


def test_who_needs_her_first():
    made = report_of(
        absent=[],
        fine=[SOLVED, BEATEN] * 5,
        one_slip=[MISSED],
        outpaced=[BEATEN] * 6,
        shaky=[MISSED, MISSED, SOLVED] * 2,
        stuck=[SOLVED, MISSED, BEATEN, MISSED, MISSED],
    )
    assert [(each.name, each.need) for each in made.pupils] == [
        ("stuck", "3 misses in a row"),
        ("shaky", "Answers right: 2 of 6"),
        ("outpaced", "No slap in the last 6 rounds"),
        ("one_slip", None),
        ("fine", None),
        ("absent", None),
    ]
    assert [(slip.what, slip.pupils) for slip in made.common_slips] == [("7 × 3 taken for 24", 3)]
    assert made.pupils[0].slips[0].why == "7 × 3 makes 21, not 24."


def test_a_round_lost_to_a_quicker_partner_is_no_mistake_and_no_evidence():
    made = report_of(ada=[SOLVED, *[BEATEN] * 9, SOLVED])
    (ada,) = made.pupils
    assert (ada.rounds, ada.won, ada.beaten, ada.usual_seconds) == (11, 2, 9, 9)
    assert (ada.accuracy.right, ada.accuracy.answers, ada.accuracy.thin) == (2, 2, True)
    assert made.missed_hands == []
    assert not report_of(ada=[SOLVED] * 5).pupils[0].ideas[0].accuracy.thin


def test_the_idea_to_work_on_is_the_earliest_with_enough_misses():
    top_up, fractions = (MISSED._replace(hand=hand) for hand in [(4, 4, 4, 4), (3, 3, 8, 8)])
    made = report_of(
        ada=[SOLVED] * 20 + [MISSED] * 3 + [fractions, top_up] * 3, bo=[SOLVED, top_up, top_up]
    )
    ada, bo = made.pupils
    assert [each.name for each in ada.ideas] == ["Keep one card", "Top up", "Fractions"]
    assert (ada.to_work_on.name, bo.to_work_on) == ("Top up", None)
    row = next(csv.DictReader(report_csv(made.pupils, str).decode().splitlines()))
    assert (row["Keep one card: answers"], row["Keep one card: right"]) == ("23", "20")
    assert row["Spare cards: answers"] == "0"
    assert not any("earlier" in heading for heading in row)


def test_running_out_of_time_and_giving_up_are_no_mistakes_but_may_need_her():
    late, gave_up = Play(HAND, "timed_out"), Play(HAND, "gave_up")
    made = report_of(fine=[late, SOLVED] * 3, slow=[late, late, gave_up, SOLVED])
    slow, fine = made.pupils
    assert (slow.need, fine.need) == ("Slaps with no answer: 3 of 4", None)
    assert (slow.timed_out, slow.gave_up, slow.accuracy.answers, slow.rounds) == (2, 1, 1, 4)
    assert made.common_slips == slow.slips == []
    row = next(csv.DictReader(report_csv(made.pupils, str).decode().splitlines()))
    assert (row["Ran out of time"], row["Gave up"], row["Answers"]) == ("2", "1", "1")


def test_a_swapped_hand_was_missed_only_if_it_had_a_solution():
    swaps = [Play(HAND, "swapped"), Play((1, 1, 1, 1), "swapped")]
    assert report_of(ada=swaps).missed_hands == [HAND]


def test_one_who_swaps_hand_after_hand_needs_her_unless_they_had_no_solution():
    swap, impossible = Play(HAND, "swapped"), Play((1, 1, 1, 1), "swapped")
    made = report_of(right=[impossible] * 6, lost=[swap] * 6)
    assert [(each.name, each.need) for each in made.pupils] == [
        ("lost", "No slap in the last 6 rounds"),
        ("right", None),
    ]


def test_lessons_add_up_and_a_record_stays_small():
    first, second = [SOLVED, MISSED, MISSED], [BEATEN, MISSED]
    both = record(*first).then(record(*second))
    assert (both.lessons, both.misses_in_a_row, both.outcomes) == (
        2,
        3,
        record(*first, *second).outcomes,
    )
    many = record(*(MISSED._replace(hand=hand) for hand in twentyfour.hands()[:200]))
    assert (len(many.missed_hands), len(many.misses)) == (200, 5)


def test_no_part_of_a_name_becomes_a_formula_where_cells_are_split_at_the_other_separator():
    pupils = report_of(**{"Ada;=1+1": [], "＝2": []}).pupils
    lines = report_csv(pupils, str).decode().splitlines()
    assert [line.partition(",")[0] for line in lines[1:]] == ["Ada;'=1+1", "'＝2"]


def test_in_the_workbook_names_are_text_and_counts_are_numbers():
    names = ["=1+1", "{=1+1}", "007", "1/2", "#N/A", "http://example.org", "Zoë; 王小一, <b>"]
    pupils = report_of(**{name: [SOLVED, BEATEN] for name in names}).pupils
    headings, *rows = load_workbook(BytesIO(report_xlsx(pupils, str))).active.rows
    assert [(row[0].value, row[0].data_type) for row in rows] == [(name, "s") for name in names]
    assert not any(row[0].hyperlink for row in rows)
    rounds = [cell.value for cell in headings].index("Rounds")
    assert {row[rounds].value for row in rows} == {2}


def test_every_hand_that_any_pupil_missed_is_listed():
    hands = twentyfour.hands()[:36]
    misses = [MISSED._replace(hand=hand) for hand in hands]
    made = report_of(ada=misses[7:] * 2, sam=misses[:7])
    assert sorted(made.missed_hands) == hands
    assert sorted(made.missed_hands[-7:]) == hands[:7]
