// Coming to someone else's table: with its code to play, or by a link to watch.

import { Refusal } from "../cardtable/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { bar } from "../parts/bar.js";
import { field, nameField, submitted } from "../parts/fields.js";
import { closeSheet, openSheet } from "../parts/sheet.js";
import { addressOf, allPlaces, savedName, takePlace } from "../places.js";
import { service } from "../service.js";
import { trouble } from "./trouble.js";

/** From a code as people type it, or from a whole invitation that was pasted. */
function codeIn(text) {
  const code = text.match(/#\/join\/([\w-]+)/)?.[1] ?? text;
  return code.replace(/[\W_]/g, "").toUpperCase();
}

export async function joinScreen(screen, linkedCode = "") {
  async function takeSeat(code) {
    closeSheet();
    try {
      const body = { code, name: savedName() || undefined };
      const { table, seat, token } = await service.join(body, screen);
      takePlace(table, seat, { token, code });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      draw(error.message);
    }
  }

  /** Gives whether this device has a seat there. Only on purpose does it take a second. */
  async function offerOwnSeats(code) {
    const own = await ownSeats(code, screen.signal);
    if (!own.length) return false;
    const hasRoom = own[0].view.status === "waiting";
    if (own.length === 1 && !hasRoom) location.replace(addressOf(own[0].place));
    else askWhoIsBack(own, hasRoom && (() => askForName(code)));
    return true;
  }

  function askForName(code) {
    const onsubmit = submitted(() => takeSeat(code));
    const button = h("button.button.primary.big", t("join.takeSeat"));
    openSheet(t("join.someoneElse"), h("form", { onsubmit }, nameField(""), button));
  }

  const onsubmit = submitted(async (form) => {
    const code = codeIn(form.get("code"));
    if (!(await offerOwnSeats(code))) await takeSeat(code);
  });

  function draw(refusal) {
    const code = { name: "code", value: linkedCode, required: true, autocomplete: "off" };
    screen.draw(
      `${t("join.title")} · Cardtable`,
      bar(t("join.title")),
      h(
        "main.page",
        h(
          "form",
          { onsubmit },
          field(t("join.code"), h("input.code", { ...code, autocapitalize: "characters" })),
          nameField(),
          refusal && h("p.refusal", { role: "alert" }, refusal),
          h("button.button.primary.big", t("join.takeSeat")),
        ),
      ),
    );
  }
  draw();
  await offerOwnSeats(codeIn(linkedCode));
}

async function ownSeats(code, signal) {
  const places = allPlaces().filter((place) => place.code && codeIn(place.code) === code);
  return (await service.views(places, { signal })).filter(({ view }) => view);
}

function askWhoIsBack(own, onSomeoneElse) {
  const back = ({ place, view }) =>
    h(
      "a.button.primary.big",
      { href: addressOf(place) },
      t("join.backAs", { name: view.seats[view.you].label }),
    );
  const other = h("button.button", { onclick: onSomeoneElse }, t("join.someoneElse"));
  openSheet(t("join.alreadySeated"), h("div.menu", own.map(back), onSomeoneElse && other));
}

export async function watchScreen(screen, tableId, token) {
  const { signal } = screen;
  try {
    const table = await service.request("GET", `/tables/${tableId}`, { token, signal });
    takePlace(table, undefined, { token, spectatorToken: token });
  } catch (error) {
    if (!error.isGone) throw error;
    trouble(screen, t("trouble.tableGone"));
  }
}
