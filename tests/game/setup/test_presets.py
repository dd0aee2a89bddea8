import msgspec
import pytest

from tests.game.table import HAND, WRONG, Table, dealt, refused
from twentyfour.arithmetic.solver.hints import hints
from twentyfour.game import commands as c
from twentyfour.game.computer.levels import LEVELS
from twentyfour.game.options import Extras, NewMatch, Options
from twentyfour.game.review import review
from twentyfour.game.setup.presets import child_and_grown_up, five_minutes, for_our_screens


def test_only_the_first_two_opponents_deal_gently_and_offer_hints():
    games = [five_minutes(level).options() for level in LEVELS]
    helps = [(game.gentle is not None, game.extras.hints) for game in games]
    assert helps == [(True, True)] * 2 + [(False, False)] * 3
    assert not for_our_screens(Options("computer", level="beginner")).extras.hints


def test_a_hint_outlasts_a_restart_is_for_one_deal_and_is_marked_in_the_review():
    table = dealt("computer", extras=Extras(hints=True))
    assert table.view().extras.hint is None
    table.send(0, c.Hint(1))
    table.restart()
    table.arrive(0)
    assert table.view().extras.hint == hints(HAND)[0]
    table.win_round(0)
    table.go_on()
    assert table.view().extras.hint is None
    table.win_round(0)
    assert [each.hinted for each in review(table.log).rounds] == [True, False]


def test_the_public_protocol_has_none_of_it():
    table = dealt("computer", level="beginner", gentle="easy")
    assert "extras" not in msgspec.to_builtins(table.view())
    with refused("bad_message"):
        table.send(0, c.Hint(1))
    for field in ({"child": 0}, {"extras": {}}):
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert({"opponent": "computer", **field}, NewMatch)


def test_the_grown_up_cannot_be_given_the_head_start():
    request = msgspec.structs.replace(child_and_grown_up("friend", child=0), head_start=(0, 5))
    with refused("bad_options"):
        Table(request.options())


@pytest.mark.parametrize("right", [True, False])
def test_our_screens_move_on_sooner_only_after_a_right_answer(right):
    def shown_ms(extras):
        table = dealt(extras=extras)
        table.slap(0)
        table.answer(0, "8+7+10-1" if right else WRONG)
        return table.match.due() - table.now

    assert (shown_ms(Extras()) < shown_ms(None)) == right
