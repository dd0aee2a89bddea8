from twentyfour import check, difficulty


async def test_a_deal_has_several_ways_and_is_no_harder_than_asked(app):
    _, hand = await app.ask("POST", "/page/together", json={"cards": " ", "hardest": "easy"})
    assert difficulty(hand["cards"]).tier == "easy"
    assert len(hand["ways"]) >= 3
    assert {check(way, hand["cards"]).outcome for way in hand["ways"]} == {"correct"}


async def test_a_way_called_out_in_another_order_is_the_same_way(app):
    _, hand = await app.ask("POST", "/page/together", json={"cards": "4, 3, 2, 1"})
    assert hand["cards"] == [4, 3, 2, 1]
    for place, way in enumerate(hand["ways"]):
        left, _, right = way.partition(" × ") if way[0] != "(" else way.rpartition(" × ")
        said = {"cards": "4 3 2 1", "text": f"{right} x {left}"}
        assert await app.ask("POST", "/page/together/way", json=said) == (200, {"way": place})


async def test_wrong_ways_and_cards_are_told_why(app):
    said = {"cards": "1 2 3 4", "text": "1+2+3+4"}
    _, refusal = await app.ask("POST", "/page/together/way", json=said)
    assert refusal["message"] == "That makes 10, not 24."
    for cards in ("1 1 1 1", "1 2 3", "cat"):
        refusal = await app.refusal("POST", "/page/together", json={"cards": cards})
        assert refusal == (400, "bad_cards")
