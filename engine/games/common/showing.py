"""Showing cards that were hidden."""

from engine.authoring import Card, Event, Seat


class Revealed(Event, frozen=True):
    """`seat` showed `cards` to everyone."""

    seat: Seat
    cards: tuple[Card, ...]
