"""The Flask application."""

from collections.abc import Callable
from functools import cache
from typing import Any

from flask import Flask, Request
from werkzeug.routing import MapAdapter

from service.api import contract
from service.api.middleware import Middleware
from service.api.replies import problem_reply
from service.api.routes import batch, catalog, health, live, pages, play, tables
from service.live.runtime import Runtime

BLUEPRINTS = [each.blueprint for each in (catalog, tables, play, live, batch, health)]


class _App(Flask):
    """Flask, without two things that we have no use for and that every request would pay for."""

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        # No route depends on the host, and no URL is built.
        if request is None:
            return None
        return MapAdapter(self.url_map, "", "/", "", "http", request.path, request.method)

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        return func  # no view is a coroutine


def create_app(runtime: Runtime) -> Flask:
    app = _App("service", static_folder=None)
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    api = contract.register(app, BLUEPRINTS)
    app.register_blueprint(pages.blueprint)
    app.register_error_handler(Exception, problem_reply)
    app.extensions["cardtable"] = runtime
    app.extensions["contract"] = cache(lambda: contract.as_json(api))
    app.wsgi_app = Middleware(app.wsgi_app, runtime.settings)  # type: ignore[method-assign]
    return app
