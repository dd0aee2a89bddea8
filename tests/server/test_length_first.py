"""Outside text is measured before any work is done on it whose time could outgrow its length."""

import unicodedata

import pytest

from twentyfour.base.names import LONGEST_TYPED, tidy_name
from twentyfour.classroom.names import full_name, on_one_line
from twentyfour.host.keys import read_code, read_printed_key


def accents(count):
    """In the order that takes longest to put right."""
    return "a" + "\u0301" * (count // 2) + "\u0316" * (count // 2)


@pytest.fixture
def normalised(monkeypatch):
    """The length of each text that is normalised."""
    lengths, normalize = [0], unicodedata.normalize

    def measure(form, text):
        lengths.append(len(text))
        return normalize(form, text[:LONGEST_TYPED])

    monkeypatch.setattr(unicodedata, "normalize", measure)
    return lengths


ONCE, DEVICE = "1" * 32, "2" * 48


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        (
            "/page/classes/new",
            {"token": DEVICE, "once": ONCE, "name": accents(100_000)},
            "bad_name",
        ),
        (
            "/page/classes/new",
            {"token": DEVICE, "once": ONCE, "name": "A", "names": [accents(100_000)]},
            "bad_name",
        ),
        ("/api/v1/classes", {"name": accents(100_000)}, "bad_name"),
        (
            "/page/classes/1/add",
            {"token": accents(100_000), "once": ONCE, "names": []},
            "bad_token",
        ),
        ("/page/classes/a/open", {"token": accents(2_000)}, "bad_token"),
        ("/page/cards/enter", {"token": DEVICE, "key": accents(2_000)}, "bad_message"),
        ("/page/codes", {"code": accents(2_000)}, "bad_message"),
    ],
    ids=range(7),
)
async def test_a_long_name_code_or_key_is_refused_unnormalised(
    server, normalised, path, body, code
):
    assert (await server.refusal("POST", path, json=body))[1] == code
    assert max(normalised) <= LONGEST_TYPED


def test_a_line_too_long_for_a_name_is_not_normalised(normalised):
    assert on_one_line(f" {accents(2_000)} ") == accents(2_000)
    assert max(normalised) == 0


@pytest.mark.parametrize(
    ("read", "text"),
    [(tidy_name, "Ada"), (full_name, "Ada"), (read_code, "ACDEFH"), (read_printed_key, "ACDE" * 4)],
)
def test_padding_does_not_count(read, text):
    assert read(f"{' ' * 1_000}{text}{chr(10) * 1_000}") == text


@pytest.mark.parametrize("host", ["学" * 2_000, "学" * 20], ids=["long", "short"])
async def test_a_host_that_is_not_ascii_is_refused_unencoded(server, normalised, host):
    request = f"GET /healthz HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n"
    async with server.raw(request.encode()) as (reader, _):
        assert b"The Host header cannot be read" in await reader.read()
    assert max(normalised) == 0


@pytest.mark.parametrize(
    ("headers", "language"),
    [
        ({"Accept-Language": "es," + "xx," * 2_000}, "es"),
        ({"Accept-Language": "xx," * 2_000 + "es"}, "en"),
        ({"Cookie": "a " * 3_000 + '; other="; twentyfour-language=zh; last=1'}, "zh"),
        ({"Cookie": "not-twentyfour-language=zh"}, "en"),
    ],
    ids=range(4),
)
async def test_only_what_we_need_of_a_long_header_is_read(server, headers, language):
    async with server.http.get(server.url, headers=headers) as response:
        assert f'<html lang="{language}"' in await response.text()
