"""Comparing what a release answered with what is answered now, which may have more fields."""

from tests.support.client import ok

MAY_DIFFER = ("/server_time", "/record/format")


def lost(old, new, where=""):
    """A line for each field of the old answer that the new one lacks, or has another value in."""
    if isinstance(old, dict) and isinstance(new, dict):
        gone = [f"{where}/{key} is gone" for key in old if key not in new]
        kept = [key for key in old if key in new and not f"{where}/{key}".endswith(MAY_DIFFER)]
        return gone + [line for key in kept for line in lost(old[key], new[key], f"{where}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return lost(dict(enumerate(old)), dict(enumerate(new)), where)
    return [] if (type(old), old) == (type(new), new) else [f"{where} was {old!r}, and is {new!r}"]


def all_about(table):
    """The view and the events that each token gets, and the record if there is one."""
    told = {who: {"view": table.view(who), "events": table.events(who)} for who in table.tokens}
    if told["spectator"]["view"]["status"] in ("finished", "abandoned"):
        told["record"] = ok(table.get("/record"))
    return told
