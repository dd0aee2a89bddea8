import copy
import pickle
from random import Random

import pytest

from twentyfour import Game, check, solve


def seen(game):
    return game.cards, game.held, game.winner


def play_out(game):
    """Seat 0 answers whatever can be answered. Returns each table."""
    tables = []
    while game.winner is None:
        tables.append(game.cards)
        if solutions := solve(game.cards):
            assert game.answer(0, str(solutions[0])).correct
        else:
            game.swap(1, 3)
    return tables


def test_a_seed_gives_this_game_for_good():
    game = Game(seed=1, cards_each=6)
    assert seen(game) == ((4, 6, 9, 1), (6, 6), None)
    for _ in range(9):  # Past the reshuffle.
        game.swap(0, 2)
    tables = [(3, 5, 1, 5), (3, 4, 1, 5), (9, 9, 7, 2), (9, 3, 7, 4), (5, 9, 5, 5)]
    assert play_out(game) == tables
    assert seen(game) == ((), (0, 12), 0)


def test_only_the_generators_stable_method_is_used(monkeypatch):
    for name in ("sample", "shuffle", "choice", "randrange", "getrandbits", "_randbelow"):
        monkeypatch.setattr(Random, name, None)
    test_a_seed_gives_this_game_for_good()


def test_with_no_seed_games_differ():
    assert len({Game().cards for _ in range(10)}) > 1


@pytest.mark.parametrize(
    ("answer", "held"),
    [
        ("(9-4-1)*6", (8, 4)),
        ("9-4=5, 5-1=4, 4*6=24", (8, 4)),
        ("4+6+9+1", (4, 8)),
        ("4+6+9+1=20", (4, 8)),
        ("4*6", (4, 8)),
        ("9-4=5", (4, 8)),
    ],
)
def test_the_verdict_is_checks_and_the_loser_takes_the_cards(answer, held):
    game = Game(seed=1, cards_each=6)
    verdict = check(answer, game.cards)
    assert game.answer(1, answer) == verdict
    assert verdict.correct is (held == (8, 4))
    assert (game.held, len(game.cards)) == (held, 4)


@pytest.mark.parametrize("answer", ["", "4+", "no solution", "1" * 10_000])
def test_an_unreadable_answer_changes_nothing(answer):
    game = Game(seed=1)
    assert game.answer(1, answer).outcome == "unreadable"
    assert play_out(game) == play_out(Game(seed=1))


def test_a_swap_keeps_the_other_two_cards_in_their_places():
    game = Game(seed=1, cards_each=6)
    game.swap(3, 0)
    assert (game.cards[1:3], game.held) == ((6, 9), (6, 6))


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_independent_and_has_the_same_future(clone):
    game = Game(seed=2, cards_each=10)
    game.answer(0, "0")
    for _ in range(7):
        game.swap(0, 2)
    twin, before = clone(game), seen(game)
    twin.swap(0, 2)
    tables = play_out(twin)
    assert seen(game) == before
    game.swap(0, 2)
    assert play_out(game) == tables
    assert seen(clone(game)) == seen(game)


def test_a_long_game_is_no_bigger_to_copy():
    game = Game(seed=3)
    size = len(pickle.dumps(game))
    for number in range(400):
        game.answer(number % 2, "0")
    assert len(pickle.dumps(game)) < size * 1.1


def test_nothing_hidden_shows():
    game = Game(seed=1, cards_each=6)
    public = {name for name in dir(game) if not name.startswith("_")}
    assert public == {"cards", "held", "winner", "answer", "swap"}
    assert repr(game) == "<Game cards=(4, 6, 9, 1) held=(6, 6) winner=None>"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda game: game.answer(2, "1"), "seat"),
        (lambda game: game.answer(-1, "1"), "seat"),
        (lambda game: game.answer(0.0, "1"), "seat"),
        (lambda game: game.answer(0, None), "text"),
        (lambda game: game.swap(0, 1), "own cards"),
        (lambda game: game.swap(0, 4), "own cards"),
        (lambda game: game.swap("0", 2), "own cards"),
        (lambda _: Game(cards_each=5), "even number from 4 to 20"),
        (lambda _: Game(cards_each="6"), "whole number"),
        (lambda _: Game(seed=1.5), "seed"),
    ],
)
def test_an_impossible_move_names_its_cause_and_changes_nothing(move, cause):
    game = Game(seed=1, cards_each=6)
    with pytest.raises(ValueError, match=cause):
        move(game)
    assert play_out(game) == play_out(Game(seed=1, cards_each=6))


def test_no_move_follows_the_end():
    game = Game(seed=1, cards_each=4)
    play_out(game)
    for move in (lambda: game.answer(0, "?"), lambda: game.swap(0, 2)):
        with pytest.raises(ValueError, match="over: seat 0 has won"):
            move()


def test_face_cards_join_the_deck_when_asked_for():
    def highest(**options):
        return max(max(Game(seed, **options).cards) for seed in range(20))

    assert (highest(), highest(face_cards=True)) == (10, 13)
    assert Game(face_cards=True).held == (26, 26)
    assert Game(cards_each=6, face_cards=True).held == (6, 6)
    with pytest.raises(ValueError, match="True or False"):
        Game(face_cards="no")
