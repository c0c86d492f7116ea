"""The Flask application."""

from functools import cache

from flask import Flask

from service.api import contract
from service.api.middleware import Middleware
from service.api.replies import problem_reply
from service.api.routes import batch, catalog, health, live, pages, play, tables
from service.live.runtime import Runtime

BLUEPRINTS = [each.blueprint for each in (catalog, tables, play, live, batch, health)]


def create_app(runtime: Runtime) -> Flask:
    app = Flask("service", static_folder=None)
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    api = contract.register(app, BLUEPRINTS)
    app.register_blueprint(pages.blueprint)
    app.register_error_handler(Exception, problem_reply)
    app.extensions["cardtable"] = runtime
    app.extensions["contract"] = cache(lambda: contract.as_json(api))
    app.wsgi_app = Middleware(app.wsgi_app, runtime.settings)  # type: ignore[method-assign]
    return app
