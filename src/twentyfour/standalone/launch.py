"""What `web/engine/worker.js` calls once Python has started."""

from typing import Protocol

from twentyfour import locales
from twentyfour.app.caller import Application
from twentyfour.app.limits import Limits
from twentyfour.host.host import Host
from twentyfour.locales.prebuilt import FILE_NAME, Prebuilt
from twentyfour.standalone.engine import Engine, KeptKey, Post
from twentyfour.storage.engines.browser.worker import Store, open_database
from twentyfour.storage.errors import StorageError


class BrowserStore(Store, KeptKey, Protocol):
    pass


async def launch(store: BrowserStore, post: Post, language: str) -> Engine | str:
    """The engine, or a sentence that says why the saved games cannot be opened."""
    locales.source = Prebuilt((locales.FOLDER / FILE_NAME).read_bytes())
    try:
        database = await open_database(store)
    except StorageError as error:
        return locales.choose([language]).say(error.message)
    return Engine(Application(Host(database), Limits()), store, post)
