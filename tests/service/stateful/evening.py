"""An evening of games: a platform's table with random terms, its rematches, and random actions."""

import random

from service.tables.model import COMPETITIVE_TURN_MS
from service.tables.verification import BadRecord, verify

A_DAY_MS = 86_400_000
THINKING_MS = 700
LONGEST_GAME = 2_000  # steps

GAMES = {
    "war": {"characters": 3},
    "old_maid": {"characters": 5},
    "slap_sloth": {"characters": 3, "max_moves": 40},
    "go_fish": {"characters": 5, "hand_size": 2, "play_until": "all_sets", "max_moves": 30},
    "kings": {"hands": 3},
}
KNOCKOUT_GAMES = ("war", "slap_sloth")


class Broken(AssertionError):
    """Its message begins with the promise."""


def terms_from(chance, game):
    terms = {
        "game": game,
        "options": dict(GAMES[game]),
        "turn_timeout_ms": chance.choice([5_000, 10_000]),
        "bot_delay_ms": chance.choice([0, 300, 7 * A_DAY_MS]),
        "round_break_ms": chance.choice([0, 3_000, A_DAY_MS]),
        "rematches": chance.choice(["same", "rotate"]),
        "bot_level": chance.choice(["easy", "hard"]),
    }
    if game == "slap_sloth":
        terms["options"]["window_ms"] = chance.choice([5_000, A_DAY_MS])
    if chance.random() < 0.7:
        return terms | {"competitive": True}
    return terms | {
        "on_timeout": chance.choice(["play", "forfeit"]),
        "hints": chance.random() < 0.5,
        "shared_controls": chance.random() < 0.5,
    }


class Evening:
    """A person plays at an ordinary pace, and obeys Retry-After, until they fall asleep."""

    def __init__(self, world, seed, game):
        self.world, self.chance = world, random.Random(seed)
        self.people = range(world.seats)
        self.results = []  # of each table, by person
        self.ids = [f"{person}-{random.random()}" for person in self.people]
        terms = terms_from(self.chance, game)
        terms["options"]["dealer"] = world.seat_of(world.seats - 1)
        seats = [{"player_id": self.ids[world.person_in(seat)]} for seat in self.people]
        created = world.request("POST", "/v1/tables", body={**terms, "seats": seats}).json
        tokens = {world.person_in(each["seat"]): each["token"] for each in created["seat_tokens"]}
        self._sit_down(created["table"]["id"], tokens)

    def play(self):
        every = [getattr(self, name) for name in sorted(vars(Evening)) if name.startswith("do_")]
        for _ in range(2):
            # A few at a time, since with all of them a game soon ends by somebody's leaving.
            actions = self.chance.sample(every, self.chance.choice([2, 4, len(every)]))
            restlessness = self.chance.choice([0.05, 0.2, 0.5])
            for step in range(LONGEST_GAME):
                if self._look().is_over:
                    break
                if step < 60 and self.chance.random() < restlessness:
                    self.chance.choice(actions)(self._someone())
                else:
                    self._go_on()
            else:
                raise Broken("every table can end: this one did not")
            self._judge()
            if not self._rematch():
                break
        return self.results

    # What may happen. Each is given a person, who is most often one that is out.

    def do_resign(self, person):
        self._post("/resign", person)

    def do_leave(self, person):
        self._post("/leave", person)

    def do_erase(self, person):
        self.world.request("DELETE", f"/v1/players/{self.ids[person]}")

    def do_remove(self, person):
        self.world.request("DELETE", f"{self.path}/seats/{self.world.seat_of(person)}")

    def do_rename(self, person):
        path = f"{self.path}/seats/{self.world.seat_of(person)}"
        self.world.request("PATCH", path, body={"name": str(self.world.now)})

    def do_pause(self, person):
        self._post("/pause", self.chance.choice([person, None]))

    def do_return(self, person):
        body = {"code": self.world.peek(self.table_id).join_code, "player_id": self.ids[person]}
        if (answer := self.world.request("POST", "/v1/join", body=body)).status_code == 200:
            self.tokens[person] = answer.json["token"]

    def do_leave_and_return(self, person):
        self.do_leave(person)
        if not self._look().is_over:
            self._go_on()
        self.do_return(person)

    def do_change_the_terms(self, _):
        terms = terms_from(self.chance, "war")
        new = {name: terms.get(name) for name in ("turn_timeout_ms", "on_timeout", "bot_delay_ms")}
        self.world.request("PATCH", self.path, body=new)

    def do_suspend(self, _):
        self.world.suspend(for_ms=self.chance.choice([1_000, 100_000]))
        self.world.run_timers(self.table_id)

    def do_say_ready(self, person):
        self._post("/ready", person)

    def do_fall_asleep(self, person):
        self.asleep |= {person, *self.chance.sample(self.people, self.chance.randrange(3))}

    def do_use_up_the_budget(self, _):
        self.world.use_up_the_budget(for_ms=40_000)

    def do_poll(self, _):
        for person in self.people:
            self._heed(person, self._get("", person))
        self._get("/presence", None)

    def _sit_down(self, table_id, tokens):
        self.table_id, self.path, self.tokens = table_id, f"/v1/tables/{table_id}", tokens
        self.asleep, self.not_before = set(), dict.fromkeys(self.people, 0)
        self.outlasted_by = {}  # for each seat that went out, the seats that were still in

    def _someone(self):
        out = sorted(map(self.world.person_in, self.outlasted_by))
        return self.chance.choice(self.chance.choice([out, out, []]) or self.people)

    def _look(self):
        table = self.world.peek(self.table_id)
        standings = table.match.view().seats
        playing = [seat for seat in self.people if seat not in table.forfeited]
        still_in = [seat for seat in playing if not standings[seat].out]
        for seat in playing:
            if standings[seat].out and not table.is_over:
                self.outlasted_by.setdefault(seat, still_in)
        return table

    def _go_on(self):
        """The next thing that happens by itself: a move, a timer or the end of a pause."""
        world, table = self.world, self.world.peek(self.table_id)
        if table.paused_at is not None:
            world.now += 100_000
            self._post("/resume", None)
            return
        asked = [p for p in self.people if p not in self.asleep and self._is_asked(table, p)]
        moves_at = {p: max(world.now + THINKING_MS, self.not_before[p]) for p in asked}
        due = world.next_due(self.table_id)
        if due <= min(moves_at.values(), default=due):
            if table.config.competitive and due - world.now > COMPETITIVE_TURN_MS:
                raise Broken(f"every table can end: this one is frozen for {due - world.now} ms")
            world.now = max(world.now, due)
            world.run_timers(self.table_id)
        else:
            person = min(moves_at, key=moves_at.get)
            world.now = moves_at[person]
            self._move(person, table.match.moves_made)

    def _is_asked(self, table, person):
        seat = self.world.seat_of(person)
        return seat in table.active_players() and table.can_move(seat)

    def _move(self, person, number):
        if self._heed(person, looked := self._get("", person)):
            move = self.world.choose(looked.json["legal_moves"], number)
            self._heed(person, self._post("/moves", person, {"move": move}))

    def _heed(self, person, response):
        if response.status_code == 429:
            self.not_before[person] = self.world.now + int(response.headers["Retry-After"]) * 1000
        return response.status_code == 200

    def _judge(self):
        self.world.now += A_DAY_MS  # by when every budget is back
        view, answer = self._get("", None).json, self._get("/record", None)
        assert answer.status_code == 200, answer.text
        try:
            record = verify(answer.data)
        except BadRecord as error:
            raise Broken(f"the record verifies: {error}") from None
        self._check_timeouts(view)
        self._check_decided_places(view, record.outcome)
        last = self._get(f"/replay?after={view['version'] - 1}", None).json["steps"][-1]["table"]
        assert (last["status"], last.get("outcome")) == (view["status"], view.get("outcome"))
        places = record.outcome and record.outcome.places
        self.results.append(places and [places[self.world.seat_of(p)] for p in self.people])

    def _check_timeouts(self, view):
        for after in range(0, view["version"], 200):
            for event in self._get(f"/events?after={after}", None).json["events"]:
                person = self.world.person_in(event.get("seat", 0))
                if event["type"] == "timed_out" and person not in self.asleep:
                    raise Broken(f"nobody loses by a refusal for load: {event}")

    def _check_decided_places(self, view, outcome):
        for seat, still_in in self.outlasted_by.items():
            if outcome is None:
                stays = not view["competitive"]
            elif view["game"] in KNOCKOUT_GAMES:
                stays = all(outcome.places[seat] > outcome.places[other] for other in still_in)
            else:
                stays = view["game"] != "old_maid" or seat in outcome.winners
            if not stays or seat in ((outcome and outcome.forfeited) or ()):
                raise Broken(f"a decided place stays: seat {seat} was out before {outcome}")

    def _rematch(self):
        answers = {person: self._post("/rematch", person) for person in self.people}
        taken = {person: each.json for person, each in answers.items() if each.status_code == 200}
        if taken:
            table_id = next(iter(taken.values()))["table"]["id"]
            self._sit_down(table_id, {person: each["token"] for person, each in taken.items()})
        return bool(taken)

    def _get(self, suffix, person):
        return self.world.request("GET", self.path + suffix, self._token(person))

    def _post(self, suffix, person, body=None):
        return self.world.request("POST", self.path + suffix, self._token(person), body)

    def _token(self, person):
        return None if person is None else self.tokens.get(person, "none")
