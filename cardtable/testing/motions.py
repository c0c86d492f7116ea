"""A screen that follows the motions alone has every zone's count right."""

from collections import Counter
from collections.abc import Iterable

from cardtable.testing.facts import Viewer, cards_named
from cardtable.testing.moments import Moment, who
from cardtable.testing.telling import Json, told
from engine.presenters.motions import AWAY
from engine.words.language import Language


def check_motions(moments: Iterable[Moment], language: Language) -> None:
    for moment in moments:
        with moment.blamed():
            for viewer in moment.viewers:
                check_motions_for(moment, viewer, language)


def check_motions_for(moment: Moment, viewer: Viewer, language: Language) -> None:
    update = told(moment, viewer, language)
    counts: Counter[str] = Counter()
    if moment.previous:
        counts = _counts_in(told(moment.previous, viewer, language))
    for event, seen in zip(update["events"], moment.match.events(viewer), strict=True):
        if event.get("clears"):
            counts.clear()
        for motion in event.get("motions", ()):
            is_seen = set(motion.get("cards", ())) <= cards_named(seen)
            moment.require(is_seen, f"{motion} shows more than its event, {seen}.")
            counts[motion["source"]] -= motion["count"]
            is_there = motion["source"] == AWAY or counts[motion["source"]] >= 0
            moment.require(is_there, f"{motion} takes more cards than the scene had there.")
            counts[motion["target"]] += motion["count"]
    counts.subtract(_counts_in(update))
    wrong = [z for z in counts if counts[z] and z != AWAY and moment.facts.has_motions(z, moment)]
    moment.require(not wrong, f"For {who(viewer)}, the motions miss the scene's counts of {wrong}.")


def _counts_in(update: Json) -> Counter[str]:
    zones = update["table"]["scene"]["zones"]
    of_cards = (z for z in zones if z["kind"] not in ("tokens", "list") and not z.get("past"))
    return Counter({zone["id"]: zone["count"] for zone in of_cards})
