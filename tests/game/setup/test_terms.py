import pytest

from tests.options import options_for
from twentyfour.game.occupants import FAR_APART
from twentyfour.game.options import Options
from twentyfour.game.setup.presets import child_and_grown_up
from twentyfour.game.setup.terms import guest_terms


def test_the_classic_game_has_no_terms():
    assert guest_terms(Options(FAR_APART)) == []


@pytest.mark.parametrize(
    ("chosen", "told"),
    [
        ({"head_start": (7, 0)}, "You must wait 7\u00a0s"),
        ({"head_start": (0, 7)}, "You have a head start of 7\u00a0s"),
        ({"keep_close": True}, "The slower player gets a head start"),
        ({"pace": "quick"}, "you have 8\u00a0s to answer."),
        (
            {"pace": ("relaxed", "standard")},
            "you have 15\u00a0s to answer, and the other player has 30",
        ),
        ({"minutes": 3}, "After 3 minutes"),
        ({"face_cards": True}, "J, Q and K"),
    ],
)
def test_each_difference_is_told_from_the_guests_side(chosen, told):
    [term] = guest_terms(options_for("friend", **chosen))
    assert told in term


@pytest.mark.parametrize(("child", "told"), [(0, "The other player gets"), (1, "You get")])
def test_a_guest_learns_that_the_head_start_is_the_childs(child, told):
    terms = guest_terms(child_and_grown_up(FAR_APART, child))
    assert any(term.startswith(told) for term in terms)
