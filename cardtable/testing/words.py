"""One screen can show and play a game, in each of its languages."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import Any

from fluent.runtime import FluentResource

from cardtable.testing import secrecy
from cardtable.testing.facts import Viewer, cards_named
from cardtable.testing.moments import Moment
from cardtable.testing.telling import Json, told
from engine.game import Game
from engine.presenters.presenter import Presenter
from engine.words.catalogs import ENGLISH, Catalogs
from engine.words.files import SHIPPED, language_folders
from engine.words.language import Language
from engine.zones.game import ZoneGame

MOST_PICKS = 48
MOST_MOVES = 200  # in a game of zones

_UNFINISHED = re.compile(r"[{}$_\ufdd0-\ufdef]|\bnone\b|  |^\s|\s$|\w-\w+-\w+-")
_SENTENCE = re.compile(r"[¡¿«„“]?\s?[^a-zà-ÿ].*[.!?]\s?[»“”]?")
_resource = cache(FluentResource)


class _Strict(Language):
    """Where players would get a more general message than the game's own, this fails."""

    game: type[Game]
    allows_plain_words: bool

    def _say(self, game: str, viewer: Viewer, message: str, /, **details: Any) -> str:
        if not self.allows_plain_words:
            ids, variables = (f"{game}-{message}", message), self._variables(details, viewer)
            _require(self.find(*ids, **variables), f"`{self.tag}` lacks `{game}-{message}`.")
        return super()._say(game, viewer, message, **details)

    def _format(self, message_id: str, form: str | None, variables: dict[str, Any]) -> str | None:
        text = super()._format(message_id, form, variables)
        # A shared message may well not fit a move of the same name in a game of zones.
        is_own = message_id.startswith(f"{self.game.id}-") or not issubclass(self.game, ZoneGame)
        if not text and is_own and self._bundle.has_message(message_id):
            pattern = self._bundle.get_message(message_id).value
            faults = self._bundle.format_pattern(pattern, variables)[1] if pattern else []
            why = "".join(f" {fault}." for fault in faults)
            _require(False, f"`{message_id}` in `{self.tag}` cannot be said with {variables}.{why}")
        return text


def language_for(game: type[Game], tag: str) -> Language:
    """It has no English to fall back on. Plain words do for a game with no presenter of its own."""
    tags = [folder.name for folder in language_folders(SHIPPED)]
    if tag not in tags:
        raise ValueError(f"Cardtable has no language {tag!r}. Choose among {', '.join(tags)}.")
    sources = (path.read_text(encoding="utf-8-sig") for path in Catalogs().files_of(tag))
    language = _Strict(tag, map(_resource, sources), None)
    is_plain = issubclass(game, ZoneGame) or game.presenter is Presenter
    language.game, language.allows_plain_words = game, is_plain and tag == ENGLISH
    return language


def check_sentences(moments: Iterable[Moment], language: Language) -> None:
    for moment in moments:
        with moment.blamed():
            for viewer in sides(moment):
                check_words(told(moment, viewer, language))


def check_scenes(moments: Iterable[Moment], language: Language) -> None:
    for moment in moments:
        with moment.blamed():
            for viewer in sides(moment):
                table = told(moment, viewer, language)["table"]
                if (count := len(table["legal_moves"])) > MOST_MOVES:
                    complaint = f"A view lists {count} moves. Make that choice in steps."
                    _require(not isinstance(moment.game, ZoneGame), complaint)
                _check_cards(moment, viewer, table["scene"])
                _check_picks(table)


def check_secrecy(moments: Sequence[Moment], language: Language) -> Counter[str]:
    """Every language is made from the same details, so one is enough."""
    secrecy.check_positions(moments, partial(_at_rest, language))
    return secrecy.check_changes(moments, partial(_after_a_change, language))


def sides(moment: Moment) -> list[Viewer]:
    """Those that words depend on: who acted, whom it concerns, who is asked, and a spectator."""
    targets = [getattr(event, "target", None) for event in moment.match.events()][:2]
    seats = (getattr(moment.action, "seat", 0), *targets, *moment.match.waiting_for[:1], None)
    return list(dict.fromkeys(seats))


def check_words(update: Json) -> None:
    table, scene = update["table"], update["table"]["scene"]
    parts = [*scene["zones"], *scene["buttons"], *_cards_in(scene), *table["legal_moves"]]
    sentences = [scene["prompt"], *filter(None, (event["text"] for event in update["events"]))]
    sentences += [part["pick_prompt"] for part in parts if "pick_prompt" in part]
    lines = [line for zone in scene["zones"] for line in zone.get("lines", ())]
    for text in {*sentences, *lines, *(part["label"] for part in parts)}:
        _require(text, "A label or a line is empty.")
        if found := _UNFINISHED.search(text):
            _require(False, f"These words look unfinished, for their {found[0]!r}: {text!r}")
    for text in sentences:
        _require(_SENTENCE.fullmatch(text), f"This is not one line of whole sentences: {text!r}")
    for label, count in Counter(move["label"] for move in table["legal_moves"]).items():
        advice = "Give `<id>-move-<move>` words that tell them apart."
        _require(count == 1, f"Several moves have the label {label!r}. {advice}")


def _at_rest(language: Language, moment: Moment, viewer: Viewer) -> Json:
    table = told(moment, viewer, language)["table"]
    return {"the scene": table["scene"], "labels and picks": table["legal_moves"]}


def _after_a_change(language: Language, moment: Moment, viewer: Viewer) -> Json:
    update = told(moment, viewer, language)
    return {
        "the scene": update["table"]["scene"],
        "labels and picks": update["table"]["legal_moves"],
        "the text of events": [event.pop("text") for event in update["events"]],
        "motions": update["events"],
    }


def _check_cards(moment: Moment, viewer: Viewer, scene: Json) -> None:
    """Cards that are out of play again are history, and the scene may show those too."""
    visible = Counter(moment.facts.cards_in_scene(moment, viewer))
    now = [zone for zone in scene["zones"] if not zone.get("past")]
    shown = Counter(card["card"] for zone in now for card in zone["cards"] if "card" in card)
    on_the_table = moment.match.view(viewer).table
    recalled = [name for name in on_the_table.__struct_fields__ if name.startswith("last_")]
    history = cards_named([getattr(on_the_table, name) for name in recalled])
    ever = cards_named([card.get("card") for card in _cards_in(scene)])
    added = (set(shown - visible) | (ever - set(visible))) - history
    _require(not visible - shown, f"The scene lacks {sorted(visible - shown)}.")
    _require(not added, f"The scene adds {sorted(added)}.")
    ids = {zone["id"] for zone in scene["zones"]}
    _require(len(ids) == len(scene["zones"]), "Two zones of the scene have the same id.")


def _check_picks(table: Json) -> None:
    """Follow every path that a screen could offer, from no pick to a whole move."""
    scene, moves = table["scene"], table["legal_moves"]
    parts = (*scene["zones"], *_cards_in(scene), *scene["buttons"])
    offered = {part["pick"] for part in parts if "pick" in part}
    steady = {button["pick"] for button in scene["buttons"] if button.get("steady")}
    stray = offered ^ ({pick for move in moves for pick in move["picks"]} | steady)
    _require(not stray, f"The scene and the moves disagree about the picks {sorted(stray)}.")
    tappable = {part["pick"]: part["label"] for part in parts if "pick" in part}
    for label, count in Counter(tappable.values()).items():
        _require(count == 1, f"Different things to tap are all called {label!r}.")
    prompted = {part["pick"] for part in parts if "pick_prompt" in part}
    for move in moves:
        _require(prompted >= set(move["picks"][1:]), f"No `pick_prompt` leads to `{move['id']}`.")
        is_once = len(set(move["picks"])) == len(move["picks"])
        _require(is_once, f"`{move['id']}` needs the same tap twice. Make it in steps.")

    @cache
    def follow(tapped: frozenset[str]) -> None:
        still_open = [move for move in moves if tapped <= set(move["picks"])]
        for whole in (move for move in still_open if len(move["picks"]) == len(tapped)):
            complaint = f"The taps of `{whole['id']}` begin another move. Set `confirm = True`."
            _require(len(still_open) == 1, complaint)
        following = {pick for move in still_open for pick in move["picks"]} - tapped
        _require(len(following) <= MOST_PICKS, f"A screen offers {len(following)} taps at once.")
        for pick in following:
            follow(tapped | {pick})

    follow(frozenset())


def _cards_in(scene: Json) -> list[Json]:
    return [card for zone in scene["zones"] for card in zone["cards"]]


def _require(holds: object, complaint: str) -> None:
    if not holds:
        raise AssertionError(complaint)
