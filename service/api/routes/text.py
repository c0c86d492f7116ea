"""A table in plain text, for a language model."""

from flask import Response

from engine.words.catalogs import ENGLISH
from service.actions.transaction import transact
from service.api.call import Call
from service.api.callers import Who
from service.api.operations import Blueprint
from service.api.schemas.requests import TextQuery
from service.limits import Load
from service.push.polls import poll
from service.store.tables import PAGE_SIZE
from service.views.render import Rendering
from service.views.text import table_text

blueprint = Blueprint("Text", "A table in words, for language models.")


@blueprint.operation(
    "GET /v1/tables/<table_id>/text", Who.VIEWER, Load.PLAY, query=TextQuery, returns="text/plain"
)
def get_text(call: Call, table_id: str, after: int, wait: float) -> Response:
    """Read a table as text

    What has happened since `after`, the table, what to do, and the ids of your moves. With `wait`
    it waits for your turn or the end. Of more than 200 versions, the latest are told. Send the
    answer's `Cardtable-Version` as your move's `version`, and as the next `after`.
    """
    who = table_id, call.caller, call.connection
    feeds = call.services.feeds
    rendering, viewer = poll(call.store, feeds, *who, after=after, wait=wait, until="my_turn")
    if is_cut := rendering.snapshot.has_more:
        latest = rendering.snapshot.table.version - PAGE_SIZE
        # With room for what happens meanwhile, so that the news reaches the table that is shown.
        result = transact(call.store, table_id, call.caller, after=latest, limit=2 * PAGE_SIZE)
        rendering, viewer = Rendering(result.snapshot), result.viewer
    language = call.language or call.services.catalogs.best_for([ENGLISH])
    text = table_text(rendering, viewer, language, is_cut=is_cut)
    headers = {"Cardtable-Version": str(rendering.snapshot.table.version)}
    return Response(text, headers=headers, content_type="text/plain; charset=utf-8")
