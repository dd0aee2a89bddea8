"""The languages that a person can choose from."""

from msgspec import Struct

from twentyfour import locales
from twentyfour.app.caller import Caller


class LanguagesReply(Struct):
    # Each language's own name for itself, by its code.
    languages: dict[str, str]


async def list_languages(caller: Caller) -> LanguagesReply:
    return LanguagesReply(locales.own_names())
