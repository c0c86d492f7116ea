"""The facts of a game that declares its zones."""

from copy import deepcopy
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from cardtable.testing.facts import Facts, Holding, Layout, Renaming, Viewer, cards_named, renamed
from cardtable.testing.moments import Moment, Play
from engine.cards import Card
from engine.zones.events import Moved, Showed, pile_id
from engine.zones.game import ZoneGame
from engine.zones.memory import Memory

_SEEN_BY = {"all": "everyone", "owner": "its owner alone", "nobody": "nobody"}


class ZoneFacts(Facts):
    level = "easy"  # `hard` is the same search, at many times the cost

    def layout(self, moment: Moment, viewer: Viewer) -> Layout:
        game, layout = moment.game, {}
        for zone in game.zones.values():
            for owner in zone.owners(game.seats):
                cards = game.piles[pile := pile_id(zone.name, owner)]
                layout[pile] = Holding(cards, cards if zone.shows(owner, viewer) else ())
        return layout

    def shown_in_passing(self, moment: Moment, viewer: Viewer) -> set[Card]:
        events = moment.match.events(viewer)
        return cards_named([event for event in events if isinstance(event, Moved | Showed)])

    def remembered(self, moment: Moment, viewer: Viewer) -> set[Card]:
        """Also those that a public field named before, or that a seat named without seeing them."""
        known = set(_memory(moment, viewer).cards())
        if before := moment.previous:
            known |= cards_named([getattr(before.game, f.name) for f in before.game.public_fields])
            if isinstance(action := moment.action, Play):
                known |= cards_named(action.move) - before.visible(action.seat)
        return known

    def cards_in_scene(self, moment: Moment, viewer: Viewer) -> list[Card]:
        piles = moment.layout(viewer).items()
        tops = {zone.name for zone in moment.game.zones.values() if zone.top_only}
        return [
            card
            for pile, (_, visible) in piles
            for card in (visible[-1:] if str(pile).partition("-")[0] in tops else visible)
        ]

    def rearranged(self, game: Any, renaming: Renaming) -> Any:
        return replace(game, piles=renamed(game.piles, renaming))


def _memory(moment: Moment, viewer: Viewer) -> Memory:
    key = (Memory, viewer)
    for each in reversed(list(takewhile(lambda m: key not in m.notes, moment.looking_back()))):
        each.notes[key] = deepcopy(each.previous.notes[key]) if each.previous else Memory()
        for event in each.match.events(viewer):
            each.notes[key].observe(event)
    memory: Memory = moment.notes[key]
    return memory


def who_sees_what(game: type[ZoneGame]) -> str:
    rows = {f"The cards in `{z.name}`": _SEEN_BY[z.seen_by] for z in game.zones.values()}
    rows["How many cards each zone has"] = "everyone"
    rows |= {f"The field `{field.name}`": "everyone" for field in game.public_fields}
    for kind in game.move_types:
        is_told = kind in game.announcements
        rows[f"The move {kind.__name__}"] = "everyone" if is_told else "whoever sees its cards move"
    width = max(map(len, rows))
    lines = (f"  {what:{width}}  {who}" for what, who in rows.items())
    return "\n".join((f"Who sees what in {game.__name__}:", *lines))
