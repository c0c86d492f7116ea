"""What can go wrong between here and the store."""


class StoreUnavailable(Exception):
    """The store gave no answer, or an error. A write may or may not have been applied."""

    def for_the_operator(self) -> str:
        return f"Cannot use the store at REDIS_URL (see docs/store.md). {self}"


class Conflict(Exception):
    """Someone else changed the table first. Nothing was written."""
