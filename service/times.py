"""Times as clients and operators read them."""

from functools import lru_cache
from time import gmtime, strftime


def rfc3339(instant: int) -> str:
    """From milliseconds since the epoch."""
    return f"{_to_the_second(instant // 1000)}.{instant % 1000:03}Z"


@lru_cache(maxsize=1_024)
def _to_the_second(seconds: int) -> str:
    return strftime("%Y-%m-%dT%H:%M:%S", gmtime(seconds))
