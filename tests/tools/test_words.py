"""Every sentence reaches a translator. For the page's calls, `tsc` checks the places."""

import re
from collections import defaultdict

import pytest

from tools.words import KEYWORDS, PACKAGE, NotLiteral, python_calls, sentences, template

SCRIPT = r"""
// t(comment)
class Desk { #seat = list.at(0) ?? /[/"]/; name = this.#seat?.name ?? t("one"); }
const two = `${a ? `${t("two {x}", { x: t('three "3"') })}` : ""} it's`;
const four = [...t("fo" + "ur"), tn(
  "five",
  "fives", a < b ? 1 : 2)];
"""
PYTHON = """
# t(comment)
one = f"{t('one')}"
two = t("two {x}", x=t('three "3"'))
four = [t("fo" "ur"), tn(
    "five",
    "fives", len(two))]
"""


@pytest.mark.parametrize(("name", "source"), [("a.js", SCRIPT), ("a.py", PYTHON)], ids=["js", "py"])
def test_calls_are_found_wherever_they_stand(tmp_path, name, source):
    (tmp_path / name).write_text(source)
    assert {message.id: message.locations for message in template(tmp_path) if message.id} == {
        "one": [(name, 3)],
        "two {x}": [(name, 4)],
        'three "3"': [(name, 4)],
        "four": [(name, 5)],
        ("five", "fives"): [(name, 5)],
    }


@pytest.mark.parametrize("name", ["a.js", "a.py"])
@pytest.mark.parametrize("call", ["t(word)", 't("a" + word)', 'tn("a", word, 2)'])
def test_english_that_is_not_a_literal_is_refused(tmp_path, name, call):
    (tmp_path / name).write_text(call)
    with pytest.raises(NotLiteral, match=f"{name}:1"):
        template(tmp_path)


def test_all_english_is_literal_and_has_one_plural():
    # gettext files a sentence under its singular alone.
    uses = defaultdict(set)
    for path in [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js")]:
        for _, english in sentences(path):
            uses[english if isinstance(english, str) else english[0]].add(english)
    assert [each for each in uses.values() if len(each) > 1] == []


def test_python_calls_give_the_places_that_their_sentences_name():
    wrong = []
    for path in PACKAGE.rglob("*.py"):
        for call, name in python_calls(path):
            english = " ".join(each.value for each in call.args[: len(KEYWORDS[name])])
            named = set(re.findall(r"{(.*?)}", english)) - ({"count"} if name == "tn" else set())
            if named != {keyword.arg for keyword in call.keywords}:
                wrong.append(f"{path}:{call.lineno}")
    assert wrong == []
