"""What the API answers with. Each type is both encoded as it stands and described in the contract.

`Annotated[Raw, Move]` and the like hold ready-made JSON in the shape of the second type.
"""

from typing import Annotated, Any, Literal

from engine import Event, Move, Outcome
from engine.bots.strategy import Level
from engine.cards import Card
from engine.fields import Seat, doc
from engine.options import Options
from engine.presenters.scene import TableScene
from engine.views import Shown, Teams
from service.errors import Code
from service.tables.dates import CreatedAt, EndedAt, UpdatedAt
from service.tables.model import SeatKind, Status
from service.tables.records import HasLeft, RematchOf, StandInMoves

Time = Annotated[str, doc("RFC 3339, with milliseconds.", extra={"format": "date-time"})]
GameId = Annotated[str, doc("A game's id, as in the catalog.")]
Token = Annotated[str, doc("Send it as `Authorization: Bearer`. It is shown only now.")]
Metadata = Annotated[dict[str, str] | None, doc("Shown to the host alone.")]


class GameOption(Shown, frozen=True):
    """A setting that a table of this game can have."""

    name: str
    type: Literal["integer", "boolean", "string"]
    description: str
    default: Annotated[Any, doc("Of that type. Left out if it depends on the seats.")] = None
    minimum: Annotated[int | None, doc("Of an integer, or of a string's length.")] = None
    maximum: Annotated[int | None, doc("Of an integer, or of a string's length.")] = None
    choices: list[str] | None = None
    title: Annotated[str | None, doc("With `lang`: its name for a parent.")] = None
    choice_titles: Annotated[dict[str, str] | None, doc("With `lang`: by choice.")] = None
    for_developers: Annotated[bool | None, doc("With `lang`: true if no parent needs it.")] = None


class Game(Shown, frozen=True):
    """A game that can be played here."""

    id: GameId
    name: str
    min_players: int
    max_players: int
    player_counts: Annotated[list[int], doc("All that it takes. A game for pairs skips some.")]
    deck: Annotated[str, doc("The id of its deck.")]
    move_types: list[str]
    options: list[GameOption]
    rules: Annotated[str | None, doc("Markdown. Only when this one game was asked for.")] = None
    title: Annotated[str | None, doc("With `lang`: its name in that language.")] = None
    tagline: Annotated[str | None, doc("With `lang`: one line for a list of games.")] = None
    how_to_play: Annotated[str | None, doc("With `lang`: the rules in a few sentences.")] = None


class GameList(Shown, frozen=True):
    """The catalog."""

    games: list[Game]


class DeckCard(Shown, frozen=True):
    """A card: of the kids deck with a color and a character, or else with a suit and a rank."""

    id: Card
    name: Annotated[str, doc("For display.")]
    image: Annotated[str, doc("The path of its picture on this server.")]
    color: str | None = None
    character: str | None = None
    suit: str | None = None
    rank: str | None = None
    label: Annotated[str | None, doc("With `lang`: its name in that language.")] = None


class Deck(Shown, frozen=True):
    """A deck of cards."""

    id: str
    name: str
    back_image: Annotated[str, doc("The path of the picture of a face-down card.")]
    cards: list[DeckCard]


class SeatView(Shown, frozen=True):
    """A seat, as everyone sees it."""

    seat: Seat
    kind: SeatKind
    card_count: Annotated[int, doc("The cards in its hand, or in its face-down stack.")]
    score: Annotated[int, doc("The quantity that this game's standing is about.")]
    out: Annotated[bool, doc("Whether it takes no further part in the play.")]
    name: str | None = None
    level: Annotated[Level | None, doc("How well a bot plays.")] = None
    metadata: Metadata = None
    player_id: Annotated[str | None, doc("Shown to the host alone.")] = None
    stand_in_moves: StandInMoves = None
    left: HasLeft = None
    forfeited: Annotated[bool | None, doc("True if it gave up, and a bot plays its cards.")] = None
    ready: Annotated[bool | None, doc("True if it has sent `…/ready`, and waits.")] = None
    reaction_ms: Annotated[int | None, doc("A bot's typical time in a race, if it was set.")] = None
    label: Annotated[str | None, doc("With `lang`: what sentences call it.")] = None


class RematchView(Shown, frozen=True):
    """The follow-up table, once someone has asked for one."""

    table_id: str
    claimed: Annotated[list[Seat], doc("The seats of this table that have taken theirs there.")]


class TableView(Shown, frozen=True, kw_only=True):
    """All that the caller may know of a table, and enough to draw the screen.

    Once the game has started, what lies on the table is in the one field named after the game.
    The three dates are in the host's view and in listings.
    """

    id: str
    game: GameId
    status: Status
    version: Annotated[int, doc("Rises with every change, and with nothing else.")]
    you: Annotated[Seat | None, doc("The caller's seat. A spectator or host has none.")] = None
    rigged: Annotated[bool, doc("Whether the creator chose the seed or stacked the deck.")]
    competitive: Annotated[bool, doc("Whether no host's token can interfere, nor any hint help.")]
    seed_commitment: Annotated[str, doc("The SHA-256, in hex, of the seed's UTF-8.")]
    options: Annotated[Any, Options]
    seats: list[SeatView]
    teams: Teams = None
    waiting_for: Annotated[list[Seat], doc("The seats that everyone knows can move.")]
    deadline: Annotated[Time | None, doc("When the turn clock runs out.")] = None
    window_deadline: Annotated[Time | None, doc("When the race or doubt window closes.")] = None
    break_deadline: Annotated[Time | None, doc("When the break between rounds ends.")] = None
    start_deadline: Annotated[Time | None, doc("When a waiting table fills up with bots.")] = None
    paused: Annotated[bool | None, doc("True while nobody can move and no clock runs.")] = None
    hand: Annotated[list[Card] | None, doc("In games with hands, the caller's. Newest last.")] = (
        None
    )
    legal_moves: Annotated[list[Any], Move]
    outcome: Outcome | None = None
    join_code: Annotated[str | None, doc("While the table waits for players.")] = None
    rematch: RematchView | None = None
    rematch_of: RematchOf = None
    turn_timeout_ms: Annotated[int | None, doc("The length of the turn clock.")] = None
    on_timeout: Annotated[str | None, doc("`forfeit` if running out of time loses.")] = None
    hints: Annotated[bool | None, doc("False if the table gives none.")] = None
    rematches: Annotated[str | None, doc("`rotate` or `off`. Left out if it is `same`.")] = None
    shared_controls: Annotated[bool | None, doc("True if seats may start and pause.")] = None
    round_break_ms: Annotated[int | None, doc("The longest rest between rounds.")] = None
    bot_delay_ms: Annotated[int | None, doc("How long a bot waits before its turn.")] = None
    bot_level: Annotated[Level | None, doc("Of bots to come. Left out if it is `easy`.")] = None
    bot_reaction_ms: Annotated[int | None, doc("Of bots to come, if it was set.")] = None
    listed: Annotated[bool | None, doc("True while it waits in the lobby.")] = None
    group: Annotated[str | None, doc("Shown to the host alone.")] = None
    metadata: Metadata = None
    created_at: CreatedAt = None
    updated_at: UpdatedAt = None
    ended_at: EndedAt = None
    scene: Annotated[Any, TableScene] = None


class Update(Shown, frozen=True):
    """The table now, and events that led there."""

    table: TableView
    events: Annotated[list[Any], Event]
    server_time: Annotated[Time, doc("The clock that deadlines are measured by.")]
    cursor: Annotated[int | None, doc("More events wait: send this as the next `after`.")] = None


class Replay(Shown, frozen=True):
    """A game that is over, as one viewer saw it."""

    steps: Annotated[list[Any], Update]
    cursor: Annotated[int | None, doc("More steps wait: send this as the next `after`.")] = None


class LegalMoves(Shown, frozen=True):
    """What the caller may do at this version."""

    version: int
    moves: Annotated[list[Any], Move]


class Hint(Shown, frozen=True):
    """What the hard bot would play, knowing only what this seat knows."""

    version: int
    move: Annotated[Any, Move]


class SeatToken(Shown, frozen=True):
    """The key to a seat."""

    seat: Seat
    token: Token


class CreatedTable(Shown, frozen=True):
    """A new table as a spectator sees it, and the keys to it."""

    table: TableView
    join_code: Annotated[str, doc("Lets anyone take an open seat.")]
    host_token: Token
    spectator_token: Token
    seat_tokens: Annotated[list[SeatToken], doc("One for each seat of kind `player`.")]


class TakenSeat(Shown, frozen=True):
    """A seat that is now the caller's, and the table as seen from it."""

    table: TableView
    seat: Seat
    token: Token


class TablePage(Shown, frozen=True):
    """Tables, newest first."""

    tables: list[TableView]
    cursor: Annotated[str | None, doc("More tables wait: send this as the next `cursor`.")] = None


class Presence(Shown, frozen=True):
    """Who is at the table now."""

    online: Annotated[list[Seat], doc("The seats of players who are connected, or just were.")]


class StreamTicket(Shown, frozen=True):
    """Opens this table's stream, any number of times, as the token that asked for it."""

    ticket: str
    expires_at: Time


class FieldError(Shown, frozen=True):
    """What is wrong with one field."""

    field: Annotated[str, doc("Its path, such as `seats.1.name`.")]
    message: str


class Problem(Shown, frozen=True):
    """An error, as RFC 9457 describes it. A refusal changes nothing."""

    title: Annotated[str, doc("The name of the HTTP status.")]
    status: int
    code: Annotated[Code, doc("Stable, for programs to act on.")]
    detail: Annotated[str, doc("For developers: what happened, and what to do.")]
    errors: list[FieldError] | None = None
    retry_after_ms: Annotated[int | None, doc("With 429 and 503: how long to wait.")] = None
    message: Annotated[str | None, doc("With `lang`: what to tell the player.")] = None


class BatchResult(Shown, frozen=True):
    """What the item would have been answered as a request of its own."""

    status: int
    updates: Annotated[
        list[Update] | None, doc("The caller's, then one for each token in `also_for`.")
    ] = None
    problem: Problem | None = None


class BatchResults(Shown, frozen=True):
    """One result for each item, in the same order."""

    items: Annotated[list[Any], BatchResult]


class SocketMessage(Shown, frozen=True):
    """What the server sends over a socket. Ignore an unknown `type`."""

    type: Literal["result", "update", "presence", "end"]
    id: Annotated[str | None, doc("That of its request, if that could be read.")] = None
    status: Annotated[int | None, doc("Of a `result`: what HTTP would answer.")] = None
    version: Annotated[int | None, doc("Of a `result`: the table's, after the request.")] = None
    problem: Problem | None = None
    update: Annotated[Any, Update] = None
    online: Annotated[list[Seat] | None, doc("Of a `presence`: the seats that are.")] = None


class Health(Shown, frozen=True):
    """The answer of a probe that passed."""

    status: str
