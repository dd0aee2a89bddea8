import msgspec
import pytest

from tests.logbook import Logbook
from twentyfour import check, solve
from twentyfour.base.refusal import Refusal
from twentyfour.game import events as e
from twentyfour.game.review import review
from twentyfour.game.state import FirstSlap

# First 1 1 1 1, which has no solution; a swap then brings 3 1 8 1.
NO_WAY_THEN_A_WAY = ([1, 1, 3, 5, 6, 7], [1, 1, 8, 5, 6, 7])
TWICE_THE_SAME = ([3, 3, 3, 8, 5, 6], [8, 8, 3, 8, 5, 6])


def values(shown):
    return [card.value for card in shown.cards]


def test_a_round_tells_of_its_swaps_slaps_answer_and_piles():
    book = Logbook(piles=NO_WAY_THEN_A_WAY).deal().swap().deal()
    book.slap(1, 3_000).add(e.SlappedSecond(3_250)).answer("3*8*1*1")
    (round_,) = review(book.log).rounds
    (swapped,) = round_.swapped
    assert (values(swapped), swapped.easiest, swapped.tier) == ([1, 1, 1, 1], None, None)
    assert (values(round_.hand), round_.hand.tier) == ([3, 1, 8, 1], "easy")
    assert round_.hand.easiest.text == str(solve([1, 1, 3, 8])[0])
    assert round_.slap == FirstSlap(1, 3_000, margin_ms=250)
    assert (round_.answer.outcome, round_.answer.text) == ("correct", "3*8*1*1")
    assert (round_.number, round_.answer.winner, round_.held) == (1, 1, (8, 4))


def test_a_miss_goes_to_the_other_player_and_a_swapped_hand_shows_its_way():
    book = Logbook(piles=TWICE_THE_SAME).deal().swap().deal().slap(0).answer("3+3+3+8")
    (round_,) = review(book.log).rounds
    assert round_.swapped[0].easiest.text == "8 ÷ (3 − 8 ÷ 3)"
    assert (round_.answer.outcome, round_.answer.winner) == ("wrong", 1)
    assert round_.answer.message == "That makes 17, not 24."


def test_a_long_game_adds_up_and_every_way_is_right():
    book = Logbook(cards_each=20).play_out(winner=1, even_rounds=300)
    rounds = review(book.log).rounds
    assert [round_.number for round_ in rounds] == list(range(1, book.state.round + 1))
    held = 20
    for round_ in rounds:
        held += 2 if round_.answer.winner == 1 else -2
        assert round_.held == (held, 40 - held)
        for way in (round_.hand.easiest.text, "\n".join(round_.hand.easiest.steps)):
            assert check(way, values(round_.hand)).outcome == "correct"
    assert held == 40


def test_each_game_of_a_match_can_be_reviewed_while_a_rematch_goes_on():
    book = Logbook().play_out(winner=0).rematch().win_round(0).resign(0).rematch().deal()
    first, second, latest = review(book.log, 1), review(book.log, 2), review(book.log)
    assert latest.winners == (0, 1, None)
    assert (first.game, len(first.rounds), first.resigned) == (1, 3, False)
    assert (second.game, len(second.rounds), second.resigned) == (2, 1, True)
    assert (latest.game, latest.rounds) == (3, ())


@pytest.mark.parametrize("game", [-1, 0, 2])
def test_a_game_that_the_match_lacks_is_refused(game):
    with pytest.raises(Refusal, match=f"no game {game}"):
        review(Logbook().log, game)


def test_a_resignation_keeps_what_there_was_of_the_last_round():
    def rounds(book):
        return review(book.resign(0).log).rounds

    assert rounds(Logbook()) == ()
    assert len(rounds(Logbook().win_round(0))) == 1
    (slapped,) = rounds(Logbook(piles=TWICE_THE_SAME).deal().slap(1))
    assert (slapped.hand.tier, slapped.slap.seat, slapped.answer) == ("expert", 1, None)
    (swapped,) = rounds(Logbook().deal().swap())
    assert (len(swapped.swapped), swapped.hand, swapped.held) == (1, None, (6, 6))


def test_nothing_shows_of_a_round_until_it_is_decided():
    book = Logbook(piles=NO_WAY_THEN_A_WAY)
    untouched = review(book.log)
    for move in (book.deal, book.swap, book.deal, lambda: book.slap(0)):
        move()
        assert review(book.log) == untouched


def test_the_cards_in_the_piles_make_no_difference():
    one, other = ([4, 6, 2, 3, 5, 7], [1, 1, 8, 9, 9, 10]), ([4, 6, 9, 9, 9, 9], [1, 1, 2, 2, 2, 2])
    first, second = (
        review(Logbook(piles=piles).deal().slap(0).answer("4*6*1*1").deal().log)
        for piles in (one, other)
    )
    assert first == second


def test_a_past_hand_keeps_its_secret_while_the_same_four_are_on_the_table():
    book = Logbook(piles=TWICE_THE_SAME).deal().slap(0).answer("8/(3-8/3)").deal()
    for _ in ("face up", "covered"):
        sent = msgspec.json.encode(review(book.log), enc_hook=str).decode()
        assert '"in_play":true' in sent
        assert not any(secret in sent for secret in ("8/3", "÷", "expert"))
        book.add(e.Paused(0, False, 0))
    book.deal().slap(0).give_up()
    assert review(book.log).rounds[0].answer.text == "8/(3-8/3)"
