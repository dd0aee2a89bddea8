import ctypes
import io
import plistlib
import sys
from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace

import pytest

from twentyfour import locales
from twentyfour.arithmetic.answers.reasons import in_words
from twentyfour.base.text import listed, t, tn
from twentyfour.locales.system import say_in_terminal, system_language


@pytest.fixture
def no_settings(monkeypatch, tmp_path):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for code in ("es", "zh"):
        (tmp_path / f"{code}.po").write_text(f'msgid ""\nmsgstr "Language: {code}\\n"\n')
    monkeypatch.setattr(locales, "FOLDER", tmp_path)


def test_a_region_or_a_script_makes_do_with_its_language(no_settings):
    for tag in ["zh", "zh-CN", "zh-Hans", "zh-Hans-SG", "zh-TW", "zh-Hant-HK", "es-MX", "es-419"]:
        assert locales.choose(["fr", tag]).code == tag[:2]
    assert locales.own_names() == {"en": "English", "es": "Español", "zh": "中文"}


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "es@euro", "LC_ALL": ""}, "es"),
        ({"LANG": "es_ES.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "es_MX"}, "es"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "gl:es"}, "es"),
    ],
)
def test_a_terminal_follows_the_locale(no_settings, monkeypatch, settings, code):
    for name, setting in settings.items():
        monkeypatch.setenv(name, setting)
    assert system_language().code == code


def test_windows_and_macos_are_asked_when_no_locale_is_set(no_settings, monkeypatch, tmp_path):
    # Babel is loaded before the platform is disguised.
    locales.choose(["zh"]), locales.choose(["es"])
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0804)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert system_language().code == "zh"

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert system_language().code == "en"
    saved = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    saved.parent.mkdir(parents=True)
    saved.write_bytes(plistlib.dumps({"AppleLanguages": ["es-419", "en"]}, fmt=plistlib.FMT_BINARY))
    assert system_language().code == "es"


@pytest.mark.parametrize(("encoding", "start"), [("utf-8", "Veinticuatro"), ("ascii", "Twenty")])
def test_a_terminal_that_lacks_the_letters_gets_english(monkeypatch, encoding, start):
    monkeypatch.setenv("LANGUAGE", "es")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    assert say_in_terminal(t("Twenty-Four is at {url}", url="here")).startswith(start)


def test_plurals_lists_and_decimals_are_the_languages_own():
    say = locales.choose(["es"]).say
    assert [say(tn("{count} card", "{count} cards", n)) for n in (1, 2)] == ["1 carta", "2 cartas"]
    assert say(listed(["3", "4", "5"])) == "3, 4 y 5"
    slapped = t("Slapped in {seconds}\u00a0s.", seconds=Decimal("1.50"))
    assert (slapped, say(slapped)) == ("Slapped in 1.50\u00a0s.", "Palmada en 1,50\u00a0s.")
    unused = [{"value": value, "count": 1, "twin_used": False} for value in "345"]
    left_over = in_words("left_over.cards", {"unused": unused})
    assert left_over == "You did not use the 3, the 4 or the 5."
    assert say(left_over) == "No usaste el 3, el 4 ni el 5."


@pytest.mark.parametrize(
    ("tags", "written"),
    [
        (["es-MX", "es_US", "es-419", "es-Latn-mx", "zh-CN", "en-DE"], "2.5"),
        (["es", "es-ES", "es-AR", "es-ZZ", "es-"], "2,5"),
    ],
)
def test_the_decimal_mark_is_the_regions(no_settings, tags, written):
    for tag in tags:
        assert locales.choose([tag]).say(t("{seconds}", seconds=Decimal("2.5"))) == written, tag
