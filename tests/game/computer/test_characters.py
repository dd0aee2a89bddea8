import pytest

from tests.game.table import HAND, NO_SOLUTION, RIGHT, WRONG, dealt
from twentyfour.game.computer.characters import CHARACTERS, demeanour


@pytest.mark.parametrize("level", CHARACTERS)
def test_neither_mood_nor_remark_tells_of_the_cards_or_of_a_slap_to_come(level):
    thinking, slapping, slapped_at = set(), set(), set()
    for hand in (HAND, NO_SOLUTION, (1, 1, 4, 6), (3, 3, 8, 8)):
        for seed in range(4):
            table = dealt("computer", hand, level=level, seed=seed)
            while table.state.phase == "thinking" and table.now < 50_000:
                thinking.add(demeanour(table.view()))
                table.wait(250)
            if table.state.phase == "answering":
                slapping.add(demeanour(table.view()))
                slapped_at.add(table.now)
    assert len(slapped_at) > 1
    assert [each.mood for each in (*thinking, *slapping)] == ["thinking", "slapping"]


@pytest.mark.parametrize(
    ("seat", "answer", "mood", "remarks"),
    [
        (0, RIGHT, "pleased", "praise"),
        (0, WRONG, "sorry", "comfort"),
        (1, RIGHT, "pleased", "right"),
        (1, WRONG, "sorry", "slipped"),
    ],
)
def test_it_is_pleased_by_a_right_answer_and_sorry_for_a_miss(seat, answer, mood, remarks):
    table = dealt("computer", level="sharp")
    table.slap(seat)
    table.answer(seat, answer)
    manner = demeanour(table.view())
    assert (manner.face, manner.mood) == ("fox", mood)
    assert manner.remark in getattr(CHARACTERS["sharp"], remarks)


def test_people_speak_for_themselves():
    assert demeanour(dealt("friend").view()) is None
