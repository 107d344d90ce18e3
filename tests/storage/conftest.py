import asyncio
import inspect
import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from cluejr.store.store import SqlStorage
from cluejr.worker.fallback import Fallback
from cluejr.worker.keyvalues import IndexedDb, Memory
from cluejr.worker.storage import KeyedStorage
from tests.support.browser import launch
from tests.support.disk import FlakyDisk
from tests.support.site import StaticHost
from tests.support.web import bundle

_CALL = """async ([name, method, ...values]) => {
  const {keyValues} = await import("/indexeddb.js");
  return (window[name] ??= keyValues(name))[method](...values);
}"""


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs a test that is a coroutine, and closes its storage on the same event loop."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None

    async def run(storage):
        try:
            await pyfuncitem.obj(storage)
        finally:
            if isinstance(storage, SqlStorage):
                await storage.database.close()

    asyncio.run(run(pyfuncitem.funcargs["storage"]))
    return True


@pytest.fixture(scope="module")
def in_browser(tmp_path_factory):
    """Calls the real `indexeddb.ts` in Chromium, from a thread that Playwright has to itself."""
    bundle("host/site/indexeddb.ts", folder := tmp_path_factory.mktemp("indexeddb"))
    with ThreadPoolExecutor(1) as thread, StaticHost(folder) as host:

        def start():
            playwright = sync_playwright().start()
            page = launch(playwright).new_page()
            page.goto(f"http://127.0.0.1:{host.port}/")
            return playwright, page

        playwright, page = thread.submit(start).result()
        yield lambda *call: asyncio.wrap_future(thread.submit(page.evaluate, _CALL, list(call)))
        thread.submit(playwright.stop).result()


@pytest.fixture(params=["sqlite", "postgresql", "memory", "indexeddb", "refused"])
def storage(request, tmp_path):
    match request.param:
        case "sqlite":
            return SqlStorage(f"sqlite:///{tmp_path}/games.db")
        case "postgresql":
            return SqlStorage(request.getfixturevalue("cluster").new_database())
        case "memory":
            return KeyedStorage(Memory())
        case "indexeddb":
            call = partial(request.getfixturevalue("in_browser"), secrets.token_hex(8))
            disk = IndexedDb(partial(call, "read"), partial(call, "write"))
            return KeyedStorage(Fallback(disk, lambda kept: pytest.fail("IndexedDB failed")))
        case "refused":
            return KeyedStorage(Fallback(FlakyDisk(reads=False, writes=False), lambda kept: None))
