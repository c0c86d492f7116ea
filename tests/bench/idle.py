"""What a service that nobody uses sends its store."""

import time

from msgspec import json

from service.platforms import Platform, WebhookEndpoint
from service.store import keys
from tests.bench.rig import Rig, Row

SECONDS = 60  # which every period of a worker's checks divides
PLATFORMS = (0, 1, 1_000)


def rows():
    with Rig() as rig:
        stores = [_serving(rig, count) for count in PLATFORMS]
        time.sleep(10)
        before = list(map(_calls, stores))
        time.sleep(SECONDS)
        rates = [(_calls(s) - calls) / SECONDS for s, calls in zip(stores, before, strict=True)]
    measured = ", ".join(f"{rate:.1f}/s" for rate in rates)
    what = "Calls to the store by two idle workers, with 0, 1 and 1,000 platforms with webhooks"
    yield Row(what, measured, f"{rates[2] / rates[1]:.2f}x")


def _serving(rig, platforms):
    store = rig.store()
    for number in range(platforms):
        webhook = WebhookEndpoint(f"http://127.0.0.1:9/{number}", (bytes(24),))
        platform = Platform(f"p{number}", (f"{number:064x}",), webhook)
        store.client.hset(keys.PLATFORMS, platform.name, json.encode(platform))
    for _ in range(2):
        rig.cardtable(store)
    return store


def _calls(store):
    """Round trips, whatever a script does inside them."""
    return store.client.info("stats")["total_reads_processed"]
