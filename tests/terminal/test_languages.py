"""The game in a made-up language, in which a plain letter is a sentence that was missed."""

import re
from string import ascii_letters

import pytest

from tests.terminal.players import game, terminal
from twentyfour.base.text import Text
from twentyfour.locales import Language, find, own_names
from twentyfour.terminal.menu.saved_choices import load_language
from twentyfour.terminal.saved_games import SavedGames


class Disguised(Language):
    """Each sentence with its letters swapped for look-alikes, and its values as they come."""

    def __init__(self, small_a, capital_a):
        alike = [chr(ord(first) + n) for first in (small_a, capital_a) for n in range(26)]
        self.letters = str.maketrans(ascii_letters, "".join(alike))

    def say(self, text):
        if not isinstance(text, Text):
            return text
        values = {k: self.say(v) if isinstance(v, str) else v for k, v in text.values.items()}
        parts = re.split(r"(\{.*?\})", text.plural or text.key)
        parts[::2] = [part.translate(self.letters) for part in parts[::2]]
        return "".join(parts).format_map(values)


CIRCLED, DOUBLE_WIDTH = Disguised("ⓐ", "Ⓐ"), Disguised("ａ", "Ａ")


def read(players, showing=""):
    """Find no English on the screen. A lone letter is a key, a card or part of the title."""
    screen = players.screen
    for name in own_names().values():
        screen = screen.replace(name, "")
    assert not re.findall(r"[A-Za-z]{2,}", screen), screen
    assert showing.translate(CIRCLED.letters) in screen


async def press_and_read(players, *keys, showing=""):
    await players.press(*keys)
    read(players, showing)


async def test_the_menu_changes_the_language_and_remembers_it(tmp_path, monkeypatch):
    async with terminal(tmp_path) as players:
        assert "English  Español" in players.screen
        await players.press("ctrl+l")
        assert "Nueva partida" in players.screen
        await players.press("enter")
        assert "para repartir" in players.screen
    assert load_language(tmp_path).code == "es"
    monkeypatch.setenv("LANGUAGE", "es")
    async with terminal(tmp_path, language=load_language(tmp_path)) as players:
        await players.press(*["ctrl+l"] * (len(own_names()) - 1))
        assert "New game" in players.screen
    assert load_language(tmp_path).code == "en"
    assert load_language(tmp_path / "never chosen").code == "es"


async def test_no_sentence_of_the_menu_is_missed(tmp_path):
    async with terminal(tmp_path, language=CIRCLED) as players:
        read(players, "None. Leave a game")
        for _ in ("computer", "same-screen"):
            for row in players.app.screen.choices.rows:
                read(players)
                for _ in getattr(row, "words", ()):
                    # Straight to the row, since a key at a time would take seconds.
                    row.turn(1)
                    read(players)
                await players.press("down")
            await players.press("right")
        await players.pilot.resize_terminal(60, 20)
        read(players, "Too small")


async def test_no_sentence_about_unfinished_games_is_missed(tmp_path):
    async with terminal(tmp_path, game(), language=CIRCLED) as players:
        await players.deal()
        await players.press("escape", "m")
        (tmp_path / "terminal/cut.json").write_text("{")
        for _ in range(5):
            await players.press("tab", "enter")
            await players.press("m")
        read(players, "could not be read")
        await press_and_read(players, "tab", "right", "enter")
        await press_and_read(players, "m", showing="1 of 7")
        await press_and_read(players, "tab", "up", showing="Round 1")
    assert len(SavedGames(tmp_path).read()[0]) == 7


async def test_no_sentence_of_a_game_against_the_computer_is_missed(tmp_path):
    async with terminal(
        tmp_path, game(cards_each=8, level="champion"), language=CIRCLED
    ) as players:
        read(players, "to deal")
        await press_and_read(players, "enter")
        await players.until("thinking")
        await press_and_read(players, "space", showing="The whole sum")
        await press_and_read(players, "(", "enter", showing="is missing")
        await players.wait(7_000)
        read(players, "Keep going")
        await players.until("result")
        read(players, "One way")
        await players.wait(1_000)
        await players.deal()
        await players.win_round()
        read(players, "You made 24")
        await players.deal()
        await players.until("answering")
        read(players, "Owl writes")
        await players.until("result")
        read(players)
        await press_and_read(players, "escape", showing="Paused")
        await press_and_read(players, "r", showing="Resign")
        await press_and_read(players, "y", showing="You resigned")
        await players.deal()
        read(players, "Games")


async def test_no_sentence_of_a_game_at_one_keyboard_is_missed(tmp_path):
    options = game("same-screen", head_start=(0, 2))
    async with terminal(tmp_path, options, language=CIRCLED) as players:
        await players.deal()
        await press_and_read(players, "w", showing="Wait 2 s")
        await press_and_read(players, "w", showing="Let go")
        await press_and_read(players, "s", showing="take back")
        await press_and_read(players, "1", showing="is stuck")
        await press_and_read(players, "l", "3", showing="taken back")
        await players.until("thinking")
        await press_and_read(players, "escape", "r", showing="who resigns")
        await players.press("n")
        await players.deal()
        await players.wait(3_000)
        await press_and_read(players, "w", "escape", showing="Give up")
        await press_and_read(players, "y", showing="Gold gave up")
        await players.deal()
        await players.wait(30_000)
        wrong = "-".join(str(card.value) for card in players.view.table)
        await press_and_read(players, "w", *wrong, "enter", showing="see who won")
        await players.see_who_won()
        read(players, "Blue wins")
        read(players, "not 24")


async def test_no_sentence_about_keeping_it_close_is_missed(tmp_path):
    options = game("same-screen", cards_each=20, keep_close=True)
    async with terminal(tmp_path, options, language=CIRCLED) as players:
        while not players.view.players[1].head_start:
            await players.deal()
            await players.wait(6_000)
            await players.win_round("w")
        read(players, "Keeping it close")


@pytest.mark.parametrize("options", [None, game("same-screen")], ids=["menu", "table"])
async def test_double_width_letters_keep_to_their_places(tmp_path, options):
    async with terminal(tmp_path, options, language=DOUBLE_WIDTH) as players:
        assert {row.cell_length for row in players.app.screen.widget.rows} == {80}
        # Neither of two things that stand side by side is drawn over the other.
        for text in ["Gold", "Blue", "Slap! [P]"] if options else ["Opponent", "Unfinished"]:
            assert text.translate(DOUBLE_WIDTH.letters).replace("Ｐ", "P") in players.screen


async def test_no_space_follows_a_chinese_stop(tmp_path):
    def has_two_sentences_on_a_line():
        assert not re.findall(r"[。！？] [^ ━·].*", players.screen)
        return re.search(r"[。！？]\w", players.screen)

    options = game("same-screen", head_start=(0, 2))
    async with terminal(tmp_path, options, language=find("zh")) as players:
        await players.deal()
        assert has_two_sentences_on_a_line()
        await players.wait(3_000)
        await players.press("s", "1")
        assert has_two_sentences_on_a_line()
        await players.press("w")
        await players.wait(7_000)
        assert has_two_sentences_on_a_line()
        await players.until("result")
        assert has_two_sentences_on_a_line()
