"""The errors that a caller can get."""

from enum import StrEnum, auto


class Code(StrEnum):
    MALFORMED_JSON = auto()
    MALFORMED_REQUEST = auto()
    UNAUTHORIZED = auto()
    FORBIDDEN = auto()
    NOT_FOUND = auto()
    METHOD_NOT_ALLOWED = auto()
    NOT_STARTED = auto()
    GAME_OVER = auto()
    PAUSED = auto()
    STALE_MOVE = auto()
    NOT_YOUR_TURN = auto()
    ILLEGAL_MOVE = auto()
    TABLE_FULL = auto()
    GAME_NOT_OVER = auto()
    LIMIT_REACHED = auto()
    BODY_TOO_LARGE = auto()
    UNSUPPORTED_MEDIA_TYPE = auto()
    INVALID_REQUEST = auto()
    IDEMPOTENCY_KEY_REUSED = auto()
    RATE_LIMITED = auto()
    INTERNAL_ERROR = auto()
    TABLE_UNREADABLE = auto()
    UNAVAILABLE = auto()


class ApiError(Exception):
    """`detail` says what to do about it, and never depends on anything hidden."""

    def __init__(
        self,
        code: Code,
        detail: str,
        *,
        errors: list[tuple[str, str]] | None = None,
        retry_after_ms: int = 1_000,
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.errors = errors
        self.retry_after_ms = retry_after_ms


class NoSuchTable(ApiError):
    def __init__(self) -> None:
        super().__init__(Code.NOT_FOUND, "There is no such table. It may be deleted, or expired.")


class NotInstalled(ApiError):
    """A table needs a package that other instances may have."""

    def __init__(self, what: str, version: int) -> None:
        super().__init__(Code.UNAVAILABLE, f"This instance lacks {what}. Use another.")
        self.version = version


class Suspended(ApiError):
    def __init__(self, for_ms: int = 0) -> None:
        self.for_ms = for_ms  # so far
        detail = "The operator has suspended this platform. No clock runs at its tables."
        super().__init__(Code.FORBIDDEN, detail)


def invalid(*errors: tuple[str, str]) -> ApiError:
    """An error about the named fields, each with its message."""
    detail = " ".join(f"`{field}`: {message}" for field, message in errors[:3])
    return ApiError(Code.INVALID_REQUEST, detail, errors=list(errors))


def unreadable(reason: str) -> ApiError:
    detail = f"This table cannot be read. {reason} Tell the operator."
    return ApiError(Code.TABLE_UNREADABLE, detail)
