"""What the service says and draws at a moment, and what must hold for it."""

import re
from collections import Counter
from functools import cache

from fluent.runtime import FluentResource
from msgspec import json

from engine import referee
from engine.events import Notice
from engine.words.catalogs import Catalogs
from engine.words.language import Language
from service.access.roles import SPECTATOR, Role, Viewer
from service.actions.transaction import Result
from service.tables.events import Started
from service.tables.log import Entry, LoggedEvent
from service.tables.model import SeatKind, SeatState, Status, Table, TableConfig
from service.tables.snapshot import Snapshot
from service.views import render
from tests.engine.suite.layout import cards_named, layout

LANGUAGES = ("en", "es", "de", "fr")
MOST_PICKS = 48
CATALOGS = Catalogs()

_UNFINISHED = re.compile(r"[{}$_\ufdd0-\ufdef]|\bnone\b|  |^\s|\s$|\w-\w+-\w+-")


class _WithNoWayOut(Language):
    """Where players would get English or plain words, or a more general message, this fails."""

    def _plain_words(self, name, details):
        raise AssertionError(f"{self.tag} has no words for {name} with {details}.")

    def _format(self, message_id, form, variables):
        text = super()._format(message_id, form, variables)
        assert text or not self._bundle.has_message(message_id), (self.tag, message_id, variables)
        return text


@cache
def strictly(tag):
    sources = (path.read_text(encoding="utf-8") for path in CATALOGS.files_of(tag))
    return _WithNoWayOut(tag, map(FluentResource, sources), None)


def told(moment, viewer, language):
    """The Update that the service would send."""
    match = moment.match
    table = Table(
        format=2,
        id="",
        config=TableConfig(game=moment.table.game),
        seats=[SeatState(SeatKind.PLAYER, "Ada" if seat else None) for seat in match.seats],
        host_digest="",
        spectator_digest="",
        join_code="",
        seed="",
        created_at=0,
        status=Status.FINISHED if match.outcome else Status.PLAYING,
    )
    table.set_match(match, moment.bots)
    started = [] if moment.previous else [Notice(Started())]
    events = [LoggedEvent.of(each, 1) for each in (*started, *referee.last_step(match).notices)]
    snapshot = Snapshot(table, "", 0, 0, [Entry("", events, None)])
    who = SPECTATOR if viewer is None else Viewer(Role.SEAT, seat=viewer)
    return json.decode(json.encode(render.update(Result(snapshot, who), language)))


def words_and_scene(moment, viewer):
    """For the secrecy checks. Every language is made from the same details."""
    update = told(moment, viewer, CATALOGS.best_for(["en"]))
    table = update["table"]
    return {
        "the scene": table["scene"],
        "labels and picks": [(move["label"], move["picks"]) for move in table["legal_moves"]],
        "the text of events": [event["text"] for event in update["events"]],
        "motions": [(event.get("motions"), event.get("cue")) for event in update["events"]],
    }


def check_words(update):
    table, scene = update["table"], update["table"]["scene"]
    sentences = [scene["prompt"], *filter(None, (event["text"] for event in update["events"]))]
    parts = [*scene["zones"], *scene["buttons"], *_cards_in(scene), *table["legal_moves"]]
    lines = [line for zone in scene["zones"] for line in zone.get("lines", ())]
    for text in {*sentences, *lines, *(part["label"] for part in parts)}:
        assert text, update
        assert not _UNFINISHED.search(text), text
    for sentence in sentences:
        assert re.fullmatch(r"[¡¿«„“]?\s?[^a-zà-ÿ].*[.!?]\s?[»“”]?", sentence), sentence
    labels = [move["label"] for move in table["legal_moves"]]
    assert len(set(labels)) == len(labels), labels


def check_cards(moment, viewer, scene):
    """Cards that are out of play again are history, and the scene may show those too."""
    places = layout(moment, viewer).values()
    visible = Counter(card for place in places for card in place.visible)
    now = [zone for zone in scene["zones"] if not zone.get("past")]
    shown = Counter(card["card"] for zone in now for card in zone["cards"] if "card" in card)
    on_the_table = moment.match.view(viewer).table
    recalled = [name for name in on_the_table.__struct_fields__ if name.startswith("last_")]
    history = cards_named([getattr(on_the_table, name) for name in recalled])
    assert not visible - shown, f"The scene lacks {visible - shown}."
    assert set(shown - visible) <= history, f"The scene adds {shown - visible}."
    assert cards_named([card.get("card") for card in _cards_in(scene)]) <= {*visible, *history}
    assert len({zone["id"] for zone in scene["zones"]}) == len(scene["zones"])


def check_picks(table):
    """Follow every path that a screen could offer, from no pick to a whole move."""
    scene, moves = table["scene"], table["legal_moves"]
    parts = (*scene["zones"], *_cards_in(scene), *scene["buttons"])
    offered = {part["pick"] for part in parts if "pick" in part}
    steady = {button["pick"] for button in scene["buttons"] if button.get("steady")}
    assert offered == {pick for move in moves for pick in move["picks"]} | steady
    reached = set()

    @cache
    def follow(tapped):
        still_open = [move for move in moves if set(tapped) <= set(move["picks"])]
        if whole := [move for move in still_open if len(move["picks"]) == len(tapped)]:
            assert len(still_open) == 1, f"{whole[0]['id']} is the beginning of another move."
            reached.add(whole[0]["id"])
        following = {pick for move in still_open for pick in move["picks"]} - tapped
        assert len(following) <= MOST_PICKS
        for pick in following:
            follow(tapped | {pick})

    follow(frozenset())
    assert all(len(set(move["picks"])) == len(move["picks"]) for move in moves)
    assert reached == {move["id"] for move in moves}


def _cards_in(scene):
    return [card for zone in scene["zones"] for card in zone["cards"]]
