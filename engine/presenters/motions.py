"""What a screen can make of an event beside its text. It needs no state, so it cannot leak."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated

from engine.cards import Card
from engine.events import Cue, RoundStarted
from engine.fields import Count, Position, Seat, doc
from engine.game import Game
from engine.places import DRAW_PILE, Place, Transfer
from engine.presenters.words import Context
from engine.views import Shown

AWAY = "away"

Index = Annotated[int | None, doc("The position in that zone, from 0, if it is a grid.")]


class Motion(Shown, frozen=True):
    """Cards go from one zone of the scene to another. With the same for both, they turn over."""

    source: Annotated[str, doc("A zone's `id`, or `away` for what the scene does not draw.")]
    target: Annotated[str, doc("Likewise. The zone may be new.")]
    count: Count
    cards: Annotated[tuple[Card, ...] | None, doc("If this viewer's event shows them.")] = None
    source_index: Index = None
    target_index: Index = None


class Effects(Shown, frozen=True):
    """The fields that an event gains."""

    cue: Annotated[Cue | None, doc("With `lang`: what kind of moment this is for the viewer.")] = (
        None
    )
    clears: Annotated[bool | None, doc("With `lang`: true if every zone is emptied.")] = None
    motions: Annotated[list[Motion] | None, doc("With `lang`: how cards move, in order.")] = None


def effects_of(
    game: type[Game], change: Context, viewer: Seat | None, *, is_first: bool
) -> Iterator[Effects]:
    """For each event of one change, as `viewer` saw it. `is_first` is for the game's first deal."""
    needs_deck = is_first
    for event in change.events:
        clears = isinstance(event, RoundStarted)
        needs_deck |= clears
        transfers = game.transfers(event, change)
        if transfers and needs_deck:
            deck = game(seat_count=len(change.seats), options=change.options).cards()
            transfers, needs_deck = [Transfer(Place(AWAY), DRAW_PILE, len(deck)), *transfers], False
        motions = [motion for each in transfers if (motion := _motion(game, each, viewer))]
        if (cue := event.cue_for(viewer)) and game.presenter.is_silent(event, change):
            cue = None
        yield Effects(cue, clears or None, motions or None)


def _motion(game: type[Game], transfer: Transfer, viewer: Seat | None) -> Motion | None:
    source, target = _zone(game, transfer.source, viewer), _zone(game, transfer.target, viewer)
    is_turned_over = transfer.source == transfer.target and source != AWAY
    if not transfer.count or (source == target and not is_turned_over):
        return None
    return Motion(
        source,
        target,
        transfer.count,
        transfer.cards or None,
        _in_grid(transfer.source, transfer.source_index),
        _in_grid(transfer.target, transfer.target_index),
    )


@cache
def _zone(game: type[Game], place: Place, viewer: Seat | None) -> str:
    is_drawn = any(place.name == drawn.name for drawn in game.places)
    return place.zone_for(viewer) if is_drawn else AWAY


def _in_grid(place: Place, index: Position | None) -> Position | None:
    return index if place.takes == "position" else None
