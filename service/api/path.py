"""The one path that every request takes. Its operation's declaration decides each step."""

from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any

from flask import Request, Response, current_app, request
from marshmallow import Schema
from msgspec import Struct, json

from engine.words.language import Language
from service import logs
from service.api import reporting
from service.api.addresses import address_of
from service.api.bodies import MAX_BYTES, read_json
from service.api.call import Call
from service.api.callers import Who, api_key_in
from service.api.compression import compress
from service.api.headers import common_headers
from service.api.problems import problem_response
from service.api.schemas.fields import QuerySchema, tidy_id
from service.errors import ApiError
from service.limits import Account, Load, current_account
from service.limits.account import DIAGNOSES_PER_MINUTE, UNREAD_FROM_BYTES

AUTO = "auto"

_VERBATIM = ("seat", "player_id", "name")  # parts of a path that are no ids of ours


class Operation(Struct, frozen=True):
    name: str
    handler: Callable[..., Any]  # it takes a Call, the parts of its path, `body` and `query`
    who: Who = Who.ANYONE
    load: Load = Load.FREE
    body: Schema | None = None
    query: QuerySchema | None = None
    status: int = 200
    takes_lang: bool = False


def serve(operation: Operation, /, **path: Any) -> Response:
    began = perf_counter()
    call = Call(request._get_current_object(), current_app.extensions["cardtable"])  # type: ignore[attr-defined]
    environ = call.request.environ
    request_id = logs.use_request_id(environ.get("HTTP_X_REQUEST_ID", ""))
    current_account.set(None)
    try:
        response = _answer(operation, call, path)
    except Exception as error:
        response = problem_response(error, call.language, operation.name)
    size = response.content_length or 0  # a stream has none
    if account := current_account.get():
        try:
            _settle(account, environ, response, size)
        except ApiError as error:
            response = problem_response(error, call.language, operation.name)
    compress(call.request, response, size, is_public=operation.who is Who.ANYONE)
    if call.language:
        _declare(call.language, call.request, response)
    response.headers.extend(common_headers(call.services.settings, environ, response, request_id))
    method, table_id = environ["REQUEST_METHOD"], path.get("table_id")
    reporting.report(operation.name, method, response.status_code, began, table_id)
    return response


def _answer(operation: Operation, call: Call, path: dict[str, Any]) -> Response:
    request, services = call.request, call.services
    if operation.takes_lang and request.query_string:
        call.language = _language(call)
    if operation.load is not Load.FREE:
        call.account = _account(call)
        current_account.set(call.account)
        call.account.admit(operation.load, will_store=request.method in ("POST", "PATCH"))
    call.caller = operation.who.check(request, services, operation.who.role)

    arguments = {key: value if key in _VERBATIM else tidy_id(value) for key, value in path.items()}
    if operation.body:
        body = operation.body.load(read_json(request.environ, call.connection))
        arguments |= {"body": body} if operation.body.fields else {}
    if query := operation.query:
        arguments |= query.load(request.args) if request.query_string else query.defaults
    if operation.load is Load.COUNTED:
        call.account.count_request()
    elif operation.load is Load.DIAGNOSIS:
        call.account.count_use(operation.name, DIAGNOSES_PER_MINUTE)

    result = operation.handler(call, **arguments)
    if isinstance(result, Response):
        return result
    return (
        Response(status=operation.status) if result is None else as_json(result, operation.status)
    )


def as_json(body: object, status: int = 200) -> Response:
    return Response(json.encode(body), status, content_type="application/json")


def _account(call: Call) -> Account:
    """That of the platform whose API key is sent, even beside a token, or else of the address."""
    environ, services = call.request.environ, call.services
    platform = (key := api_key_in(environ)) and services.platforms.with_key(key)
    if platform:
        logs.platform.set(platform.name)
    address = address_of(environ, services.settings.trusted_proxies)
    return services.limits.account(platform.name if platform else None, address)


def _settle(account: Account, environ: dict[str, Any], response: Response, size: int) -> None:
    body_size = min(int(environ.get("CONTENT_LENGTH") or 0), MAX_BYTES)
    account.settle(response.status_code, size + body_size)
    if size >= UNREAD_FROM_BYTES:
        account.hold_answer(size)
        response.call_on_close(partial(account.release_answer, size))


def _language(call: Call) -> Language | None:
    """What names none of our languages gets English."""
    lang = _lang(call.request)
    if lang == AUTO:
        accepted = call.request.accept_languages
        return call.services.catalogs.best_for(tag for tag, quality in accepted if quality)
    return call.services.catalogs.best_for([lang]) if lang else None


def _declare(language: Language, request: Request, response: Response) -> None:
    response.headers["Content-Language"] = language.tag
    if _lang(request) == AUTO:
        response.vary.add("Accept-Language")


def _lang(request: Request) -> str:
    return request.args.get("lang", "").strip().lower()
