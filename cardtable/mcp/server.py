"""The tools. Their docstrings are what the model reads."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from time import monotonic
from typing import Annotated, Any, TypeVar

import anyio
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from cardtable.client import ApiError
from cardtable.mcp.seats import Seat, Venue
from engine import IllegalMove, Level, Refusal
from engine.setup import in_words

T = TypeVar("T")

# Most clients give a tool a minute.
WAIT_S = 20
GIVE_UP_S = 45
MOST_TABLES = 100

INSTRUCTIONS = """\
Family card games, with a referee. Begin with `new_game` or `join`, which give the rules. Then call
`move` whenever a text lists your moves, and otherwise `look`, until the game is over. Your cards
are secret: do not tell them to the people whom you play against."""

Name = Annotated[str | None, Field(description="What people at the table see as your name.")]
TableNumber = Annotated[int | None, Field(description="By default the latest that you sat at.")]


@dataclass
class _Table:
    seat: Seat
    seen: int = 0  # the version of the last text that the agent got


class Tools:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._tables: dict[int, _Table] = {}

    async def list_games(self) -> str:
        """List the games, with their ids, numbers of players and options."""
        return "\n".join(
            f"- {id}, for {in_words(players)}: {tagline} Options: {', '.join(options)}."
            for id, players, tagline, options in await _run(self._venue.games)
        )

    async def new_game(
        self,
        game: Annotated[str, Field(description="An id from `list_games`.", min_length=1)],
        players: Annotated[
            int | None, Field(description="All seats. By default the fewest.")
        ] = None,
        people: Annotated[int, Field(description="Seats to keep for people.", ge=0)] = 0,
        level: Annotated[Level, Field(description="Of the bots in the other seats.")] = "easy",
        options: Annotated[dict[str, Any] | None, Field(description="House rules.")] = None,
        name: Name = None,
    ) -> str:
        """Start a game and sit down at it. Gives the rules, the table and any code for people."""
        start = partial(self._venue.new_game, game, players, people, level, options or {}, name)
        return await self._sit(start, wait=0 if people else WAIT_S)

    async def join(
        self, code: Annotated[str, Field(description="The table's join code.")], name: Name = None
    ) -> str:
        """Sit down at a table that someone else has opened. Gives the rules and the table."""
        return await self._sit(partial(self._venue.join, code, name), wait=0)

    async def look(self, table: TableNumber = None) -> str:
        """See what is new, the table and your moves. It waits up to 20 seconds for your turn.

        If it lists no moves and the game is not over, call it again.
        """
        return await self._look(self._table(table), WAIT_S, monotonic())

    async def move(
        self,
        move: Annotated[str, Field(description="An id as the last text gave it.", max_length=2000)],
        table: TableNumber = None,
    ) -> str:
        """Make a move, and then see what `look` gives."""
        at, began = self._table(table), monotonic()
        try:
            await _run(partial(at.seat.move, move, at.seen, WAIT_S), began)
        except ToolError as error:
            if not isinstance(error.__cause__, IllegalMove):
                raise
            text = await self._look(at, 0, began)
            raise ToolError(f"{error} No move was made.\n\n{text}") from None
        return await self._look(at, WAIT_S, began)

    async def _sit(self, take_seat: Callable[[], Seat], wait: float) -> str:
        began = monotonic()
        table = _Table(await _run(take_seat, began))
        number = max(self._tables, default=0) + 1
        self._tables[number] = table
        self._tables.pop(number - MOST_TABLES, None)
        text = await self._look(table, wait, began)
        return f"{table.seat.introduction}\n\nThis is table {number}.\n\n{text}"

    async def _look(self, table: _Table, wait: float, began: float) -> str:
        left = round(max(0, began + wait - monotonic()), 3)
        # Only here, so that a call that is cancelled or fails loses no news.
        text, table.seen = await _run(partial(table.seat.look, table.seen, left), began)
        return text

    def _table(self, number: int | None) -> _Table:
        if not self._tables:
            raise ToolError("You sit at no table. Call `new_game` or `join` first.")
        if number is not None and number not in self._tables:
            raise ToolError(f"Your tables are {min(self._tables)} to {max(self._tables)}.")
        return self._tables[number or max(self._tables)]


async def _run(work: Callable[[], T], began: float | None = None) -> T:
    """In a thread, for what is left of a tool's time, with refusals in words for the model."""
    try:
        with anyio.fail_after(GIVE_UP_S - (monotonic() - began if began else 0)):
            return await anyio.to_thread.run_sync(work, abandon_on_cancel=True)
    except TimeoutError:
        advice = "A move that you sent may still be made: call `look` before you move again."
        raise ToolError(f"The server does not answer. {advice}") from None
    except (Refusal, ApiError, ConnectionError) as error:
        raise ToolError(str(error)) from error


def server_for(venue: Venue) -> MCPServer:
    tools = Tools(venue)
    server = MCPServer(
        "cardtable", instructions=INSTRUCTIONS, version=version("cardtable"), log_level="ERROR"
    )
    for tool in (tools.list_games, tools.new_game, tools.join, tools.look, tools.move):
        reads = tool in (tools.list_games, tools.look)
        hints = ToolAnnotations(read_only_hint=reads, destructive_hint=False)
        server.add_tool(tool, annotations=hints, structured_output=False)
    return server
