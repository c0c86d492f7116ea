// Puts a table on the screen, one moment after another.

import { Moments, Picker } from "../cardtable/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { bar } from "../parts/bar.js";
import { toast } from "../parts/notices.js";
import { closeSheet } from "../parts/sheet.js";
import { tableActions } from "./actions.js";
import { isNotable } from "./center.js";
import { fly, spotsOf } from "./flights.js";
import { helpKeyboard } from "./keyboard.js";
import { lobby } from "./lobby.js";
import { tableBar } from "./menu.js";
import { playfield } from "./playfield.js";
import { dueToken } from "./sharing.js";
import { hush, isSpeaking } from "./sound.js";
import { fitCards } from "./spread.js";
import { newStage } from "./stage.js";
import { tell } from "./telling.js";

const NOTABLE_MS = 2200;

/** `onHandOver` gets the token that a shared device is to go on with. */
export function present(screen, table, game, place, onHandOver) {
  const { signal } = table;
  let isRushed = false;
  const holdMs = ({ holdMs, events }) =>
    isRushed ? 0 : Math.max(holdMs, events.some(isNotable) ? NOTABLE_MS : 0);
  const moments = new Moments(table, { isBusy: isSpeaking, holdMs });
  const picker = new Picker(moments);
  const keepFocus = helpKeyboard(picker, signal);
  let stage;

  const actions = {
    ...tableActions(table, place, draw),
    skip: () => moments.skip(),
    tap: async (pick) => (await picker.tap(pick)) === "late" && toast(t("prompt.tooLate")),
    handOver(token) {
      table.close();
      if (!stage?.look.isOpen) screen.draw(game.title, bar(game.title), h("main.playfield"));
      onHandOver(token);
    },
    /** In a break, the first `ready` only ends the break. */
    async skipToResult() {
      isRushed = true;
      moments.catchUp();
      if (table.view.break_deadline) await actions.ready();
      await actions.ready();
    },
  };

  function draw() {
    if (signal.aborted) return;
    const before = stage;
    stage = newStage(moments.current, moments, picker, place, actions);
    const token = dueToken(stage);
    if (token) return actions.handOver(token);
    const isNew = before && before.moment !== stage.moment;
    const spotBefore = isNew && spotsOf(before);
    screen.draw(
      `${stage.hasTask ? `${t("mine.yourTurn")} · ` : ""}${game.title} · Cardtable`,
      tableBar(stage, game),
      stage.view.status === "waiting" ? lobby(stage, game) : playfield(stage),
    );
    fitCards();
    keepFocus();
    if (isNew) fly(stage, spotBefore, spotsOf(stage));
    if (before) tell(before, stage);
    if (before) interrupt(before, stage);
  }

  picker.subscribe(draw);
  addEventListener("resize", draw, { signal });
  signal.addEventListener("abort", table.service.subscribe(draw));
  signal.addEventListener("abort", hush);
  draw();
}

/** The few things that are more urgent than whatever the player is looking at. */
function interrupt(before, now) {
  const hasBegun = (state) => now[state] && !before[state];
  if (hasBegun("isOver") || hasBegun("isBetweenRounds")) {
    closeSheet();
    document.querySelector(".playfield h2").focus();
  } else if (hasBegun("hasTask") && now.table.countdown?.kind === "window") {
    closeSheet();
  }
}
