import pytest

from tests.app.device import Device, deal
from tests.app.rig import until
from tests.server.rig import running
from tests.storage.trouble import connect
from twentyfour.host.retention import DAY_SECONDS
from twentyfour.storage.people import players


async def tidy_after(server, days):
    host = server.host
    host.clock.ms += days * DAY_SECONDS * 1000
    for _ in range(2):
        await host.clock.advance(60_000, host.database)
        await until(host._tidying.done)


async def play_a_little(device, name):
    seat = await device.sit("computer", name=name)
    await deal(device.app, seat)
    await device.app.drop(seat)
    return seat.id


@pytest.mark.parametrize("keep_days", [30, None])
async def test_only_what_has_gone_unused_is_deleted_and_only_if_asked(tmp_path, keep_days):
    async with running(tmp_path, keep_days=keep_days) as server:
        phone = Device(server)
        await server.host.database.write(
            lambda db: players.create(db, "Pupil", "red-cat", 0, pupil=True)
        )
        old = [await play_a_little(phone, name) for name in ("Xiomara", "Ben")]
        await tidy_after(server, 29)
        assert await phone.names() == ["Xiomara", "Ben"]
        recent = await play_a_little(phone, "Ben")
        await tidy_after(server, 2)
        with connect(tmp_path) as db:
            names = [name for (name,) in db.execute("SELECT name FROM players")]
            matches = {match_id for (match_id,) in db.execute("SELECT id FROM matches")}
        if keep_days:
            assert (names, matches) == (["Pupil", "Ben"], {recent})
            assert not any(b"Xiomara" in path.read_bytes() for path in tmp_path.iterdir())
        else:
            assert (names, matches) == (["Pupil", "Xiomara", "Ben"], {*old, recent})


async def test_a_player_who_has_just_come_back_to_a_game_is_spared_with_it(tmp_path):
    async with running(tmp_path, keep_days=30) as server:
        phone = Device(server)
        await play_a_little(phone, "Xiomara")
        (game,) = (await phone.ask("home"))["games"]
        await play_a_little(phone, "Ben")
        await tidy_after(server, 29)
        server.host.clock.ms += 2 * DAY_SECONDS * 1000
        seat = await server.connect(game["id"], game["token"])
        await server.wait(1)
        await until(server.host._tidying.done)
        assert await phone.names() == ["Xiomara"]
        await deal(server, seat)
