import pytest

from tests.support.commands import Operator
from tests.support.platforms import Platform
from tests.support.receiver import KEYS


@pytest.fixture
def operator(own_store, monkeypatch):
    """Its commands do not wait for instances."""
    monkeypatch.setattr("service.actions.platforms.KNOWN_EVERYWHERE_S", 0)
    return Operator(own_store.settings)


@pytest.fixture
def start(own_store, launch, receiver):
    """Starts an instance whose environment has the receiver's platforms, and gives ACME's API."""

    def with_settings(constants=None, **settings):
        instance = launch(own_store, constants=constants, **receiver.settings, **settings)
        acme = Platform(instance.url, api_key=KEYS["ACME"])
        acme.instance = instance
        return acme

    return with_settings
