import msgspec
import pytest

from tests.game.table import HAND, WRONG, Table, dealt, refused
from twentyfour.arithmetic.ideas.hints import hints
from twentyfour.game import commands as c
from twentyfour.game.computer.levels import LEVELS
from twentyfour.game.occupants import FAR_APART, against
from twentyfour.game.options import Options
from twentyfour.game.published import NewMatch
from twentyfour.game.review import review
from twentyfour.game.setup.presets import child_and_grown_up, five_minutes


def test_only_the_first_two_opponents_deal_gently_and_offer_hints():
    games = [five_minutes(level) for level in LEVELS]
    helps = [(game.gentle is not None, game.hints) for game in games]
    assert helps == [(True, True)] * 2 + [(False, False)] * 3
    assert not Options(against("beginner")).hints


def test_a_hint_outlasts_a_restart_is_for_one_deal_and_is_marked_in_the_review():
    table = dealt("computer", hints=True)
    assert table.view().hint is None
    table.send(0, c.Hint(1))
    table.restart()
    table.arrive(0)
    assert table.view().hint == hints(HAND).hints[0].sentence
    table.win_round(0)
    table.go_on()
    assert table.view().hint is None
    table.win_round(0)
    assert [each.hinted for each in review(table.log).rounds] == [True, False]


def test_a_game_has_no_hints_unless_it_offers_them_and_a_program_cannot_choose_them():
    table = dealt("computer", level="beginner")
    with refused("bad_message"):
        table.send(0, c.Hint(1))
    for field in ({"child": 0}, {"hints": True}):
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert({"opponent": "computer", **field}, NewMatch)


def test_the_grown_up_cannot_be_given_the_head_start():
    request = msgspec.structs.replace(child_and_grown_up(FAR_APART, child=0), head_start=(0, 5))
    with refused("bad_options"):
        Table(request)


@pytest.mark.parametrize(("answer", "shown_ms"), [("8+7+10-1", 1_500), (WRONG, 9_000)])
def test_play_moves_on_soon_only_after_a_right_answer(answer, shown_ms):
    table = dealt()
    table.slap(0)
    table.answer(0, answer)
    assert table.match.due() - table.now == shown_ms
