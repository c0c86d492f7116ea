"""Times as clients read them."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache

from engine.fields import Instant

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


@lru_cache(maxsize=64)  # all seats of a table ask for the same few
def rfc3339(instant: Instant) -> str:
    moment = _EPOCH + timedelta(milliseconds=instant)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
