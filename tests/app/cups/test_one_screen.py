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
