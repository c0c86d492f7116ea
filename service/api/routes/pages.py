"""What people open in a browser: the reference client, the contract and its offline browser."""

from collections.abc import Callable
from functools import wraps
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, current_app, request, send_from_directory

from service.api.call import Call
from service.api.operations import Handler, view_of
from service.api.path import Operation

blueprint = Blueprint("pages", __name__)

_WEB = Path(str(files("service.web")))
_SWAGGER_UI = Path(str(files("flask_swagger_ui"))) / "dist"
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:;"
    " manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
    " style-src 'self'"
)


def page(*paths: str) -> Callable[[Handler], Handler]:
    def register(send: Handler) -> Handler:
        @wraps(send)
        def handler(_: Call, **parts: str) -> Response:
            response: Response = send(**parts)
            response.headers.setdefault("Content-Security-Policy", _POLICY)
            response.headers["Referrer-Policy"] = "no-referrer"
            response.headers["Cache-Control"] = "no-cache"
            return response

        view = view_of(Operation("page", handler))
        for path in paths:
            blueprint.add_url_rule(path, view_func=view)
        return send

    return register


@page("/", "/client/<path:name>")
def client(name: str = "index.html") -> Response:
    return _html("client") if name == "index.html" else send_from_directory(_WEB / "client", name)


@page("/docs")
def docs() -> Response:
    response = _html("docs")
    # Swagger UI styles its elements inline.
    response.headers["Content-Security-Policy"] = f"{_POLICY} 'unsafe-inline'"
    return response


@page("/docs/<any('start.js', 'swagger-ui.css', 'swagger-ui-bundle.js'):name>")
def docs_file(name: str) -> Response:
    return send_from_directory(_WEB / "docs" if name == "start.js" else _SWAGGER_UI, name)


@page("/openapi.json")
def contract() -> Response:
    return _with_etag(current_app.extensions["contract"]().get(), "application/json")


def _html(folder: str) -> Response:
    """Its links are all from the root, and get the base path."""
    html = (_WEB / folder / "index.html").read_text(encoding="utf-8")
    return _with_etag(html.replace('="/', f'="{request.script_root}/'), "text/html")


def _with_etag(text: str, mimetype: str) -> Response:
    response = Response(text, mimetype=mimetype)
    response.add_etag()
    response.make_conditional(request)
    return response
