// What every game shares: seats round a felt, the news, and the player's own dock below.

import { h } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { countdown } from "../parts/countdown.js";
import { hand } from "./hand.js";
import { paragraphs } from "./narration.js";
import { result } from "./result.js";
import { ownSeat, otherSeats } from "./seats.js";
import { tray } from "./tray.js";

const PARAGRAPHS_SHOWN = 20;
const MOST_NAMED = 2;

export function playfield(scene) {
  const { table, layout, chooser, isOver } = scene;
  return h(
    "main.playfield",
    {
      class: isOver && "over",
      "data-version": table.version,
      "data-sending": chooser.isSending,
      style: { "--felt": layout.felt },
    },
    isOver && result(scene),
    h(
      "section.felt",
      { "aria-label": "The table", "data-game": table.game },
      otherSeats(scene),
      h("div.center", { "data-spot": "center" }, scene.board && layout.center(scene)),
      ownSeat(scene),
    ),
    news(scene),
    !isOver && dock(scene),
  );
}

function news(scene) {
  const latest = paragraphs(scene, scene.history).slice(-PARAGRAPHS_SHOWN).reverse();
  return h(
    "section.news",
    { "aria-label": "What happened, newest first", tabindex: 0 },
    latest.map(({ version, text }) => h("p", { key: version }, text)),
  );
}

function dock(scene) {
  const isSeated = scene.table.you !== undefined;
  const own = isSeated && [hand(scene), scene.layout.controls(scene)];
  // The tray comes last of all, since it offers whatever nothing else has.
  return h("section.dock", { "aria-label": "Your move" }, prompt(scene), tray(scene), own);
}

function prompt(scene) {
  const { table, layout, chooser } = scene;
  const task = table.legal_moves.length > 0 && layout.prompt(scene);
  const hint = h("button.button.hint", { onclick: () => chooser.askForHint() }, "💡 Hint");
  return h(
    "div.prompt",
    { class: task && "mine" },
    h("p", { role: "status" }, task || waitingFor(scene)),
    task && hint,
    clock(table),
  );
}

function waitingFor({ table, whom }) {
  const seats = table.waiting_for;
  const few = seats.length > 0 && seats.length <= MOST_NAMED;
  const waiting = `Waiting for ${few ? listed(seats.map(whom)) : "the others"}…`;
  if (table.you === undefined) return `You are watching. ${waiting}`;
  return table.seats[table.you].out ? `You are out of the play. ${waiting}` : waiting;
}

function clock({ window_deadline, deadline, options, turn_timeout_ms }) {
  if (window_deadline) return countdown(window_deadline, options.window_ms);
  return deadline && countdown(deadline, turn_timeout_ms);
}
