"""Who is online. A test lets time pass by moving the marks in the store back."""

import socket

import pytest

from service.store.keys import TableKeys
from tests.support.client import BOT, OPEN, Api, ok
from tests.support.decks import ASK_HIT, go_fish
from tests.support.platforms import KEYS, SETTINGS, Platform, acting_for, seated, table_of
from tests.support.processes import eventually
from tests.support.sockets import Socket

QUICK = {"push.feeds.UPKEEP_EVERY_S": 0.05, "push.presence.GRACE_S": 0}


@pytest.fixture
def instance(own_store, launch):
    return launch(own_store, constants=QUICK, **SETTINGS)


@pytest.fixture
def club(instance):
    return Platform(instance.url, api_key=KEYS["CLUB"])


@pytest.fixture
def marks(own_store):
    class Marks:
        def of(self, table):
            return own_store.client.zrange(TableKeys(table.id).presence, 0, -1)

        def wait_for(self, table, ending):
            eventually(lambda: any(ending(member) for member in self.of(table)))

        def age(self, table, seconds):
            for member in self.of(table):
                own_store.client.zincrby(TableKeys(table.id).presence, -1000 * seconds, member)

    return Marks()


def is_open(member):
    return b"/" in member and not is_closed(member)


def is_closed(member):
    return member.endswith(b"/gone")


def online(table):
    return ok(table.get("/presence"))["online"]


def test_a_request_counts_for_ten_seconds_and_changes_no_version(club, marks):
    table = go_fish(club, [{}, *seated("ben"), BOT, OPEN, OPEN])
    assert online(table) == []
    table.view(0), ok(table.get("", None, headers=acting_for("ben"))), table.view("host")
    assert (online(table), table.view()["version"]) == ([0, 1], 1)
    table.join()
    eventually(lambda: online(table) == [0, 1, 3])
    marks.age(table, 3)
    assert online(table) == [0, 1, 3]
    marks.age(table, 9)
    assert online(table) == []


@pytest.mark.parametrize("way", ["stream", "socket", "poll"])
def test_a_connection_counts_while_it_is_open_and_for_ten_seconds_more(instance, club, marks, way):
    table = go_fish(club)
    if way == "socket":
        connection = Socket(instance.url)
        connection.follow(table, 1)
    else:
        connection = socket.create_connection(("127.0.0.1", instance.port))
        path = table.path + ("/stream" if way == "stream" else "/events?after=1&wait=25")
        head = f"GET {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {table.tokens[1]}"
        connection.sendall(f"{head}\r\n\r\n".encode())
    with connection:
        marks.wait_for(table, is_open)
        marks.age(table, 15)
        assert online(table) == [1]
    marks.wait_for(table, is_closed)
    assert online(table) == [1]
    marks.age(table, 12)
    assert online(table) == []


def test_a_backends_follow_counts_for_its_player_whatever_their_tokens(instance, club, marks):
    table = go_fish(club, seated("ada", "ben"))
    with Socket(instance.url, additional_headers={"X-API-Key": KEYS["CLUB"]}) as socket:
        socket.ask("follow", table_id=table.id, player_id="ben")
        marks.wait_for(table, is_open)
        ok(table.post("/seats/1/token", "host"))
        marks.age(table, 15)
        assert online(table) == [1]


def test_those_who_ask_hear_of_each_change(instance, club, marks):
    table = go_fish(club)
    with table.stream(1, presence="true") as stream, Socket(instance.url) as socket:
        marks.wait_for(table, is_open)
        follow = socket.follow(table, presence=True)

        def heard():
            frame = next(frame for frame in stream if frame["event"] == "presence")
            while (message := socket.next(follow))["type"] != "presence":
                pass
            assert message["online"] == frame["data"]["online"]
            return message["online"]

        assert heard() == [1]
        ok(table.move(0, ASK_HIT))
        assert heard() == [0, 1]
        marks.age(table, 12)
        assert heard() == [1]


def test_wrong_tokens_cannot_fill_the_store(club, marks):
    table = go_fish(club)
    items = [{"table_id": table.id, "token": str(number)} for number in range(300)]
    for start in (0, 100, 200):
        ok(club.post("/v1/batch", {"items": items[start : start + 100]}))
    assert len(marks.of(table)) == 256


def wait_and_go(club, marks, *, follows=True, seconds=12, **more):
    """Someone asks for a game and goes. Returns their table, and that of the next to ask."""
    wish = {"game": "go_fish", "players": 2, **more}
    first = table_of(club, ok(club.post("/v1/quick-match", wish)))
    if follows:
        ok(first.get("/events", 0, after=1, wait=0.01))
    marks.wait_for(first, is_closed if follows else bool)
    marks.age(first, seconds)
    return first, table_of(club, ok(club.post("/v1/quick-match", wish)))


def test_quick_match_seats_nobody_beside_a_follower_who_has_gone(club, marks):
    first, second = wait_and_go(club, marks)
    assert (first.view(None)["status"], second.view(0)["status"]) == ("abandoned", "waiting")


@pytest.mark.parametrize("case", [{"follows": False}, {"seconds": 5}, {"start_after_ms": 60_001}])
def test_it_keeps_one_who_never_followed_may_be_back_or_waits_long(club, marks, case):
    first, second = wait_and_go(club, marks, **case)
    assert first.id == second.id


def test_it_keeps_one_who_could_not_have_reached_the_service(own_store, launch, marks):
    just_started = launch(own_store, constants={"push.presence.GRACE_S": 600})
    first, second = wait_and_go(Api(just_started.url), marks)
    assert first.id == second.id
