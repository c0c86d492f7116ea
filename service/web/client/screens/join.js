// Coming to someone else's table: with its code to play, or by a link to watch.

import { joinTable, tableApi } from "../api/endpoints.js";
import { Problem } from "../api/http.js";
import { h } from "../lib/dom.js";
import { oneAtATime } from "../lib/waiting.js";
import { bar } from "../parts/bar.js";
import { field, nameField } from "../parts/fields.js";
import { savedName, takePlace, unfinishedPlaces } from "../places.js";

export function joinScreen(screen, linkedCode = "") {
  const earlier = unfinishedPlaces().find((place) => place.code === linkedCode);

  const join = oneAtATime(async (code) => {
    try {
      const body = { code, name: savedName() || undefined };
      const { table, seat, token } = await joinTable(body, screen.signal);
      takePlace(table, seat, { token, code });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      draw(error.detail);
    }
  });
  function onsubmit(event) {
    event.preventDefault();
    join(new FormData(event.target).get("code"));
  }

  function draw(refusal) {
    const code = { name: "code", value: linkedCode, required: true, autocomplete: "off" };
    screen.draw(
      "Join a game · Cardtable",
      bar("Join a game"),
      h(
        "main.page",
        earlier && h("a.button.primary.big", { href: `#/table/${earlier.id}` }, "Back to my seat"),
        h(
          "form",
          { onsubmit },
          field("Code", h("input.code", { ...code, autocapitalize: "characters" })),
          nameField(),
          refusal && h("p.refusal", { role: "alert" }, refusal),
          h("button.button.big", { class: !earlier && "primary" }, "Take a seat"),
        ),
      ),
    );
  }
  draw();
}

export async function watchScreen(screen, tableId, token) {
  const table = await tableApi({ tableId, token }, screen.signal).view();
  takePlace(table, undefined, { token, spectatorToken: token });
}
