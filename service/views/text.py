"""A table as plain text, for language models."""

from datetime import datetime
from math import ceil

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from engine.text.narrator import TextNarrator
from engine.text.writer import Writer, heading, page, section
from engine.words.language import Language
from service.access.roles import Viewer
from service.tables import log
from service.tables.snapshot import Snapshot
from service.text.narrator import TableNarrator
from service.views.render import Rendering
from service.views.responses import TableView
from service.views.wording import prompt_outside_play

_NO_NEWS = ("opened", "started")


class _Narrator(TextNarrator, TableNarrator):
    pass


class _Told(Struct):
    type: str
    text: str


def table_text(rendering: Rendering, viewer: Viewer, language: Language, *, is_cut: bool) -> str:
    """`is_cut` says that the events begin later than the viewer asked."""
    snapshot, shown = rendering.snapshot, rendering.view(viewer, None)
    narrator = _Narrator(language, shown.game, len(shown.seats), viewer.seat)
    events = log.events_seen_by(snapshot.entries, viewer.seat)
    news = [narrator.say("text-skipped")] if is_cut else []
    news += _sentences(narrator.events(events, shown.options, are_latest=True))
    names = [seat.name for seat in shown.seats]
    prompt = prompt_outside_play(shown, narrator) or ""
    if not snapshot.table.is_dealt:
        told = section(narrator.say("text-news"), news)
        return page(heading(narrator, names), told, prompt, narrator=narrator)
    view = snapshot.table.match.view(viewer.seat)
    writer = Writer(narrator, view if shown.legal_moves else replace(view, legal_moves=[]))
    if seconds := _seconds_left(shown, snapshot):
        prompt = f"{prompt or writer.scene.prompt} {narrator.say('text-time_left', count=seconds)}"
    return writer.text(news, names, prompt)


def _sentences(events: list[Raw]) -> list[str]:
    told = (json.decode(event, type=_Told) for event in events)
    return [each.text for each in told if each.type not in _NO_NEWS]


def _seconds_left(shown: TableView, snapshot: Snapshot) -> int:
    """For a viewer who can move, until the first clock runs out."""
    deadlines = [each for each in (shown.deadline, shown.window_deadline) if each]
    if not shown.legal_moves or not deadlines:
        return 0
    return max(1, ceil(datetime.fromisoformat(min(deadlines)).timestamp() - snapshot.now / 1000))
