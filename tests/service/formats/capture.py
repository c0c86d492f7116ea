"""Saves what a format stores: python -m tests.service.formats.capture [a release's cardtable]

The files of a format that is not yet released are all made anew. Of a released format's, only those
that are missing are written.
"""

import gzip
import json
import shutil
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from engine.registry import GAMES
from service.store import keys
from tests.release.answers import all_about
from tests.release.receiver import API_KEY, Receiver
from tests.release.releases import LAST_RELEASED_FORMAT
from tests.service.formats.restoring import HERE
from tests.service.formats.scenarios import play_until, scenarios_of
from tests.support.client import BOT, OPEN, ok
from tests.support.decks import short_game
from tests.support.platforms import KEYS, Platform
from tests.support.processes import CARDTABLE, Instance, Store, eventually

SETTINGS = {"CARDTABLE_API_KEY_ACME": API_KEY, "CARDTABLE_RATE_LIMITS": "off"}
RACES = ("slap_sloth", "snap", "spoons", "pig")
REPLAYED_VERSIONS = 60  # the last of each game


def club_receiver():
    """Only this second platform has webhooks, so that no other table is stored with any."""
    return Receiver("CLUB", KEYS["CLUB"])


def _save(path, saved):
    data = json.dumps(saved, separators=(",", ":")).encode() + b"\n"
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def keys_of(client):
    """The whole store at one instant, as the commands that would make it again."""
    kinds = {key: client.type(key) for key in _table_keys(client)}
    kinds = {key: kind for key, kind in kinds.items() if kind != b"none"}
    with client.pipeline() as snapshot:
        for key, kind in kinds.items():
            snapshot.execute_command(*_READ[kind](key))
        held = snapshot.execute()
    return [
        list(map(_as_text, _WRITE[kind](key, value)))
        for (key, kind), value in zip(kinds.items(), held, strict=True)
        if value  # or else it has expired meanwhile
    ]


def _table_keys(client):
    return sorted({*client.keys()} - {keys.FORMAT.encode()})


def _as_text(word):
    return word.decode(errors="surrogateescape") if isinstance(word, bytes) else word


_READ = {
    b"string": lambda key: ("GET", key),
    b"hash": lambda key: ("HGETALL", key),
    b"list": lambda key: ("LRANGE", key, 0, -1),
    b"set": lambda key: ("SMEMBERS", key),
    b"zset": lambda key: ("ZRANGE", key, 0, -1),
}
_WRITE = {
    b"string": lambda key, value: ("SET", key, value),
    b"hash": lambda key, value: ("HSET", key, *(word for pair in value.items() for word in pair)),
    b"list": lambda key, value: ("RPUSH", key, *value),
    b"set": lambda key, value: ("SADD", key, *sorted(value)),
    # A score of 0 suits a listing, and makes a timer due at once, as after a long outage.
    b"zset": lambda key, value: ("ZADD", key, *(word for each in value for word in (0, each))),
}


def in_mid_game(api, game):
    """Two players and a bot, with a keyed move made and, where it is easy, a race open."""
    options = {"max_moves": 24} | ({"race": "reaction"} if game in RACES else {})
    twos = [f"{color}-{who}" for who in ("cow", "sloth") for color in ("red", "blue")]
    table = api.create(
        game,
        [{"name": "Zoë"}, {}, {**BOT, "level": "hard"}],
        options=options,
        seed="format",
        stacked_deck={"slap_sloth": twos[::-1], "snap": twos}.get(game),
        turn_timeout_ms=600_000,
    )
    view = ok(table.get("/events", 0, until="my_turn", wait=5))["table"]
    move = view["legal_moves"][0]
    ok(table.move(0, move, key="first"))
    while table.view()["version"] < 8 and "window_deadline" not in table.view():
        table.step()
    return table, {"events": table.events(0), "move": move}


def waiting(api):
    table = api.create(seats=[{}, OPEN], listed=True, metadata={"room": "r1"})
    return table, {"events": table.events(0)}


def rematched(api, store):
    table = api.create("snap", [{}, {}], options={"max_moves": 40, "race": "reaction"}, seed="x")
    table.play_out()
    _wait_until_archived(store)
    ok(table.post("/rematch", 0))
    return table, {"events": table.events(0), "record": ok(table.get("/record"))}


def unsent_webhooks(api, receiver):
    table = short_game(Platform(*api.urls, api_key=KEYS["CLUB"]))
    table.play_out()
    eventually(lambda: any(b"table.ended" in body for body in receiver.refused.copy().values()))
    return table, {"webhooks": {id: body.decode() for id, body in receiver.refused.copy().items()}}


def with_answers(api, scenario, store):
    """With all that its tokens were told, for later releases to say the same."""
    table = scenario(api)
    saved = {"tokens": list(table.tokens.items()), "answers": all_about(table)}
    if (version := table.view()["version"]) > 1_000:
        _wait_until_archived(store)
    if "record" in saved["answers"]:
        after = max(version - REPLAYED_VERSIONS, 0)
        saved["replay"] = {"after": after, "answer": ok(table.get("/replay", seat=0, after=after))}
    return table, saved


def play_to_the_end(table):
    if table.view().get("paused"):
        ok(table.post("/resume", "host"))
    return play_until(table).view()["outcome"]


def _wait_until_archived(store):
    eventually(lambda: not store.client.keys("*:log"), timeout=60)


def main(cardtable=CARDTABLE):
    with ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        store = Store(scratch)
        cleanup.callback(store.stop)
        receiver = cleanup.enter_context(club_receiver())
        receiver.is_down = True
        settings = store.settings | SETTINGS | receiver.settings
        instance = Instance(scratch, command=(cardtable, "serve"), **settings)
        cleanup.callback(instance.stop)

        format = int(store.client.get(keys.FORMAT))
        folder = HERE / str(format)
        if format > LAST_RELEASED_FORMAT:
            shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(exist_ok=True)
        makers = {f"{game}.json": partial(in_mid_game, game=game) for game in GAMES}
        makers |= {"waiting.json": waiting, "rematched.json": partial(rematched, store=store)}
        for name, scenario in scenarios_of(format).items():
            makers[f"{name}.json.gz"] = partial(with_answers, scenario=scenario, store=store)
        makers["unsent_webhooks.json.gz"] = partial(unsent_webhooks, receiver=receiver)

        for name, make in makers.items():
            if not (folder / name).exists():
                table, more = make(Platform(instance.url, api_key=API_KEY))
                saved = {"created": table.created, **more, "commands": keys_of(store.client)}
                if "_in_play" in name:
                    saved["later_outcome"] = play_to_the_end(table)
                _save(folder / name, saved)
                store.client.delete(*_table_keys(store.client))


if __name__ == "__main__":
    main(*sys.argv[1:])
