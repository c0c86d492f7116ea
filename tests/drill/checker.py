"""Comparing what clients were told with what the service holds in the end."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from engine import Match, referee
from service.tables.verification import BadRecord, verify
from tests.drill.players import GUEST, Act, Gone, Played
from tests.support.client import ok

# A join that is applied twice adds a token, which no client here asks for.
ACTS = ("paused", "resumed", "token_added", "terms_changed", "left", "joined")


class Harm(StrEnum):
    LOST_MOVE = "lost move"
    DOUBLED_MOVE = "doubled move"
    LOST_ACT = "lost act other than a move"
    DOUBLED_ACT = "doubled act other than a move"
    LOST_TABLE = "lost table"
    DOUBLED_TABLE = "doubled table"
    BROKEN_STREAM = "broken stream"
    BAD_RECORD = "bad record"
    MISSING_WEBHOOK = "missing webhook"


class Finding(NamedTuple):
    harm: Harm
    table_id: str
    detail: object = ""


@dataclass
class Ending:
    """What the service says of a table, once nothing disturbs it any more."""

    record: dict
    events: list[dict]

    @classmethod
    def of(cls, journal):
        """None if the table, or its guest's seat, is gone."""
        if GUEST in journal.table.tokens:
            with suppress(Gone):
                journal.play_out()  # a failover can take back an ending that a player has seen
                return cls(ok(journal.table.get("/record")), journal.table.events(GUEST))
        return None

    @property
    def dealt_in(self):
        return next(event["version"] for event in self.events if event["type"] == "started")

    def versions(self):
        """Each of the record's entries, after the version that it made."""
        others = self.versions_with(*ACTS, "clock_extended")
        numbers = (number for number in count(self.dealt_in + 1) if number not in others)
        return list(zip(numbers, self.record["moves"], strict=False))

    def versions_with(self, *types):
        return {event["version"] for event in self.events if event["type"] in types}

    def acts(self):
        in_play = (event for event in self.events if event["version"] > self.dealt_in)
        yield from (Act(event["type"]) for event in in_play if event["type"] in ACTS)
        for entry in self.record["moves"]:
            if entry.get("forfeited") and entry["by"] == "player":
                yield Act("forfeited", entry["seat"])


def check(journals, endings, listed_ids, webhooks):
    """Everything that is not as promised. `endings` has one for each journal."""
    asked_for = {journal.table.id for journal in journals}
    findings = [Finding(Harm.DOUBLED_TABLE, stray) for stray in set(listed_ids) - asked_for]
    for journal, ending in zip(journals, endings, strict=True):
        harms = _harms(journal, ending, webhooks)
        findings += [Finding(harm, journal.table.id, detail) for harm, detail in harms]
    return findings


def _harms(journal, ending, webhooks):
    if ending is None:
        yield Harm.LOST_TABLE, ""
        yield from ((Harm.LOST_MOVE, played) for played in journal.acknowledged)
        return

    # A client repeats a move until it has an answer, so the two must be the very same.
    acknowledged = Counter(journal.acknowledged)
    recorded = Counter(
        Played(version, entry["seat"], entry["move"]["id"])
        for version, entry in ending.versions()
        if entry.get("by") == "player" and "move" in entry
    )
    yield from ((Harm.LOST_MOVE, played) for played in (acknowledged - recorded).elements())
    yield from ((Harm.DOUBLED_MOVE, played) for played in (recorded - acknowledged).elements())

    asked, done = Counter(journal.acts), Counter(ending.acts())
    yield from ((Harm.LOST_ACT, act) for act in (asked - done).elements())
    yield from ((Harm.DOUBLED_ACT, act) for act in (done - asked).elements())

    if journal.heard != ending.events:
        yield Harm.BROKEN_STREAM, f"heard {len(journal.heard)} events of {len(ending.events)}"

    if fault := _fault_in(ending.record, journal.table.created["table"]["seed_commitment"]):
        yield Harm.BAD_RECORD, fault
    else:
        for hook in _webhooks_owed(ending):
            if (journal.table.id, *hook) not in webhooks:
                yield Harm.MISSING_WEBHOOK, hook


def _fault_in(record, commitment):
    try:
        verify(json.dumps(record).encode(), commitment)
    except BadRecord as error:
        return str(error)
    return None if record["status"] == "finished" else "The game was not finished."


def _webhooks_owed(ending):
    """The start, the end, each turn that came to a player, and each that a resumption gave back."""
    record = ending.record
    players = {seat["seat"] for seat in record["seats"] if seat["kind"] == "player"}
    match = Match(
        record["game"], len(record["seats"]), options=record["options"], seed=record["seed"]
    )
    yield "table.started", ending.dealt_in, None
    yield from (("seat.turn", ending.dealt_in, seat) for seat in players & {*match.waiting_for})
    steps = dict(ending.versions()) | dict.fromkeys(ending.versions_with("resumed"))
    for version, entry in sorted(steps.items()):
        aware = {*match.waiting_for, entry.get("seat")} if entry else set()
        if entry is None:
            pass
        elif entry.get("forfeited"):
            seats = entry["seat"], *entry.get("tied_with", ())
            referee.forfeit(match, *seats, above=entry.get("above", ()))
            players.remove(entry["seat"])
        elif entry.get("expired"):
            match.expire(now=entry["at_ms"])
        else:
            match.play(entry["seat"], entry["move"], now=entry["at_ms"])
        yield from (("seat.turn", version, seat) for seat in players & {*match.waiting_for} - aware)
    yield "table.ended", max(steps), None
