import pytest

from twentyfour import solve


async def test_every_solution_comes_with_its_steps_and_the_tier(app):
    _, body = await app.ask("POST", "/page/solve", json={"cards": [8, 3, 8, 3]})
    steps = ["8 ÷ 3 = 8/3", "3 − (8/3) = 1/3", "8 ÷ (1/3) = 24"]
    way = {"text": "8 ÷ (3 − 8 ÷ 3)", "steps": steps, "needs_fractions": True}
    assert body == {"tier": "expert", "ways": [{**way, "idea_name": "Fractions"}]}
    _, body = await app.ask("POST", "/page/solve", json={"cards": [2, 4, 8, 10]})
    assert [way["text"] for way in body["ways"]] == list(map(str, solve([2, 4, 8, 10])))


async def test_a_hand_with_no_solution_has_no_tier(app):
    answer = await app.ask("POST", "/page/solve", json={"cards": [13, 13, 13, 13]})
    assert answer == (200, {"tier": None, "ways": []})


@pytest.mark.parametrize(
    "cards", [[1, 2, 3], [1, 2, 3, 4, 5], [0, 1, 2, 3], [1, 2, 3, 14], [1, 2, 3, 4.5], "1234", None]
)
async def test_only_hands_from_the_deck_are_solved(app, cards):
    refusal = await app.refusal("POST", "/page/solve", json={"cards": cards})
    assert refusal == (400, "bad_message")
