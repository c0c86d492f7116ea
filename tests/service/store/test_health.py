"""What an operator is told at start-up about a store that is wrong, or unfit."""

import subprocess

import pytest

from service.server.preflight import check_store
from service.settings import read_settings
from service.store import health
from service.store.client import Client
from service.store.errors import StoreUnavailable
from tests.support.client import Api
from tests.support.processes import SERVE, clean_environment, eventually, free_port
from tests.support.tools import run
from tests.support.topologies import PASSWORD, TOPOLOGIES, Member

TOPOLOGY = "CARDTABLE_STORE_TOPOLOGY"
RIGHTS = "~ct:* resetchannels &ct:bell:* +@all -@dangerous +info +cluster|slots"  # as documented


@pytest.fixture
def own_store(own_store):
    own_store.client.config_set("appendfsync", "always")
    return own_store


@pytest.fixture(scope="module")
def stores(tmp_path_factory):
    """Each topology's store, started when a test first asks for it."""
    running = {}

    def store_of(topology):
        if topology not in running:
            running[topology] = TOPOLOGIES[topology](tmp_path_factory.mktemp(topology))
        return running[topology]

    yield store_of
    for each in running.values():
        each.stop()


def refusal(settings, **changes):
    environment = clean_environment(PORT=0, **settings | changes)
    ended = subprocess.run(SERVE, env=environment, capture_output=True, text=True, timeout=60)
    [line] = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert PASSWORD not in line
    return line


def warnings(settings, **changes):
    return check_store(read_settings(settings | changes))


def examined(variables):
    """The same, in this process, which is quicker."""
    client = Client(settings := read_settings(variables))
    try:
        return health.warnings(client, settings)
    finally:
        client.topology.close()


def as_user(store, rights):
    store.client.execute_command("ACL", "SETUSER", "cardtable", "on", f">{PASSWORD}", *rights)
    return {"REDIS_URL": store.url.replace("//", f"//cardtable:{PASSWORD}@")}


@pytest.mark.slow
@pytest.mark.parametrize("topology", TOPOLOGIES)
def test_a_fit_store_gets_no_warning(stores, topology):
    store = stores(topology)
    if topology in ("single", "tls"):
        store.client.config_set("appendfsync", "always")
    assert warnings(store.settings) == []


@pytest.mark.slow
def test_a_store_that_evicts_keys_gets_a_warning_in_the_log(own_store, launch):
    own_store.client.config_set("maxmemory-policy", "allkeys-lru")
    assert "Set maxmemory-policy to noeviction." in launch(own_store, command=SERVE).log


@pytest.mark.parametrize(
    ("option", "risky", "safe"),
    [
        ("appendonly", "no", "yes"),
        ("appendfsync", "everysec", "always"),
        ("no-appendfsync-on-rewrite", "yes", "no"),
    ],
)
def test_a_store_that_answers_before_it_syncs_gets_a_warning(own_store, option, risky, safe):
    own_store.client.config_set(option, risky)
    [warning] = examined(own_store.settings)
    assert f"Set {option} {safe}" in warning


def test_too_few_replicas_to_wait_for_get_a_warning(own_store):
    [warning] = warnings(own_store.settings, CARDTABLE_STORE_REPLICAS="1")
    assert "CARDTABLE_STORE_REPLICAS" in warning


@pytest.mark.slow
def test_every_node_of_a_cluster_is_examined(stores):
    cluster = stores("cluster")
    last = cluster.servers[-1].client
    last.config_set("cluster-require-full-coverage", "yes")
    found = warnings(cluster.settings)
    last.config_set("cluster-require-full-coverage", "no")
    [warning] = found
    assert "Set cluster-require-full-coverage no." in warning


@pytest.mark.slow
def test_a_store_that_is_not_there_is_named():
    address = f"127.0.0.1:{free_port()}"
    assert address in refusal({"REDIS_URL": f"redis://:{PASSWORD}@{address}"})


def test_a_replica_is_refused(own_store):
    own_store.client.replicaof("127.0.0.1", free_port())
    assert "Name the primary." in refusal(own_store.settings)


def test_a_user_with_the_documented_rights_can_play(own_store, launch):
    api = Api(launch(own_store, command=SERVE, **as_user(own_store, RIGHTS.split())).url)
    table = api.create(options={"max_moves": 10})
    with table.stream() as stream:
        table.play_out()
        assert [frame["event"] for frame in stream][-1] == "end"
    assert table.delete().status_code == 204


def test_a_user_who_may_not_publish_is_refused_before_a_commit_can_stop_halfway(own_store):
    settings = as_user(own_store, ["~*", "+@all", "resetchannels"])
    assert "It refuses a trial commit" in refusal(settings)


@pytest.mark.slow
@pytest.mark.parametrize("topology", ["tls", "cluster"])
def test_a_wrong_password_is_named(stores, topology):
    settings = stores(topology).settings
    wrong = settings["REDIS_URL"].replace(PASSWORD, f"not-{PASSWORD}")
    assert "invalid username-password pair" in refusal(settings, REDIS_URL=wrong)


@pytest.mark.slow
def test_a_wrong_password_for_sentinel_is_told_from_one_for_the_store(stores):
    settings = stores("sentinel").settings
    wrong = settings["REDIS_URL"].replace(PASSWORD, "wrong")
    assert "SENTINEL" not in refusal(settings, REDIS_URL=wrong)
    assert "CARDTABLE_SENTINEL_PASSWORD" in refusal(settings, CARDTABLE_SENTINEL_PASSWORD="wrong")


@pytest.mark.slow
def test_a_name_that_sentinel_does_not_know_is_named(stores):
    line = refusal(stores("sentinel").settings, CARDTABLE_SENTINEL_MASTER="mymaster")
    assert "'mymaster'" in line
    assert "CARDTABLE_SENTINEL_MASTER" in line


@pytest.mark.slow
def test_a_certificate_that_nobody_vouches_for_is_refused(stores):
    without_authority = stores("tls").url.partition("?")[0]
    line = refusal({"REDIS_URL": without_authority})
    assert "certificate verify failed" in line
    assert "docs/store.md" in line


@pytest.fixture
def named_cluster(tmp_path):
    """One node over TLS. A plain authority vouches for its name, and it announces its address."""
    new_key = "openssl req -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
    for command in (
        f"{new_key} -x509 -subj /CN=authority -keyout ca.key -out ca.pem",
        f"{new_key} -x509 -subj /CN=node -keyout node.key -out node.pem -CA ca.pem -CAkey ca.key"
        " -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
    ):
        run(*command.split(), cwd=tmp_path)
    port = free_port()
    node = Member(
        tmp_path,
        *("appendonly yes", "appendfsync always"),
        *("cluster-enabled yes", "cluster-require-full-coverage no"),
        *("cluster-announce-ip 127.0.0.1", f"tls-port {port}", "tls-auth-clients no"),
        *(f"cluster-announce-port {port}", "tls-cert-file node.pem", "tls-key-file node.key"),
    )
    node.ask("CLUSTER", "ADDSLOTS", *range(16_384))
    eventually(lambda: b"cluster_state:ok" in node.ask("CLUSTER", "INFO"))
    url = f"rediss://:{PASSWORD}@localhost:{port}?ssl_ca_certs={tmp_path}/ca.pem"
    yield node, {"REDIS_URL": url, TOPOLOGY: "cluster"}
    node.stop()


@pytest.mark.slow
def test_the_documented_ways_out_of_a_clusters_tls_errors_lead_out(named_cluster):
    _, settings = named_cluster
    lenient, nameless = "ssl_exclude_verify_flags=VERIFY_X509_STRICT", "ssl_check_hostname=false"
    as_in_python_3_13 = "ssl_include_verify_flags=VERIFY_X509_STRICT"

    assert "key usage" in refusal(settings, CARDTABLE_STORE_OPTIONS=as_in_python_3_13)
    assert "mismatch" in refusal(settings, CARDTABLE_STORE_OPTIONS=f"{as_in_python_3_13}&{lenient}")
    assert warnings(settings, CARDTABLE_STORE_OPTIONS=f"{lenient}&{nameless}") == []


@pytest.mark.slow
def test_a_cluster_that_announces_an_address_out_of_reach_is_told_so(named_cluster):
    node, settings = named_cluster
    node.client.config_set("cluster-announce-port", free_port())
    assert "cluster-announce-ip" in refusal(settings, REDIS_URL=node.url)


def test_a_store_without_wait_is_refused_only_if_replicas_are_asked_for(tmp_path):
    store = Member(tmp_path, "appendonly yes", "appendfsync always", 'rename-command WAIT ""')
    try:
        [warning] = examined({"REDIS_URL": store.url})
        assert "refuses WAIT" in warning
        assert examined({"REDIS_URL": store.url, "CARDTABLE_STORE_REPLICAS": "0"}) == []
        with pytest.raises(StoreUnavailable, match="Unset CARDTABLE_STORE_REPLICAS"):
            examined({"REDIS_URL": store.url, "CARDTABLE_STORE_REPLICAS": "1"})
    finally:
        store.stop()


@pytest.mark.parametrize(
    ("denied", "topics"),
    [("-subscribe", ["SUBSCRIBE"]), ("-info", ["evicts", "replicas"]), ("-config", ["syncs"])],
)
def test_a_command_that_a_host_leaves_out_gets_a_warning(own_store, denied, topics):
    found = examined(as_user(own_store, ["~*", "&*", "+@all", denied]))
    assert all(topic in warning for topic, warning in zip(topics, found, strict=True))


def test_a_plan_with_few_connections_gets_a_warning(own_store):
    own_store.client.config_set("maxclients", 20)
    [warning] = examined(own_store.settings)
    assert "only 20 connections" in warning


@pytest.mark.slow
@pytest.mark.parametrize(
    ("real", "claimed"),
    [
        ("single", "sentinel"),
        ("single", "cluster"),
        ("sentinel", "single"),
        ("sentinel", "cluster"),
        ("cluster", "single"),
        ("cluster", "sentinel"),
    ],
)
def test_a_wrong_topology_is_answered_with_the_right_one(stores, real, claimed):
    assert f"Set {TOPOLOGY}={real}." in refusal(stores(real).settings | {TOPOLOGY: claimed})
