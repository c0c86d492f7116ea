"""Plays one seat of any game, knowing no rule:  python examples/bot.py TABLE_URL TOKEN"""

import json
import random
import sys
import time
import uuid
from http.client import HTTPException
from typing import Any
from urllib.request import Request, urlopen


def call(url: str, token: str, body: object = None) -> Any:
    """A retry carries the same key, so a restart of the server can never double a move."""
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    headers["Idempotency-Key"] = str(uuid.uuid4())
    request = Request(url, json.dumps(body).encode() if body else None, headers)
    for _ in range(120):
        try:
            with urlopen(request, timeout=30) as response:
                return json.load(response)
        except (OSError, HTTPException) as error:
            status = getattr(error, "code", 503)
            if status == 409:  # someone else was quicker
                return None
            if status not in (429, 502, 503, 504):
                raise
            time.sleep(0.5)
    raise TimeoutError(f"No answer from {url}")


def play(table_url: str, token: str) -> Any:
    table = call(table_url, token)
    while table["status"] in ("waiting", "playing"):
        update = None
        if table["legal_moves"]:
            move = {"move": random.choice(table["legal_moves"]), "version": table["version"]}
            update = call(f"{table_url}/moves", token, move)
        wait = f"{table_url}/events?after={table['version']}&until=my_turn&wait=25"
        table = (update or call(wait, token))["table"]
    return table


if __name__ == "__main__":
    table = play(*sys.argv[1:3]) if len(sys.argv) == 3 else sys.exit(__doc__)
    print(json.dumps(table.get("outcome", table["status"])))
