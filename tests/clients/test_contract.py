"""What keeps generated clients working, and the contract worth reading."""

import re
import sys

import jsonschema_rs
import pytest
from openapi_spec_validator import validate

from tests.support.contract import CONTRACT, check_shape
from tests.support.processes import ROOT
from tests.support.tools import run

SCHEMAS = CONTRACT["components"]["schemas"]
OPERATIONS = {
    f"{method.upper()} {path}": operation
    for path, item in CONTRACT["paths"].items()
    for method, operation in item.items()
    if method != "parameters"
}
CANNOT_FAIL = {"GET /healthz"}

each_operation = pytest.mark.parametrize("route", OPERATIONS)


def objects_in(node):
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from objects_in(child)


def properties():
    return [pair for schema in SCHEMAS.values() for pair in schema["properties"].items()]


def check_example(media):
    if reference := media["schema"].get("$ref"):
        check_shape(reference.rpartition("/")[2], media["example"])
    else:
        jsonschema_rs.validate(media["schema"], media["example"])


def test_the_committed_contract_is_up_to_date():
    printed = run(sys.executable, "-m", "service.api")

    assert printed == (ROOT / "openapi/openapi.json").read_text("utf-8"), "run `make contract`"


def test_the_service_serves_the_committed_contract(api):
    assert api.get("/openapi.json").json() == CONTRACT


def test_it_is_valid_in_the_version_that_generators_know_best():
    validate(CONTRACT)
    assert CONTRACT["openapi"] == "3.0.3"


@pytest.mark.parametrize(
    "keyword", ["oneOf", "anyOf", "allOf", "discriminator", "enum", "nullable"]
)
def test_it_has_no_keyword_on_which_a_generated_client_throws(keyword):
    assert [each for each in objects_in(CONTRACT) if keyword in each] == []


def test_every_object_is_open_to_new_fields():
    assert [o for o in objects_in(CONTRACT) if o.get("additionalProperties") is False] == []


def test_nothing_stands_beside_a_reference():
    assert [each for each in objects_in(CONTRACT) if "$ref" in each and len(each) > 1] == []


def test_no_schema_has_a_name_that_swift_owns():
    assert not SCHEMAS.keys() & {"View", "Result", "Error", "Type", "Data"}


def test_every_duration_has_64_bits():
    formats = {field.get("format") for name, field in properties() if name.endswith("_ms")}

    assert formats == {"int64"}


@pytest.mark.parametrize("name", ["Move", "Event"])
def test_moves_and_events_are_flat(name):
    referred = {each["$ref"] for each in objects_in(SCHEMAS[name]) if "$ref" in each}
    assert referred <= {"#/components/schemas/Motion"}


@pytest.mark.parametrize(
    ("schema", "field"), [("Move", "type"), ("Event", "type"), ("Outcome", "reason")]
)
def test_a_glossary_explains_each_value_once(schema, field):
    glossary = SCHEMAS[schema]["properties"][field]["description"]
    values = re.findall(r"^- `(\w+)`: [^ (]", glossary, re.MULTILINE)

    assert len(set(values)) == glossary.count("\n- ") > 0


def test_a_value_that_games_use_differently_has_each_meaning():
    glossary = SCHEMAS["Move"]["properties"]["type"]["description"]

    assert re.search(r"`ask`: .*`character`\. \(go_fish\) .*`card`\. \(authors\)", glossary)


def test_every_schema_is_described():
    assert [name for name, schema in SCHEMAS.items() if not schema.get("description")] == []


def test_every_operation_has_an_id_of_its_own():
    assert len({each["operationId"] for each in OPERATIONS.values()}) == len(OPERATIONS)


@each_operation
def test_an_operation_is_described(route):
    assert OPERATIONS[route]["summary"]
    assert OPERATIONS[route]["description"]


@each_operation
def test_an_operation_names_its_errors(route):
    errors = [each for status, each in OPERATIONS[route]["responses"].items() if status >= "400"]
    known_codes = SCHEMAS["Problem"]["properties"]["code"]["description"]

    assert bool(errors) == (route not in CANNOT_FAIL)
    for error in errors:
        assert list(error["content"]) == ["application/problem+json"]
        assert all(code in known_codes for code in error["description"].split(", "))


@each_operation
def test_an_operation_has_examples_that_fit_their_schemas(route):
    operation = OPERATIONS[route]
    successes = [each for status, each in operation["responses"].items() if status < "400"]

    for holder in (operation.get("requestBody", {}), *successes):
        for media in holder.get("content", {}).values():
            check_example(media)


def test_the_examples_of_errors_and_of_a_webhook_fit_their_schemas():
    [callback] = OPERATIONS["POST /v1/tables"]["callbacks"]["webhook"].values()

    check_example(callback["post"]["requestBody"]["content"]["application/json"])
    for example in CONTRACT["components"]["examples"].values():
        check_shape("Problem", example["value"])


def test_the_example_requests_do_what_the_example_responses_show(api):
    def example(holder):
        return holder["content"]["application/json"]["example"]

    create, join, move = (
        OPERATIONS[f"POST /v1/{path}"] for path in ("tables", "join", "tables/{table_id}/moves")
    )
    table = api.create(**example(create["requestBody"]))
    table.join(name=example(join["requestBody"])["name"])

    update = table.move(0, **example(move["requestBody"])).json()

    shown = example(move["responses"]["200"])
    assert update["events"] == shown["events"]
    assert update["table"] == {**shown["table"], "id": table.id}
