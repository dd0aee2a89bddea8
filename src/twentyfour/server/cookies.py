"""Reading one of our own cookies, among those of every other server on this host name."""

import re

from aiohttp import hdrs, web


def read_cookie(request: web.Request, name: str) -> str:
    """Empty if it is not there, or is not the short plain word that we would have set.

    `request.cookies` would parse every cookie, which can be slow enough to delay play.
    """
    ours = rf"(?:^|;) *{re.escape(name)}=([\w-]{{1,64}}) *(?:;|$)"
    found = re.search(ours, request.headers.get(hdrs.COOKIE, ""), re.ASCII)
    return found[1] if found else ""
