from typing import get_args

import msgspec
import pytest

from tests.game.table import dealt
from twentyfour.base.text import Text
from twentyfour.game import commands as c
from twentyfour.game import events as e
from twentyfour.game.fold import replay
from twentyfour.game.review import review


def test_every_kind_of_event_survives_json():
    table = dealt(hand=(3, 3, 8, 8), gentle="medium", keep_close=True, minutes=30, hints=True)
    table.send(0, c.Hint(1))
    table.leave(1)
    table.slap(0)
    table.arrive(1)
    table.go_on()
    table.send(0, c.Pause())
    table.go_on()
    for _ in range(8):
        table.swap()
        table.go_on()
    table.wait(3_000)
    table.slap(0)
    table.slap(1)
    table.give_up(0)
    for _ in range(3):
        table.go_on()
        table.wait(2_000)
        table.win_round(0)
    table.send(0, c.Resign())
    led = dealt(head_start=(1, 0))
    led.wait(1_100)
    for _ in range(3):
        led.leave(1)
        led.slap(0)
        led.arrive(1)
        led.go_on()
        led.wait(1_100)
    assert {type(event) for event in table.log + led.log} == set(get_args(e.Event))
    loaded = msgspec.json.decode(msgspec.json.encode(table.log), type=list[e.Event])
    assert loaded == table.log
    assert replay(loaded) == table.state


def test_loading_judges_nothing():
    table = dealt()
    table.slap(0)
    table.answer(0, "8+7+10+1")
    # As if an older checker had passed it.
    table.entries[-1] = [msgspec.structs.replace(table.log[-1], outcome="correct", loser=1)]
    table.restart()
    assert table.counts == (18, 22)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("(8+7)+(10-1)", "That makes 24."),
        ("8+7+10+1", "That makes 26, not 24."),
        ("8+7+10=25, 25-1-1=23", "You used the 1 too many times."),
        (None, "Gave up on these cards."),
    ],
)
def test_a_verdict_is_worded_from_its_stored_reason_or_else_shown_as_stored(answer, message):
    table = dealt()
    table.slap(0)
    table.answer(0, answer) if answer else table.give_up(0)
    *earlier, judged = msgspec.json.decode(msgspec.json.encode(table.log))

    def shown(stored):
        log = msgspec.convert([*earlier, stored], list[e.Event])
        return replay(log).result.message, review(log).rounds[0].answer.message

    assert [(type(text), text) for text in shown(judged)] == [(Text, message)] * 2
    judged |= {"reason": "worded", "values": {"sentence": "As it was."}}
    assert shown(judged) == ("As it was.",) * 2


def test_a_log_opens_once_and_first():
    log = dealt().log
    for broken in ([], log[1:], log + log[:1]):
        with pytest.raises(ValueError, match="match"):
            replay(broken)
