"""A worker hands its own commits to its listeners, in whatever order the bells come."""

from time import monotonic
from types import SimpleNamespace
from unittest.mock import Mock

import gevent
import pytest

from service.live.listeners import Listeners
from service.settings import Settings
from service.tables.access import ONLOOKER
from service.tables.readings import Clock, Look, Reading
from service.tables.recent import Recent

TABLE = SimpleNamespace(id="table")
OURS = Reading(TABLE, head="second", now=0, after=1)
STORED = Reading(TABLE, head="third", now=0, after=1)


@pytest.fixture
def listeners():
    return Listeners(SimpleNamespace(read=lambda *_, **__: STORED), Mock(), Settings())


@pytest.fixture
def listener(listeners):
    listener = listeners.add(Look(STORED, ONLOOKER), None)
    listeners._ring(TABLE.id, "first")
    assert listener.wait_until(0)
    return listener


def test_a_commit_that_was_handed_over_is_not_read_back_or_rung_twice(listeners, listener):
    listeners.hand_over(OURS, "first")
    assert listener.wait_until(0)
    assert listeners.read(listener, after=1) is OURS
    listeners._ring(TABLE.id, "second")
    assert not listener.wait_until(0)


def test_its_own_bell_may_come_first(listeners, listener):
    listeners._ring(TABLE.id, "second")
    listeners.hand_over(OURS, "first")
    assert listeners.read(listener, after=1) is OURS


@pytest.mark.parametrize("bell_is_first", [True, False])
def test_it_never_hides_a_later_commit(listeners, listener, bell_is_first):
    if bell_is_first:
        listeners._ring(TABLE.id, "third")
    listeners.hand_over(OURS, "first")
    if not bell_is_first:
        listeners._ring(TABLE.id, "third")
    assert listeners.read(listener, after=1) is STORED


def test_it_is_not_kept(listeners, listener):
    listeners.hand_over(OURS, "first")
    gevent.sleep(0)
    assert listeners.read(listener, after=1) is STORED


def test_the_next_move_cannot_change_it_before_they_have_seen_it(listeners, listener):
    table = SimpleNamespace(id=TABLE.id, version=2, is_over=False, status=None)
    result, recent = Reading(table, head="second", now=0, after=1), Recent(keep_idle_ms=60_000)
    seen_while_lent = []

    def listen():
        listener.wait_until(monotonic() + 60)
        seen_while_lent.append(listeners.read(listener, after=1).is_lent)

    gevent.spawn(listen)
    gevent.sleep(0)
    listeners.hand_over(result, "first")
    recent.keep(result, Clock(0))
    assert recent.take(table.id, version=2) is None
    gevent.sleep(0)
    assert seen_while_lent == [True]
    recent.keep(result, Clock(0))
    assert recent.take(table.id, version=2).table is table
