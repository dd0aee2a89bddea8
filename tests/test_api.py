"""The public names, and the smaller of the functions among them."""

import subprocess
import sys
from fractions import Fraction
from itertools import count

import pytest

import twentyfour
from twentyfour import difficulty, hands, reachable


def test_every_public_name_loads_and_no_other():
    for name in twentyfour.__all__:
        assert getattr(twentyfour, name).__name__ == name
    assert {name for name in dir(twentyfour) if name[0] != "_"} == set(twentyfour.__all__)
    assert not hasattr(twentyfour, "judge")


def test_even_a_game_loads_no_server_terminal_or_catalogue():
    script = "import sys; from twentyfour import *; Game().answer(0, '1'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"aiohttp", "babel", "rich", "sqlite3", "textual", "typer"}.isdisjoint(loaded)


def test_a_verdict_is_true_only_when_correct():
    verdicts = [twentyfour.check(answer, [4, 6]) for answer in ("4*6", "4+6", "4+")]
    assert list(map(bool, verdicts)) == [True, False, False]
    assert [verdict.correct for verdict in verdicts] == [True, False, False]


def test_hands():
    assert (len(hands()), len(hands(face_cards=True))) == (566, 1362)
    assert hands() == sorted({tuple(sorted(hand)) for hand in hands()})
    assert hands("hard") == [hand for hand in hands() if difficulty(hand).tier == "hard"]
    with pytest.raises(ValueError, match="easy, medium"):
        hands("impossible")


def test_reachable_takes_whole_numbers_and_fractions():
    assert reachable([Fraction(1, 3), 8])
    assert reachable([0, -3, -8])
    assert not reachable([-3, 8])
    assert reachable([-3, 8], target=11)


@pytest.mark.parametrize(
    ("values", "cause"),
    [([0.5, 12], "exact"), (["3", 8], "exact"), ([10**100], "digits"), (count(), "1 to 4")],
)
def test_reachable_refuses(values, cause):
    with pytest.raises(ValueError, match=cause):
        reachable(values)
