"""The scene, picks and sentences of any game of zones."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar

from engine.cards import CHARACTERS, COLORS, RANKS, SUITS
from engine.events import Event
from engine.moves import Move
from engine.presenters.presenter import Presenter
from engine.presenters.scene import SceneButton, SceneZone
from engine.presenters.words import Context, Say, details_of
from engine.zones.events import DRAW_PILE, HANDS, Moved, Scored, Showed, Shuffled
from engine.zones.fields import Field, fields_of
from engine.zones.views import SeenPile, piles_in, value_in

if TYPE_CHECKING:  # a game names its presenter
    from engine.zones.game import ZoneGame

_MOST_CARDS_NAMED = 4
_OF_EVERY_GAME = ("turn", "dealer", "round", "scores", "moves_made")
_NOUNS = {"suit": SUITS, "rank": RANKS, "color": COLORS, "character": CHARACTERS}


class ZonePresenter(Presenter[Any]):
    game: ClassVar["type[ZoneGame]"]

    # Moves

    @classmethod
    def picks(cls, move: Move) -> list[str]:
        picks = []
        for field in fields_of(type(move)):
            value = getattr(move, field.name)
            values = value if field.shape == "list" else [value]
            picks += [f"{_pick_kind(field)}:{each}" for each in values if each is not None]
        return picks if picks and not cls._needs_button(type(move)) else [*picks, move.type]

    @classmethod
    def _needs_button(cls, kind: type[Move]) -> bool:
        if kind.confirm is not None:
            return kind.confirm
        own = fields_of(kind)
        others = (fields_of(other) for other in cls.game.move_types if other is not kind)
        shared = {*map(_pick_kind, own)} & {_pick_kind(f) for fields in others for f in fields}
        return bool(shared) or any(field.shape == "list" for field in own)

    @classmethod
    def label(cls, move: Move, say: Say) -> str:
        return say(f"move-{move.type}", **_details(move, say))

    # Events

    @classmethod
    def narrate(cls, event: Event, context: Context, say: Say) -> str:
        match event:
            case Moved(from_zone, to_zone, seat=seat, target=target):
                return say(
                    f"event-{cls._verb(event)}",
                    seat=target if seat is None else seat,
                    target=None if seat is None else target,
                    from_zone=from_zone,
                    to_zone=to_zone,
                    **_cards_in(event),
                )
            case Showed(zone, seat=seat):
                return say("event-showed", seat=seat, from_zone=zone, **_cards_in(event))
            case Shuffled(zone, seat):
                return say("event-shuffled", seat=seat, from_zone=zone)
            case Scored(seats, points):
                verb = "scored" if points > 0 else "lost_points"
                return say(f"event-{verb}", seats=seats, points=abs(points))
        if type(event) in cls.game.announcements.values():
            return say(f"event-{event.type}", **_details(event, say))
        return super().narrate(event, context, say)

    @classmethod
    def _verb(cls, event: Moved) -> str:
        is_face_up = cls.game.zones[event.to_zone].seen_by == "all"
        if event.seat is None and event.target is None:
            return "turned" if is_face_up else "cleared"
        if event.seat is None:
            return "got" if event.from_zone == DRAW_PILE else "took"
        if event.target not in (None, event.seat):
            return "gave"
        if event.to_zone == HANDS:
            return "took"
        return "laid" if is_face_up else "hid"

    # The scene

    def zones(self) -> Iterator[SceneZone]:
        piles = [pile for pile in piles_in(self.game, self.view) if pile.zone.name != HANDS]
        drawn = [zone for pile in piles if (zone := self._pile(pile))]
        yield from self.other_seats()
        yield from (zone for zone in drawn if zone.seat not in (None, self.view.you))
        yield from (zone for zone in drawn if zone.seat is None)
        yield from (zone for zone in drawn if zone.seat is not None and zone.seat == self.view.you)
        yield from self.hand()
        if lines := list(self._notes()):
            yield SceneZone("notes", "list", self.say("zone-notes"), 0, [], lines=lines)

    def task(self) -> str | None:
        if not (moves := self.view.legal_moves):
            return None
        fields = (f for f in self.game.public_fields if f.shape in ("one", "optional"))
        details = {f.name: value_in(self.view, f) for f in fields if f.name != "moves_made"}
        prompt = self.say(f"prompt-{moves[0].type}", **details)
        if prompt != self.say("prompt"):
            return prompt
        are_cards = all(self.picks(move)[0].startswith("card:") for move in moves)
        return self.say("prompt-any_card" if are_cards else "prompt-any_move")

    def standings(self) -> str:
        return super().standings() if any(seat.score for seat in self.view.seats) else ""

    def _pile(self, pile: SeenPile) -> SceneZone | None:
        """An empty pile is drawn only if it is in the middle and face up, or can be tapped."""
        zone, owner, cards = pile.zone, pile.owner, pile.cards
        place = zone.place(owner)
        id, pick = place.zone_for(None), self._pick_of(pile)
        if not (pile.size or pick or (owner is None and cards is not None)):
            return None
        label = self.say(f"zone-{place.name}", seat=owner)
        seen = (cards or [])[-1:] if zone.top_only else cards or []
        drawn = [self.card(card, f"card:{card}") for card in seen]
        is_spread = cards is not None and not zone.top_only
        return SceneZone(id, "row" if is_spread else "pile", label, pile.size, drawn, owner, pick)

    def _pick_of(self, pile: SeenPile) -> str | None:
        """A pile is tapped for a word that is its zone's name, and the draw pile for `Draw`."""
        if pile.owner not in (None, self.view.you):
            return None
        named = (pick for pick in self._offered if pick.partition(":")[2] == pile.zone.name)
        return next(named, self.offer("draw") if pile.zone.name == DRAW_PILE else None)

    def _notes(self) -> Iterator[str]:
        scores = [standing.score for standing in self.view.seats]
        for team in self.view.teams or ():
            names = " & ".join(self.say("who", seat=seat) for seat in team)
            yield self.say("line", name=names, value=str(scores[team[0]]))
        if any(scores) and not self.view.teams:
            yield self._line("scores", self._by_seat(dict(enumerate(scores))))
        notes = self.game.notes
        for field in self.game.public_fields:
            if field.name in _OF_EVERY_GAME if notes is None else field.name not in notes:
                continue
            value = value_in(self.view, field)
            if value is True:
                yield self.say(f"field-{field.name}")
            elif value is not False and value not in (None, "", [], (), {}):
                yield self._line(field.name, self._in_words(field, value))

    def _line(self, name: str, value: str) -> str:
        return self.say("line", name=self.say(f"field-{name}"), value=value)

    def _in_words(self, field: Field, value: Any) -> str:
        if field.shape == "by_seat":
            return self._by_seat(value)
        values = value if field.shape == "list" else [value]
        return ", ".join(_word(field, each, self.say) for each in values)

    def _by_seat(self, numbers: dict[int, int]) -> str:
        return ", ".join(
            f"{self.say('who', seat=seat)} ({n})" for seat, n in sorted(numbers.items())
        )

    def _button(self, pick: str) -> SceneButton:
        """It reads as the whole move if it is one, and else as its own part."""
        move = self._offered[pick]
        kind, _, spelled = pick.partition(":")
        if self.picks(move) == [pick]:
            return SceneButton(pick, self.label(move, self.say), self.symbols.get(spelled))
        if not spelled:
            return SceneButton(pick, self.say(f"button-{kind}"))
        field = next(each for each in fields_of(type(move)) if _pick_kind(each) == kind)
        value = int(spelled) if field.kind in ("seat", "number") else spelled
        return SceneButton(pick, _word(field, value, self.say), self.symbols.get(spelled))


def _pick_kind(field: Field) -> str:
    return field.kind if field.kind in ("card", "seat") else field.name


def _word(field: Field, value: Any, say: Say) -> str:
    match field.kind:
        case "card":
            return say("card", card=value)
        case "seat":
            return say("who", seat=value)
        case "number":
            return str(value)
        case "flag":
            answer = say("value-yes" if str(value) == "True" else "value-no")
            return say("line", name=say(f"field-{field.name}"), value=answer)
    noun = next((noun for noun, values in _NOUNS.items() if value in values), "value")
    return say(f"{noun}-{value}")


def _details(subject: Move | Event, say: Say) -> dict[str, Any]:
    """A language puts only `card`, `cards`, `seat` and `target` into words by itself."""
    details = details_of(subject)
    for field in fields_of(type(subject)):
        value = details[field.name]
        is_worded = field.name in ("card", "cards", "seat", "target")
        if field.kind in ("card", "seat") and not is_worded and value is not None:
            values = value if field.shape == "list" else [value]
            details[field.name] = ", ".join(_word(field, each, say) for each in values)
    return details


def _cards_in(event: Moved | Showed) -> dict[str, Any]:
    is_named = bool(event.cards) and event.count <= _MOST_CARDS_NAMED
    return {"count": event.count, "cards": event.cards if is_named else None}
