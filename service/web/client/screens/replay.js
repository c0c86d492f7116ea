// Stepping through a game that is over, from any seat.

import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { heading } from "../parts/bar.js";
import { addressOf, tokenToLookWith } from "../places.js";
import { service } from "../service.js";
import { playfield } from "../table/playfield.js";
import { fitCards } from "../table/spread.js";
import { newStage } from "../table/stage.js";
import { Replay } from "./replay-pages.js";

export async function replayScreen(screen, place) {
  const { signal } = screen;
  const game = await service.game(place.game, screen);
  const token = tokenToLookWith(place);
  const final = await service.request("GET", `/tables/${place.tableId}`, { token, signal });
  let seat = final.you;
  let replay = new Replay(place, seat, signal);
  const first = await replay.firstVersion();
  let version = first;
  let last = final.version;

  async function goTo(wanted) {
    const [asked, of] = [(version = Math.min(Math.max(wanted, first), last)), replay];
    const moment = await replay.at(asked);
    if (asked !== version || of !== replay) return;
    // The versions after the end are only comings and goings.
    if (moment.view.status !== "playing") last = version;
    draw(moment);
  }

  function chooseSeat({ target }) {
    seat = target.value === "" ? undefined : Number(target.value);
    replay = new Replay(place, seat, signal);
    goTo(version);
  }

  function draw(moment) {
    const back = h("a.icon", { href: addressOf(place), "aria-label": t("replay.back") }, "‹");
    screen.draw(
      `${t("replay.title")} · ${game.title} · Cardtable`,
      h("header.bar", back, heading(t("replay.title")), seatChooser(final.seats, seat, chooseSeat)),
      playfield(newStage(moment)),
      stepper(version, first, last, goTo),
    );
    fitCards();
  }
  addEventListener("resize", () => goTo(version), { signal });
  await goTo(first);
}

function seatChooser(seats, chosen, onchange) {
  const option = (value, label) =>
    h("option", { value, selected: value === (chosen ?? "") }, label);
  return h(
    "select",
    { "aria-label": t("replay.seat"), onchange },
    seats.map((each) => option(each.seat, t("replay.as", { name: each.label }))),
    option("", t("replay.asSpectator")),
  );
}

function stepper(version, min, max, goTo) {
  const step = (by, icon, label) => {
    const isAtEnd = version + by < min || version + by > max;
    const props = { "aria-label": label, "aria-disabled": isAtEnd || undefined };
    return h("button.button", { ...props, onclick: () => goTo(version + by) }, icon);
  };
  const onchange = ({ target }) => goTo(target.valueAsNumber);
  return h(
    "nav.stepper",
    { "aria-label": t("replay.title") },
    step(-1, "◀", t("replay.previous")),
    h("input", {
      type: "range",
      min,
      max,
      ".value": version,
      "aria-label": t("replay.step"),
      onchange,
    }),
    step(1, "▶", t("replay.next")),
  );
}
