"""Filling a store with waiting tables, by the service's own writes. The API takes minutes."""

import time

from service.bootstrap import Services
from service.settings import Settings
from service.store.scripts import transaction
from service.store.writes import Writes
from service.tables import ids, seating
from service.tables.ids import SHARDS
from service.tables.model import SeatKind, SeatState, TableConfig

FEW, MANY = 1_000, 100_000


def fill(store, count, *, listed=False, platform=None):
    """One table under many names. A platform's each have a seat for a player of their own.

    The store must have the service's scripts, as it does once a table has been created.
    """
    config = TableConfig(game="go_fish", listed=listed)
    seats = [SeatState(SeatKind.OPEN), SeatState(SeatKind.OPEN)]
    tokens = {"host_digest": "0" * 32, "spectator_digest": "1" * 32}
    now = int(time.time() * 1000)
    change = seating.open_table(config, seats, shard=0, now=now, platform=platform, **tokens)
    settings = Settings(redis_url=store.url)
    services, pipeline = Services(settings), store.client.pipeline(transaction=False)
    for number in range(1, count + 1):
        shard, table = number % len(SHARDS), change.table
        table.id, table.created_at = ids.new_table_id(shard), now - number
        table.join_code = ids.new_join_code(shard)
        seats[0].player_id = platform and f"other {number}"
        writes = Writes(change, settings, services.queues, services.outboxes)
        pipeline.execute_command(*transaction(writes.commands))
        if len(pipeline) == 1_000 or number == count:
            assert set(pipeline.execute()) == {1}
