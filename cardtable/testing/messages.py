"""A game of zones has no message that nothing would ever say, as one with a misspelt id."""

import re
from collections.abc import Iterable

from cardtable.testing.moments import CheckFailed
from engine.errors import unknown
from engine.game import options_type
from engine.packages.words import shipped_messages
from engine.words.catalogs import Catalogs
from engine.words.files import entries_of
from engine.zones.game import ZoneGame

_OF_THE_CATALOG = ("title", "tagline", "how_to_play")
_FREE = ("value", "field", "pick")  # what follows these depends on the moves' fields


def check_ids(game: type[ZoneGame], tag: str) -> None:
    paths = Catalogs().files_of(tag)
    text = "".join(path.read_text(encoding="utf-8-sig") for path in paths)
    quoted_by_others = set(re.findall(rf"{{\s*{game.id}-([\w-]+)", text))
    known = [*_ids_of(game), *shipped_messages()]
    for path in paths:
        for id, _ in entries_of(path):
            prefix, _, name = id.partition("-")
            if prefix != game.id or name in quoted_by_others or name.startswith(_FREE):
                continue
            # An option's choices follow its name.
            if name not in known and "-".join(name.split("-")[:2]) not in known:
                raise CheckFailed(f"{path}: {unknown('message', name, known)}")


def _ids_of(game: type[ZoneGame]) -> list[str]:
    moves = [kind.__struct_config__.tag for kind in game.move_types]
    names: dict[str, Iterable[object]] = {
        **dict.fromkeys(("prompt", "move", "button"), moves),
        "event": [kind.__struct_config__.tag for kind in game.event_types],
        "zone": [place.name for place in game.places],
        "ending": list(game.endings),
        "option": options_type(game).__struct_fields__,
    }
    return [*_OF_THE_CATALOG, *(f"{kind}-{name}" for kind in names for name in names[kind])]
