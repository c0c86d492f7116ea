"""The service on a real store, with a clock that the test turns and a table that it can turn round.

Person p sits in seat (p + turned) % seats. Chance and the bots are made to know people and not
seats, so any difference between two turnings comes from the service's own rules.
"""

import json
from itertools import count
from math import inf

from msgspec.structs import replace

from engine.bots.match_bots import MatchBots
from engine.chance import Chance
from engine.moves import as_json
from service.actions.transaction import transact
from service.api.app import create_app
from service.bootstrap import Services
from service.limits.account import WORK_BURST_MS, Load
from service.settings import read_settings
from service.store.counters import Counters
from service.tables import autoplay, timers
from tests.support.platforms import KEYS, SETTINGS


class World:
    def __init__(self, store, monkeypatch, seats, turned):
        self.seats, self.turned = seats, turned
        self.now = (store.client.time()[0] + 60) * 1000
        self._paid_off_at, self._suspensions = {}, ()
        self._patch(monkeypatch)
        self.services = Services(read_settings({**store.settings, **SETTINGS}))
        self._client = create_app(self.services).test_client()
        snapshot = self.services.store._snapshot
        self.services.store._snapshot = lambda *given: replace(
            snapshot(*given), now=self.now, suspensions=self._suspensions
        )
        self.services.store.now = lambda _: self.now

    def close(self):
        self.services.client.topology.close()

    def seat_of(self, person):
        return (person + self.turned) % self.seats

    def person_in(self, seat):
        return (seat - self.turned) % self.seats

    def request(self, method, path, token=None, body=None):
        """The platform's key pays for everything, and is the caller where there is no token."""
        headers = {"X-API-Key": KEYS["CLUB"], "Authorization": f"Bearer {token}" if token else ""}
        response = self._client.open(path, method=method, json=body, headers=headers)
        assert response.status_code < 500, response.text
        return response

    def peek(self, table_id):
        return self.services.store.load(table_id).table

    def next_due(self, table_id):
        return timers.next_due(self.peek(table_id)) or inf

    def run_timers(self, table_id):
        def run(change, _):
            while len(change.entries) < 50 and autoplay.run_next_timer(change):
                pass

        transact(self.services.store, table_id, None, run)

    def suspend(self, for_ms):
        self._suspensions += ((self.now, self.now + for_ms),)
        self.now += for_ms

    def use_up_the_budget(self, for_ms):
        account = self.services.limits.account("club", "")
        account.spend(account.payer.work * (WORK_BURST_MS + for_ms) / 60_000)
        account.admit(Load.PLAY)  # which reports it to the store

    def choose(self, moves, number):
        """A call if there is one. Otherwise a move, by an order that does not know seats."""

        def canonical(move):
            fields = {name: value for name, value in move.items() if name != "id"}
            return json.dumps(fields | {"target": self.person_in(move.get("target", self.turned))})

        eager = [move for move in moves if move["type"] in ("slap", "knock")]
        choices = sorted(eager or moves, key=canonical)
        return choices[number % len(choices)]

    def _patch(self, monkeypatch):
        shuffled, seeds = Chance.shuffled, count()

        def choose(bots, seat, *_):
            match = bots._match
            return self.choose(list(map(as_json, match.legal_moves(seat))), match.moves_made)

        def add_debt(_, name, milliseconds, up_to=inf):
            debt = min(max(self._paid_off_at.get(name, 0) - self.now, 0) + milliseconds, up_to)
            self._paid_off_at[name] = self.now + debt
            return debt

        monkeypatch.setattr(
            Chance, "shuffled", lambda chance, cards: shuffled(chance, sorted(cards))
        )
        monkeypatch.setattr(MatchBots, "choose", choose)
        monkeypatch.setattr(MatchBots, "reaction_ms", lambda _, s, *__: 900 + self.person_in(s))
        monkeypatch.setattr("service.tables.seating.random_seed", lambda: str(next(seeds)))
        monkeypatch.setattr("service.limits.budgets.monotonic", lambda: self.now / 1000)
        monkeypatch.setattr(Counters, "add_debt", add_debt)
