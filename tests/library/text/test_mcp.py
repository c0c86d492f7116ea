"""`cardtable mcp`, as the official client sees it over standard input and output."""

import re
import threading
from contextlib import asynccontextmanager

import anyio
import pytest
from mcp import Client, StdioServerParameters

from engine.registry import GAMES
from tests.library.text.replies import any_move, ids_in
from tests.support.client import BOT, OPEN, ok
from tests.support.processes import CARDTABLE, clean_environment

pytestmark = pytest.mark.slow

SHORT = {"max_moves": 120}


@asynccontextmanager
async def assistant(*flags):
    server = StdioServerParameters(command=CARDTABLE, args=["mcp", *flags], env=clean_environment())
    async with Client(server) as client:

        async def call(tool, *, fails=False, **arguments):
            result = await client.call_tool(tool, arguments)
            assert result.is_error == fails, result.content[0].text
            return result.content[0].text

        call.client = client
        yield call


async def play_on(call, text):
    """To the end. A move may come too late, which the answer then says."""
    while not re.search(r"\bwins?\b.*!$", text.strip().splitlines()[-1]):
        if not ids_in(text):
            text = await call("look")
            continue
        result = await call.client.call_tool("move", {"move": any_move(text)})
        text = result.content[0].text
        assert not result.is_error or re.search("Too late|is over|Nothing is asked", text), text
    return text


def test_an_agent_plays_every_game_to_its_end_alone():
    async def session():
        async with assistant() as call:
            tools = (await call.client.list_tools()).tools
            names = [tool.name for tool in tools]
            assert names == ["list_games", "new_game", "join", "look", "move"]
            listed = re.findall(r"^- (\w+),", await call("list_games"), re.MULTILINE)
            assert listed == list(GAMES)
            for game in listed:
                text = await call("new_game", game=game, options=SHORT)
                assert text.startswith(f"# {GAMES[game].name}")
                await play_on(call, text)

    anyio.run(session)


def test_a_refusal_says_what_would_do():
    async def session():
        async with assistant() as call:
            assert "new_game" in await call("look", fails=True)
            assert "go_fish" in await call("new_game", game="gofish", fails=True)
            assert "--url" in await call("join", code="ABCD", fails=True)
            text = await call("new_game", game="go_fish")
            refusal = await call("move", move="ask:9:cow", fails=True)
            assert "No move was made" in refusal
            assert ids_in(refusal) == ids_in(text)

    anyio.run(session)


def be_a_person(table, seat):
    while (view := table.view(seat))["status"] == "playing":
        if (hint := table.get("/hint", seat)).ok:
            table.post("/moves", seat, hint.json())
        else:
            table.get("/events", seat, after=view["version"], wait=1)


def test_an_agent_plays_every_game_beside_a_person(api):
    async def session():
        async with assistant("--url", api.urls[0]) as call:
            for game, rules in GAMES.items():
                seats = [OPEN, {}, *[{"kind": "bot", "reaction_ms": 1}] * (rules.players[0] - 2)]
                table = api.create(game, seats, options={"max_moves": 30})
                text = await call("join", code=table.code, name="Agent")
                person = threading.Thread(target=be_a_person, args=(table, 1))
                person.start()
                await play_on(call, text)
                person.join()
                assert table.view()["status"] == "finished"

    anyio.run(session)


def test_a_person_joins_the_agents_table_by_its_code(api):
    async def session():
        async with assistant("--url", api.urls[0]) as call:
            text = await call("new_game", game="go_fish", people=1)
            ok(api.join(re.search(r"the code (\w+)", text)[1], name="Ada"))
            text = await call("look")
            assert '[Seat 1] "Ada"' in text
            assert ids_in(text)

    anyio.run(session)


def test_a_race_that_closed_while_the_agent_thought_is_told_to_it(api):
    async def session():
        async with assistant("--url", api.urls[0]) as call:
            table = api.create("slap_sloth", [{}, OPEN], stacked_deck=["red-sloth"])
            await call("join", code=table.code)
            ok(table.move(0, "flip"))
            assert "slap" in ids_in(await call("look"))
            ok(table.move(0, "slap"))
            late = await call("move", move="slap", fails=True)
            assert "Too late" in late
            assert "[Seat 0] was quickest" in late

    anyio.run(session)


@pytest.mark.parametrize("reply", ["play:green-lion, not the draw pile", "Play the green Lion"])
def test_a_served_table_knows_the_labels_of_moves_and_zones(api, reply):
    async def session():
        async with assistant("--url", api.urls[0]) as call:
            table = api.create("crazy_cows", [OPEN, BOT], seed="1", options={"dealer": 1})
            await call("join", code=table.code)
            assert "You played the green Lion" in await call("move", move=reply)

    anyio.run(session)


def test_a_game_with_no_id_is_refused_with_a_reason(api):
    async def session():
        async with assistant("--url", api.urls[0]) as call:
            assert "at least 1 character" in await call("new_game", game="", fails=True)

    anyio.run(session)
