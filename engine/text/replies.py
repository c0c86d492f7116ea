"""Finding the move that a reply names."""

import re
from collections.abc import Collection, Iterable, Mapping

from engine.moves import in_order


def last_named(
    reply: str,
    legal: Collection[str],
    types: Collection[str] = (),
    phrases: Mapping[str, str | None] | None = None,
) -> str | None:
    """The last id that a reply names, which may be one that is not `legal`.

    `types` are further types of move. Each of `phrases` stands for an id, or with None for no move
    although it may look like one, as "draw pile" does.
    """
    text = reply.casefold().replace("\\_", "_")  # as Markdown writes it
    ids = {id.casefold(): id for id in legal}
    meanings = {words.casefold().strip(".!¡ "): id for words, id in (phrases or {}).items()} | ids
    # What looks like a move counts too, or a last choice that is illegal would play an earlier one.
    kinds = {*types, *(id.partition(":")[0] for id in ids)}
    forms = [
        *(re.escape(words) for words in _longest_first(meanings) if words and words in text),
        *(rf"{re.escape(kind)}(?:[:+][\w-]+)*" for kind in _longest_first(kinds)),
    ]
    named = None
    for found in re.finditer(rf"(?<![\w-])(?:{'|'.join(forms)})(?![:+]?[\w-])", text):
        words = in_order(found[0]) if found[0] not in meanings else found[0]
        if words in meanings:
            named = meanings[words] or named
        elif ":" in words or not re.compile(r"\w").search(text, found.end()):
            named = words or named
    return named


def phrases_of(labels: Mapping[str, str], zones: Iterable[str]) -> dict[str, str | None]:
    """For `last_named`, from each move's label by its id, and the labels of the scene's zones."""
    moves = {label: id for id, label in labels.items()}
    if len(moves) < len(labels):  # a label that two moves share names neither
        moves = {}
    # A zone's label of one word, such as "Discard", could as well be the move's.
    return dict.fromkeys(zone for zone in zones if " " in zone) | moves


def _longest_first(words: Collection[str]) -> list[str]:
    return sorted(words, key=len, reverse=True)
