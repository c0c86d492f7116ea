"""Every error as an RFC 9457 problem."""

import logging
from collections.abc import Iterator
from http import HTTPStatus
from math import ceil
from typing import Any

import msgspec
from flask import Response
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from engine.words.language import Language
from service.errors import ApiError, Code, invalid
from service.store.errors import StoreUnavailable
from service.views.responses import FieldError, Problem

PROBLEM_JSON = "application/problem+json"
MOST_ERRORS = 20

STATUS_OF = {
    Code.MALFORMED_JSON: 400,
    Code.MALFORMED_REQUEST: 400,
    Code.UNAUTHORIZED: 401,
    Code.FORBIDDEN: 403,
    Code.NOT_FOUND: 404,
    Code.METHOD_NOT_ALLOWED: 405,
    Code.NOT_STARTED: 409,
    Code.GAME_OVER: 409,
    Code.PAUSED: 409,
    Code.STALE_MOVE: 409,
    Code.NOT_YOUR_TURN: 409,
    Code.ILLEGAL_MOVE: 409,
    Code.TABLE_FULL: 409,
    Code.GAME_NOT_OVER: 409,
    Code.LIMIT_REACHED: 409,
    Code.BODY_TOO_LARGE: 413,
    Code.UNSUPPORTED_MEDIA_TYPE: 415,
    Code.INVALID_REQUEST: 422,
    Code.IDEMPOTENCY_KEY_REUSED: 422,
    Code.RATE_LIMITED: 429,
    Code.INTERNAL_ERROR: 500,
    Code.TABLE_UNREADABLE: 500,
    Code.UNAVAILABLE: 503,
}
# Python renamed these in 3.13, and the contract must not depend on the interpreter.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}

log = logging.getLogger(__name__)


def problem_response(error: Exception, language: Language | None, operation: str) -> Response:
    problem = problem_for(error, language, operation)
    response = Response(msgspec.json.encode(problem), problem.status, content_type=PROBLEM_JSON)
    if problem.retry_after_ms is not None:
        response.headers["Retry-After"] = str(max(1, ceil(problem.retry_after_ms / 1000)))
    if problem.code is Code.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = allowed_methods(error)
    return response


def problem_for(error: Exception, language: Language | None = None, operation: str = "") -> Problem:
    api_error = _as_api_error(error)
    status = STATUS_OF[api_error.code]
    return Problem(
        title=_TITLES.get(status) or HTTPStatus(status).phrase,
        status=status,
        code=api_error.code,
        detail=api_error.detail,
        errors=[FieldError(*each) for each in api_error.errors] if api_error.errors else None,
        retry_after_ms=api_error.retry_after_ms if status in (429, 503) else None,
        message=_message(api_error, language, operation) if language else None,
    )


def allowed_methods(error: MethodNotAllowed) -> str:
    return ", ".join(sorted({*(error.valid_methods or ()), "OPTIONS"}))


def _message(error: ApiError, language: Language, operation: str) -> str | None:
    """For the player, from the code and the field or operation. `detail` is for the developer."""
    fields = [field.rpartition(".")[2] for field, _ in error.errors or ()]
    general = f"refusal-{error.code}"
    exact = [f"{general}-{about}" for about in (*fields, operation)]
    return language.find(*exact, general, f"refusal-{Code.INTERNAL_ERROR}")


def _as_api_error(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case ValidationError():
            return invalid(*list(_field_errors(error.messages))[:MOST_ERRORS])
        case StoreUnavailable():
            log.warning("The store is unavailable: %s", error)
            detail = "The store is unavailable. Send the same request again, with the same key."
            return ApiError(Code.UNAVAILABLE, detail)
        case MethodNotAllowed():
            return ApiError(Code.METHOD_NOT_ALLOWED, f"This path takes {allowed_methods(error)}.")
        case HTTPException(code=404):
            return ApiError(Code.NOT_FOUND, "Nothing is at this path. /docs lists what there is.")
        case HTTPException(code=int(status)) if status < 500:
            return ApiError(Code.MALFORMED_REQUEST, f"The request is not understood: {error.name}.")
    log.error("A request failed.", exc_info=error)
    return ApiError(Code.INTERNAL_ERROR, "This is our fault. Report it with the X-Request-Id.")


def _field_errors(messages: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _field_errors(inner, path if key == "_schema" else (*path, str(key)))
    else:
        yield ".".join(path) or "body", messages[0]
