import pytest

from twentyfour import check, difficulty, solve


async def post(app, route, **body):
    status, reply = await app.ask("POST", f"/page/practice/{route}", json=body)
    assert status == 200, reply
    return reply


async def test_the_next_hand_follows_the_history_and_the_chosen_tier(app):
    quick = {"cards": [1, 1, 1, 8], "mode": "adaptive", "outcome": "solved", "ms": 5000}
    for body, tier in [
        ({}, "easy"),
        ({"history": [quick] * 3}, "medium"),
        ({"tier": "hard"}, "hard"),
    ]:
        deal = await post(app, "next", **body)
        assert deal["tier"] == difficulty(deal["cards"]).tier == tier


@pytest.mark.parametrize("cards", [[8, 3, 8, 3], [2, 4, 8, 10], [13, 12, 1, 1]])
async def test_the_last_hint_and_every_listed_way_are_right_answers(app, cards):
    answer = (await post(app, "hints", cards=cards))["answer"]
    every = await post(app, "ways", cards=cards)
    assert len(every) == len(solve(cards))
    assert await post(app, "ways", cards=cards, text=every[0]["text"]) == every[1:]
    texts = [answer] + [way["text"] for way in every] + ["\n".join(way["steps"]) for way in every]
    assert {check(text, cards).outcome for text in texts} == {"correct"}


async def test_a_half_made_answer_gets_a_step_or_none(app):
    assert await post(app, "step", cards=[3, 3, 8, 8], values=[[8, 1], [1, 3]]) == {
        "step": "8 ÷ (1/3) = 24"
    }
    assert await post(app, "step", cards=[1] * 4, values=[[1, 1], [1, 1], [0, 1]]) == {"step": None}


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("next", {"tier": "impossible"}),
        ("next", {"history": [{"cards": [1] * 4, "mode": "chosen", "outcome": "missed", "ms": 1}]}),
        ("hints", {"cards": [1, 2, 3, 14]}),
        ("ways", {"cards": [1, 2, 3, 4, 5, 6]}),
        ("step", {"cards": [1] * 4, "values": [[1, 0], [2, 1]]}),
        ("step", {"cards": [1] * 4, "values": [[1, 1]] * 4}),
        ("hints", {"cards": [1, 2, 3, 4], "prefer": ["luck"]}),
        ("daily", {"day": "2027-02-30"}),
    ],
)
async def test_bad_input_is_refused(app, route, body):
    assert await app.refusal("POST", f"/page/practice/{route}", json=body) == (
        400,
        "bad_message",
    )
