"""The privacy page, on a server and on the static site."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.site import StaticHost


@pytest.mark.both_transports
@pytest.mark.parametrize(
    ("locale", "on_server", "on_site"),
    [
        ("en-GB", "on this server", "in this browser"),
        ("es-ES", "en este servidor", "en este navegador"),
        ("zh-CN", "服务器", "浏览器"),
    ],
)
def test_it_says_where_things_are_kept(open_page, server, locale, on_server, on_site):
    page = open_page("/privacy", locale=locale)
    where = on_site if isinstance(server, StaticHost) else on_server
    expect(page.locator(".privacy .lead")).to_contain_text(where, timeout=60_000)
