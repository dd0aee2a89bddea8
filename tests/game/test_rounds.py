"""Dealing, answering, and the end of a game."""

from collections import Counter

import pytest

from tests.game.table import HAND, RIGHT, WRONG, Table, dealt, refused
from twentyfour.game import commands as c
from twentyfour.game.live.breaks import BRISK_RESULT_MS
from twentyfour.game.live.match import COUNTDOWN_MS
from twentyfour.game.occupants import FAR_APART
from twentyfour.game.options import Options


def answering(**options):
    table = dealt(**options)
    table.slap(0)
    return table


def test_the_default_game_deals_forty_cards_twenty_each_face_down():
    table = Table(Options(FAR_APART))
    first, second = table.state.layout.piles
    assert Counter(card.value for card in {*first, *second}) == dict.fromkeys(range(1, 11), 4)
    assert (table.view().piles, table.view().table) == ((20, 20), ())
    assert Table(Options(FAR_APART), seed=1).state.layout != table.state.layout


def test_each_turns_over_their_top_two_once_both_are_ready():
    table = Table(Options(FAR_APART))
    first, second = table.state.layout.piles
    table.send(0, c.Ready())
    table.wait(60_000)
    table.send(1, c.Ready())
    table.wait(COUNTDOWN_MS - 1)
    assert (table.view().phase, table.view().table) == ("waiting", ())
    table.wait(1)
    assert table.state.layout.table == first[:2] + second[:2]
    assert [card.seat for card in table.view().table] == [0, 0, 1, 1]
    assert (table.view().phase, table.view().piles) == ("thinking", (18, 18))


def test_a_right_answer_puts_all_four_cards_under_the_losers_pile():
    table = answering()
    before = table.state.layout
    table.answer(0, RIGHT)
    winners, losers = table.state.layout.piles
    assert (winners, losers[:-4]) == before.piles
    assert set(losers[-4:]) == set(before.table)
    for seat in (0, 1):
        assert table.view(seat).result.steps == ("8 + 7 = 15", "10 − 1 = 9", "15 + 9 = 24")


def test_the_four_cards_are_shuffled_on_their_way():
    orders = set()
    for seed in range(10):
        table = answering(seed=seed)
        table.answer(0, RIGHT)
        orders.add(table.state.layout.piles[1][-4:])
    assert len(orders) > 4


@pytest.mark.parametrize("text", [WRONG, "8+7=16", "8+8+7+1", "17+8-1", "18+7-1"])
def test_a_wrong_answer_gives_the_round_away_and_shows_a_right_one(text):
    table = answering()
    table.answer(0, text)
    result = table.view().result
    assert (result.outcome, result.winner, table.counts) == ("wrong", 1, (22, 18))
    assert result.solution


@pytest.mark.parametrize(
    ("hand", "text"), [((3, 3, 8, 8), "8/(3-8/3)"), ((1, 7, 2, 6), "(1-7)*(2-6)")]
)
def test_fractions_and_negatives_are_allowed_on_the_way(hand, text):
    table = answering(hand=hand)
    table.answer(0, text)
    assert table.view().result.outcome == "correct"


@pytest.mark.parametrize("text", ["", "8+7+", "(8+7", "8^1+7+10", "√8", "1" * 201])
def test_an_unreadable_answer_can_be_mended(text):
    table = answering()
    with refused("unreadable"):
        table.answer(0, text)
    table.answer(0, RIGHT)
    assert table.view().result.winner == 0


def test_a_true_step_goes_on_to_the_next_line():
    table = answering()
    with refused("unfinished") as caught:
        table.answer(0, "8+7=15")
    assert caught.value.message == "Keep going, with 1, 10 and 15."
    table.answer(0, "8+7=15\n10-1=9\n15+9=24")
    assert table.view().result.winner == 0


def test_reaching_24_with_cards_to_spare_goes_on_too():
    table = answering(hand=(3, 8, 5, 5))
    with refused("unfinished"):
        table.answer(0, "3*8=24")


MISS = "8+7=15\n15+10=25\n25+1=26"


@pytest.mark.parametrize("pace", ["relaxed", "none"])
def test_at_a_gentle_pace_a_last_step_that_misses_can_be_undone(pace):
    table = answering(opponent="same-screen", pace=pace)
    with refused("missed"):
        table.answer(0, MISS)
    table.answer(0, "8+7=15\n15+10=25\n25-1=24")
    assert table.view().result.winner == 0


@pytest.mark.parametrize(("pace", "text"), [("quick", MISS), ("standard", MISS)])
def test_otherwise_a_miss_loses(pace, text):
    table = answering(pace=(pace, "relaxed"))
    table.answer(0, text)
    assert table.view().result.outcome == "wrong"


def test_giving_up_loses_the_round_and_keeps_the_working():
    table = answering()
    table.write(0, "8+7=15")
    table.give_up(0)
    result = table.view().result
    assert (result.outcome, result.winner, result.steps) == ("gave_up", 1, ("8 + 7 = 15",))


def test_the_other_player_watches_the_working_but_cannot_join_in():
    table = answering()
    table.write(0, "8+7\x1b\u202e")
    assert table.view(1).working == "8+7"
    for command in (c.Working(1, "1"), c.Answer(1, RIGHT), c.GiveUp(1)):
        with refused("out_of_turn"):
            table.send(1, command)
    with refused("not_your_seat"):
        table.send(1, c.GiveUp(1, seat=0))


def test_an_answer_needs_a_slap_and_counts_once():
    table = dealt()
    with refused("out_of_turn"):
        table.answer(0, RIGHT)
    table.win_round(0)
    with refused("out_of_turn"):
        table.answer(0, RIGHT)
    table.go_on()
    for late in (c.Slap(1, 0), c.Answer(1, RIGHT), c.Stuck(1, 0)):
        with refused("old_deal"):
            table.send(0, late)
    assert table.counts == (18, 22)


def test_the_next_round_follows_a_result_unaided():
    table = dealt()
    table.win_round(0)
    table.wait(BRISK_RESULT_MS + COUNTDOWN_MS - 1)
    assert tuple(card.value for card in table.view().result.cards) == HAND
    table.wait(1)
    assert (table.view().phase, table.view().round, table.view().result) == ("thinking", 2, None)


@pytest.mark.parametrize(("last_winner", "phase", "winner"), [(0, "over", 0), (1, "result", None)])
def test_turning_over_the_last_two_cards_wins_only_with_that_round(last_winner, phase, winner):
    table = dealt(cards_each=4)
    table.win_round(0)
    table.go_on()
    assert (table.view().piles[0], table.view().winner) == (0, None)
    table.win_round(last_winner)
    assert (table.view().phase, table.view().winner) == (phase, winner)


def test_a_rematch_needs_both_and_keeps_the_tally():
    table = dealt(cards_each=6)
    with refused("out_of_turn"):
        table.send(0, c.Rematch())
    table.send(0, c.Resign())
    table.send(0, c.Rematch())
    assert table.view().phase == "over"
    table.send(1, c.Rematch())
    table.wait(COUNTDOWN_MS)
    view = table.view()
    assert (view.phase, view.game, view.round, view.deal) == ("thinking", 2, 1, 2)
    assert [(p.name, p.games_won, p.cards) for p in view.players] == [("Ann", 0, 6), ("Bo", 1, 6)]
