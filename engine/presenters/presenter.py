"""The presenter that any game can use as it is, and the parts from which a game builds its own.

A scene is drawn from a view, and a sentence from events as their viewer saw them. Neither ever
meets the state, so neither can leak.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Any, ClassVar, Generic, TypeVar, cast

from msgspec import json
from msgspec.structs import asdict, replace

from engine.cards import BACK, DECK_OF, Card
from engine.events import FORFEIT, Event, GameEnded
from engine.fields import Seat
from engine.moves import Move
from engine.presenters.scene import SceneButton, SceneCard, SceneZone, TableScene, ZoneKind
from engine.presenters.words import Context, Say, details_of
from engine.views import View

T = TypeVar("T")
Tappable = TypeVar("Tappable", SceneCard, SceneZone, SceneButton)

_STRING = re.compile(r'"([\w-]+)"(?!:)')


class Presenter(Generic[T]):
    # The emoji on a button, by the value of its pick.
    symbols: ClassVar[dict[str, str]] = {
        "blue": "🔵",
        "green": "🟢",
        "red": "🔴",
        "yellow": "🟡",
        "clubs": "♣️",
        "diamonds": "♦️",
        "hearts": "♥️",
        "spades": "♠️",
    }
    # What the scores count and which way, if they decide the game: the end of a message's id.
    aim: ClassVar[str | None] = None
    # If `narrate` looks at its context: the events with which such a change can be taken to begin.
    openers: ClassVar[tuple[type[Event], ...]] = ()

    def __init__(self, view: View, say: Say, cards: Sequence[Card]) -> None:
        """`cards` are all that the table plays with, in the order in which a hand is shown."""
        self.view, self.say, self.cards = view, say, cards
        self.table = cast(T, view.table)
        self.seats = range(len(view.seats))
        picks = _cached(self.picks)
        self._offered = {pick: move for move in view.legal_moves for pick in picks(move)}

    # Moves and events, which are put into words with no view at hand

    @classmethod
    def picks(cls, move: Move) -> list[str]:
        """What to tap, each as `kind:value` or a bare word. What no card or zone has is a button.

        No move's picks may be the beginning of another's.
        """
        picks = []
        for name, value in asdict(move).items():
            kind = {"target": "seat", "cards": "card"}.get(name, name)
            values = value if isinstance(value, tuple) else [value]
            picks += [f"{kind}:{each}" for each in values if each is not None]
        return [*picks, move.type]

    @classmethod
    def label(cls, move: Move, say: Say) -> str:
        return say(f"move-{move.type}", **details_of(move))

    @classmethod
    def narrate(cls, event: Event, context: Context, say: Say) -> str:
        if isinstance(event, GameEnded):
            return say("result", seats=event.winners)
        return say(f"event-{event.type}", **details_of(event))

    @classmethod
    def is_silent(cls, event: Event, context: Context) -> bool:
        """Whether players must notice this for themselves, with no sentence and no cue."""
        return False

    @classmethod
    def changes(cls, events: Iterable[Event]) -> list[list[Event]]:
        """The events of many changes, cut so that no sentence meets another change's context."""
        changes: list[list[Event]] = [[]]
        for event in events:
            if isinstance(event, cls.openers):
                changes.append([])
            changes[-1].append(event)
        return changes

    # The scene

    def scene(self) -> TableScene:
        zones = list(self.zones())
        placed = {z.pick for z in zones} | {card.pick for z in zones for card in z.cards}
        buttons = self.buttons([pick for pick in self._offered if pick not in placed])
        if prompts := self._pick_prompts():
            zones, buttons = _prompted(zones, prompts), _prompted(buttons, prompts)
            zones = [replace(zone, cards=_prompted(zone.cards, prompts)) for zone in zones]
        back = DECK_OF[self.cards[0]].back
        return TableScene(self.prompt(), zones, buttons, None if back == BACK else back)

    def zones(self) -> Iterator[SceneZone]:
        yield from self.other_seats()
        for name, value in asdict(self.view.table).items():
            strings = _STRING.findall(json.encode(value).decode())
            if cards := [each for each in strings if each in self.cards]:
                yield self.row(name, self.say(f"zone-{name}"), cards)
            elif name.endswith("pile") and isinstance(value, int):
                yield self.pile(name, value)
        yield from self.hand()

    def buttons(self, picks: list[str]) -> list[SceneButton]:
        """For the picks that no card or zone has."""
        return list(map(self._button, picks))

    def prompt(self) -> str:
        view = self.view
        if view.outcome:
            why = self.say(f"ending-{view.outcome.reason}", **self.ending())
            standings = "" if view.outcome.reason == FORFEIT else self.standings()
            result = self.say("result", seats=tuple(view.outcome.winners))
            return " ".join(filter(None, (why, standings, result)))
        if task := self.task():
            return task
        is_out = view.you is not None and view.seats[view.you].out
        return self.say("prompt-out" if is_out else "prompt-wait", seats=tuple(view.waiting_for))

    def task(self) -> str | None:
        """What the viewer is to do now, if anything."""
        moves = self.view.legal_moves
        return self.say(f"prompt-{moves[0].type}") if moves else None

    def pick_prompt(self, pick: str) -> str:
        kind, colon, _ = pick.partition(":")
        return self.say(f"pick-{kind if colon else 'button'}")

    def ending(self) -> dict[str, Any]:
        """The details for the sentence on why the game ended: by default, who has no cards."""
        return {"seats": tuple(s for s in self.seats if not self.view.seats[s].card_count)}

    def standings(self) -> str:
        """A sentence with all the scores, for the end of a round or of the game."""
        if not self.aim:
            return ""
        sides = self.view.teams or [[seat] for seat in self.seats]
        scores = {
            " & ".join(self.say("who", seat=seat) for seat in side): self.view.seats[side[0]].score
            for side in sides
        }
        ranked = sorted(scores, key=scores.__getitem__, reverse=self.aim.startswith("most"))
        lines = (self.say("line", name=side, value=str(scores[side])) for side in ranked)
        return self.say(f"standings-{self.aim}", list=", ".join(lines))

    def standing(self, seat: Seat) -> dict[str, Any]:
        """The details for the label of a seat or a hand."""
        standing = self.view.seats[seat]
        return {"count": standing.card_count, "score": standing.score, "out": standing.out}

    # Parts of a scene

    def offer(self, pick: str | None) -> str | None:
        return pick if pick in self._offered else None

    def card(self, card: Card | None, pick: str | None = None) -> SceneCard:
        label = self.say("card", card=card) if card else self.say("card-face_down")
        return SceneCard(label, card, self.offer(pick))

    def numbered_card(self, card: Card | None, position: int) -> SceneCard:
        if card:
            return self.card(card, f"position:{position}")
        label = self.say("card-numbered", position=position + 1)
        return SceneCard(label, pick=self.offer(f"position:{position}"))

    def pick_in_hand(self, card: Card) -> str:
        return f"card:{card}"

    def in_order(self, hand: list[Card]) -> list[Card]:
        return sorted(hand, key=self.cards.index)

    def hand(self) -> Iterator[SceneZone]:
        if (seat := self._seat_shown_as_hand()) is not None:
            in_order = self.in_order(self.view.hand or [])
            cards = [self.card(card, self.pick_in_hand(card)) for card in in_order]
            label = self.say("zone-hand", **self.standing(seat))
            yield self.zone("hand", "hand", label, cards, seat=seat, active=self.is_awaited(seat))

    def seat(self, seat: Seat) -> SceneZone:
        return SceneZone(
            id=f"seat-{seat}",
            kind="seat",
            label=self.say("zone-seat", seat=seat, **self.standing(seat)),
            count=self.view.seats[seat].card_count,
            cards=[],
            seat=seat,
            pick=self.offer(f"seat:{seat}"),
            active=self.is_awaited(seat),
        )

    def other_seats(self) -> Iterator[SceneZone]:
        """Every seat but the one that `hand` shows."""
        shown_as_hand = self._seat_shown_as_hand()
        return (self.seat(seat) for seat in self.seats if seat != shown_as_hand)

    def is_awaited(self, seat: Seat) -> bool | None:
        return seat in self.view.waiting_for or None

    def zone(
        self, id: str, kind: ZoneKind, label: str, cards: list[SceneCard], **more: Any
    ) -> SceneZone:
        return SceneZone(id, kind, label, sum(not card.empty for card in cards), cards, **more)

    def pile(
        self, id: str, count: int, top: Card | None = None, *, label: str = "", **more: Any
    ) -> SceneZone:
        """Its id is also its pick."""
        cards = [self.card(top)] if top else []
        label = label or self.say(f"zone-{id}")
        return SceneZone(id, "pile", label, count, cards, pick=self.offer(id), **more)

    def row(self, id: str, label: str, cards: Iterable[Card | None], **more: Any) -> SceneZone:
        return self.zone(id, "row", label, [self.card(card) for card in cards], **more)

    def won(self, id: str, label: str, cards: Iterable[Card], seat: Seat) -> SceneZone:
        return self.zone(id, "won", label, [self.card(card) for card in cards], seat=seat)

    def laid_down(
        self, what: str, groups: Iterable[tuple[Seat, Sequence[Card]]]
    ) -> list[SceneZone]:
        """One zone for each seat that has sets or pairs in front of it."""
        by_seat: dict[Seat, list[Card]] = {}
        for seat, cards in groups:
            by_seat.setdefault(seat, []).extend(cards)
        return [
            self.won(f"{what}-{seat}", self.say(f"zone-{what}", seat=seat), cards, seat)
            for seat, cards in sorted(by_seat.items())
        ]

    def _pick_prompts(self) -> dict[str | None, str]:
        """For each pick that can come after another."""
        later = chain.from_iterable(map(_later_picks(self.picks), self.view.legal_moves))
        return {pick: self.pick_prompt(pick) for pick in set(later)}

    def _seat_shown_as_hand(self) -> Seat | None:
        """A viewer who is out and holds nothing sees their seat as the others do."""
        you, hand = self.view.you, self.view.hand
        if you is None or hand is None or (self.view.seats[you].out and not hand):
            return None
        return you

    def _button(self, pick: str) -> SceneButton:
        move = self._offered[pick]
        kind, _, value = pick.partition(":")
        if not value and self.picks(move) == [pick]:
            return SceneButton(pick, self.label(move, self.say))
        label = self.say(f"button-{kind}", **({kind: value} if value else {}))
        return SceneButton(pick, label, self.symbols.get(value))


@cache
def _cached(picks: Callable[[Move], list[str]]) -> Callable[[Move], list[str]]:
    """A view can list a thousand moves, and only a few thousand exist."""
    return cache(picks)


@cache
def _later_picks(picks: Callable[[Move], list[str]]) -> Callable[[Move], list[str]]:
    def later(move: Move) -> list[str]:
        """Cards are tapped in any order, so the first of several is among them."""
        listed = picks(move)
        begins_with_cards = sum(pick.startswith("card:") for pick in listed[:2]) == 2
        return listed if begins_with_cards else listed[1:]

    return cache(later)


def _prompted(parts: list[Tappable], prompts: dict[str | None, str]) -> list[Tappable]:
    return [replace(p, pick_prompt=prompts[p.pick]) if p.pick in prompts else p for p in parts]
