"""`cardtable platform`, and what running instances make of it."""

import base64
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from service.platforms import Platform as Stored
from service.store import keys
from tests.support.client import Api, new_key, ok, refused
from tests.support.commands import Operator, OperatorAtAShell
from tests.support.platforms import Platform, seated
from tests.support.processes import eventually, free_port
from tests.support.receiver import KEYS
from tests.support.topologies import TOPOLOGIES

URL = "https://ada:password@acme.example/hooks/secret-path"


@pytest.fixture
def operator(own_store, monkeypatch):
    """With no instance to wait for."""
    monkeypatch.setattr("service.actions.platforms.KNOWN_EVERYWHERE_S", 0)
    return Operator(own_store.settings | {"CARDTABLE_API_KEY_CLUB": "club-0123456789abcdef"})


@pytest.fixture
def registry(own_store, in_process):
    instance = in_process(own_store)

    def as_of_now():
        instance.call(instance.services.platforms.refresh)
        return instance.services.platforms

    return as_of_now


def test_keys_are_printed_once_and_stored_as_digests(operator, registry, own_store):
    assert not registry().any_exists()
    first, second, third = operator("add", "Acme"), *(operator("add-key", "acme") for _ in "23")
    assert {registry().with_key(key).name for key in (first, second, third)} == {"acme"}
    shown = str(own_store.dump()) + operator("list")
    assert not any(key in shown for key in (first, second, third))

    operator("remove-key", "acme", second)
    assert [bool(registry().with_key(key)) for key in (first, second, third)] == [True, False, True]
    operator("remove-key", "acme")
    assert [bool(registry().with_key(key)) for key in (first, third)] == [False, True]
    key_id = operator("list").splitlines()[0].partition("keys=")[2]
    operator("add-key", "acme")
    operator("remove-key", "acme", key_id)
    assert registry().with_key(third) is None


def test_set_changes_only_what_it_is_given(operator, registry):
    operator("add", "acme")
    bare = registry().named("acme")
    secret = operator("set", "acme", "--webhook-url", URL, "--work", "5", "--requests", "7")
    assert operator("set", "acme", "--webhook-topics", "seat.left", "--webhook-lang", "de") == ""
    assert operator("set", "acme", "--webhook-url", f"{URL}/2", "--requests", "") == ""
    operator("suspend", "acme")
    acme = registry().named("acme")
    assert acme.webhook.secrets == (base64.b64decode(secret.removeprefix("whsec_")),)
    assert (acme.webhook.url, acme.requests, acme.work) == (f"{URL}/2", None, 5)
    stored, from_environment = operator("list").splitlines()
    assert stored == (
        f"acme stored suspended keys={acme.key_digests[0][:8]} webhook=acme.example"
        " topics=table.started,seat.turn,table.ended,seat.left lang=de work=5"
    )
    assert from_environment.startswith("club environment active")

    operator("resume", "acme")
    operator("set", "acme", "--webhook-url", "", "--work", "")
    assert bare == Stored("acme", acme.key_digests)
    assert replace(registry().named("acme"), past_suspensions=()) == bare


def test_a_signing_secret_is_rotated_in_two_steps(operator, registry):
    def signing():
        secrets = registry().named("acme").webhook.secrets
        return [f"whsec_{base64.b64encode(each).decode()}" for each in secrets]

    operator("add", "acme")
    old = operator("set", "acme", "--webhook-url", URL)
    new = operator("set", "acme", "--new-secret")
    assert signing() == [new, old]
    assert operator("set", "acme", "--drop-old-secrets") == ""
    assert signing() == [new]


def test_bad_input_gets_one_line_and_changes_nothing(operator, own_store):
    operator("add", "acme")
    before = own_store.dump()
    for cause, *words in [
        ("already", "add", "acme"),
        ("CARDTABLE_API_KEY_CLUB", "add", "club"),
        ("CARDTABLE_API_KEY_CLUB", "remove", "club"),
        ("1 to 32", "add", "two\nlines"),
        ("1 to 32", "add", "a:b"),
        ("1 to 32", "add", "a" * 33),
        ("NAME", "add"),
        ("frob", "frob"),
        *(("no stored", each, "nobody") for each in ("add-key", "suspend", "resume", "remove")),
        ("only key", "remove-key", "acme"),
        ("no such key", "remove-key", "acme", "12345678"),
        ("something to set", "set", "acme"),
        ("--colour", "set", "acme", "--colour", "red"),
        ("https://", "set", "acme", "--work", "5", "--webhook-url", "ftp://acme.example"),
        ("https://", "set", "acme", "--webhook-url", "https://acme example"),
        ("no webhook yet", "set", "acme", "--webhook-lang", "de"),
        ("seat.joined", "set", "acme", "--webhook-url", URL, "--webhook-topics", "seat.join"),
        ("language", "set", "acme", "--webhook-url", URL, "--webhook-lang", "?"),
        ("--stored-kib", "set", "acme", "--webhook-url", URL, "--stored-kib", "0"),
    ]:
        assert cause in operator.refused(*words)
    assert own_store.dump() == before


def test_a_platform_cannot_be_added_beside_older_instances(operator, own_store):
    own_store.client.set(keys.FORMAT, 2)
    assert "finish-upgrade" in operator.refused("add", "acme")
    assert list(own_store.dump()) == [keys.FORMAT]


def test_a_store_that_is_missing_gets_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr("service.store.client.RETRY_FOR_S", 0)
    assert "REDIS_URL" in Operator({}).refused("--data-dir", str(tmp_path), "list")
    assert Operator({"REDIS_URL": f"redis://127.0.0.1:{free_port()}"}).refused("add", "acme")


def test_a_platform_moves_from_the_environment_into_the_store(operator, own_store, in_process):
    stored_key = operator("add", "acme")
    url = in_process(own_store, CARDTABLE_API_KEY_ACME=KEYS["ACME"]).url
    table = Api(url, api_key=KEYS["ACME"]).create()
    ok(Api(url, api_key=stored_key).get(table.path))


@pytest.mark.slow
def test_remove_leaves_nothing_of_a_platform(own_store, launch, receiver):
    operator = Operator(own_store.settings)
    receiver.answers["/leaver"] = 410
    key = operator("add", "leaver")
    hook = ("--webhook-url", receiver.url_of("leaver"), "--webhook-topics", "table.expired")
    receiver.secrets["/leaver"] = operator("set", "leaver", *hook)
    leaver = Platform(launch(own_store).url, api_key=key)
    expired = leaver.create(seats=seated("ada", "ben"), keep_ms=1_000)
    ok(expired.post("/resign", 0))
    ok(leaver.create(seats=seated("ada", "cy"), key=new_key()).step())
    ok(leaver.post("/v1/quick-match", {"game": "war", "players": 2}, key=new_key()))
    eventually(lambda: own_store.client.exists(keys.expiry_webhook(expired.id)))

    assert operator("remove", "leaver") == "Removed leaver. Tables erased: 2."
    left = {key for key in own_store.dump() if ":counter:" not in key}
    assert left == {keys.FORMAT, keys.PLATFORMS_REVISION}
    refused(leaver.get("/v1/tables"), 401, "unauthorized")


@pytest.mark.slow
def test_the_commands_find_a_private_store(launch):
    instance = launch(None)
    key = OperatorAtAShell({})("--data-dir", str(instance.directory / ".cardtable"), "add", "acme")
    Api(instance.url, api_key=key).create()
    refused(
        Api(instance.url).post("/v1/tables", {"game": "war", "seats": [{}, {}]}),
        401,
        "unauthorized",
    )


def play_until(api, stop):
    """Returns the ids of the games that it has finished."""
    finished = []
    while not stop.wait(0.05):
        table = api.create("go_fish", seats=seated("ada", "ben"))
        ok(table.step())
        ok(table.post("/resign", 0))
        finished.append(table.id)
    return finished


@pytest.mark.slow
@pytest.mark.parametrize("topology", ["single", "sentinel", "cluster"])
def test_a_platform_comes_changes_and_goes_while_games_are_played(
    topology, tmp_path, launch, receiver, request
):
    store = TOPOLOGIES[topology](tmp_path)
    request.addfinalizer(store.stop)
    urls = [launch(store, workers=1, **receiver.settings).url for _ in range(2)]
    operator, name = OperatorAtAShell(store.settings), uuid.uuid4().hex

    def ended_at(path):
        sent = [each for *where, _, each in receiver.attempts if where == [path, 204]]
        return {each["data"]["table_id"] for each in sent if each["type"] == "table.ended"}

    with ThreadPoolExecutor() as pool:
        stop_acme, stop_newcomer = threading.Event(), threading.Event()
        try:
            acme_games = pool.submit(play_until, Api(*urls, api_key=KEYS["ACME"]), stop_acme)
            old_key = operator("add", name)
            secret = operator("set", name, "--webhook-url", receiver.url_of("old"))
            receiver.secrets |= {"/old": secret, "/new": secret}
            long_game = Api(*urls, api_key=old_key).create()

            newcomer = Api(*urls, api_key=operator("add-key", name))
            games = pool.submit(play_until, newcomer, stop_newcomer)
            operator("remove-key", name)
            for url in urls:
                refused(Api(url, api_key=old_key).get(long_game.path), 401, "unauthorized")
            ok(long_game.via(newcomer).step())

            eventually(lambda: ended_at("/old"))
            receiver.answers["/old"] = 410
            eventually(lambda: receiver.ids("/old", 410))
            operator("set", name, "--webhook-url", receiver.url_of("new"))
            stop_newcomer.set()
            eventually(lambda: ended_at("/old") | ended_at("/new") == set(games.result()))

            operator("suspend", name)
            for url in urls:
                refused(Api(url).get(long_game.path, long_game.tokens[0]), 403, "forbidden")
            operator("resume", name)
            ok(long_game.via(newcomer).step())

            operator("remove", name)
            refused(long_game.via(Api(*urls)).get(), 404, "not_found")
        finally:
            stop_acme.set()
            stop_newcomer.set()
    eventually(lambda: ended_at("/ACME") == set(acme_games.result()))
    left = str(store.dump())
    assert acme_games.result()[0] in left
    assert not any(trace in left for trace in (name, long_game.id, *games.result()))
