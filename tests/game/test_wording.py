from msgspec.structs import replace

from tests.game.table import NO_SOLUTION, RIGHT, WRONG, dealt
from twentyfour.game import commands as c
from twentyfour.game import wording
from twentyfour.game.state import FirstSlap


def renamed(view, *names):
    players = [replace(each, name=name) for each, name in zip(view.players, names, strict=True)]
    return replace(view, players=tuple(players))


def verdict(view):
    return wording.headline(view, view.result), wording.consequence(view, view.result)


def test_the_reader_is_you_unless_the_screen_is_shared():
    for opponent, names in [
        ("computer", ["You", "Rabbit"]),
        ("friend", ["You", "Friend"]),
        ("same-screen", ["Gold", "Blue"]),
    ]:
        view = renamed(dealt(opponent).view(), "", "")
        assert [wording.name(view, seat) for seat in (0, 1)] == names


def test_a_friend_called_you_is_still_a_third_person():
    view = renamed(dealt().view(), "Ann", "You")
    assert (wording.wins(view, 0), wording.wins(view, 1)) == ("You win!", "“You” wins!")


def test_each_reader_hears_a_right_answer_from_their_own_side():
    table = dealt()
    table.wait(2_340)
    table.slap(0)
    table.answer(0, RIGHT)
    view = table.view(0)
    assert verdict(view) == ("You made 24", "Bo takes the cards.")
    assert verdict(table.view(1)) == ("Ann made 24", "You take the cards.")
    assert wording.slap_time(view, view.slap) == "Slapped in 2.3\u00a0s."
    assert wording.missed_way(view.result) is None


def test_a_miss_shows_a_way_whole_or_in_steps():
    table = dealt()
    table.slap(1)
    table.answer(1, WRONG)
    result = table.view().result
    assert verdict(table.view(0)) == ("Bo missed", "Bo takes the cards.")
    assert verdict(table.view(1)) == ("You missed", "You take the cards.")
    whole = f"One way: {result.solution}"
    assert wording.missed_way(result) == whole
    in_steps = wording.missed_way(result, in_steps=True).replace("\u00a0", " ")
    assert in_steps == f"One way: {', then '.join(result.solution_steps)}"
    assert wording.missed_way(replace(result, solution_steps=()), in_steps=True) == whole


def test_being_stuck_and_then_swapping():
    table = dealt(hand=NO_SOLUTION)
    assert wording.prompt(table.view(0), 0) == wording.GOAL
    table.stuck(0, 0)
    assert wording.prompt(table.view(0), 0) == "Waiting for Bo to agree. You can still slap."
    assert wording.prompt(table.view(1), 1) == "Ann is stuck. Are you?"
    table.stuck(1, 2)
    assert verdict(table.view()) == ("Those cannot make 24", "Swapping two cards.")
    assert wording.missed_way(table.view().result) == "These cards cannot make 24."


def test_prompts_through_a_pause():
    table = dealt()

    def prompts():
        return [wording.prompt(table.view(seat), seat) for seat in (0, 1)]

    table.send(0, c.Pause())
    assert prompts() == ["Paused", "Ann paused the game."]
    table.send(1, c.Ready())
    assert prompts() == ["Bo is ready.", "Waiting for Ann…"]
    table.leave(1)
    assert prompts()[0] == "Waiting for Bo to connect…"


def test_a_close_slap_gives_its_margin():
    view = dealt().view()
    for slap, sentence in [
        (FirstSlap(0, 900), "You slapped."),
        (FirstSlap(1, 900, 9), "Bo slapped first by a whisker."),
        (FirstSlap(0, 900, 120), "You slapped first by 0.12\u00a0s."),
    ]:
        assert wording.slapped(view, slap) == sentence


def test_a_head_start_names_who_has_it():
    table = dealt(head_start=(0, 5))
    assert wording.head_start(table.view(0)) == "Bo has a head start of 5\u00a0s."
    assert wording.head_start(table.view(1)) == "You have a head start of 5\u00a0s."
    assert wording.head_start(dealt().view()) is None


def test_the_end_of_a_game():
    table = dealt()
    table.send(0, c.Resign())
    assert [wording.ending(table.view(seat), 1) for seat in (0, 1)] == [
        "You resigned.",
        "Ann resigned.",
    ]
    view = table.view()
    assert wording.games_won(view, 1) is None
    assert wording.games_won(replace(view, game=2), 1) == "Games: 1 to 0."
    assert wording.ending(replace(view, resigned=False), 1) == "No cards left after 1 round."


def test_a_swap_with_an_empty_pile_says_why_the_card_comes_back():
    table = dealt(cards_each=4)
    table.win_round(0)
    table.go_on()
    table.send(0, c.Stuck(table.state.deal, 0))
    table.send(1, c.Stuck(table.state.deal, 2))
    assert "Your pile is empty" in verdict(table.view(0))[1]
    assert "Ann has an empty pile" in verdict(table.view(1))[1]
