"""Play any game against bots in the terminal:  python examples/terminal.py go_fish"""

import argparse
import json
import shutil
import sys
import textwrap
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]

A_DAY_MS = 86_400_000


class Server:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        self.token = ""

    def call(self, path: str, body: Json | None = None) -> Any:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        request = Request(self.url + path, json.dumps(body).encode() if body else None, headers)
        try:
            with urlopen(request, timeout=30) as response:
                return json.load(response)
        except HTTPError as error:
            problem = json.load(error)
            return print(problem["detail"]) if error.code == 409 else sys.exit(problem["detail"])
        except OSError:
            sys.exit(f"Nothing answers at {self.url}. Start Cardtable with `make run`.")


def spelled(value: Any) -> str:
    """Any JSON as a short phrase."""
    if isinstance(value, dict):
        return " ".join(f"{name}={spelled(each)}" for name, each in value.items())
    if isinstance(value, list):
        return f"[{', '.join(map(spelled, value))}]"
    return str(value)


def say(text: str) -> None:
    print(textwrap.fill(text, shutil.get_terminal_size().columns, subsequent_indent="      "))


def narrate(event: Json, names: list[str]) -> None:
    details = {key: value for key, value in event.items() if key not in ("version", "type", "seat")}
    if "target" in details:
        details["target"] = names[details["target"]]
    who = f"{names[event['seat']]} " if "seat" in event else ""
    say(f"  {who}{event['type'].replace('_', ' ')} {spelled(details)}")


def show(table: Json) -> None:
    print()
    for seat in table["seats"]:
        say(f"{seat['seat']} {seat['name']}: {seat['card_count']} cards, score {seat['score']}")
    for name, value in table[table["game"]].items():
        say(f"{name.replace('_', ' ')}: {spelled(value)}")
    if "hand" in table:
        say(f"Your hand: {' '.join(sorted(table['hand']))}")


def choose(moves: list[Json]) -> Json | None:
    """One field at a time, so that no list is long. None asks for the hint."""
    for field in dict.fromkeys(name for move in moves for name in move if name != "id"):
        choices = list(dict.fromkeys(spelled(move[field]) for move in moves if field in move))
        if len(choices) > 1:
            say(f"{field}?  " + "  ".join(f"({n})\xa0{text}" for n, text in enumerate(choices, 1)))
            numbered = {str(n): text for n, text in enumerate(choices, 1)}
            while (answer := input("Number, or Enter for the hint: ").strip()) not in numbered:
                if not answer:
                    return None
            moves = [move for move in moves if spelled(move.get(field)) == numbered[answer]]
        elif len(moves) == 1 and field == "type":
            input(f"Enter to {choices[0].replace('_', ' ')}: ")
    return moves[0]


def play(server: Server, game_id: str, level: str) -> None:
    game = server.call(f"/v1/games/{game_id}")
    print(game["rules"].partition("## For developers")[0])
    names = ["You", *(f"Bot {seat}" for seat in range(1, game["min_players"]))]
    seats = [{"name": "You"}, *({"name": n, "kind": "bot", "level": level} for n in names[1:])]
    # Reading takes a while, so a window to doubt in does not run out. Bots still race you.
    timed = any(option["name"] == "window_ms" for option in game["options"])
    options = {"window_ms": A_DAY_MS} if timed else {}
    created = server.call("/v1/tables", {"game": game["id"], "seats": seats, "options": options})
    server.token = created["seat_tokens"][0]["token"]
    path, seen = f"/v1/tables/{created['table']['id']}", 0
    while True:
        update = server.call(f"{path}/events?after={seen}&until=my_turn&wait=25")
        table = update["table"]
        seen = update.get("cursor", table["version"])
        for event in update["events"]:
            narrate(event, names)
        if seen == table["version"] and table["status"] != "playing":
            show(table)
            print("Winners:", ", ".join(names[seat] for seat in table["outcome"]["winners"]))
            return
        if seen == table["version"] and table["legal_moves"]:
            show(table)
            move = choose(table["legal_moves"])
            body = {"move": move, "version": seen} if move else server.call(f"{path}/hint")
            if body:
                server.call(f"{path}/moves", body)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="go_fish", help="an id, such as crazy_cows")
    parser.add_argument("--level", choices=["random", "easy", "hard"], default="easy")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    arguments = parser.parse_args()
    try:
        play(Server(arguments.url), arguments.game, arguments.level)
    except (KeyboardInterrupt, EOFError):
        sys.exit("\nGoodbye.")
