"""A table with no store and no server, on a clock that the test turns."""

import json

import msgspec

from engine import referee
from engine.moves import QUESTIONS
from service.access.roles import Role, Viewer
from service.actions.transaction import Result
from service.store import codec
from service.tables import autoplay, play, records, replays, seating, timers
from service.tables.change import Change
from service.tables.model import SeatKind, SeatState, Status
from service.tables.snapshot import Snapshot
from service.tables.verification import verify
from service.views import render


class Sitting:
    """Players at every seat but the `bots`. It keeps what was sent to the seat `watched`."""

    def __init__(self, config, seats, seed, *, bots=(), watched=None):
        states = [
            SeatState(SeatKind.BOT, level="easy")
            if seat in bots
            else SeatState(SeatKind.PLAYER, token_digest="token")
            for seat in range(seats)
        ]
        self.now, self.log, self.sent, self.watched = 1_000_000, [], [], watched
        nobody = {"host_digest": "", "spectator_digest": "", "platform": None}
        change = seating.open_table(config, states, shard=0, now=self.now, seed=seed, **nobody)
        self.table = change.table
        self._commit(change)

    def do(self, action, *arguments):
        change = Change(self.table, self.now)
        action(change, *arguments)
        self._commit(change)

    def reload(self):
        self.table = codec.decode_table(codec.encode_table(self.table))

    def wait(self, milliseconds):
        """Each timer on the way runs when it is due."""
        end = self.now + milliseconds
        while (due := timers.next_due(self.table)) is not None and due <= end:
            self.wait_for_a_timer()
        self.now = end

    def wait_for_a_timer(self):
        self.now = max(self.now, timers.next_due(self.table))
        self.do(autoplay.run_next_timer)

    def step(self, chance, *, idle=()):
        """One of the players who are asked something answers well, or else a timer runs."""
        table = self.table
        asked = [
            (seat, question)
            for question in QUESTIONS
            for seat in referee.asked(table.match, question)
            if seat in table.active_players() and seat not in idle and table.is_in_play
        ]
        if not asked:
            self.wait_for_a_timer()
            return
        seat, question = chance.choice(asked)
        self.do(play.submit, seat, table.bots.choose(seat, "hard", question), table.version, None)

    def record(self):
        return json.loads(msgspec.json.encode(records.record_of(self.table, self.log)))

    def update(self, table, now, entries):
        snapshot = Snapshot(table, "", now, table.version - len(entries), entries)
        return msgspec.json.encode(
            render.update(Result(snapshot, Viewer(Role.SEAT, seat=self.watched)))
        )

    def _commit(self, change):
        self.log += change.entries
        if change.entries and self.watched is not None:
            update = self.update(self.table, self.now, change.entries)
            self.sent.append((self.table.version, len(change.entries), update))


def assert_can_be_trusted(sitting):
    record = verify(json.dumps(sitting.record()).encode())
    forfeits = [move for move in record.moves if move.forfeited]
    waves = [[move.seat, *(move.tied_with or ())] for move in forfeits]
    if record.status is Status.FINISHED:
        places, placed = record.outcome.places, set()
        assert (record.outcome.forfeited or []) == [seat for wave in waves for seat in wave]
        for move, wave in zip(forfeits, waves, strict=True):
            placed |= {*wave, *(move.above or ())}
            assert {places[seat] for seat in wave} == {len(places) - len(placed) + 1}
    else:
        assert not sitting.table.config.competitive or not waves
    if sitting.sent:
        sent = {version: (count, update) for version, count, update in sitting.sent}
        for table, now, _, _ in replays.replay(sitting.table, sitting.log):
            count, update = sent.pop(version := table.version, (0, None))
            if count:  # else it was in the middle of a commit
                assert sitting.update(table, now, sitting.log[version - count : version]) == update
        assert not sent
        assert_goes_on_from_a_checkpoint(sitting)


def assert_goes_on_from_a_checkpoint(sitting):
    steps = replays.replay(sitting.table, sitting.log)
    middle = next(step for step in steps if step.table.version > len(sitting.log) // 2).table
    checkpoint = codec.decode_table(codec.encode_table(replays.checkpoint_of(middle)))
    resumed = replays.resume(sitting.table, checkpoint, sitting.log[middle.version :])
    for one, other in zip(steps, resumed, strict=True):
        assert sitting.update(one.table, one.now, []) == sitting.update(other.table, other.now, [])
