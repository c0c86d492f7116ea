"""A round robin for a class:  .venv/bin/python examples/league.py spring ada ben cy

It stores nothing and holds no token: the league is read from its tables whenever a game ends, so
this can be restarted at any time, or run twice. docs/platforms.md shows how to set it up.
"""

import argparse
import hmac
import os
from collections import Counter
from collections.abc import Iterator
from typing import Any

from flask import Flask, request
from openskill.models import PlackettLuce
from standardwebhooks import Webhook, WebhookVerificationError

from cardtable import Client

# The standings are only as old as the tables.
TERMS = {"competitive": True, "rematches": "off", "keep_ms": 14 * 86_400_000}


def schedule(players: list[str]) -> Iterator[list[tuple[str, str]]]:
    """The pairs of each round, by the circle method. In an odd class one player rests."""
    circle = players + [""] * (len(players) % 2)
    for number in range(len(circle) - 1):
        pairs = list(zip(circle, reversed(circle), strict=True))[: len(circle) // 2]
        yield [(b, a) if number % 2 else (a, b) for a, b in pairs if a and b]
        circle.insert(1, circle.pop())


def standings(players: list[str], tables: list[Any]) -> Iterator[str]:
    model, wins, forfeits = PlackettLuce(), Counter[str](), Counter[str]()
    ratings = {player: model.rating() for player in players}
    for table in tables:
        if outcome := table.get("outcome"):  # an aborted game has none
            seated = [seat.get("player_id", "") for seat in table["seats"]]  # "" once erased
            teams = [[ratings.get(player) or model.rating()] for player in seated]
            rated = zip(seated, model.rate(teams, ranks=outcome["places"]), strict=True)
            ratings |= {player: team[0] for player, team in rated if player}
            wins.update(seated[seat] for seat in outcome["winners"])
            forfeits.update(seated[seat] for seat in outcome.get("forfeited", ()))
    yield f"{'Player':20} Rating  Wins  Forfeits"
    for player in sorted(players, key=lambda player: -ratings[player].mu):
        yield f"{player:20} {ratings[player].mu:6.1f} {wins[player]:5} {forfeits[player]:9}"


class League:
    def __init__(self, settings: argparse.Namespace, api_key: str) -> None:
        self.settings, self.api_key = settings, api_key
        self.client = Client(settings.url, api_key)

    def advance(self) -> None:
        """Open the first round that is not over. With none left, print the standings."""
        tables = self.client.tables(group=self.settings.name, limit=100)
        played = {each.table["metadata"]["match"]: each.table for each in tables}
        in_order = []
        for number, pairs in enumerate(schedule(self.settings.players), start=1):
            matches = {f"{number}.{place}": pair for place, pair in enumerate(pairs, start=1)}
            in_order += [played.get(name) or self.open(name, matches[name]) for name in matches]
            if any(table["status"] == "playing" for table in in_order):
                return
        print("\n".join(standings(self.settings.players, in_order)), flush=True)

    def open(self, match: str, pair: tuple[str, str]) -> Any:
        # Two webhooks may ask for one match at once. The same key makes that one table.
        key = hmac.digest(self.api_key.encode(), f"{self.settings.name} {match}".encode(), "sha256")
        seats = [{"player_id": player} for player in pair]
        terms = {"group": self.settings.name, "metadata": {"match": match}, **TERMS}
        terms["turn_timeout_ms"] = self.settings.turn_seconds * 1000
        table = self.client.create(self.settings.game, seats, idempotency_key=key.hex(), **terms)
        return table.get().table


def receiver(league: League, webhook: Webhook) -> Flask:
    app = Flask(__name__)

    @app.post("/")
    def receive() -> tuple[str, int]:
        try:
            event = webhook.verify(request.get_data(), dict(request.headers))
        except WebhookVerificationError:
            return "", 401
        if (data := event["data"]).get("group") == league.settings.name:
            if event["type"] == "table.ended":
                league.advance()  # if this fails, the webhook comes again
            elif event["type"] == "seat.turn" and "player_id" in data:
                # A school would notify the pupil, and its app would move with `Cardtable-Player`.
                print(f"{data['player_id']}: your turn at {data['table_id']}\n", end="", flush=True)
        return "", 204

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Needs LEAGUE_API_KEY and LEAGUE_WEBHOOK_SECRET.")
    parser.add_argument("name")
    parser.add_argument("players", nargs="+", help="your own ids for them, always in one order")
    parser.add_argument("--game", default="go_fish")
    parser.add_argument("--turn-seconds", type=int, default=300)
    parser.add_argument("--url", default="http://127.0.0.1:8000", help="of Cardtable")
    parser.add_argument("--port", type=int, default=9000, help="for its webhooks")
    arguments = parser.parse_args()
    if len(set(arguments.players)) < max(len(arguments.players), 2):
        parser.error("Name two players or more, each once.")
    league = League(arguments, os.environ["LEAGUE_API_KEY"])
    league.advance()
    receiver(league, Webhook(os.environ["LEAGUE_WEBHOOK_SECRET"])).run(port=arguments.port)
