"""Looking back on a game."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.pages import resize
from tests.browser.helpers.player import Player
from tests.browser.helpers.standard import assert_accessible_on_phone_and_laptop
from tests.logbook import Logbook
from twentyfour.game import events as e


def saved(server, book):
    """A match on the server, and a script that gives a browser its seat."""
    match_id, token = server.run(book.store(server.database))
    game = json.dumps({"id": match_id, "token": token, "at": 0})
    save = f"localStorage['twentyfour.game.{match_id}'] ??= {json.dumps(game)}"
    # It also runs on the blank page that a browser starts with, which has no storage.
    return match_id, f"if (location.host) {save}"


@pytest.mark.both_transports
def test_a_game_leads_to_its_review_and_on_to_practising_the_hands_lost(open_page, server):
    page = open_page()
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    player = Player(page, server).start("same-screen", exactly="4")
    lost = []
    for last in (False, True):
        easiest = player.find_solvable()
        lost.append("-".join(map(str, sorted(player.values()))))
        player.win_round(0)
        if not last:
            player.next_cards()
    player.await_phase("over")
    player.take_a_moment()
    player.press(player.button("Review").first)

    expect(page.get_by_role("heading", name="Gold won")).to_be_visible()
    expect(page.get_by_text("One thing for Blue to learn")).to_be_visible()
    expect(page.locator(".review-round details[open]")).to_have_count(0)
    page.get_by_text("How the game went").click()
    expect(page.get_by_role("img", name="Gold: from 4 cards to 0")).to_be_visible()
    for words in ("Gold slapped at", str(easiest.steps[-1]), "Right.", str(easiest), "Blue 8"):
        expect(page.locator(".review-round").nth(1)).to_contain_text(words)
    practise = page.get_by_role("link", name="Practise")
    expect(practise).to_have_text("Practise the 2 hands Blue lost")
    expect(practise).to_have_attribute(
        "href", re.compile(rf"/practice\?hands={','.join(lost)}&player=2$")
    )
    token = page.evaluate("history.state.token")
    assert not any(token in address for address in [*addresses, page.url])

    page.goto("/games")
    page.get_by_role("link", name="Gold and Blue").click()
    expect(page.get_by_role("heading", name="Gold won")).to_be_visible()
    expect(open_page(page.url).get_by_role("heading", name="No review here")).to_be_visible()


def test_a_player_called_you_is_not_taken_for_the_reader(open_page, server):
    match_id, script = saved(server, Logbook(names=["Ann", "You"]).deal().resign(0))
    page = open_page(f"/review/{match_id}", script=script)
    expect(page.get_by_role("heading", name="“You” won")).to_be_visible()


def test_every_game_of_a_match_is_there_while_a_rematch_goes_on(open_page, server):
    names = ["<img src=x> 🎉", "محمد"]
    book = Logbook(names=names, piles=([1, 1, 3, 5, 6, 7], [1, 1, 8, 5, 6, 7]))
    book.deal().swap().deal().slap(0, 3_000).add(e.SlappedSecond(3_250)).answer("3+8+1+1")
    book.play_out(winner=0).rematch().resign(0).rematch().deal()
    match_id, script = saved(server, book)
    page = open_page("/games", script=script)
    match = page.get_by_role("link", name="2 games · rematch under way")
    expect(match).to_be_visible()
    assert_accessible_on_phone_and_laptop(page)
    match.click()
    expect(page.get_by_text("<img src=x> 🎉 resigned in round 1.")).to_be_visible()

    page.get_by_role("combobox", name="Game").select_option("1")
    expect(page.get_by_role("link", name="Practise")).to_have_count(2)
    page.reload()
    for words in ("swapped", "cannot make 24", "3.00 s", "3.25 s", "3+8+1+1", "That makes 13"):
        expect(page.locator(".review-round").first).to_contain_text(words)
    expect(page.locator("main img")).to_have_count(0)
    assert_accessible_on_phone_and_laptop(page)

    page.goto(f"/review/{match_id}")
    expect(page.get_by_role("link", name="Carry on playing")).to_be_visible()
    expect(page.locator(".card")).to_have_count(0)

    page.goto("/games")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("Games that you finish")).to_be_visible()


def test_a_thousand_rounds_are_drawn_a_page_at_a_time(open_page, server):
    book = Logbook("computer", cards_each=20).play_out(winner=1, even_rounds=1_000)
    match_id, script = saved(server, book)
    page = open_page(f"/review/{match_id}", script=script)
    rounds = page.locator(".review-round h3")
    expect(rounds).to_have_count(30)
    resize(page, 340, 640)
    assert page.get_by_text("Rounds", exact=True).bounding_box()["height"] < 30
    expect(page.get_by_role("link", name="Practise the last 100 hands you lost")).to_be_visible()
    page.get_by_role("button", name="Later rounds").click()
    expect(rounds.first).to_have_text("Round 31")
    page.get_by_role("combobox", name="Rounds").select_option(index=(book.state.round - 1) // 30)
    expect(rounds.last).to_have_text(f"Round {book.state.round}")
    expect(page.get_by_role("button", name="Later rounds")).to_be_hidden()


def test_a_past_game_names_its_reader(open_page, server):
    for winner, result in ((0, "You won"), (1, "Bo won")):
        book = Logbook("friend", names=["Ann", "Bo"]).play_out(winner=winner)
        past_game = open_page("/games", script=saved(server, book)[1]).locator(".past-games a")
        expect(past_game).to_contain_text(f"You and Bo{result} · {book.state.round} rounds")
