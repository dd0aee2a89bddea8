from msgspec import to_builtins

from tests.game.table import RIGHT, WRONG, Table, dealt
from tests.game.test_wording import renamed
from twentyfour.game import commands as c
from twentyfour.game.narrator import Narrator
from twentyfour.game.occupants import FAR_APART
from twentyfour.game.options import Options


def words(view):
    return Narrator().tell(view).words


def test_a_keystroke_brings_no_new_words():
    table, narrator = dealt(), Narrator()
    table.slap(0)
    assert narrator.tell(table.view(1)).words.slapped == "Ann slapped."
    table.wait(500)
    table.write(0, "8+")
    sent = to_builtins(narrator.tell(table.view(1)))
    assert sent["working"] == "8+"
    assert not sent.keys() & {"words", "may", "faces", "hint"}
    table.answer(0, RIGHT)
    verdict = narrator.tell(table.view(1)).words.verdict
    assert verdict == [["Ann made 24"], ["Slapped in 0.0\u00a0s.", "You take the cards."]]


def test_a_missed_way_is_in_steps_only_if_the_paper_is_taken():
    wrote, gave_up = dealt(), dealt()
    for table in (wrote, gave_up):
        table.slap(0)
    wrote.answer(0, WRONG)
    gave_up.give_up(0)
    assert ", then " in words(wrote.view()).verdict[-1][0]
    assert words(gave_up.view()).verdict[-1] == [f"One way: {gave_up.view().result.solution}"]


def test_each_side_says_how_its_player_stands():
    own, theirs = words(dealt(pace=("relaxed", "quick"), head_start=(5, 0)).view()).sides
    assert own.standing == ["20 cards", "10 wins to go"]
    assert own.notes == ["5 s head start", "relaxed pace"]
    assert (theirs.standing, theirs.notes) == (["20 cards"], ["quick pace", "connected"])


def test_news_of_the_other_player_is_told_once():
    table, narrator = dealt(), Narrator()

    def news():
        return narrator.tell(table.view()).words.news

    assert news() == []
    table.stuck(1, 2)
    assert news() == ["Bo is stuck."]
    table.send(0, c.Pause())
    assert news() == []
    table.leave(1)
    assert news() == ["Bo lost the connection."]
    table.arrive(1)
    assert news() == ["Bo is back."]


def test_a_friend_who_first_arrives_is_not_said_to_be_back():
    table, narrator = Table(Options(FAR_APART)), Narrator()
    table.leave(1)
    narrator.tell(table.view())
    table.arrive(1)
    assert narrator.tell(table.view()).words.news == ["Bo is here."]


def test_a_players_own_link_is_no_news_to_them():
    table, narrator = dealt(), Narrator()
    narrator.tell(table.view(1))
    for change in (table.leave, table.arrive):
        change(1)
        assert narrator.tell(table.view(1)).words.news == []


def test_a_right_to_left_name_is_isolated_in_the_words_alone():
    view = Narrator().tell(renamed(dealt().view(), "Ann", "שרה"))
    assert (view.words.sides[1].name, view.players[1].name) == ("\u2068שרה\u2069", "שרה")
