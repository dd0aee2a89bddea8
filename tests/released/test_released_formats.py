"""What a released version stored must open, whole, in every later one.

The page's side is in tests/browser/screens/test_released_storage.py.
"""

import pytest

from tests.released.samples import HERE, read, restore
from tests.server.rig import running
from tests.terminal.players import terminal


def as_far_as(old, new):
    """`new`, without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_far_as(value, new.get(name)) for name, value in old.items()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


@pytest.fixture(params=sorted(path.stem for path in HERE.glob("[0-9].sql")))
def seen(request, tmp_path):
    return restore(request.param, tmp_path)


async def test_every_seat_opens_as_it_was_left(seen, tmp_path):
    async with running(tmp_path) as server:
        for seat in seen["seats"]:
            player = await server.connect(seat["id"], seat["token"])
            assert as_far_as(seat["view"], player.view) == seat["view"]


@pytest.mark.parametrize(
    ("name", "reviews"), [("1", read("1-reviews")), ("1-devices", read("1-devices")["reviews"])]
)
async def test_every_game_is_reviewed_as_it_was(name, reviews, tmp_path):
    restore(name, tmp_path)
    async with running(tmp_path) as server:
        for old in reviews:
            wanted = {"token": old["token"], "game": old["game"]}
            _, reply = await server.ask("POST", f"/page/matches/{old['id']}/review", json=wanted)
            assert as_far_as(old["reply"], reply) == old["reply"]


async def test_progress_opens_as_it_was_left(seen, tmp_path):
    async with running(tmp_path) as server:
        for part in ("profile", "trends"):
            _, reply = await server.ask("POST", f"/page/progress/{part}", json=seen["learner"])
            assert as_far_as(seen[part], reply) == seen[part]


async def test_a_game_left_in_the_terminal_is_played_on(tmp_path):
    sample = restore("1-devices", tmp_path)
    async with terminal(tmp_path) as players:
        assert "Round 2 · 4 cards to 8" in players.screen
        await players.press("enter")
        await players.catch_up()
        await players.deal()
        assert [[card.value, card.suit] for card in players.view.table] == sample["terminal_table"]
        await players.win_round()
        assert [player.cards for player in players.view.players] == [2, 10]
