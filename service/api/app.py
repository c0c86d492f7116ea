"""The Flask application."""

from collections.abc import Iterable
from functools import cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from flask import Flask, Response
from werkzeug.exceptions import MethodNotAllowed

from service import metrics
from service.api import contract
from service.api.call import Call
from service.api.operations import VerbatimConverter
from service.api.path import Operation, serve
from service.api.problems import allowed_methods
from service.api.routes import (
    batch,
    catalog,
    controls,
    events,
    health,
    pages,
    platforms,
    play,
    players,
    socket,
    tables,
    text,
)
from service.bootstrap import Services

_ROUTES = (catalog, tables, players, play, controls, events, text, socket, batch, platforms, health)
BLUEPRINTS = [each.blueprint for each in _ROUTES]


def create_app(services: Services) -> Flask:
    app = Flask("service", static_folder=None)
    app.config["PROVIDE_AUTOMATIC_OPTIONS"] = False
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    app.url_map.converters["verbatim"] = VerbatimConverter
    for blueprint in (*BLUEPRINTS, pages.blueprint):
        app.register_blueprint(blueprint)
    # werkzeug matches a request for an upgrade only with a rule that says so.
    [opening] = app.url_map.iter_rules(f"{socket.blueprint.name}.open_socket")
    app.add_url_rule(opening.rule, opening.endpoint, websocket=True)
    app.register_error_handler(Exception, _serve_unrouted)
    app.extensions["cardtable"] = services
    base_path = services.settings.base_path
    # It takes a third of a second, so it is made once, and in a thread.
    app.extensions["contract"] = cache(
        lambda: gevent.get_hub().threadpool.spawn(contract.as_json, BLUEPRINTS, base_path)
    )
    metrics.export_failures(["other", "page", *(n for b in BLUEPRINTS for n in b.operations)])
    if base_path:
        app.wsgi_app = _under(base_path, app.wsgi_app)  # type: ignore[assignment]
    return app


def _serve_unrouted(error: Exception) -> Response:
    def handler(call: Call) -> Response:
        if call.request.method == "OPTIONS" and isinstance(error, MethodNotAllowed):
            return Response(headers={"Allow": allowed_methods(error)})
        raise error

    return serve(Operation("other", handler, takes_lang=True))


def _under(base_path: str, app: WSGIApplication) -> WSGIApplication:
    """Some proxies take the base path off and some leave it, and probes come without it."""

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if f"{path}/".startswith(f"{base_path}/"):
            environ["PATH_INFO"] = path.removeprefix(base_path) or "/"
        environ["SCRIPT_NAME"] = base_path
        return app(environ, start_response)

    return mounted
