"""A blueprint on which one declaration is both an operation's behavior and its contract."""

import inspect
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

import flask_smorest
from flask import Response
from marshmallow import Schema
from msgspec import Struct
from werkzeug.routing import BaseConverter

from service.api.callers import Who
from service.api.path import Operation, serve
from service.api.problems import PROBLEM_JSON, STATUS_OF
from service.api.schemas.fields import QuerySchema
from service.errors import Code
from service.limits import Load

Handler = Callable[..., Any]

_BODY_ERRORS = (
    *(Code.MALFORMED_JSON, Code.MALFORMED_REQUEST, Code.BODY_TOO_LARGE),
    *(Code.UNSUPPORTED_MEDIA_TYPE, Code.INVALID_REQUEST, Code.IDEMPOTENCY_KEY_REUSED),
)
_LIMITED_ERRORS = (Code.RATE_LIMITED, Code.INTERNAL_ERROR, Code.UNAVAILABLE)
_TABLE_ERRORS = (Code.FORBIDDEN, Code.NOT_FOUND, Code.TABLE_UNREADABLE)


class VerbatimConverter(BaseConverter):
    """The rest of a path, with any slash or line break in it."""

    regex = r"[\s\S]+"
    part_isolating = False


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__, description=description)
        self.response_types: list[type[Struct]] = []
        self.operations: dict[str, Operation] = {}

    def operation(
        self,
        route: str,
        who: Who,
        load: Load = Load.USUAL,
        *,
        body: type[Schema] | None = None,
        query: type[QuerySchema] | None = None,
        headers: Iterable[str] = (),
        returns: type[Struct] | str | None,
        status: int = 200,
        errors: Iterable[Code] = (),
        also: dict[int, str] | None = None,
        takes_lang: bool = True,
    ) -> Callable[[Handler], Handler]:
        """Route "METHOD /path" to a handler, by way of path.py.

        The handler gets a Call, the parts of the path, its query's fields, and a `body` that has
        any. `returns` is the type that it returns, or a media type if it builds a Response.
        """
        method, path = route.split()
        is_at_a_table = "<table_id>" in path
        codes = [
            *errors,
            *([Code.UNAUTHORIZED] if who.schemes else []),
            *([Code.FORBIDDEN] if "ApiKey" in who.schemes else []),  # in a suspension
            *([Code.INVALID_REQUEST] if query or takes_lang or "ApiKey" in who.schemes else []),
            *(_LIMITED_ERRORS if load is not Load.FREE else []),
            *(_TABLE_ERRORS if is_at_a_table else []),
            *(_BODY_ERRORS if body else []),
        ]
        parameters = [
            *headers,
            *(["IdempotencyKey"] if body else []),
            *([{"in": "query", "schema": query}] if query else []),
            *(["CardtablePlayer"] if is_at_a_table else []),
            *(["Lang"] if takes_lang else []),
        ]
        responses = {
            status: _success(returns),
            **{other: {"description": text} for other, text in (also or {}).items()},
            **_failures(codes),
        }
        if isinstance(returns, type):
            self.response_types.append(returns)

        def register(handler: Handler) -> Handler:
            operation = Operation(
                _camel_case(handler.__name__),
                handler,
                who,
                load,
                body() if body else None,
                (query or QuerySchema)(takes_lang=takes_lang) if query or takes_lang else None,
                status,
                takes_lang,
            )
            self.operations[operation.name] = operation
            summary, _, description = (inspect.getdoc(handler) or "").partition("\n\n")
            documented = self.doc(
                operationId=operation.name,
                summary=summary,
                description=description,
                security=[{scheme: []} if scheme else {} for scheme in who.schemes],
                parameters=parameters,
                responses=responses,
                **({"x-role": who.role.value} if who.role else {}),
                **_request_body(body),
            )
            self.add_url_rule(path, view_func=documented(view_of(operation)), methods=[method])
            return handler

        return register


def view_of(operation: Operation) -> Handler:
    @wraps(operation.handler)
    def view(**path: Any) -> Response:
        return serve(operation, **path)

    return view


def _request_body(body: type[Schema] | None) -> dict[str, Any]:
    if not body or not (fields := body().fields):
        return {}
    is_required = any(field.required for field in fields.values())
    content = {"application/json": {"schema": body}}
    return {"requestBody": {"required": is_required, "content": content}}


def _success(returns: type[Struct] | str | None) -> dict[str, Any]:
    if returns is None:
        return {"description": "Done."}
    if isinstance(returns, str):
        schema = {"type": "string", **({"format": "binary"} if returns == "image/png" else {})}
        return {"description": returns, "content": {returns: {"schema": schema}}}
    summary = (inspect.getdoc(returns) or "").partition("\n\n")[0]
    return {"description": summary, "content": {"application/json": {"schema": returns.__name__}}}


def _failures(codes: list[Code]) -> dict[int, Any]:
    failures: dict[int, Any] = {}
    for status in sorted({STATUS_OF[code] for code in codes}):
        names = [f"`{code}`" for code in Code if code in codes and STATUS_OF[code] == status]
        content = {PROBLEM_JSON: {"schema": "Problem"}}
        failures[status] = {"description": ", ".join(names), "content": content}
        if status in (429, 503):
            failures[status]["headers"] = {"Retry-After": "RetryAfter"}
    return failures


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)
