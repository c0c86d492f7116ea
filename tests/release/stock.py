"""Tables in every state, and requests with keys, for a release to store."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.client import BOT, OPEN, Api, Table, new_key, ok
from tests.support.decks import (
    A_DAY_MS,
    ASK_HIT,
    ASK_MISS,
    go_fish,
    in_a_break,
    open_race,
    short_game,
)

ZOE = {"name": "Zoë", "metadata": {"user": "u1"}}
HARD_BOT = {**BOT, "level": "hard"}


def for_every_game(api, make):
    games = ok(api.get("/v1/games"))["games"]
    with ThreadPoolExecutor(len(games)) as pool:
        made = pool.map(lambda game: make(api, game), games)
        return {game["id"]: table for game, table in zip(games, made, strict=True)}


def running(api, game):
    """In mid-game, and waiting for a player under a clock that outlasts the tests."""
    options = _offered(game, max_moves=14, window_ms=A_DAY_MS, race="reaction")
    seats = [ZOE, {}, HARD_BOT]
    table = api.create(game["id"], seats, options=options, seed="1", turn_timeout_ms=A_DAY_MS)
    while (view := table.view())["version"] < 6 or 2 in view["waiting_for"]:
        table.step()
    assert view["status"] == "playing"
    return table


def finished(api, game):
    table = short_game(api, game["id"], [ZOE, {}, {}])
    assert table.play_out()["status"] == "finished"
    return table


def left_alone(api, game):
    """Its turn clock and its bot take some seconds to end it."""
    options = _offered(game, max_moves=10, window_ms=200)
    timers = {"turn_timeout_ms": 1_000, "bot_delay_ms": 300}
    return api.create(game["id"], [{}, HARD_BOT, {}], options=options, seed="1", **timers)


def race_left_alone(api):
    return open_race(api, 2, window_ms=2_000, options={"max_moves": 10}, turn_timeout_ms=1_000)


def of_every_kind(api):
    room = {"listed": True, "metadata": {"room": "r1"}}
    tables = {
        "waiting": api.create("rummy", [ZOE, OPEN], **room),
        "also waiting": api.create("war", [OPEN, OPEN, BOT], **room),
        "unlisted": api.create("snap", [{}, OPEN]),
        "racing": open_race(api),
        "streamed": go_fish(api),
        "to be resigned": go_fish(api),
        "abandoned": go_fish(api),
        "rematched": short_game(api, seats=[ZOE, {}]),
    }
    for seat in (0, 1):
        ok(tables["abandoned"].post("/leave", seat))
        del tables["abandoned"].tokens[seat]
    tables["rematched"].play_out()
    ok(tables["rematched"].post("/rematch", 0))
    return tables


def use_every_operation(api):
    """Those that came after release 1.0 have tables of their own, which its contract never sees."""
    for path in ("/healthz", "/readyz", "/metrics", "/v1/games", "/v1/cards/red-cow.svg"):
        api.get(path)
    api.get(f"/v1/decks/{ok(api.get('/v1/games/go_fish'))['deck']}")

    table = short_game(api, seats=[{}, OPEN, OPEN, BOT], listed=True)
    api.get("/v1/tables", game="go_fish", status="waiting", limit=1)
    table.join(name="Ben")
    table.post("/start", "host", {"fill_with_bots": True, "level": "hard"})
    table.tokens[0] = ok(table.post("/seats/0/token", "host"))["token"]
    assert table.get(headers={"If-None-Match": table.get().headers["ETag"]}).status_code == 304
    table.get("/legal-moves", 0)
    table.get("/events", 0, after=0, wait=1, until="my_turn")
    table.post("/stream-tickets", 0)
    with table.stream(0) as stream:
        assert next(stream)["event"] == "update"
    batch = api.post("/v1/batch", {"items": [{"table_id": table.id, "token": table.tokens[0]}]})
    assert ok(batch)["items"][0]["status"] == 200
    table.play_out()
    table.get("/record")
    table.post("/rematch", 0)
    table.post("/leave", 1)
    table.delete()

    api.get("/v1/cards/red-cow.png", width=20)
    api.post("/v1/quick-match", {"game": "war", "players": 2, "player_id": "passer-by"})
    api.erase("passer-by")
    table, _ = in_a_break(api)
    table.post("/ready", 0)
    table.rename(0, "Ada")
    table.remove(1)
    table.post("/resign", 2)
    for control in ("/pause", "/resume", "/abort"):
        table.post(control, "host")
    table.get("/replay")


class Keyed:
    """A request that was sent with a key. `other` is what makes it another request."""

    def __init__(self, api, table, other, **request):
        self._api, self._request, self._other = api, {"key": new_key(), **request}, other
        response = self.repeat()
        assert response.ok, response.text
        self.answer = response.json()
        self.table = table or Table(api, self.answer)

    def repeat(self):
        return self._api.post(**self._request)

    def send_another(self):
        return self._api.post(**self._request | self._other)


def create(api):
    body = {"game": "go_fish", "seats": [ZOE, {}]}
    return Keyed(api, None, {"body": {**body, "game": "war"}}, path="/v1/tables", body=body)


def join(api):
    table, guest = api.create(seats=[{}, OPEN, OPEN]), Api(*api.urls)
    body = {"code": table.code, **ZOE}
    keyed = Keyed(guest, table, {"body": {**body, "name": "Ben"}}, path="/v1/join", body=body)
    table.tokens[1] = keyed.answer["token"]
    return keyed


def move(api):
    other = {"body": {"move": ASK_MISS}}
    return _at(go_fish(api), "/moves", 0, other, body={"move": ASK_HIT, "version": 1})


def batch(api, request_key="of the request", **item_fields):
    """Two moves of one token, since a key of the request must tell them apart."""
    table = go_fish(api)

    def body(*moves):
        seat = {"table_id": table.id, "token": table.tokens[0]}
        own = [{name: f"{value} {n}" for name, value in item_fields.items()} for n in (1, 2)]
        return {"items": [{**seat, "move": m, **o} for m, o in zip(moves, own, strict=True)]}

    first, other = body(ASK_HIT, ASK_MISS), {"body": body(ASK_MISS, ASK_HIT)}
    keyed = Keyed(api, table, other, path="/v1/batch", body=first, key=request_key)
    assert [item["status"] for item in keyed.answer["items"]] == [200, 200]
    return keyed


def batch_with_item_keys(api):
    return batch(api, request_key=None, idempotency_key="of item")


def start(api):
    table, other = api.create(seats=[{}, {}, OPEN]), {"body": {"fill_with_bots": True}}
    return _at(table, "/start", "host", other, body={"fill_with_bots": False})


def new_token(api):
    table = go_fish(api)
    keyed = _at(table, "/seats/0/token", "host", {"path": f"{table.path}/seats/1/token"})
    table.tokens[0] = keyed.answer["token"]
    return keyed


def rematch(api):
    table = short_game(api)
    table.play_out()
    return _at(table, "/rematch", 0, {"path": f"{table.path}/leave"})


KEYED = (create, join, move, batch, batch_with_item_keys, start, new_token, rematch)


def _at(table, suffix, who, other, **more):
    return Keyed(table.api, table, other, path=table.path + suffix, token=table.tokens[who], **more)


def _offered(game, **options):
    names = {option["name"] for option in game["options"]}
    return {name: value for name, value in options.items() if name in names}
