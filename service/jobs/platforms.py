"""Keeping a worker's registry of platforms up to date."""

from contextlib import suppress

import gevent

from service.jobs.loops import repeat
from service.store.errors import StoreUnavailable
from service.store.platforms import REFRESH_EVERY_S, Platforms


def follow_platforms(platforms: Platforms) -> None:
    def refresh() -> None:
        with suppress(StoreUnavailable):  # what is known serves meanwhile
            platforms.refresh()
        gevent.sleep(REFRESH_EVERY_S)

    repeat(refresh)
