"""Real processes for the tests: a store and two instances that all share, or a test's own."""

from contextlib import ExitStack

import pytest

from tests.support.processes import Instance, Store
from tests.support.topologies import TOPOLOGIES

pytest.register_assert_rewrite("tests.support.client", "tests.support.contract")

from tests.support.client import Api  # noqa: E402 (its assertions are rewritten as it is imported)


def pytest_addoption(parser):
    parser.addoption(
        "--topology",
        choices=TOPOLOGIES,
        help="give the shared store this shape, and run only the tests that use it",
    )


def pytest_collection_modifyitems(config, items):
    if config.option.topology:
        items[:] = [item for item in items if "store" in item.fixturenames]


@pytest.fixture(scope="session")
def store(pytestconfig, tmp_path_factory):
    start = TOPOLOGIES[pytestconfig.option.topology or "single"]
    running = start(tmp_path_factory.mktemp("store"))
    yield running
    running.stop()


@pytest.fixture(scope="session")
def instances(store, tmp_path_factory):
    with ExitStack() as cleanup:
        running = []
        for _ in range(2):
            running.append(Instance(tmp_path_factory.mktemp("instance"), **store.settings))
            cleanup.callback(running[-1].stop)
        yield running


@pytest.fixture(scope="session")
def api(instances):
    return Api(*(instance.url for instance in instances))


@pytest.fixture
def own_store(tmp_path):
    """For a test that harms its store, or reads all of it."""
    running = Store(tmp_path / "store")
    yield running
    running.stop()


@pytest.fixture
def launch(tmp_path_factory):
    """Starts instances, on a store or with None on a private one, and ends them after the test."""
    with ExitStack() as cleanup:

        def start(store, **variables):
            settings = store.settings if store else {}
            instance = Instance(tmp_path_factory.mktemp("instance"), **{**settings, **variables})
            cleanup.callback(instance.kill if store else instance.stop)
            return instance

        yield start
