import fcntl
import os

import pytest

from cluejr.bots import plans
from tests.support.postgres import Cluster
from tests.support.site import NO_SUCH_RELAY, PATH, build_site

# Hundreds of processes are started, and each would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")
    parser.addoption(
        "--host",
        choices=["server", "site", "relay"],
        help="for the browser tests that can run there",
    )


@pytest.fixture(autouse=True)
def _no_empty_plan_left():
    """A worker adopts an empty plan for a job that needs none, and tests run their jobs here."""
    yield
    for case in [case for case, plan in plans._plans.items() if plan.routes is None]:
        del plans._plans[case]


@pytest.fixture(scope="module")
def cluster():
    # A disk that other tests keep busy would look like a database that has frozen.
    with Cluster(fsync="off") as running:
        yield running


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """A folder that holds the site under a path. Copy it before changing it."""
    base = tmp_path_factory.getbasetemp()
    # Each of several workers has a base of its own, in one folder. The first to come builds it.
    root = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "www"
    with root.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not root.exists():
            done = build_site(root / PATH.strip("/"), "--relay", NO_SUCH_RELAY)
            assert done.returncode == 0, done.stderr
    return root


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"This test may not be skipped: {report.longrepr}"
    return report
