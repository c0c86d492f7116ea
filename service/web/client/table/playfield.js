// Seats round a felt, the news, and the player's own dock. It is exactly as large as the screen.

import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { thumbButtons, tray } from "./buttons.js";
import { center } from "./center.js";
import { news } from "./news.js";
import { prompt } from "./prompt.js";
import { result } from "./result.js";
import { roundSheet, toResultButton } from "./rounds.js";
import { otherSeats, ownSeat } from "./seats.js";
import { passing } from "./sharing.js";
import { cardsOf } from "./zones.js";

// Each card needs a strip wide enough for a finger, so a large hand takes several rows.
const STRIP_PX = 32;
const MOST_IN_A_ROW = 20;
const MOST_ROWS = 4;
// As in styles/table.css.
const SIDEWAYS = matchMedia("(orientation: landscape) and (max-height: 540px)");
const DOCK_SIDEWAYS = 0.42;

export function playfield(stage) {
  const { view, look, picker, actions, isOver, isHeld, isBetweenRounds } = stage;
  return h(
    "main.playfield",
    {
      class: isOver && "over",
      "data-version": view.version,
      "data-sending": picker.isSending,
      "data-held": isHeld,
      style: { "--felt": look.felt },
      onclick: actions?.skip,
    },
    isBetweenRounds ? roundSheet(stage) : [isOver && result(stage), inPlay(stage)],
  );
}

function inPlay(stage) {
  const { view, isOver } = stage;
  const isSeated = view.you !== undefined;
  const isIn = isSeated && !view.seats[view.you].out;
  const own = isIn ? [hand(stage), thumbButtons(stage)] : toResultButton(stage);
  return [
    h(
      "section.felt",
      { "aria-label": t("table.felt"), "data-game": view.game },
      otherSeats(stage, SIDEWAYS.matches),
      center(stage),
      isSeated && h("div.near-side", ownSeat(stage), tray(stage)),
    ),
    news(stage),
    !isOver &&
      h("section.dock", { "aria-label": t("table.dock") }, passing(stage) || prompt(stage), own),
  ];
}

function hand(stage) {
  const zone = stage.zones.find(({ kind }) => kind === "hand");
  if (!zone) return undefined;
  const width = innerWidth * (SIDEWAYS.matches ? DOCK_SIDEWAYS : 1);
  const fits = Math.min(Math.floor(width / STRIP_PX), MOST_IN_A_ROW);
  const rows = Math.min(Math.max(1, Math.ceil(zone.cards.length / fits)), MOST_ROWS);
  const style = { "--overlapped": Math.max(1, Math.ceil(zone.cards.length / rows) - 1) };
  const props = { role: "group", "aria-label": zone.label, class: rows > 1 && "large", style };
  return h("div.hand", props, cardsOf(stage, zone));
}
