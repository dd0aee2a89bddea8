"""A card's link, the end of its key, and the whole key: the same for a player and a class."""

import asyncio
import sqlite3

import pytest

from tests.app.device import Device
from tests.app.school.room import secret
from tests.engines import all_rows
from twentyfour.app.people.key_cards import MOST_WRONG_TRIES, require_owner
from twentyfour.host.keys import CODE_ALPHABET
from twentyfour.storage.engines.sqlite.errors import from_sqlite


class Holder:
    """Someone with a card to give out."""

    @classmethod
    async def make(cls, app, kind):
        holder = cls()
        holder.device = device = Device(app)
        if kind == "player":
            holder.owns = {"player": await device.add("Ada")}
        else:
            made = await device.ask("classes/new", once=secret(), name="4B")
            holder.owns = {"class_id": made["id"]}
        return holder

    async def card(self, once=None):
        if "player" in self.owns:
            return await self.device.card(self.owns["player"], once)
        path = f"classes/{self.owns['class_id']}/new-card"
        return await self.device.ask(path, once=once or secret())


@pytest.fixture(params=["player", "class"])
async def holder(request, app):
    return await Holder.make(app, request.param)


async def enter(app, typed, card=None):
    """On a new device, after following the card's link if one is given."""
    link = card and card["link"].partition("#")[2]
    reply = await Device(app).ask("cards/enter", key=typed, link=link)
    return reply.get("code", reply)


def wrong_endings(card):
    return [each * 4 for each in CODE_ALPHABET if each * 4 != card["key"][-4:]]


async def test_the_link_needs_the_end_of_the_key(app, holder, place):
    card = await holder.card()
    key, link = card["key"], card["link"]
    assert await enter(app, link) == "bad_message"
    assert await enter(app, "", card) == "bad_message"
    assert await enter(app, wrong_endings(card)[0], card) == "wrong_ending"
    for typed in (key[-4:], f" {' '.join(key[-4:].lower())}\n", key):
        assert await enter(app, typed, card) == holder.owns
    assert link.partition("#")[2] not in str(all_rows(place)).lower()


async def test_wrong_tries_shut_the_link_but_never_the_whole_key(app, holder):
    card = await holder.card()
    key = card["key"]
    codes = await asyncio.gather(*(enter(app, each, card) for each in wrong_endings(card)))
    assert codes.count("wrong_ending") == MOST_WRONG_TRIES - 1
    assert set(codes) == {"wrong_ending", "link_shut"}
    assert await enter(app, key[-4:], card) == "link_shut"
    assert await enter(app, key, card) == holder.owns
    assert await enter(app, key[-4:], card) == holder.owns


async def test_a_slip_that_could_be_no_ending_uses_up_no_try(app, holder):
    card = await holder.card()
    for typed in ["ACD", "ACDEF", "OOOO", "ACDE-ACDE-ACDE"] * MOST_WRONG_TRIES:
        assert await enter(app, typed, card) == "bad_message"
    assert await enter(app, card["key"][-4:], card) == holder.owns


async def test_a_cancelled_card_stays_so_though_its_request_comes_again(app, holder):
    once = secret()
    old, same = await asyncio.gather(holder.card(once), holder.card(once))
    assert old == same == await holder.card(once)
    new = await holder.card()
    assert (await holder.card(once))["code"] == "unknown_card"
    assert await enter(app, old["key"]) == "unknown_card"
    assert await enter(app, old["key"][-4:], old) == "unknown_card"
    assert await enter(app, new["key"]) == holder.owns


async def test_a_card_entered_as_its_owner_is_deleted_is_plainly_refused(app, holder, monkeypatch):
    async def find_then_delete(work, *args):
        owner = await read(work, *args)
        if work is not require_owner:
            return owner
        if owner.player:
            await holder.device.ask("players/delete", player=owner.player)
        else:
            await holder.device.ask(f"classes/{owner.class_id}/delete")
        return owner

    card, read = await holder.card(), app.host.database.read
    monkeypatch.setattr(app.host.database, "read", find_then_delete)
    assert await enter(app, card["key"]) == "unknown_card"


def test_what_sqlite_says_goes_to_the_log_and_not_to_a_player():
    with pytest.raises(sqlite3.Error) as raised:
        sqlite3.connect(":memory:").execute("SELECT * FROM secrets").close()
    error = from_sqlite(raised.value)
    assert "secrets" in str(error)
    assert "secrets" not in error.as_refusal().message
