import os
import secrets
import shutil
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PATIENCE, Device, launch
from tests.support.guests import RelayDevice, site_with_relays
from tests.support.server import ServerProcess
from tests.support.site import StaticHost

expect.set_options(timeout=PATIENCE * 1000)


# By package, as Playwright's event loop would get in the way of the other tests' own.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    # A test's pages do not live long enough to repay an optimising compiler.
    flags = ["--js-flags=--no-opt --no-maglev --liftoff-only --wasm-lazy-validation"]
    # With no memory for pixels, a page is laid out and touched as ever, but screenshots are blank.
    if not os.getenv("SCREENSHOTS"):
        flags.append("--force-gpu-mem-available-mb=0")
    return launch(playwright, *flags)


def pytest_generate_tests(metafunc):
    if "server" not in metafunc.fixturenames:
        return
    marked, chosen = metafunc.definition.get_closest_marker, metafunc.config.getoption("--host")
    if relayed := marked("by_relay"):
        only = relayed.kwargs.get("only")
        wanted = chosen == "relay" or (relayed.kwargs.get("always") and not chosen)
        hosts = ["relay"] if only or chosen == "relay" else ["server", "relay"][: 1 + bool(wanted)]
        metafunc.parametrize("server", hosts, indirect=True)
    elif chosen and chosen != "relay":
        host = "server" if marked("server_only") else chosen
        metafunc.parametrize("server", [host], indirect=True)
    elif marked("both_hosts"):
        metafunc.parametrize("server", ["server", "site"], indirect=True)


@pytest.fixture
def server(request):
    """Whichever host the test is run against. A screen's address is its `url` and a path."""
    return request.getfixturevalue(f"shared_{getattr(request, 'param', 'server')}")


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    """One server for the tests that neither stop it nor count its tables."""
    with ServerProcess(tmp_path_factory.mktemp("server"), seeded=True) as running:
        yield running


@pytest.fixture(scope="package")
def shared_site(built_site):
    with StaticHost(built_site) as running:
        yield running


@pytest.fixture(scope="package")
def shared_relay(built_site, tmp_path_factory):
    """The site with two relays, both of which repeat and reorder, and one of which loses."""
    faults = "/repeat-30/delay-60", "/drop-30/repeat-30/delay-30"
    with site_with_relays(built_site, tmp_path_factory.mktemp("relay"), *faults) as running:
        yield running


@pytest.fixture
def own_site(built_site, tmp_path):
    """One that a test may stop, or change."""
    with StaticHost(shutil.copytree(built_site, tmp_path / "www")) as running:
        yield running


@pytest.fixture
def device(browser, request):
    """Makes devices. A test fails if one ends with `errors`: clear those that it expects.

    A failing test prints its seed. `SEED=… scripts/test -k …` gives it the same deals and dice.
    """
    made, seed = [], os.getenv("SEED") or secrets.token_hex(4)
    print(f"SEED={seed}")
    host = getattr(request.node, "callspec", None) and request.node.callspec.params.get("server")
    kind = partial(RelayDevice, others=made) if host == "relay" else Device

    shapes = bool(os.getenv("SCREENSHOTS") or request.node.get_closest_marker("with_shapes"))

    def make(*args, **kwargs):
        kwargs.setdefault("shapes", shapes)
        kwargs.setdefault("seed", f"{seed} {request.node.name} {len(made)}")
        kwargs.setdefault("locale", os.getenv("LOCALE", "en-US"))
        made.append(kind(browser, *args, **kwargs))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [error for each in made for error in each.errors] == []


@pytest.fixture
def maker(device, server):
    """A device that has just opened a copy of Toy."""
    return device().open(f"{server.url}/make/toy", "maker")
