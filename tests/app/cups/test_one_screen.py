from tests.app.cups.club import cup_of, make_24, table_of, wait_until
from tests.app.device import Device


async def test_a_family_and_two_animals_play_in_turn_over_two_days(app):
    home = Device(app)
    players = [await home.add(name) for name in ("Ada", "Ben")]
    wanted = {"key": "0" * 16, "rules": {"even": True}, "players": players}
    assert "three to eight" in (await home.ask("cups/one-screen", **wanted))["message"]
    made = await home.ask("cups/one-screen", **wanted, animals=["beginner", "champion"])
    assert made == await home.ask("cups/one-screen", **wanted, animals=["beginner", "champion"])
    path = f"lessons/{made['id']}"
    assert (await Device(app).ask(f"{path}/cup/door", code=made["id"]))["code"] == "bad_token"
    token, games = (await home.ask(f"{path}/cup/door"))["token"], []
    screen = await app.talk(f"/page/{path}/socket", made["id"], token)
    while cup_of(screen)["stage"] != "over":
        await wait_until(app, lambda it=screen: cup_of(it)["up_next"])
        games.append([each["name"] for each in cup_of(screen)["up_next"]])
        order = {"type": "cup_next", "step": cup_of(screen)["step"]}
        for _ in range(2):
            await home.ask(f"{path}/order", token=token, order=order)
        assert [each["name"] for each in screen.screen["sitters"]] == games[-1]
        assert screen.view["options"]["even"]
        if set(games[-1]) == {"Ada", "Ben"}:
            await make_24(app, screen, seat=1)
            await app.drop(screen)
            await app.wait(100_000)
            app.host.clock.ms += 24 * 3600_000
            screen = await app.talk(f"/page/{path}/socket", made["id"], token)
            assert [each["cards"] for each in screen.view["players"]] == [22, 18]
        await screen.send("resign", seat=0)
        await wait_until(app, lambda it=screen: not it.screen["table"])
        await app.wait(1500)
        assert not screen.screen["table"]
    # The animals' own game and their final are not waited for.
    assert len(games) == 5
    table = table_of(screen)
    assert {table["Ada"][0], table["Ben"][0]} == {3, 4}
    assert sum(wins for _, wins in table.values()) == 6


async def test_a_late_arrival_joins_at_the_next_round_until_there_is_none(app):
    home, stranger = Device(app), Device(app)
    *players, dee, eli = [await home.add(name) for name in ("Ada", "Ben", "Cy", "Dee", "Eli")]
    made = await home.ask("cups/one-screen", key="0" * 16, rules={"final": False}, players=players)
    path = f"lessons/{made['id']}"
    token = (await home.ask(f"{path}/cup/door"))["token"]
    screen = await app.talk(f"/page/{path}/socket", made["id"], token)
    kim = await stranger.add("Kim")
    assert (await stranger.ask(f"{path}/cup/add", player=kim))["code"] == "bad_token"
    assert (await home.ask(f"{path}/cup/add", player=kim))["code"] == "not_found"
    for _ in range(2):
        assert await home.ask(f"{path}/cup/add", player=dee) == {}
    await screen.catch_up()
    assert cup_of(screen)["news"][-1] == "Dee joins at the next round."
    games = []
    while cup_of(screen)["stage"] != "over":
        if cup_of(screen)["title"] == "Round 3 of 3":
            assert "no round left" in (await home.ask(f"{path}/cup/add", player=eli))["message"]
        games.append(frozenset(each["name"] for each in cup_of(screen)["up_next"]))
        order = {"type": "cup_next", "step": cup_of(screen)["step"]}
        await home.ask(f"{path}/order", token=token, order=order)
        await screen.send("resign", seat=0)
        await wait_until(app, lambda: not screen.screen["table"])
    assert (len(set(games)), sum("Dee" in game for game in games)) == (5, 2)
    assert sum(wins for _, wins in table_of(screen).values()) == 6


async def test_home_offers_a_cup_to_the_family_until_it_is_over(app):
    home, phone, stranger = Device(app), Device(app), Device(app)
    *players, dee = [await home.add(name) for name in ("Ada", "Ben", "Cy", "Dee")]
    await stranger.add("Kim")
    await home.bring(players[1], phone)
    await home.ask("cups/far-apart", key="1" * 16, rules={}, player=dee)
    made = await home.ask(
        "cups/one-screen", key="0" * 16, rules={}, players=players, title="Sunday"
    )
    path = f"lessons/{made['id']}"
    token = (await home.ask(f"{path}/cup/door"))["token"]

    async def offered(device, **who):
        return [(cup["id"], cup["name"]) for cup in (await device.ask("home", **who))["cups"]]

    assert await offered(home, player=dee) == await offered(phone) == [(made["id"], "Sunday")]
    assert await offered(stranger) == []
    await home.ask(f"{path}/order", token=token, order={"type": "remove", "pupil": players[1]})
    assert (len(await offered(home)), await offered(phone)) == (1, [])
    await home.ask(f"{path}/order", token=token, order={"type": "finish_cup"})
    assert await offered(home) == []
