"""Seats, loading, unloading and expiry."""

import asyncio
from contextlib import closing

import pytest

from tests.clock import ManualClock
from tests.host.clients import dealt_table, sit, wait
from twentyfour.app.play import seating
from twentyfour.base.refusal import Refusal
from twentyfour.game.commands import Resign, Stuck
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.game.live.presence import DROP_GRACE_MS
from twentyfour.game.occupants import FAR_APART, against
from twentyfour.game.options import Options
from twentyfour.host import keys
from twentyfour.host.host import TIDY_EVERY_MS, UNLOAD_AFTER_MS, UNSTARTED_EXPIRE_SECONDS, Host
from twentyfour.storage.engines.sqlite.thread_worker import open_database

UNLOADED_MS = UNLOAD_AFTER_MS + TIDY_EVERY_MS


async def refusal_of(attempt):
    with pytest.raises(Refusal) as refusal:
        await attempt
    return refusal.value.code


async def test_of_several_who_join_at_once_one_gets_the_seat(host):
    opened = await seating.open_as_guest(host, Options(FAR_APART))
    outcomes = await asyncio.gather(
        *(seating.join_as_guest(host, opened.id, name) for name in "ABC"), return_exceptions=True
    )
    assert sorted(getattr(each, "code", "ok") for each in outcomes) == ["ok", *["seat_taken"] * 2]


async def test_two_who_load_a_match_at_once_share_it(host):
    table = await dealt_table(host)
    with closing(Host(host.database, host.clock)) as restarted:
        first, second = await asyncio.gather(*(sit(restarted, table.id, t) for t in table.tokens))
    assert first.live is second.live


async def test_a_token_opens_only_its_own_match(host):
    mine, theirs = (
        await seating.open_as_guest(host, Options(against())),
        await seating.open_as_guest(host, Options(against())),
    )
    assert await refusal_of(sit(host, theirs.id, mine.token)) == "bad_token"
    assert await refusal_of(seating.stored_state(host, theirs.id, mine.token)) == "bad_token"
    assert host._live == {}


async def test_a_code_that_is_in_use_is_not_given_again(host, monkeypatch):
    monkeypatch.setattr(keys, "new_code", iter(["AAAAAA", "AAAAAA", "CCCCCC"]).__next__)
    matches = [await seating.open_as_guest(host, Options(FAR_APART)) for _ in range(2)]
    assert [opened.code for opened in matches] == ["AAAAAA", "CCCCCC"]
    assert await host.id_for_code(" ccc-ｃcc ") == matches[1].id


def test_codes_have_no_look_alikes():
    assert not set(keys.CODE_ALPHABET) & set("0OQ1IL2Z5S6G8BUV")


async def test_an_idle_match_leaves_memory_and_comes_back_as_it_was(host):
    table = await dealt_table(host)
    await wait(host, 2_000)
    await table.first.act(Stuck(1, 0))
    before = table.first.view
    await table.first.leave()
    await table.second.leave()
    await wait(host, UNLOADED_MS)
    assert host._live == {}
    first, _ = [await sit(host, table.id, token) for token in table.tokens]
    await wait(host, COUNTDOWN_MS)
    after = first.view
    assert (after.phase, after.table, after.piles) == ("thinking", before.table, before.piles)
    assert after.players[0].stuck == 0
    assert after.elapsed_ms == 2_000 + DROP_GRACE_MS


async def test_a_match_that_someone_is_looking_at_stays(host):
    table = await dealt_table(host)
    await table.second.leave()
    await wait(host, 3 * UNLOADED_MS)
    await table.first.act(Resign())
    assert table.first.view.winner == 1


async def test_only_matches_that_nobody_started_expire(host):
    started = await dealt_table(host)
    await started.first.leave()
    await started.second.leave()
    unused, watched = (
        await seating.open_as_guest(host, Options(FAR_APART)),
        await seating.open_as_guest(host, Options(FAR_APART)),
    )
    await sit(host, watched.id, watched.token)
    host.clock.ms += (UNSTARTED_EXPIRE_SECONDS - 600) * 1000
    await wait(host, UNLOADED_MS)
    assert (await host.database.read(seating.read_invite, unused.id))[0] == unused.code
    await wait(host, 600_000)
    assert await refusal_of(host.database.read(seating.read_invite, unused.id)) == "unknown_match"
    assert await refusal_of(host.id_for_code(unused.code)) == "unknown_code"
    assert (await host.database.read(seating.read_invite, watched.id))[0] == watched.code
    assert (await sit(host, started.id, started.tokens[0])).view.deal == 1
    orphans = "SELECT count(*) FROM log WHERE match NOT IN (SELECT number FROM matches)"
    assert await host.database.read(lambda db: db.execute(orphans).fetchone()) == (0,)


async def test_after_a_restart_the_answer_clock_starts_afresh(host):
    table = await dealt_table(host)
    await table.first.slap()
    await wait(host, 3_000)
    host.close()
    with closing(Host(host.database, host.clock)) as restarted:
        view = (await sit(restarted, table.id, table.tokens[0])).view
    assert (view.answering, view.table) == (0, table.first.view.table)
    assert view.clocks.answer.remaining_ms == 15_000


async def test_two_programs_cannot_both_play_one_match(host, tmp_path):
    table = await dealt_table(host)
    with (
        closing(open_database(tmp_path)) as database,
        closing(Host(database, ManualClock())) as other,
    ):
        elsewhere = await sit(other, table.id, table.tokens[1])
        await table.first.act(Resign())
        await elsewhere.act(Resign())
        assert (table.first.dismissed, table.first.view.winner) == ("moved", None)
        assert (await sit(host, table.id, table.tokens[0])).view.winner == 0
