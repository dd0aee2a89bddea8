"""Hints at the table, the way out after a round, and what a review says to learn."""

import pytest

from tests.game.table import RIGHT, WRONG, dealt
from tests.logbook import Logbook
from twentyfour import check
from twentyfour.game import commands as c
from twentyfour.game.fold import replay
from twentyfour.game.live.breaks import BRISK_RESULT_MS, RESULT_MS, result_shown_ms
from twentyfour.game.review import review


def ask(table, known=()):
    table.send(0, c.Hint(table.state.deal, known))
    return table.view().hint


def test_three_hints_go_from_the_thought_to_a_step():
    table = dealt(hand=(5, 1, 8, 1), hints=True)
    assert [ask(table) for _ in range(4)] == [
        "Keep one card. Keep the 8.",
        "8 × 3 is 24. Make 3 from 5, 1 and 1.",
        *["8 × 3 is 24. Try 5 − 1 = 4."] * 2,
    ]
    assert "hint" not in table.view().may[0]


def test_hints_keep_to_a_known_idea_and_outlast_a_restart():
    table = dealt(hand=(5, 2, 8, 1), hints=True)
    assert ask(table, ("two-and-two",)).startswith("Two and two.")
    assert ask(table, ("keep-one",)) == "6 × 4 is 24. Make 6 from 8 and 2."
    state = replay(table.log)
    assert (state.hints_given, state.hint_idea) == (2, "two-and-two")


def test_a_miss_is_followed_by_a_way_out():
    table = dealt()
    table.slap(0)
    table.answer(0, WRONG)
    assert check("\n".join(table.view().way_out), (10, 1, 8, 7))


@pytest.mark.parametrize(
    ("options", "played"),
    [({"pace": "relaxed"}, True), ({"pace": "relaxed", "minutes": 3}, False), ({}, False)],
)
def test_a_beginner_is_given_time_to_watch_the_winning_answer(options, played):
    table = dealt(**options)
    table.slap(0)
    table.answer(0, RIGHT)
    assert table.view().way_out == (table.state.result.steps if played else ())
    assert result_shown_ms(table.state) == (RESULT_MS if played else BRISK_RESULT_MS)


def book_of(*hands):
    piles = [[card for hand in hands for card in hand[at : at + 2]] for at in (0, 2)]
    return Logbook(cards_each=2 * len(hands) + 2, piles=[[*pile, 10, 10] for pile in piles])


def test_the_thing_to_learn_is_the_idea_that_most_lost_hands_needed():
    book = book_of((9, 9, 7, 1), (5, 1, 8, 1), (7, 2, 2, 8))
    for answer in ("9+9+7-1", "8*(5-1-1)", "8*(7-2-2)"):
        book.deal().slap(1).answer(answer)
    lost, won = review(book.log).takeaways
    assert (lost.idea, lost.heading, lost.round, won) == ("keep-one", "Keep one card", 2, None)
    assert lost.sentences[:2] == ("It works on 2 hands that you missed.", "Keep the 8.")
    assert check("\n".join(lost.steps), [card.value for card in lost.cards])


def test_a_slip_is_shown_mended():
    book = book_of((9, 9, 7, 1), (9, 5, 3, 2))
    book.deal().slap(1).answer("9+9+7-1").deal().slap(0).answer("9-5*3*2")
    slip = review(book.log).takeaways[0]
    assert (slip.heading, slip.idea, slip.text) == ("Use brackets", None, "9-5*3*2")
    assert slip.steps == ("9 − 5 = 4", "4 × 3 = 12", "12 × 2 = 24")


def test_it_tells_nothing_of_the_round_in_play():
    again = book_of((3, 3, 8, 8), (3, 8, 3, 8)).deal().slap(0).give_up()
    assert review(again.log).takeaways[0]
    assert review(again.deal().log).takeaways[0] is None
    swapped = book_of((3, 3, 8, 8), (1, 1, 1, 1)).deal().swap().deal()
    assert review(swapped.log).takeaways[0] is None
