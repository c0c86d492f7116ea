"""Holding a response to the committed contract, more strictly than a client would."""

import json
import re
from functools import cache
from urllib.parse import urlsplit

import jsonschema_rs

from tests.support.processes import ROOT

CONTRACT = json.loads((ROOT / "openapi/openapi.json").read_text(encoding="utf-8"))

# The contract stays open for clients' sake. Here a field that it lacks is a fault.
_CLOSED = {
    name: {**schema, "additionalProperties": False}
    for name, schema in CONTRACT["components"]["schemas"].items()
}
_PATHS = [
    (re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), item)
    for path, item in CONTRACT["paths"].items()
]


@cache
def _validator(name):
    root = {"$ref": f"#/components/schemas/{name}", "components": {"schemas": _CLOSED}}
    return jsonschema_rs.Draft4Validator(root, validate_formats=True)


def check_shape(name, document):
    _validator(name).validate(document)


def check_response(response):
    path, method = urlsplit(response.request.url).path, response.request.method.lower()
    operations = (item.get(method) for pattern, item in _PATHS if pattern.fullmatch(path))
    media_type = response.headers.get("Content-Type", "").partition(";")[0]
    if response.status_code >= 400:
        assert media_type == "application/problem+json"
        check_shape("Problem", response.json())
    if operation := next(operations, None):
        documented = operation["responses"][str(response.status_code)]
        if response.status_code >= 400:
            assert f"`{response.json()['code']}`" in documented["description"]
        elif "content" not in documented:
            assert not response.content
        elif reference := documented["content"][media_type]["schema"].get("$ref"):
            check_shape(reference.rpartition("/")[2], response.json())
