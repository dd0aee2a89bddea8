"""Slips that cost a person only time."""

import pytest

from tests.game.table import RIGHT, WRONG, dealt, refused
from twentyfour.game import commands as c


def slapped(pace="standard"):
    table = dealt("same-screen", pace=pace)
    table.slap(0)
    return table


def enter(table, text):
    table.send(0, c.Answer(table.state.deal, text))


@pytest.mark.parametrize(
    ("step", "left", "rest"),
    [
        ("8+7", "1, 10 and 15", "10-1\n15+9"),
        ("8 plus 7 =", "1, 10 and 15", "10-1=9\n15+9=24"),
        ("-1+10", "7, 8 and 9", "9+8\n17+7"),
        ("8+7+10", "1 and 25", "25-1"),
    ],
)
def test_a_bare_step_goes_on_to_the_next_line(step, left, rest):
    table = slapped()
    with refused("unfinished") as caught:
        enter(table, step)
    assert left in caught.value.message
    enter(table, f"{step}\n{rest}")
    assert table.view().result.outcome == "correct"


@pytest.mark.parametrize("pace", ["relaxed", "none"])
@pytest.mark.parametrize("miss", [WRONG, f"{WRONG}=24", f"{WRONG}=26", "8+7=16"])
def test_a_typed_miss_can_be_undone_at_a_gentle_pace(pace, miss):
    table = slapped(pace)
    with refused("missed"):
        enter(table, miss)
    enter(table, RIGHT)
    assert table.view().result.winner == 0


def test_at_the_standard_pace_a_typed_miss_loses():
    table = slapped()
    enter(table, WRONG)
    assert table.view().result.winner == 1


def test_there_is_time_to_read_what_to_mend_but_no_more_time_to_answer():
    table = slapped()
    with refused("unreadable"):
        enter(table, "(8+")
    table.wait(500)
    table.send(0, c.Working(table.state.deal, "(8+"))
    table.wait(7_000)
    assert table.view().clocks.answer.remaining_ms == 7_500
    table.wait(1_000)
    assert table.view().result.outcome == "stopped_writing"


def test_a_whole_new_answer_takes_the_place_of_the_steps_above_it():
    table = slapped()
    enter(table, f"8+7=15\n15+10=25\n7-1=6\n{RIGHT}")
    assert (table.view().result.outcome, table.view().result.text) == ("correct", RIGHT)
