"""Times as clients and operators read them."""

from functools import lru_cache
from time import gmtime, strftime


@lru_cache(maxsize=64)  # all seats of a table ask for the same few
def rfc3339(instant: int) -> str:
    """From milliseconds since the epoch."""
    return f"{_to_the_second(instant // 1000)}.{instant % 1000:03}Z"


@lru_cache(maxsize=64)
def _to_the_second(seconds: int) -> str:
    return strftime("%Y-%m-%dT%H:%M:%S", gmtime(seconds))
