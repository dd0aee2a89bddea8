"""The page and the server write a number as the reader's region does."""

import pytest

from tests.browser.helpers.player import Player

IN_SECONDS = """async () => {
  const main = document.querySelector("script[type=module]").src;
  return (await import(new URL("lib/format.js", main))).inSeconds(2500, 1);
}"""


@pytest.mark.parametrize(("locale", "written"), [("es-MX", "2.5"), ("es-ES", "2,5")])
def test_the_decimal_mark_is_the_regions(open_page, locale, written):
    page = open_page("/solver", locale=locale)
    page.locator(".solver").wait_for()
    assert page.evaluate(IN_SECONDS).startswith(written)


def test_the_server_is_told_the_region(open_page, server):
    page = open_page("/?lang=en", locale="en-NZ")
    hellos = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda sent: hellos.append(sent)))
    with page.expect_request("**/page/matches") as opened:
        Player(page, server).start("computer")
    assert opened.value.headers["accept-language"] == "en-NZ"
    assert '"language":"en-NZ"' in hellos[0]
