from typing import Literal

import pytest
from msgspec import Struct, defstruct

from tools.wire_types import FILE, Declarations, declarations


def test_the_pages_types_are_the_servers():
    assert FILE.read_text(encoding="utf-8") == declarations(), "Run `make types`."


class Timer(Struct, omit_defaults=True):
    left: int | None = None


class Turn(Struct, tag_field="type", tag="turn"):
    timers: tuple[Timer | None, ...]
    pace: Literal["quick", "slow"] = "quick"


@pytest.mark.parametrize(("sent_by_page", "pace"), [(False, "pace"), (True, "pace?")])
def test_a_field_is_optional_only_if_it_can_be_absent(sent_by_page, pace):
    types = Declarations()
    assert types.add(list[Turn], sent_by_page=sent_by_page) == "Turn[]"
    assert " ".join("".join(types).split()) == (
        "export interface Timer { left?: number; } "
        'export interface Turn { type: "turn"; timers: (Timer | null)[]; '
        f'{pace}: "quick" | "slow"; }}'
    )


def test_the_page_may_leave_out_the_defaults_of_a_type_that_replies_use_too():
    types = Declarations()
    types.add(Turn)
    assert types.add(Turn, sent_by_page=True) == '(Partial<Turn> & Pick<Turn, "timers">)'


@pytest.mark.parametrize("shape", [dict[str, object], tuple[Timer, defstruct("Timer", [])]])
def test_an_untyped_reply_or_two_types_of_one_name_are_refused(shape):
    with pytest.raises(TypeError):
        Declarations().add(shape)
