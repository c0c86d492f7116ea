"""Two platforms with API keys, as their backends use the API."""

from urllib.parse import quote

from tests.support.client import Api, Table, ok

KEYS = {"CLUB": "club-0123456789abcdef", "RIVAL": "rival-0123456789abcdef"}
SETTINGS = {f"CARDTABLE_API_KEY_{name}": key for name, key in KEYS.items()}


def seated(*player_ids):
    return [{"player_id": player_id} for player_id in player_ids]


def reserved(*player_ids):
    return [{"kind": "open", "player_id": player_id} for player_id in player_ids]


def acting_for(player_id):
    return {"Cardtable-Player": quote(player_id, safe="")}


def table_of(api, taken):
    """The table of a seat that a rematch or a quick match gave, with only that seat's token."""
    seat_tokens = [{"seat": taken["seat"], "token": taken["token"]}]
    unknown = dict.fromkeys(("join_code", "host_token", "spectator_token"))
    return Table(api, {"table": taken["table"], "seat_tokens": seat_tokens, **unknown})


class Platform(Api):
    """With no token, a request is the host's."""

    def tables_of(self, player_id, **query):
        page = ok(self.get("/v1/tables", player_id=player_id, **query))
        return [view["id"] for view in page["tables"]]

    def listed(self, **query):
        """The ids on all pages."""
        page = ok(self.get("/v1/tables", **query))
        rest = self.listed(**query | {"cursor": page["cursor"]}) if "cursor" in page else []
        return [view["id"] for view in page["tables"]] + rest

    def erase(self, player_id, **more):
        return self.request("DELETE", f"/v1/players/{quote(player_id, safe='')}", **more)
