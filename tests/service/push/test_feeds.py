"""One load and one rendering for all who listen to a table on a worker."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from service.access.roles import SPECTATOR, Role, Viewer
from service.tables.model import TableConfig
from service.tables.snapshot import Snapshot
from service.views import render
from tests.support.client import Api, ok
from tests.support.decks import ASK_HIT, ASK_MISS, go_fish
from tests.support.processes import eventually
from tests.support.sittings import Sitting
from tests.support.sockets import Socket
from tests.support.traffic import commands_during


def test_streams_sockets_and_polls_share_one_load(own_store, launch):
    listening, table = Api(launch(own_store).url), go_fish(Api(launch(own_store).url))
    with ExitStack() as stack:
        pool, socket = map(stack.enter_context, (ThreadPoolExecutor(), Socket(listening.urls[0])))
        streams = [stack.enter_context(table.via(listening).stream(seat)) for seat in (0, 1)]
        follows = [socket.follow(table, who) for who in (0, "spectator")]

        def hear(version):
            updates = [next(each)["data"] for each in streams]
            updates += [socket.next(each)["update"] for each in follows]
            assert [update["table"]["version"] for update in updates] == [version] * 4

        hear(1)
        ok(table.move(0, ASK_HIT))
        hear(2)
        poll = pool.submit(table.via(listening).get, "/events", after=2, wait=25)
        eventually(lambda: "cardtable_streams 5" in listening.get("/metrics").text)
        sent = commands_during(own_store, lambda: (table.move(0, ASK_MISS), hear(3), poll.result()))
    assert len([command for command in sent if f"{table.id}:rates" in command]) == 2


def test_a_workers_own_commit_is_pushed_with_no_load_and_as_others_push_it(own_store, launch):
    here, there = Api(launch(own_store).url), Api(launch(own_store).url)
    table = go_fish(here)
    with Socket(here.urls[0]) as near, Socket(there.urls[0]) as far:
        follows = {near: near.follow(table, 1), far: far.follow(table, 1)}

        def hear():
            first, second = (each.next(id)["update"] for each, id in follows.items())
            assert first | {"server_time": ""} == second | {"server_time": ""}

        hear()
        ok(table.via(there).move(0, ASK_HIT))
        hear()
        sent = commands_during(own_store, lambda: (near.move(table, 0, ASK_MISS), hear()))
    assert len([command for command in sent if f"{table.id}:rates" in command]) == 2


def test_the_public_part_is_rendered_once(monkeypatch):
    calls, sound = [], render._public_view
    monkeypatch.setattr(render, "_public_view", lambda table: calls.append(1) or sound(table))
    table = Sitting(TableConfig(game="go_fish"), 3, "1").table
    rendering = render.Rendering(Snapshot(table, "", 0, table.version))
    viewers = [SPECTATOR, Viewer(Role.HOST), *(Viewer(Role.SEAT, seat=n) for n in range(3))]
    assert len({rendering.encoded_update(viewer, None) for viewer in viewers}) == len(viewers)
    assert calls == [1]
