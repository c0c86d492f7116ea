import weakref
from contextvars import ContextVar

import gevent

from service import greenlets


def run(function, *args):
    assert greenlets.spawn(function, *args).wait(5)


def test_a_job_reuses_a_greenlet_and_sees_nothing_of_the_job_before():
    caller, seen = ContextVar("caller", default=None), []

    def job(name):
        seen.append((gevent.getcurrent(), caller.get()))
        caller.set(name)

    run(job, "Ada")
    run(job, "Ben")
    assert seen == [(seen[0][0], None)] * 2


def test_jobs_run_side_by_side_and_only_so_many_greenlets_are_kept():
    jobs, started, go = 3 * greenlets.MOST_IDLE, [], gevent.event.Event()

    def job():
        started.append(gevent.getcurrent())
        if len(started) == jobs:
            go.set()
        go.wait()

    assert len(gevent.wait([greenlets.spawn(job) for _ in range(jobs)], timeout=5)) == jobs
    assert sum(not each.dead for each in started) == greenlets.MOST_IDLE


def test_an_idle_greenlet_keeps_nothing_of_its_job():
    answers = set()
    kept = weakref.ref(answers)
    run(len, answers)
    del answers
    assert kept() is None


def test_a_job_that_fails_is_reported_and_stops_no_other(capfd):
    run(int, "no number")
    run(int, "1")
    assert "ValueError: invalid literal" in capfd.readouterr().err
