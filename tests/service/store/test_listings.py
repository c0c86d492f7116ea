import random

import pytest

from service.settings import Settings
from service.store import keys
from service.store.client import Client
from service.store.queues import Queues
from service.store.tables import TableStore


@pytest.mark.parametrize("shards", [1, 3, 64])
@pytest.mark.parametrize("limit", [1, 4, 5, 21, 101])
def test_a_page_is_exact_however_unevenly_the_shards_are_filled(own_store, shards, limit):
    chance, members = random.Random(1), [f"{number:03}" for number in range(300)]
    for member in members:
        own_store.client.zadd(keys.listing(chance.randrange(shards), "lobby"), {member: 0})
    settings = Settings(redis_url=own_store.url)
    client = Client(settings)
    try:
        store = TableStore(client, Queues(client), None, None, settings)
        assert store.listing("lobby", None, limit) == members[::-1][:limit]
        assert store.listing("lobby", "010", limit) == members[9::-1][:limit]
    finally:
        client.topology.close()
