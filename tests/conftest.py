"""Real parts for the tests: a store and two instances that all share, or a test's own."""

import threading
from contextlib import ExitStack

import pytest
from gevent.lock import Semaphore

from service import pacing
from service.web.art import png
from tests.support.forking import ForkedInstance
from tests.support.processes import Instance, Store
from tests.support.receiver import Receiver
from tests.support.topologies import TOPOLOGIES

pytest.register_assert_rewrite(
    "tests.support.client",
    "tests.support.contract",
    "tests.support.sittings",
)

from tests.support.client import Api  # noqa: E402 (its assertions are rewritten as it is imported)
from tests.support.in_process import InProcess  # noqa: E402


def pytest_addoption(parser):
    parser.addoption(
        "--topology",
        choices=TOPOLOGIES,
        help="give the shared store this shape, and run only the tests that use it",
    )


def pytest_collection_modifyitems(config, items):
    if config.option.topology:
        items[:] = [item for item in items if "store" in item.fixturenames]


@pytest.fixture(autouse=True)
def _new_semaphores(monkeypatch):
    """A semaphore stays with the first thread that uses it, and tests run on different ones."""
    monkeypatch.setattr(pacing, "_queue", Semaphore())
    monkeypatch.setattr(png, "_one_at_a_time", Semaphore())


@pytest.fixture(scope="session")
def store(pytestconfig, tmp_path_factory):
    start = TOPOLOGIES[pytestconfig.option.topology or "single"]
    running = start(tmp_path_factory.mktemp("store"))
    yield running
    running.stop()


@pytest.fixture(scope="session")
def instances(pytestconfig, store, tmp_path_factory):
    kind = Instance if pytestconfig.option.topology else ForkedInstance
    with ExitStack() as cleanup:
        running = []
        for _ in range(2):
            running.append(kind(tmp_path_factory.mktemp("instance"), **store.settings))
            cleanup.callback(running[-1].stop)
        yield running


@pytest.fixture(scope="session")
def served_api(instances):
    return Api(*(instance.url for instance in instances))


@pytest.fixture(scope="session")
def api(served_api):
    return served_api


@pytest.fixture
def own_store(tmp_path):
    """For a test that harms its store, or reads all of it."""
    running = Store(tmp_path / "store")
    yield running
    running.stop()


@pytest.fixture
def launch(tmp_path_factory):
    """Starts instances, on a store or with None on a private one, and ends them after the test.

    They are forked, unless the test gives a `command` or `workers`, or wants the private store.
    """
    with ExitStack() as cleanup:

        def start(store, **variables):
            can_fork = store and not variables.keys() & {"command", "workers"}
            kind, settings = (
                ForkedInstance if can_fork else Instance,
                store.settings if store else {},
            )
            instance = kind(tmp_path_factory.mktemp("instance"), **{**settings, **variables})
            cleanup.callback(instance.kill if store else instance.stop)
            return instance

        yield start


@pytest.fixture
def in_process():
    """Like `launch`, for a test that needs no server and no background job."""
    with ExitStack() as cleanup:

        def start(store, **variables):
            running = InProcess(**store.settings | variables)
            cleanup.callback(running.stop)
            return running

        yield start


@pytest.fixture
def receiver():
    with Receiver() as server:
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        yield server
        server.closing.set()
        server.shutdown()
