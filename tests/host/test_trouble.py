"""A change is stored before it is shown, and what happens when storing or our own code fails."""

import asyncio
import threading

import pytest

from tests.host.clients import dealt_table, ready_table, sit, wait
from tests.storage.trouble import fill_disk, free_disk, locked
from twentyfour.game.commands import GiveUp, Resign, Stuck
from twentyfour.game.live.match import COUNTDOWN_MS, Match
from twentyfour.host.host import TIDY_EVERY_MS, UNLOAD_AFTER_MS
from twentyfour.host.live_match import RETRY_STORAGE_MS
from twentyfour.storage.errors import StorageError


def hold_the_disk(host):
    go = threading.Event()
    host.database.write(lambda db: go.wait(10))
    return go


async def test_nobody_is_told_until_the_change_is_stored(host):
    table = await dealt_table(host)
    go = hold_the_disk(host)
    resigning = asyncio.create_task(table.first.act(Resign()))
    await asyncio.sleep(0.05)
    assert table.first.view.phase == table.second.view.phase == "thinking"
    go.set()
    await resigning
    assert table.first.view.phase == table.second.view.phase == "over"


async def test_a_late_timer_does_not_let_a_late_command_in(host):
    table = await dealt_table(host)
    await table.first.slap()
    host.clock.ms += 4_000
    await table.first.act(GiveUp(1))
    assert table.first.view.result.outcome == "stopped_writing"
    assert table.first.refusals == ["out_of_turn"]


async def test_on_a_full_disk_a_command_changes_nothing_and_can_be_given_again(host):
    table = await dealt_table(host)
    await fill_disk(host.database)
    await table.first.act(Stuck(1, 0))
    assert table.first.refusals == table.second.refusals == ["storage"]
    assert table.second.view.players[0].stuck is None
    await free_disk(host.database)
    await table.first.act(Stuck(1, 0))
    assert table.second.view.players[0].stuck == 0


async def test_a_saved_game_opens_while_nothing_can_be_written(host, tmp_path):
    table = await dealt_table(host)
    await host.unload([table.id])
    with locked(tmp_path):
        again = await sit(host, table.id, table.tokens[0])
    assert again.view.table == table.first.view.table
    await again.act(Resign())
    assert again.view.winner == 1


async def test_a_locked_database_costs_nobody_the_round(host, tmp_path):
    table = await dealt_table(host)
    await table.first.slap()
    await wait(host, 3_900)
    with locked(tmp_path):
        await table.first.act(GiveUp(1))
    await wait(host, 3_900)
    assert (table.first.refusals, table.first.view.phase) == (["storage"], "answering")


async def test_a_deal_that_cannot_be_stored_is_tried_again_at_a_walk(host):
    table = await ready_table(host)
    await fill_disk(host.database)
    await wait(host, COUNTDOWN_MS + 5 * RETRY_STORAGE_MS)
    assert table.first.refusals == ["storage"] * 6
    assert all(not view.table for view in table.first.views)
    await free_disk(host.database)
    await wait(host, RETRY_STORAGE_MS)
    assert table.first.view.phase == "thinking"


async def test_an_empty_match_that_cannot_be_stored_still_leaves_memory(host):
    table = await dealt_table(host)
    await fill_disk(host.database)
    await table.first.leave()
    await table.second.leave()
    await wait(host, UNLOAD_AFTER_MS + 2 * TIDY_EVERY_MS)
    assert host._live == {}
    assert (await sit(host, table.id, table.tokens[0])).view.table == table.first.view.table


@pytest.mark.parametrize("broken", ["handle", "expire", "apply", "view"])
async def test_a_fault_of_ours_stops_one_match_until_it_is_opened_again(
    host, monkeypatch, caplog, broken
):
    table, bystanders = await dealt_table(host), await dealt_table(host)
    with monkeypatch.context() as patch:
        patch.setattr(Match, broken, lambda *_: 1 / 0)
        await table.first.slap()
        await wait(host, 10_000)
    assert table.first.dismissed == table.second.dismissed == "server_fault"
    [record] = caplog.records
    assert "ZeroDivisionError" in record.message
    assert not record.exc_info
    await bystanders.first.slap()
    assert bystanders.second.view.answering == 0
    again = await sit(host, table.id, table.tokens[0])
    await again.act(Resign())
    assert again.view.winner == 1


async def test_a_command_cancelled_while_it_is_stored_leaves_no_stale_match(host):
    table = await dealt_table(host)
    go = hold_the_disk(host)
    resigning = asyncio.create_task(table.first.act(Resign()))
    await asyncio.sleep(0)
    resigning.cancel()
    go.set()
    await asyncio.wait([resigning])
    assert (await sit(host, table.id, table.tokens[1])).view.winner == 1


async def test_a_log_that_makes_no_sense_is_refused_and_kept(host):
    table = await dealt_table(host)
    host.close()
    nonsense = """INSERT INTO log VALUES (1, 3, '[{"event":"slapped_second","reaction_ms":1}]')"""
    await host.database.write(lambda db: db.execute(nonsense))
    with pytest.raises(StorageError, match="left as it is"):
        await sit(host, table.id, table.tokens[0])
    count = "SELECT count(*) FROM log"
    assert await host.database.read(lambda db: db.execute(count).fetchone()) == (4,)
