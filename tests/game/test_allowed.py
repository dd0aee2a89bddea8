"""What a view says that a seat may do is what the match accepts."""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from random import Random
from typing import get_args

import pytest

from tests.game.table import dealt
from twentyfour import solve
from twentyfour.base.refusal import Refusal
from twentyfour.game import commands as c
from twentyfour.game.commands import CommandName, name_of
from twentyfour.game.layout import PLACES

# Refusals of a command that was in order: the answer was not ready, or the slap came too soon.
NOT_YET = ("unreadable", "head_start")


def every_command(table, seat):
    state = table.state
    solutions = solve(table.hand) if len(table.hand) == 4 else []
    other_card = next(place for place in PLACES[seat] if place != state.stuck[seat])
    return [
        c.Ready(seat=seat),
        c.Slap(state.deal, table.view().elapsed_ms, seat=seat),
        c.Stuck(state.deal, other_card, seat=seat),
        c.Hint(state.deal, seat=seat),
        c.Working(state.deal, "1+", seat=seat),
        c.Answer(state.deal, str(solutions[0]) if solutions else "(", seat=seat),
        c.GiveUp(state.deal, seat=seat),
        c.Pause(seat=seat),
        c.Resign(seat=seat),
        c.Rematch(seat=seat),
    ]


def is_accepted(table, seat, command):
    """Tried on a copy of the match. A command that is ignored is not accepted."""
    match = deepcopy(table.match, {id(table.state): table.state})
    try:
        events = match.handle(command, table.seats_with(seat), table.now)
    except Refusal as refusal:
        return refusal.code in NOT_YET
    return bool(events) or match.revision != table.match.revision


def do_something(table, rng, in_a_lesson):
    seat = rng.choice(table.options.humans)
    if rng.random() < 0.3:
        table.wait(rng.choice((300, 1_500, 9_000)))
    elif in_a_lesson and rng.random() < 0.15:
        table.match.supervise(rng.random() < 0.4, table.now)
    else:
        may = table.view().may[seat]
        commands = [each for each in every_command(table, seat) if name_of(each) in may]
        weights = [1 if isinstance(each, c.Resign) else 8 for each in commands]
        if commands and (may != ("resign",) or rng.random() < 0.1):
            with suppress(Refusal):
                table.send(seat, rng.choices(commands, weights)[0])


def test_every_command_has_a_name():
    tags = {kind.__struct_config__.tag for kind in get_args(c.Command)}
    assert tags == set(get_args(CommandName))


@pytest.mark.parametrize("opponent", ["computer", "same-screen", "friend"])
def test_a_command_is_accepted_exactly_when_the_view_lists_it(opponent):
    listed = Counter()
    for seed in range(6):
        rng, in_a_lesson = Random(seed), opponent == "friend" and seed >= 3
        table = dealt(
            opponent, None, seed=seed, cards_each=6, hints=seed % 2 == 0, head_start=(seed % 3, 0)
        )
        if in_a_lesson:
            table.match.supervise(False, table.now)
        for _ in range(30):
            do_something(table, rng, in_a_lesson)
            # Let any slap be decided: until then, the view cannot know of it.
            table.wait(100)
            view, seat = table.view(), rng.choice(table.options.humans)
            for command in every_command(table, seat):
                name = name_of(command)
                said_already = name in ("ready", "rematch") and view.players[seat].ready
                close_call = name == "slap" and table.state.phase == "answering"
                if not (said_already or close_call):
                    assert is_accepted(table, seat, command) == (name in view.may[seat]), name
            listed.update(view.may[seat])
    assert listed.keys() == set(get_args(CommandName))
