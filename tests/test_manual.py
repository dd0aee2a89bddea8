"""The README and the manual: their examples run, and their links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from twentyfour.cli import app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "name", ["README.md", "docs/programmers/api.md", "docs/players/answers.md"]
)
def test_the_python_examples_run(name):
    # Left in, a closing fence would be taken for output.
    text = read(ROOT / name).replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 0
    assert failed == 0


def test_the_readmes_commands_run():
    commands = re.findall(r"`twentyfour ((?:solve|check) [^`]+)`", read(PAGES[0]))
    assert commands
    for command in commands:
        assert CliRunner().invoke(app, shlex.split(command)).exit_code == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for name, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", read(page)):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", read(target).lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    links = [f"({page.relative_to(ROOT).as_posix()})" for page in PAGES[1:]]
    assert [link for link in links if link not in read(PAGES[0])] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_source_files_that_are_named_exist(page):
    named = re.findall(r"[` ]([\w/-]+/[\w.-]+\.(?:py|js|ts))\b", read(page))
    homes = ROOT, ROOT / "src" / "twentyfour"
    assert [name for name in named if not any((home / name).exists() for home in homes)] == []
