"""Each language is whole and up to date. If not: `make words`, then fill in what is empty."""

import gzip
import re
from collections import defaultdict
from pathlib import Path

import msgspec
import pytest

from tools import words
from twentyfour import locales
from twentyfour.locales.page import TEACHERS_FOLDERS, page_catalogue, page_key

MOST_BYTES = 15_000


@pytest.fixture(scope="module")
def english():
    return words.template()


def shape(sentence):
    """What a translation must keep: each place, whether it is between *marks*, and the marks."""
    parts = sentence.split("*")
    places = {
        (place, at % 2) for at, part in enumerate(parts) for place in re.findall("{.*?}", part)
    }
    return frozenset(places), len(parts), len(re.findall("[{}]", re.sub(r"{\w+}", "", sentence)))


def faults(catalogue, english):
    def in_page(message):
        return any(path.endswith(".js") for path, _ in message.locations)

    wanted = {each.id: in_page(each) for each in english if each.id}
    held = {each.id: each for each in catalogue if each.id}
    found = [("missing", key) for key in wanted.keys() - held.keys()]
    found += [("stale", key) for key in [*held.keys() - wanted.keys(), *catalogue.obsolete]]
    untranslated = [each.id for each in words.untranslated(catalogue)]
    found += [("untranslated", key) for key in untranslated]
    for key in held.keys() & wanted.keys() - set(untranslated):
        if in_page(held[key]) != wanted[key]:
            found.append(("moved", key))
        if any(
            shape(said) != shape(words.forms(key)[-1]) for said in words.forms(held[key].string)
        ):
            found.append(("places", key))
    return found


@pytest.mark.parametrize("code", locales.offered())
def test_every_sentence_is_translated_with_its_places(code, english):
    assert faults(words.read(locales.offered()[code]), english) == []


@pytest.mark.parametrize("code", locales.offered())
def test_a_language_adds_at_most_15_kb_to_a_players_visit(code):
    sent = msgspec.json.encode(page_catalogue(locales.choose([code]), "players"))
    assert len(gzip.compress(sent)) <= MOST_BYTES


def test_no_players_screen_imports_a_file_whose_sentences_only_teachers_get(english):
    def is_teachers(path):
        return path.relative_to(words.PACKAGE).as_posix().startswith(TEACHERS_FOLDERS)

    speaking = {words.PACKAGE / path for each in english for path, _ in each.locations}
    left = [path for path in words.PACKAGE.rglob("*.js") if not is_teachers(path)]
    reached = {words.PACKAGE / "web/main.js"}
    while left:
        if (path := left.pop()) not in reached:
            reached.add(path)
            named = re.findall(r'(?:from |import\()"(\.[^"]+)"', path.read_text("utf-8"))
            left += filter(Path.exists, ((path.parent / name).resolve() for name in named))
    assert set(filter(is_teachers, reached)) & speaking == set()


@pytest.mark.parametrize("code", locales.offered())
def test_no_line_of_the_page_breaks_between_a_number_and_its_unit(code):
    def may_wrap(message):
        in_page = any(not path.startswith("terminal/") for path, _ in message.locations)
        return in_page and words.forms(message.id)[0].endswith((".", "!", "?"))

    sentences = [
        sentence
        for message in filter(may_wrap, words.read(locales.offered()[code]))
        for sentence in words.forms(message.id) + words.forms(message.string)
    ]
    assert [each for each in sentences if re.search(r"[}\d] (s|min)\b", each)] == []


def test_no_two_sentences_share_a_key_in_the_page(english):
    by_key = defaultdict(set)
    for message in english:
        sentence = words.forms(message.id)[0]
        by_key[page_key(sentence)].add(sentence)
    assert [alike for alike in by_key.values() if len(alike) > 1] == [], "Reword one of them."


def test_each_kind_of_fault_is_found_and_an_update_guesses_nothing(tmp_path):
    source, path = tmp_path / "a.py", tmp_path / "fr.po"
    said = {"Good {x}": "Bon {x}", "Old one": "Vieux", "Fuzzy": "Flou", "Moved": "Parti"}
    said |= {"Lost {x}": "Perdu {y}", "*{x}* marks": "{x} *marques*", "Brace": "{", "Empty": ""}
    source.write_text("\n".join(f't("{key}")' for key in said))
    catalogue = words.update(path, words.template(tmp_path))
    for key, translation in said.items():
        catalogue[key].string = translation
    catalogue["Fuzzy"].flags.add("fuzzy")
    words.write(path, catalogue)

    source.write_text(source.read_text().replace("Old one", "Old ones"))
    (tmp_path / "a.js").write_text('t("Moved")')
    english = words.template(tmp_path)
    for_a_translator = {("untranslated", "Fuzzy"), ("untranslated", "Empty")} | {
        ("places", key) for key in ("Lost {x}", "*{x}* marks", "Brace")
    }
    outdated = {("missing", "Old ones"), ("stale", "Old one"), ("moved", "Moved")}
    assert set(faults(words.read(path), english)) == for_a_translator | outdated

    words.update(path, english)
    updated = words.read(path)
    assert set(faults(updated, english)) == for_a_translator | {("untranslated", "Old ones")}
    assert updated["Old ones"].string == ""
    written = path.read_bytes()
    words.update(path, english)
    assert path.read_bytes() == written
