from hashlib import sha256

import pytest

from tests.app.device import SHORT, Device, deal, win_round
from tests.app.people.test_progress import ask
from tests.app.solo.test_practice import post
from tests.engines import look_into
from twentyfour.arithmetic.answers.check import judge
from twentyfour.arithmetic.ideas.hands import ideas_for
from twentyfour.arithmetic.ideas.idea import IDEAS
from twentyfour.arithmetic.ideas.shapes import idea_of

LINK = "seed=123456&hands=9&idea=top-up&example=yes"


async def sheet(app, link):
    status, body = await app.ask("GET", f"/page/worksheet?{link}")
    assert status == 200, body
    return body


def idea_in(question):
    answer = question["answer"]
    assert judge("\n".join(answer["steps"]), question["cards"]).verdict
    return idea_of(judge(answer["text"], question["cards"]).tree)


@pytest.mark.parametrize("idea", IDEAS)
async def test_practice_deals_different_hands_on_which_the_idea_works(app, idea):
    history = []
    for _ in range(10):
        cards = (await post(app, "next", idea=idea, tier="easy", history=history))["cards"]
        history.append({"cards": sorted(cards), "mode": "chosen", "outcome": "solved", "ms": 1})
        assert idea in ideas_for(tuple(sorted(cards)))
    assert len({tuple(each["cards"]) for each in history}) == 10


async def test_only_a_missed_hand_of_that_idea_comes_back(app):
    missed = {"mode": "chosen", "outcome": "missed", "ms": 1}
    history = [missed | {"cards": cards} for cards in ([3, 3, 8, 8], [4, 4, 4, 4])]
    history += [missed | {"cards": [1, 1, 1, 8], "outcome": "solved"}] * 3
    again = await post(app, "next", idea="top-up", history=history)
    assert (again["cards"], again["mode"]) == ([4, 4, 4, 4], "again")


async def test_what_was_written_in_practice_makes_an_idea_known(app):
    for key, (cards, text) in enumerate([([2, 4, 4, 8], "4*8-2*4"), ([1, 1, 5, 5], "5*5-1*1")]):
        _, verdict = await app.ask("POST", "/page/check", json={"cards": cards, "text": text})
        assert (await ask(app, "profile"))["known_ideas"] == []
        attempt = {"cards": cards, "mode": "chosen", "outcome": "solved", "ms": 1}
        await ask(app, "attempt", key=f"{key:08x}", attempt=attempt | {"idea": verdict["idea"]})
    assert (await ask(app, "profile"))["known_ideas"] == ["overshoot"]


async def test_a_round_notes_the_idea_of_its_right_answer(app, place):
    seat = await Device(app).sit("computer", SHORT, name="Ann")
    await deal(app, seat)
    hand = tuple(sorted(card["value"] for card in seat.view["table"]))
    await win_round(app, seat)
    with look_into(place) as db:
        ((idea,),) = db.execute("SELECT idea FROM rounds")
    assert idea in ideas_for(hand)


async def test_every_answer_on_a_sheet_and_its_example_use_the_idea(app):
    _, offers = await app.ask("GET", "/page/ideas")
    for idea, offer in zip(IDEAS, offers, strict=True):
        body = await sheet(app, f"seed=1&hands=999&idea={idea}&example=yes")
        questions = [offer["example"], *body["questions"]]
        assert set(map(idea_in, questions)) == {idea}
        assert len({tuple(sorted(each["cards"])) for each in questions}) == body["available"] + 1


async def test_a_link_gives_the_same_sheet_in_every_release(app):
    sheets = [await sheet(app, LINK.replace("top-up", idea)) for idea in IDEAS]
    cards = [[each["cards"] for each in body["questions"]] for body in sheets]
    assert sha256(str(cards).encode()).hexdigest()[:16] == "3dbe12736de61868"


async def test_a_link_cut_short_or_with_an_unknown_idea_is_refused(app):
    for link in [*(LINK[:length] for length in range(len(LINK))), LINK.replace("top-up", "top")]:
        assert await app.refusal("GET", f"/page/worksheet?{link}") == (400, "bad_link")
