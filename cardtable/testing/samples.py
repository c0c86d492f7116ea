"""What must hold for the samples of a `Belief`."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from msgspec import json

from cardtable.testing.facts import renamed_in
from cardtable.testing.moments import Moment
from engine import Belief
from engine.fields import Seat


def check_samples(moments: Iterable[Moment]) -> None:
    for moment in moments:
        seat = moment.dice().choice(moment.match.seats)
        with moment.blamed():
            belief = Belief(moment.table.game, seat)
            for each in reversed(list(moment.looking_back())):
                belief.observe(each.match.events(seat))
            sample = belief.sample(moment.match.view(seat), "check")
            check_sample(moment, seat, replace(moment, match=sample))


def check_sample(real: Moment, seat: Seat, sample: Moment) -> None:
    """A sample is the real match but for its hidden cards."""
    about = f"In a sample for seat {seat},"
    real.require(sample.match.view(seat) == real.match.view(seat), f"{about} it has another view.")
    cards = Counter(card for holding in sample.layout(None).values() for card in holding.cards)
    real.require(cards == Counter(real.game.cards()), f"{about} a card is lost or made.")
    is_alike = _but_for_cards(sample) == _but_for_cards(real)
    real.require(is_alike, f"{about} more than cards is different.")


def _but_for_cards(moment: Moment) -> Any:
    """The stored match, less what no seat is shown: cards, the seed and times."""
    blanks = dict.fromkeys(moment.game.cards(), "card")
    stored = json.decode(renamed_in(moment.match.dumps(), blanks))
    del stored["chance"], stored["clock"]
    if isinstance(race := stored["state"].get("race"), dict) and "times" in race:
        race.update(opened_at=None, times=list(race["times"]))
    if moment.match.outcome:  # the rest of its state no longer matters, beyond the view
        del stored["state"]
    return stored
