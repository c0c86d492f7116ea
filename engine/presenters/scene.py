"""A table as something to draw and to tap, which needs no knowledge of the game."""

from typing import Annotated, Literal

from engine.cards import Card
from engine.fields import Seat, doc
from engine.views import Shown

Pick = Annotated[str | None, doc("If a legal move has this among its `picks`. Opaque.")]
PickPrompt = Annotated[str | None, doc("What to say when this can be the next tap of a move.")]
ZoneKind = Literal["hand", "seat", "pile", "row", "won", "grid", "tokens", "list"]


class SceneCard(Shown, frozen=True):
    """A card, which lies face down if it has no `card`."""

    label: str
    card: Card | None = None
    pick: Pick = None
    secret: Annotated[bool | None, doc("True if it lies face down, but you know it.")] = None
    empty: Annotated[bool | None, doc("True for a gap in a grid, where no card lies.")] = None
    pick_prompt: PickPrompt = None


class SceneZone(Shown, frozen=True):
    """A place on the table. Draw an unknown `kind` as a row.

    The cards of a `won` zone are laid down for good and never tapped, so they can be small.
    """

    id: Annotated[str, doc("The same for as long as the place is there.")]
    kind: ZoneKind
    label: str
    count: Annotated[int, doc("How many cards, or tokens. Those not in `cards` are unseen.")]
    cards: list[SceneCard]
    seat: Annotated[Seat | None, doc("Whose it is.")] = None
    pick: Pick = None
    active: Annotated[bool | None, doc("True if this is where to look now.")] = None
    past: Annotated[bool | None, doc("True if it shows how the last round ended.")] = None
    columns: Annotated[int | None, doc("Of a grid.")] = None
    symbol: Annotated[str | None, doc("Of tokens: an emoji to draw `count` times.")] = None
    lines: Annotated[list[str] | None, doc("Of a list.")] = None
    pick_prompt: PickPrompt = None


class SceneButton(Shown, frozen=True):
    """A pick that is neither a card nor a zone."""

    pick: str
    label: str
    symbol: Annotated[str | None, doc("An emoji, for a child who cannot read the label.")] = None
    steady: Annotated[
        bool | None, doc("True if it must always look the same, even when a tap would do nothing.")
    ] = None
    pick_prompt: PickPrompt = None
    arbitrary: Annotated[
        bool | None, doc("True if the choice makes no difference, so an app may make it unasked.")
    ] = None


class TableScene(Shown, frozen=True):
    """With `lang`: all that one screen needs to show any game."""

    prompt: Annotated[str, doc("What to do, whom the table waits for, or how the game ended.")]
    zones: Annotated[list[SceneZone], doc("All that lies on the table, in reading order.")]
    buttons: Annotated[list[SceneButton], doc("Show each when it can be the next pick.")]
    back: Annotated[str | None, doc("The picture of a face-down card, if not `back`.")] = None
