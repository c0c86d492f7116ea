"""The OpenAPI contract, made from the same declarations that run the service."""

import inspect
import json
from collections.abc import Collection
from importlib.metadata import version
from typing import Any

import flask_smorest
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import resolve_schema_cls
from flask import Flask

from service.actions.delivery import TIMEOUT_S
from service.api import examples
from service.api.operations import Blueprint, VerbatimConverter
from service.api.problems import PROBLEM_JSON
from service.api.schemas.games import schema_of
from service.api.schemas.requests import KEY_LENGTH, SocketRequest
from service.tables.webhooks import LIFETIME_MS, Webhook
from service.views.responses import Problem

_ABOUT = """\
A referee for family card games. Create a table, give each player a seat's token, draw the view \
that the token gets, and send back one of its `legal_moves`. You never write a rule.

1. `POST /v1/tables` with `{"game": "go_fish", "seats": [{}, {"kind": "bot"}]}` gives the table's \
`id` and your seat's token. Send the token as `Authorization: Bearer`.
2. `GET /v1/tables/{id}/events?after=0&wait=25&until=my_turn` gives your view, and what happened. \
From then on, `after` is the last `version` that you have.
3. `POST /v1/tables/{id}/moves` with `{"move": …}` plays. Repeat from 2 until there is an `outcome`.

JSON is `snake_case`. A field with no value is left out, and an empty list is `[]`. Times are \
RFC 3339 with milliseconds, and durations end in `_ms`. New fields, games, event types and error \
codes may appear: ignore what you do not know. Every error is a `Problem`."""

_ABOUT_WEBHOOKS = f"""\
Sent for every table of an API key for which the operator has set a URL and a secret; no request \
can set either. Check the signature with a Standard Webhooks library, and answer within \
{TIMEOUT_S:g} seconds. A failed delivery is retried, with pauses that double, for \
{LIFETIME_MS // 3_600_000} hours, so one may come twice or out of order. No redirect is \
followed. The first three topics are always sent, and the others if the operator asks for them, \
except `webhook.test`, which you ask for yourself. \
The body holds no token, and no card that is hidden."""

_ABOUT_LANG = """\
Adds words for players: a view's `scene`, `label` and `picks` to moves, `text` to events, titles \
to the catalog and `message` to a refusal. `en`, `es`, `de`, `fr`, or `auto` to go by \
`Accept-Language`. Another tag gets the nearest language, or English, as `Content-Language` says."""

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
        "description": "Set by the operator. It hosts its own tables, and acts for its players.",
    },
}
_HEADERS = {
    "IdempotencyKey": (
        "Idempotency-Key",
        f"Up to {KEY_LENGTH} characters, new for each request and the same for its retries, which"
        " then have no second effect. To create or join it is a secret of at least 16: use a UUID.",
    ),
    "CardtablePlayer": (
        "Cardtable-Player",
        "With an API key and no token: the percent-encoded `player_id` of whom the request is for."
        " It is then answered as if it had that seat's token.",
    ),
    "IfNoneMatch": ("If-None-Match", "The `ETag` of the copy that you have, quotes included."),
    "LastEventId": ("Last-Event-ID", "The id of the last `update` that you got."),
}
_RESPONSE_HEADERS = {
    "RetryAfter": ("integer", "Seconds to wait before you try again."),
    "ETag": ("string", "Opaque. Send it as `If-None-Match`, and get 304 while nothing changes."),
    "CardtableVersion": ("integer", "The version that the text shows."),
}
_WEBHOOK_HEADERS = {
    "webhook-id": "The same in every retry: use it to drop repeats.",
    "webhook-timestamp": "When this attempt was made, in seconds since 1970.",
    "webhook-signature": "`v1,` and the HMAC-SHA256 of `id.timestamp.body`, in base64: one for each"
    " secret, with spaces between them.",
}
_PATH_PARAMETERS = {
    "table_id": "The table's `id`.",
    "seat": "A seat's number, from 0.",
    "player_id": "The player's id, percent-encoded.",
    "game": "A game's id, such as `go_fish`.",
    "deck": "`kids` or `standard`.",
    "card": "A card's id, such as `green-koala`, or `back`.",
}


class _Api(flask_smorest.Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None


class _Schemas(MarshmallowPlugin):
    def __init__(self) -> None:
        super().__init__(schema_name_resolver=lambda schema: _class_of(schema).__name__)

    def schema_helper(self, name: str, definition: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        definition = super().schema_helper(name, definition, **kwargs)  # type: ignore[no-untyped-call]
        description = inspect.cleandoc(_class_of(kwargs["schema"]).__doc__ or "")
        return {**definition, "description": description} if description else definition


def _describe(blueprints: Collection[Blueprint], server: str) -> dict[str, Any]:
    app = Flask(__name__)
    app.url_map.converters["verbatim"] = VerbatimConverter
    api = _Api(
        app,
        spec_kwargs={
            "title": "Cardtable",
            "version": version("cardtable"),
            "openapi_version": "3.0.3",
            "info": {"description": _ABOUT},
            "servers": [{"url": server, "description": "The server that this contract came from."}],
            "marshmallow_plugin": _Schemas(),
        },
    )
    components = api.spec.components
    for name, scheme in _SECURITY.items():
        components.security_scheme(name, scheme)
    for name, (header, description) in _HEADERS.items():
        parameter = {"name": header, "description": description, "schema": {"type": "string"}}
        components.parameter(name, "header", parameter)
    lang = {"name": "lang", "description": _ABOUT_LANG, "schema": {"type": "string"}}
    components.parameter("Lang", "query", lang)
    for name, (kind, description) in _RESPONSE_HEADERS.items():
        components.header(name, {"description": description, "schema": {"type": kind}})
    responses = [struct for blueprint in blueprints for struct in blueprint.response_types]
    responses += (Problem, Webhook)
    for struct in responses:
        if struct.__name__ not in components.schemas:
            components.schema(struct.__name__, schema=schema_of(struct))
    components.schema("SocketRequest", schema=SocketRequest)
    for blueprint in blueprints:
        api.register_blueprint(blueprint)
    document: dict[str, Any] = json.loads(json.dumps(api.spec.to_dict()))
    return document


def as_json(blueprints: Collection[Blueprint], base_path: str = "") -> str:
    document = _describe(blueprints, base_path or "/")
    # flask-smorest adds these, and each would be an unused class in every generated client.
    for name in ("ErrorSchema", "PaginationMetadataSchema"):
        del document["components"]["schemas"][name]
    samples, problems = examples.by_operation(), examples.problems()
    for item in document["paths"].values():
        for parameter in item.get("parameters", ()):
            parameter["description"] = _PATH_PARAMETERS[parameter["name"]]
        for operation in (each for method, each in item.items() if method != "parameters"):
            _add_examples(operation, *samples[operation["operationId"]])
            _add_problems(operation["responses"], problems)
            _add_etag(operation["responses"])
    text = document["paths"]["/v1/tables/{table_id}/text"]["get"]["responses"]["200"]
    text["headers"] = {"Cardtable-Version": _reference("headers", "CardtableVersion")}
    document["components"]["examples"] = {code: {"value": p} for code, p in problems.items()}
    document["paths"]["/v1/tables"]["post"]["callbacks"] = {"webhook": _webhook()}
    return (
        json.dumps({"openapi": document["openapi"], **document}, indent=2, ensure_ascii=False)
        + "\n"
    )


def _add_examples(operation: dict[str, Any], request: Any, response: Any) -> None:
    success = next(iter(operation["responses"].values()))
    for holder, example in ((operation.get("requestBody", {}), request), (success, response)):
        for media in holder.get("content", {}).values():
            media["example"] = example


def _add_problems(responses: dict[str, Any], codes: Collection[str]) -> None:
    for response in responses.values():
        if listed := [code for code in codes if f"`{code}`" in response["description"]]:
            references = {code: _reference("examples", code) for code in listed}
            response["content"][PROBLEM_JSON]["examples"] = references


def _add_etag(responses: dict[str, Any]) -> None:
    if "304" in responses:
        for status in ("200", "304"):
            responses[status]["headers"] = {"ETag": _reference("headers", "ETag")}


def _webhook() -> dict[str, Any]:
    """OpenAPI 3.0 has no `webhooks`, so they are a callback of the operation that causes them."""
    body = {"schema": _reference("schemas", "Webhook"), "example": examples.webhook()}
    operation = {
        "operationId": "receiveWebhook",
        "summary": "Hear what happens at your tables",
        "description": _ABOUT_WEBHOOKS,
        "security": [],
        "parameters": [
            {
                "name": name,
                "in": "header",
                "required": True,
                "description": description,
                "schema": {"type": "string"},
            }
            for name, description in _WEBHOOK_HEADERS.items()
        ],
        "requestBody": {"required": True, "content": {"application/json": body}},
        "responses": {
            "2XX": {"description": "You have it. Any other answer but 410 brings a retry."},
            "410": {"description": "You want no more webhooks until you resume them."},
        },
    }
    return {"https://your-platform.example/webhooks": {"post": operation}}


def _reference(kind: str, name: str) -> dict[str, str]:
    return {"$ref": f"#/components/{kind}/{name}"}


def _class_of(schema: Any) -> Any:
    return resolve_schema_cls(schema)
