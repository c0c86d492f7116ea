"""The OpenAPI contract, made from the same declarations that run the service."""

import inspect
import json
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

import flask_smorest
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import resolve_schema_cls
from flask import Flask

from service.api import examples
from service.api.operations import Blueprint
from service.api.schemas.games import schema_of
from service.api.schemas.requests import KEY_LENGTH
from service.api.schemas.responses import Problem
from service.tables.hooks import Webhook

_ABOUT = """\
A referee for family card games. Create a table, give each player a seat's token, draw the view \
that the token gets, and send back one of its `legal_moves`. You never write a rule.

JSON is `snake_case`. A field with no value is left out, and an empty list is `[]`. Times are \
RFC 3339 with milliseconds, and durations end in `_ms`. New fields, games, event types and error \
codes may appear: ignore what you do not know. Every error is a `Problem`."""

_SECURITY = {
    "Token": {
        "type": "http",
        "scheme": "bearer",
        "description": "A seat's, the host's or the spectator's token for this table.",
    },
    "ApiKey": {
        "type": "apiKey",
        "in": "header",
        "name": "X-API-Key",
        "description": "Set by the operator. It acts as the host of the tables that it created.",
    },
}
_HEADERS = {
    "IdempotencyKey": (
        "Idempotency-Key",
        f"Up to {KEY_LENGTH} characters, new for each request and the same for its retries, which"
        " then have no second effect. To create or join it is a secret of at least 16: use a UUID.",
    ),
    "IfNoneMatch": ("If-None-Match", "The `ETag` of the view that you have."),
    "LastEventId": ("Last-Event-ID", "The id of the last `update` that you got."),
}
_PATH_PARAMETERS = {
    "table_id": "The table's `id`.",
    "seat": "A seat's number, from 0.",
    "game": "A game's id, such as `go_fish`.",
    "deck": "`kids` or `standard`.",
    "card": "A card's id, such as `green-koala`, or `back`.",
}


class _Api(flask_smorest.Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_error_handlers(self) -> None:
        """The application has its own, which answers with a Problem."""


class _Schemas(MarshmallowPlugin):
    def __init__(self) -> None:
        super().__init__(schema_name_resolver=lambda schema: _class_of(schema).__name__)

    def schema_helper(self, name: str, definition: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        definition = super().schema_helper(name, definition, **kwargs)  # type: ignore[no-untyped-call]
        description = inspect.cleandoc(_class_of(kwargs["schema"]).__doc__ or "")
        return {**definition, "description": description} if description else definition


def register(app: Flask, blueprints: Iterable[Blueprint]) -> flask_smorest.Api:
    api = _Api(
        app,
        spec_kwargs={
            "title": "Cardtable",
            "version": version("cardtable"),
            "openapi_version": "3.0.3",
            "info": {"description": _ABOUT},
            "servers": [{"url": "/", "description": "The server that this contract came from."}],
            "marshmallow_plugin": _Schemas(),
        },
    )
    components = api.spec.components
    for name, scheme in _SECURITY.items():
        components.security_scheme(name, scheme)
    for name, (header, description) in _HEADERS.items():
        parameter = {"name": header, "description": description, "schema": {"type": "string"}}
        components.parameter(name, "header", parameter)
    retry_after = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
    components.header("RetryAfter", retry_after)
    answers = [struct for blueprint in blueprints for struct in blueprint.answer_types]
    answers += (Problem, Webhook)
    for struct in answers:
        if struct.__name__ not in components.schemas:
            components.schema(struct.__name__, schema=schema_of(struct))
    for blueprint in blueprints:
        api.register_blueprint(blueprint)
    return api


def as_json(api: flask_smorest.Api) -> str:
    document = json.loads(json.dumps(api.spec.to_dict()))
    shown = examples.by_operation()
    for item in document["paths"].values():
        for parameter in item.get("parameters", ()):
            parameter["description"] = _PATH_PARAMETERS[parameter["name"]]
        for operation in (each for method, each in item.items() if method != "parameters"):
            request, response = shown[operation["operationId"]]
            success = next(iter(operation["responses"].values()))
            for holder, example in (
                (operation.get("requestBody", {}), request),
                (success, response),
            ):
                for media in holder.get("content", {}).values():
                    media["example"] = example
    document["components"]["schemas"]["Problem"]["example"] = examples.problem()
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def _class_of(schema: Any) -> Any:
    return resolve_schema_cls(schema)
