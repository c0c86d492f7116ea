"""A scripted agent, which knows only what a text says."""

import random
import re
from itertools import combinations, product

from engine.moves import in_order


def ids_in(text):
    """Every move that the English text offers, worked out from the text alone."""
    hand = re.search(r"^- Your cards.*?\): (.*)", text, re.MULTILINE)
    found = set()
    for offer in re.split(r"\n- ", text.partition("one of these moves:")[2].rstrip())[1:]:
        form, *lines = offer.split("\n  ")
        blanks = {}
        for name, listed in (line.split(": ", 1) for line in lines):
            listed = hand[1] if listed.endswith("of your cards") else listed
            blanks[name] = re.sub(r"^any \d+ of | \(.*?\)", "", listed).split(", ")
        parts = [part.split("+") for part in re.match(r"[^ ,]+", form)[0].split(":")]
        ways = [combinations(blanks[p[0]], len(p)) if p[0] in blanks else [p] for p in parts]
        found |= {in_order(":".join(map("+".join, way))) for way in product(*ways)}
    return found - {"no_move"}


def any_move(text):
    """Like a sensible child it calls when it can, which lets every game end."""
    ids = sorted(ids_in(text))
    calls = [each for each in ids if each in ("grab", "touch_nose", "slap", "snap", "accept")]
    return random.Random(text).choice(calls or ids)
