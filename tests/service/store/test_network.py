from itertools import chain, repeat

import pytest
from redis import exceptions

from service.settings import Settings
from service.store import network
from service.store.errors import StoreUnavailable


def test_a_last_attempt_that_runs_out_of_time_does_not_hide_the_cause(monkeypatch):
    failures = chain([exceptions.ConnectionError("refused")], repeat(exceptions.TimeoutError()))
    store = network.Network(Settings(redis_url="redis://127.0.0.1"))
    monkeypatch.setattr(store, "try_all", lambda *_: [next(failures)])
    with pytest.raises(StoreUnavailable, match="refused"):
        store.run(0, ("PING",))
