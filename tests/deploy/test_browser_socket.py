"""Chromium's own WebSocket, which sends its page's Origin and leaves the check to the server."""

import pytest

from tests.deploy.proxy import Proxy
from tests.service.web.conftest import browser  # noqa: F401 (a fixture)
from tests.support.client import Api
from tests.support.decks import ASK_HIT, go_fish

pytestmark = pytest.mark.slow

PLAY = """([url, table_id, token, move]) => new Promise((done) => {
  const socket = new WebSocket(url), heard = [];
  const send = (message) => socket.send(JSON.stringify({ table_id, token, ...message }));
  socket.onopen = () => send({ type: "follow", id: "watch" });
  socket.onmessage = ({ data }) => {
    const { type, id, version, update } = JSON.parse(data);
    heard.push(`${type} ${id} ${version ?? update.table.version}`);
    if (heard.length === 2) send({ type: "move", id: "ask", move });
    if (heard.length === 4) socket.close(1000);
  };
  socket.onclose = ({ code }) => done({ code, heard: heard.sort() });
})"""
PLAYED = {
    "code": 1000,
    "heard": ["result ask 2", "result watch 1", "update watch 1", "update watch 2"],
}
REFUSED = {"code": 1006, "heard": []}


def test_a_page_plays_from_the_sites_own_origin_or_an_allowed_one_and_no_other(
    browser,  # noqa: F811
    store,
    launch,
    instances,
    tmp_path,
    request,
):
    allowed, other = (instance.url for instance in instances)
    instance = launch(store, CARDTABLE_BASE_PATH="/cards", CARDTABLE_CORS_ORIGINS=allowed)
    proxy = Proxy(tmp_path, {"cardtable-1": instance.port, "cardtable-2": instance.port})
    request.addfinalizer(proxy.stop)

    def play(origin, site):
        table, url = go_fish(Api(instance.url)), f"{site.replace('http', 'ws')}/cards/v1/socket"
        page.goto(f"{origin}/healthz")
        return page.evaluate(PLAY, [url, table.id, table.tokens[0], ASK_HIT])

    with browser.new_context(bypass_csp=True) as context:
        page = context.new_page()
        for site in (instance.url, proxy.url):
            assert [play(origin, site) for origin in (site, allowed, other)] == [
                PLAYED,
                PLAYED,
                REFUSED,
            ]
    assert instance.log.count('"status":403') == 2
