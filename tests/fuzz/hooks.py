"""Gives Schemathesis real tables, callers and moves, or it would see little but 401 and 404."""

import json
import os
import random
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import schemathesis

from engine.registry import GAMES
from tests.support.client import BOT, OPEN, Api, Table
from tests.support.contract import check_shape

FOR_THE_HOST = (
    *("startTable", "pauseTable", "resumeTable", "abortTable", "deleteTable"),
    *("replaceSeatToken", "renameSeat", "removePlayer", "changeTerms"),
)
BEST_STATUS = {
    "startTable": "waiting",
    **dict.fromkeys(("makeMove", "getHint", "resign", "changeTerms"), "playing"),
    **dict.fromkeys(("getRecord", "getReplay", "claimRematch"), "finished"),
}
API_KEY = os.environ["FUZZ_API_KEY"]  # empty for a service that has none
LANGUAGES = (None, None, None, "en", "es-MX", "de", "fr", "auto")
VARIANTS = ({}, {}, {"shared_controls": True, "round_break_ms": 60_000}, {"competitive": True})

api = Api(os.environ["FUZZ_URL"], api_key=API_KEY or None)
chance = random.Random(os.environ["FUZZ_SEED"])
by_id = {}
by_status = {}
players = {}  # the `player_id` in seat 0, by table


@schemathesis.hook
def before_call(context, case, kwargs):
    operation = case.operation.definition.raw["operationId"]
    if usually():
        name_real_things(case)
    if "table_id" in case.path_parameters:
        seat_the_caller(case, operation)
    elif API_KEY and usually():
        case.headers["X-API-Key"] = API_KEY
    if isinstance(case.body, dict) and usually():
        case.body = {**case.body, **real_fields(case, operation)}
    with suppress(KeyError, TypeError, ValueError):
        if 0 < float(case.query["wait"]) <= 25:
            case.query["wait"] = 0.01


@schemathesis.hook
def after_call(context, case, response):
    operation = case.operation.definition.raw["operationId"]
    if operation == "createTable" and response.status_code == 201:
        remember(Table(api, response.json()))
    if response.status_code < 300 and case.method.lower() == case.operation.method:
        with Path("successes.log").open("a") as log:
            is_for_a_player = "Cardtable-Player" in case.headers and "X-API-Key" in case.headers
            print(operation, *[f"{operation}-for-a-player"] * is_for_a_player, file=log)


@schemathesis.check
def no_field_is_undocumented(context, response, case):
    """The contract's objects are open, so Schemathesis itself would let any extra field by."""
    documented = case.operation.definition.raw["responses"].get(str(response.status_code), {})
    for data in re.findall(rb"^event: update\ndata: (.*)", response.content, re.MULTILINE):
        check_shape("Update", json.loads(data))
    for media in documented.get("content", {}).values():
        if response.content and (reference := media["schema"].get("$ref")):
            check_shape(reference.rpartition("/")[2], response.json())


def seat_the_caller(case, operation):
    """Mostly at the table that the scenario created, or else at one that suits the request."""
    table = by_id.get(str(case.path_parameters["table_id"]))
    if operation == "streamEvents":
        table = table_that_is("finished")  # any other stream would not end
    elif (not table or operation in BEST_STATUS) and usually():
        status = BEST_STATUS.get(operation, "playing") if usually() else any_status()
        table = table_that_is(status)
    if table:
        who = "host" if operation in FOR_THE_HOST else 0
        who = who if who in table.tokens and usually() else chance.choice(list(table.tokens))
        case.path_parameters["table_id"] = table.id
        case.headers.update(credentials(table, who))


def credentials(table, who):
    if API_KEY and who == "host" and chance.random() < 0.5:
        return {"X-API-Key": API_KEY}
    if who == 0 and table.id in players and chance.random() < 0.5:
        return {"X-API-Key": API_KEY, "Cardtable-Player": quote(players[table.id])}
    return {"Authorization": f"Bearer {table.tokens[who]}"}


def name_real_things(case):
    """In the path, the query and the headers."""
    case.headers.pop("Cardtable-Player", None)
    case.query["lang"] = chance.choice(LANGUAGES)
    for place in (case.path_parameters, case.query):
        if "seat" in place:
            place["seat"] = 0
        if "player_id" in place and API_KEY:
            player = players[table_that_is(any_status()).id]
            place["player_id"] = player if place is case.query else quote(player, safe="")


def real_fields(case, operation):
    """What no generator could guess. The rest of the body stays as it was made up."""
    match operation:
        case "createTable" if isinstance(seats := case.body.get("seats"), list):
            game = chance.choice(list(GAMES.values()))
            count = chance.choice(game.players)
            return {"game": game.id, "seats": [*seats[:1], *[{}] * count][:count]}
        case "quickMatch":
            game = chance.choice(list(GAMES.values()))
            return {"game": game.id, "players": game.players[0]}
        case "joinTable":
            return {"code": table_that_is("waiting").code}
        case "makeMove" if table := by_id.get(str(case.path_parameters["table_id"])):
            legal = table.get("/legal-moves", 0).json()
            if legal.get("moves") and usually():
                return {"move": chance.choice(legal["moves"]), "version": legal["version"]}
        case "runBatch" if isinstance(items := case.body.get("items"), list):
            table = table_that_is(any_status())
            is_by_token = not API_KEY or chance.random() < 0.5
            real = {"table_id": table.id, "token": None, "player_id": None}
            real |= {"token": table.tokens[0]} if is_by_token else {"player_id": players[table.id]}
            return {
                "items": [{**each, **real} if isinstance(each, dict) else each for each in items]
            }
    return {}


def table_that_is(status):
    """The same one, for as long as it has that status and, in play, seat 0 can move."""
    table = by_status.get(status)
    while not (table and suits(table.get("", 0).json(), status)):
        by_status[status] = table = remember(new_table(status))
    return table


def suits(view, status):
    return view.get("status") == status and (status != "playing" or view["legal_moves"])


def new_table(status):
    first = {"player_id": f"Zoë/{len(players)} %"} if API_KEY else {}
    if status == "finished":
        table = api.create("war", [first, {}], options={"max_moves": 10})
        table.play_out()
    else:
        game, variant = chance.choice(list(GAMES.values())), chance.choice(VARIANTS)
        others = [OPEN if status == "waiting" else BOT] * (game.players[0] - 1)
        seed = None if "competitive" in variant else str(chance.random())
        table = api.create(game.id, [first, *others], listed=True, seed=seed, **variant)
    if first:
        players[table.id] = first["player_id"]
    return table


def remember(table):
    by_id[table.id] = table
    return table


def any_status():
    return chance.choice(["waiting", "playing", "finished"])


def usually():
    return chance.random() < 0.8
