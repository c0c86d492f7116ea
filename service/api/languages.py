"""The language that a request asks for with `lang`."""

from contextvars import ContextVar

from flask import Flask, Response, request

from engine.words.language import Language
from service.api.callers import services

AUTO = "auto"

# Set for each request. Unlike Flask's `g`, it is still there while a stream is sent.
current_language: ContextVar[Language | None] = ContextVar("language", default=None)


def register(app: Flask) -> None:
    app.before_request(_choose)
    app.after_request(_declare)


def _choose() -> None:
    """Before anything can be refused. What names none of our languages gets English."""
    current_language.set(None)
    lang = _lang() if request.query_string and request.path.startswith("/v1/") else ""
    if lang == AUTO:
        accepted = (tag for tag, quality in request.accept_languages if quality)
        current_language.set(services().catalogs.best_for(accepted))
    elif lang:
        current_language.set(services().catalogs.best_for([lang]))


def _declare(response: Response) -> Response:
    if language := current_language.get():
        response.headers["Content-Language"] = language.tag
        if _lang() == AUTO:
            response.vary.add("Accept-Language")
    return response


def _lang() -> str:
    return request.args.get("lang", "").strip().lower()
