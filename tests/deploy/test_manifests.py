"""No engine or cluster runs these files here. They meet their schemas, and fit the service."""

import pytest

from service.server.preflight import check_store
from service.server.worker import LAST_REQUESTS_S
from service.settings import read_settings
from tests.deploy.files import COMPOSE, DEPLOY, read_yaml
from tests.support.processes import Store
from tests.support.tools import run

RESOURCES = read_yaml("kubernetes/kustomization.yaml")["resources"]
TEMPLATE = read_yaml("kubernetes/deployment.yaml")["spec"]["template"]
[CONTAINER] = TEMPLATE["spec"]["containers"]


def seconds_to_stop(variables):
    return read_settings(variables).drain_ms / 1000 + LAST_REQUESTS_S


@pytest.mark.slow
def test_the_dockerfile_passes_hadolint():
    run("hadolint", DEPLOY / "Dockerfile")


@pytest.mark.slow
def test_the_compose_file_meets_the_compose_specification():
    run("check-jsonschema", "--builtin-schema", "vendor.compose-spec", DEPLOY / "compose.yaml")


@pytest.mark.slow
def test_the_kubernetes_manifests_meet_their_schemas_with_no_unknown_field():
    report = run("kubernetes-validate", "--strict", *RESOURCES, cwd=DEPLOY / "kubernetes")

    assert report.count("INFO") == len(RESOURCES), report  # a kind that it lacks is only a warning


def test_compose_leaves_an_instance_the_time_to_stop():
    instance = COMPOSE["cardtable-1"]
    allowed = int(instance["stop_grace_period"].removesuffix("s"))

    assert allowed > seconds_to_stop(instance["environment"])


@pytest.mark.slow
def test_composes_store_gets_no_warning_at_start_up(tmp_path):
    _, *words = COMPOSE["store"]["command"].split()
    options = {name[2:]: value for name, value in zip(words[::2], words[1::2], strict=True)}
    store = Store(tmp_path, **{"appendonly": "no", **options})
    try:
        assert check_store(read_settings(store.settings)) == []
    finally:
        store.stop()


def test_kubernetes_leaves_a_pod_the_time_to_stop():
    variables = {each["name"]: each["value"] for each in CONTAINER["env"]}

    assert TEMPLATE["spec"]["terminationGracePeriodSeconds"] > seconds_to_stop(variables)


@pytest.mark.parametrize("probe", ["startupProbe", "livenessProbe", "readinessProbe"])
def test_an_instance_passes_each_probe(api, probe):
    assert api.get(CONTAINER[probe]["httpGet"]["path"]).status_code == 200


def test_the_service_and_the_disruption_budget_select_the_pods():
    service = read_yaml("kubernetes/service.yaml")["spec"]["selector"]
    budget = read_yaml("kubernetes/disruption-budget.yaml")["spec"]["selector"]["matchLabels"]

    assert service == budget == TEMPLATE["metadata"]["labels"]
