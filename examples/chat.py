"""The whole of a chat bot for every game, but for the calls to your chat platform.

It keeps nothing. A button's data says which table it is for and what has been tapped so far, in
fewer than the 64 bytes that Telegram allows. docs/platforms.md shows how to set it up.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from cardtable import Client
from cardtable.client import ApiError

Json = dict[str, Any]
Item = TypeVar("Item")

# Discord's limits are the tightest, but for Slack's on a label.
MOST_BUTTONS, LONGEST_TEXT, LONGEST_LABEL = 25, 2_000, 75
MORE, AGAIN = "…", "↻"
# What begins a mention, a link, a command, an emoji or a style on Discord, Slack or Telegram.
MARKUP = re.compile(r"[<>\[\]*_~`|\\#]|[@/.:&$](?=[^\s.,)])|^-")
TO_FULL_WIDTH = 0xFEE0


class Message(NamedTuple):
    text: str
    buttons: list[tuple[str, str]]  # each with its label, and the data that a press brings back


def on_button(client: Client, user: str, lang: str | None, data: str) -> Message:
    """The private answer to a press. A button with just a table's id shows that table."""
    data, _, page = data.partition("+")
    table_id, _, rest = data.partition(" ")
    path, lang = f"/v1/tables/{table_id}", quote((lang or "").strip() or "en")
    try:
        table = client.request("GET", f"{path}?lang={lang}", player_id=user)
    except ApiError as refusal:
        return Message(plain(refusal.problem["message"]), [])
    version, *numbers = rest.split() or [""]
    picks = list(labels_of(table["scene"]))
    # The buttons of an older message only bring up the table as it is now.
    tapped = [picks[int(number)] for number in numbers] if version == str(table["version"]) else []
    for move in table["legal_moves"]:
        if set(move["picks"]) == set(tapped):
            body = {"move": move, "version": table["version"]}
            try:
                update = client.request("POST", f"{path}/moves?lang={lang}", body, player_id=user)
            except ApiError as refusal:
                return Message(plain(refusal.problem["message"]), [(AGAIN, table_id)])
            return message_for(
                update["table"], news=[event["text"] for event in update["events"] if event["text"]]
            )
    return message_for(table, tapped, page=int(page or 0))


def on_webhook(webhook: Json) -> list[str]:
    """The lines for the whole channel. Verify the webhook's signature first."""
    return [plain(event["text"]) for event in webhook["data"].get("events", ()) if event["text"]]


def message_for(
    table: Json, tapped: Sequence[str] = (), news: Sequence[str] = (), page: int = 0
) -> Message:
    """What does not fit one message is on further pages, through which a button goes round."""
    scene, labels = table["scene"], labels_of(table["scene"])
    moves = [move for move in table["legal_moves"] if set(tapped) <= set(move["picks"])]
    following = {pick for move in moves for pick in move["picks"]} - set(tapped)
    number = {pick: str(index) for index, pick in enumerate(labels)}
    so_far = " ".join([table["id"], str(table["version"]), *(number[pick] for pick in tapped)])
    buttons = [(shortened(labels[p]), f"{so_far} {number[p]}") for p in labels if p in following]
    button_pages = paged(buttons, MOST_BUTTONS - 2, lambda _: 1)

    question = [scene["prompt"], *(labels[pick] for pick in tapped)]
    zones = [line_for(zone) for zone in scene["zones"]]
    text_pages = paged(zones, LONGEST_TEXT - sum(map(length, question)), length)
    lines = [*text_pages[page % len(text_pages)], *question]
    # The latest news gets the room that is left. The channel is told all of it.
    latest = paged(news[::-1], LONGEST_TEXT - sum(map(length, lines)), length)[0]

    pages = max(len(text_pages), len(button_pages))
    more = [(MORE, f"{so_far}+{(page + 1) % pages}")] if pages > 1 else []
    text = "\n".join(plain(line) for line in [*reversed(latest), *lines] if line)
    return Message(text, [*button_pages[page % len(button_pages)], *more, (AGAIN, table["id"])])


def plain(text: str) -> str:
    """Players choose their names, so markup becomes a look-alike on which no chat acts."""
    twin = {".": "\N{ONE DOT LEADER}"}  # a full-width dot still makes a domain name
    return MARKUP.sub(lambda found: twin.get(found[0], chr(ord(found[0]) + TO_FULL_WIDTH)), text)


def paged(items: Sequence[Item], room: int, size: Callable[[Item], int]) -> list[list[Item]]:
    pages: list[list[Item]] = [[]]
    for item in items:
        if sum(map(size, pages[-1])) + size(item) > room:
            pages.append([])
        pages[-1].append(item)
    return pages


def length(line: str) -> int:
    return len(line.encode("utf-16-le")) // 2 + 1  # an emoji may count twice; and its line break


def shortened(label: str) -> str:
    """In the middle, where a long name is, since the end tells one button from the next."""
    half = LONGEST_LABEL // 2
    return plain(label if len(label) <= LONGEST_LABEL else f"{label[:half]}…{label[-half:]}")


def line_for(zone: Json) -> str:
    shown = zone.get("lines") or [card["label"] for card in zone["cards"] if "card" in card]
    return f"{zone['label']} ({zone['count']}) {', '.join(shown)}".strip()


def labels_of(scene: Json) -> dict[str, str]:
    parts = [part for zone in scene["zones"] for part in (zone, *zone["cards"])] + scene["buttons"]
    return {part["pick"]: part["label"] for part in parts if "pick" in part}
