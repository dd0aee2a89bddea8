from secrets import token_hex

from tests.app.device import Device, deal
from twentyfour.arithmetic.ideas.hands import hands_by_idea, ideas_for
from twentyfour.arithmetic.ideas.words import NAMES


async def test_a_hint_at_the_table_is_of_an_idea_that_the_player_has_used(app):
    phone = Device(app)
    player = await phone.add("Ada")
    for hand in hands_by_idea()["two-and-two"][:2]:
        attempt = {"cards": hand, "mode": "chosen", "outcome": "solved", "ms": 9_000}
        sent = {"attempt": {**attempt, "idea": "two-and-two"}, "day": "2027-01-15"}
        await phone.ask("progress/attempt", player=player, key=token_hex(8), **sent)
    assert (await phone.ask("progress/profile", player=player, day="2027-01-15"))["known_ideas"]
    for _ in range(20):
        seat = await phone.sit("computer", {"level": "beginner", "gentle": "easy"}, player=player)
        await deal(app, seat)
        ideas = ideas_for(tuple(sorted(card["value"] for card in seat.view["table"])))
        if "two-and-two" in ideas[1:]:
            await seat.play("hint")
            assert seat.view["hint"].startswith(NAMES["two-and-two"])
            return
    raise AssertionError("no deal had the idea as a second choice")
