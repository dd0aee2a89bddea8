"""What "Download it all" saved in version 2 opens as a player's file."""

import json

import pytest

from tests.app.device import Device
from tests.app.people.test_player_file import open_file
from tests.app.rig import running
from tests.released.samples import read, restore


async def shown(device, player, day):
    games = await device.ask("players/games", player=player)
    profile = await device.ask("progress/profile", player=player, day=day)
    reviews = [await device.ask(f"matches/{x['id']}/review", token=x["token"]) for x in games]
    return (
        (await device.ask("home", player=player))["stars"],
        sorted(json.dumps(x["review"]["rounds"]) for x in reviews if x["review"]["rounds"]),
        # Version 2 did not save attempts in the order played.
        sorted(map(json.dumps, profile["history"])),
        [profile["daily"], profile["streak"]],
        await device.ask("progress/album", player=player),
        await device.ask("progress/trends", player=player),
    )


@pytest.mark.parametrize("player", [1, 2])
async def test_it_opens_anywhere_and_adds_nothing_where_it_came_from(tmp_path, player):
    (new := tmp_path / "new").mkdir()
    learner, text = restore("2", tmp_path)["learner"], json.dumps(read("2-downloads")[str(player)])
    async with running(tmp_path) as old_server, running(new) as new_server:
        home, away = Device(old_server, learner["token"]), Device(new_server)
        before = await shown(home, player, learner["day"])
        assert before[1]
        for device, number in ((away, 1), (away, 1), (home, player)):
            assert await open_file(device, text) == {"player": number}
            assert await shown(device, number, learner["day"]) == before
