"""Someone else's web app, which the browser holds to CORS."""

import pytest

from tests.support.decks import ASK_HIT, go_fish

APP = """async ([url, token, move]) => {
  const headers = { Authorization: `Bearer ${token}` };
  const etag = (await fetch(url, { headers })).headers.get("ETag");
  const unchanged = await fetch(url, { headers: { ...headers, "If-None-Match": etag } });
  const posting = { ...headers, "Content-Type": "application/json", "Idempotency-Key": "1" };
  const body = JSON.stringify({ move });
  const moved = await fetch(`${url}/moves`, { method: "POST", headers: posting, body });
  const refused = await fetch(`${url}/record`, { headers });
  const granted = await fetch(`${url}/stream-tickets`, { method: "POST", headers });
  const { ticket } = await granted.json();
  const stream = new EventSource(`${url}/stream?ticket=${ticket}`);
  const pushed = await new Promise((heard) => stream.addEventListener("update", heard));
  return [unchanged.status, moved.status, (await refused.json()).code, pushed.lastEventId];
}"""


@pytest.mark.slow
def test_an_app_on_another_origin_can_use_etags_keys_errors_and_streams(browser, api, instances):
    table = go_fish(api)
    with browser.new_context(bypass_csp=True) as context:
        page = context.new_page()
        page.goto(f"{instances[0].url}/healthz")
        seen = page.evaluate(APP, [instances[1].url + table.path, table.tokens[0], ASK_HIT])
    assert seen == [304, 200, "game_not_over", "2"]
