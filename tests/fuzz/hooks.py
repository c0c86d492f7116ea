"""Gives Schemathesis real tables, tokens and moves, or it would see little but 401 and 404."""

import json
import os
import random
import re
from contextlib import suppress
from pathlib import Path

import schemathesis

from engine.registry import GAMES
from tests.support.client import BOT, OPEN, Api, Table
from tests.support.contract import check_shape

FOR_THE_HOST = ("startTable", "replaceSeatToken", "deleteTable")
BEST_STATUS = {"startTable": "waiting", "getRecord": "finished", "claimRematch": "finished"}

api = Api(os.environ["FUZZ_URL"])
chance = random.Random(os.environ["FUZZ_SEED"])
by_id = {}
by_status = {}


@schemathesis.hook
def before_call(context, case, kwargs):
    operation = case.operation.definition.raw["operationId"]
    if "table_id" in case.path_parameters:
        seat_the_caller(case, operation)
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
            print(operation, file=log)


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
        case.headers["Authorization"] = f"Bearer {table.tokens[who]}"


def real_fields(case, operation):
    """What no generator could guess. The rest of the body stays as it was made up."""
    match operation:
        case "createTable" if isinstance(seats := case.body.get("seats"), list):
            game = chance.choice(list(GAMES.values()))
            count = chance.choice(game.players)
            return {"game": game.id, "seats": [*seats[:1], *[{}] * count][:count]}
        case "joinTable":
            return {"code": table_that_is("waiting").code}
        case "makeMove" if table := by_id.get(str(case.path_parameters["table_id"])):
            legal = table.get("/legal-moves", 0).json()
            if legal.get("moves") and chance.random() < 0.5:
                return {"move": chance.choice(legal["moves"]), "version": legal["version"]}
        case "runBatch" if isinstance(items := case.body.get("items"), list):
            table = table_that_is(any_status())
            real = {"table_id": table.id, "token": table.tokens[0]}
            return {
                "items": [{**each, **real} if isinstance(each, dict) else each for each in items]
            }
    return {}


def table_that_is(status):
    """The same one, until a request has ended it, moved it on or taken seat 0 away."""
    table = by_status.get(status)
    if not table or table.get("", 0).json()["status"] != status:
        by_status[status] = table = remember(new_table(status))
    return table


def new_table(status):
    if status == "finished":
        table = api.create("war", options={"max_moves": 10})
        table.play_out()
        return table
    game = chance.choice(list(GAMES.values()))
    others = [OPEN if status == "waiting" else BOT] * (game.players[0] - 1)
    return api.create(game.id, [{}, *others], listed=True, seed=str(chance.random()))


def remember(table):
    by_id[table.id] = table
    return table


def any_status():
    return chance.choice(["waiting", "playing", "finished"])


def usually():
    return chance.random() < 0.8
