"""The built-in games, as `cardtable.testing` plays them with their own facts."""

import re
from functools import cache
from importlib import import_module

from cardtable.testing import Facts, recording
from cardtable.testing.facts import cards_named
from tests.engine.suite.layout import laid_sets

LANGUAGES = ("en", "es", "de", "fr")
# These show cards that another zone counts: Old Maid's offer, I Doubt It's last doubt, War's last
# cards, and the four that end Spoons or Pig. No event says how many of them were there before.
COPIES = re.compile(r"offered|verdict|shown-\d+|last-round")


@cache
def facts(game_id):
    return import_module(f"tests.engine.suite.facts.{game_id}")


class BuiltInFacts(Facts):
    def layout(self, moment, viewer):
        return facts(moment.table.game).layout(moment, viewer)

    def shown_in_passing(self, moment, viewer):
        shown = getattr(facts(moment.table.game), "shown_in_passing", None)
        return shown(moment, viewer) if shown and moment.previous else ()

    def uncovered(self, moment):
        return getattr(moment.previous.game, "discards", ())[-2:] if moment.previous else ()

    def cards_in(self, view):
        sets = laid_sets(getattr(view.table, "sets", ()), view.options).cards
        return cards_named([view.hand, view.table, sets])

    def has_motions(self, zone, moment):
        is_last_scene = moment.match.outcome and moment.match.game in ("spoons", "pig")
        return not COPIES.fullmatch(zone) and not (is_last_scene and zone in ("draw", "discards"))


FACTS = BuiltInFacts()


def play_through(table):
    return recording.play_through(table, FACTS)
