import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Device, launch
from tests.support.server import ServerProcess


# By package, as Playwright's event loop would get in the way of the other tests' own.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """One server for the tests that neither stop it nor count its tables."""
    with ServerProcess(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def device(browser):
    """Makes devices. A test fails if one ends with `errors`: clear those that it expects."""
    made = []

    def make(*args, **kwargs):
        made.append(Device(browser, *args, **kwargs))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [error for each in made for error in each.errors] == []
