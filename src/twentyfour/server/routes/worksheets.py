"""A worksheet, from the query string of its link."""

import re

from aiohttp import web

from twentyfour.arithmetic.difficulty.model import TIERS
from twentyfour.base.refusal import Refusal
from twentyfour.practice.worksheets import worksheet
from twentyfour.server.long_work import off_the_loop
from twentyfour.server.messages import reply

_TIER = f"({'|'.join(TIERS)})"
# None has a default, so that a link that was cut short cannot pass for another sheet.
_PARTS = {
    "seed": ("[0-9A-Za-z]{1,20}", "1 to 20 letters or digits"),
    "hands": ("[1-9][0-9]{0,8}", "a whole number, 1 or more"),
    "tiers": (f"{_TIER}(-{_TIER})*", f"one or more of {', '.join(TIERS)}, joined by dashes"),
    "whole": ("yes|no", "yes or no"),
}

routes = web.RouteTableDef()


@routes.get("/page/worksheet")
async def make_worksheet(request: web.Request) -> web.Response:
    seed, count, named, whole = (_part(request, name) for name in _PARTS)
    tiers = [tier for tier in TIERS if tier in named.split("-")]
    return reply(await off_the_loop(request, worksheet, seed, int(count), tiers, whole == "yes"))


def _part(request: web.Request, name: str) -> str:
    pattern, meaning = _PARTS[name]
    given = request.query.getall(name, [])
    if len(given) == 1 and re.fullmatch(pattern, given[0]):
        return given[0]
    fault = {0: "is missing", 1: f"must be {meaning}"}.get(len(given), "is given more than once")
    raise Refusal("bad_link", f"This link was cut short or changed: “{name}” {fault}.")
