"""Play any game against bots in the terminal:  python examples/terminal.py --lang es"""

import argparse
import json
import os
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]

HINT = {"en": "hint", "es": "pista", "de": "Tipp", "fr": "conseil"}
A_DAY_MS = 86_400_000


def call(path: str, token: str = "", body: Json | None = None) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    url = f"{given.url.rstrip('/')}/v1{path}{'&' if '?' in path else '?'}lang={given.lang}"
    request = Request(url, json.dumps(body).encode() if body else None, headers)
    try:
        with urlopen(request, timeout=30) as response:
            return json.load(response)
    except HTTPError as error:
        problem = json.load(error)
        return print(problem["message"]) if error.code == 409 else sys.exit(problem["detail"])
    except OSError:
        sys.exit(f"Nothing answers at {given.url}. Start Cardtable with `make run`.")


def ask(labels: dict[str, str], on_enter: str = "") -> str | None:
    numbered = {str(number): key for number, key in enumerate(labels, 1)}
    print(*(f"({number}) {labels[key]}" for number, key in numbered.items()), sep="  ")
    while (answer := input(f"{on_enter}> ").strip()) and answer not in numbered:
        pass
    return numbered.get(answer)


def show(scene: Json) -> None:
    for zone in scene["zones"]:
        shown = zone.get("lines") or [card["label"] for card in zone["cards"] if "card" in card]
        print(f"  {zone['label']} [{zone['count']}]", ", ".join(shown))
    print(scene["prompt"])


def choose(scene: Json, moves: list[Json]) -> Json | None:
    """One pick at a time, until they make a move. None asks for the hint."""
    parts = [part for zone in scene["zones"] for part in (zone, *zone["cards"])] + scene["buttons"]
    labels = {part["pick"]: part["label"] for part in parts if "pick" in part}
    tapped: list[str] = []
    while len(moves) > 1 or not tapped:
        open_picks = {pick for move in moves for pick in move["picks"] if pick not in tapped}
        offered = {pick: label for pick, label in labels.items() if pick in open_picks}
        if not (pick := ask(offered, f"⏎ {HINT.get(given.lang[:2], 'hint')} ")):
            return None
        tapped, moves = [*tapped, pick], [move for move in moves if pick in move["picks"]]
    return moves[0]


def play() -> None:
    titles = {game["id"]: game["title"] for game in call("/games")["games"]}
    game = call(f"/games/{given.game or ask(titles) or next(iter(titles))}")
    print(game["how_to_play"])
    seats: list[Json] = [{}] + [{"kind": "bot", "level": given.level}] * (game["min_players"] - 1)
    # Reading takes a while, so no window runs out. Bots still race you.
    options = {each["name"]: A_DAY_MS for each in game["options"] if each["name"] == "window_ms"}
    created = call("/tables", body={"game": game["id"], "seats": seats, "options": options})
    path, token, seen = f"/tables/{created['table']['id']}", created["seat_tokens"][0]["token"], 0
    while True:
        update = call(f"{path}/events?after={seen}&until=my_turn&wait=25", token)
        table, seen = update["table"], update.get("cursor", update["table"]["version"])
        print(*(event["text"] for event in update["events"] if event["text"]), "", sep="\n")
        if seen == table["version"] and table["status"] != "playing":
            return show(table["scene"])
        if seen == table["version"] and table["legal_moves"]:
            show(table["scene"])
            move = choose(table["scene"], table["legal_moves"])
            if body := {"move": move, "version": seen} if move else call(f"{path}/hint", token):
                call(f"{path}/moves", token, body)


if __name__ == "__main__":
    language, _, region = os.environ.get("LANG", "").partition("_")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", help="its id; by default you choose from a list")
    parser.add_argument("--lang", default=language if region else "en", help="en, es, de or fr")
    parser.add_argument("--level", choices=["random", "easy", "hard"], default="easy")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    given = parser.parse_args()
    try:
        play()
    except (KeyboardInterrupt, EOFError):
        sys.exit("")
