"""Every operation refuses whoever its contract does not admit."""

import re

import pytest

from tests.support.client import Api
from tests.support.contract import CONTRACT
from tests.support.decks import go_fish
from tests.support.platforms import KEYS, SETTINGS, Platform

OPERATIONS = {
    operation["operationId"]: (method.upper(), path, operation)
    for path, item in CONTRACT["paths"].items()
    for method, operation in item.items()
    if method != "parameters" and operation["security"]
}


@pytest.fixture
def url(store, in_process):
    return in_process(store, **SETTINGS, CARDTABLE_METRICS_TOKEN="secret").url


@pytest.mark.parametrize("name", OPERATIONS)
def test_an_operation_refuses_whoever_its_contract_does_not_admit(url, name):
    method, template, operation = OPERATIONS[name]
    schemes = {next(iter(each), None) for each in operation["security"]}
    table, other = (go_fish(Platform(url, api_key=KEYS["CLUB"])) for _ in range(2))
    path = re.sub(r"\{\w+\}", "0", template.replace("{table_id}", table.id))
    body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})

    def status(token=None, key=None):
        return (
            Api(url, api_key=key).request(method, path, token, json=body.get("example")).status_code
        )

    assert status(key="an-unknown-api-key") == 401
    if None not in schemes or "Token" in schemes:
        assert status() == status("ct_unknown") == status(other.tokens[0]) == 401
    if None not in schemes and "Token" not in schemes:
        assert status(table.tokens["host"]) == 401
    if "{table_id}" in template:
        assert status(key=KEYS["RIVAL"]) == 401
    roles = {"spectator": "spectator", "seat": 0, "host": "host"}
    if needed := operation.get("x-role"):
        assert {status(table.tokens[who]) for role, who in roles.items() if role != needed} == {403}
        assert status(table.tokens[roles[needed]]) not in (401, 403)
    assert table.get().status_code != 200 or needed or table.view()["version"] == 1
