// The bar above a table, and the sheets that open from it.

import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { bar, iconButton } from "../parts/bar.js";
import { copyButton } from "../parts/copy-button.js";
import { drawerButton } from "../parts/drawer.js";
import { languageChooser } from "../parts/fields.js";
import { showRules } from "../parts/rules.js";
import { openSheet } from "../parts/sheet.js";
import { service } from "../service.js";
import { hasControls } from "./actions.js";
import { guest } from "./lobby.js";
import { lastRound } from "./rounds.js";
import { soundControls } from "./sound.js";

const button = (label, onclick) => h("button.button", { onclick }, label);

const mayPause = (stage) => stage.table.view.status === "playing" && hasControls(stage);

/** What the whole view waits for takes the title's place, where it covers nothing. */
export function tableBar(stage, game) {
  const { view, place, actions } = stage;
  const resume = h("button.button.primary", { onclick: actions.resume }, t("menu.resume"));
  const holder = place.tokens && view.seats[view.you]?.label;
  return bar(
    holder ? `${holder} · ${game.title}` : game.title,
    view.paused && mayPause(stage) && resume,
    iconButton("?", t("howToPlay"), () => showRules(game)),
    iconButton("☰", t("menu.title"), () => showMenu(stage)),
  );
}

function showMenu(stage) {
  const { view, pastZones, place, actions } = stage;
  const isPlaying = view.status === "playing";
  const own = view.seats[view.you];
  const hasGuests = view.seats.some(({ seat, kind }) => kind === "player" && seat !== view.you);
  const canRemove = isPlaying && place.hostToken && !place.tokens && hasGuests;
  const watchLink = `${service.root}/#/watch/${view.id}/${place.spectatorToken}`;
  const showLastRound = () => openSheet(t("round.last"), h("div.summary", lastRound(stage)));
  openSheet(
    t("menu.title"),
    h(
      "div.menu",
      mayPause(stage) && !view.paused && button(t("menu.pause"), actions.pause),
      pastZones.length > 0 && button(t("menu.lastRound"), showLastRound),
      canRemove && button(t("menu.players"), () => showPlayers(stage)),
      place.spectatorToken && copyButton(t("menu.watchLink"), watchLink),
      isPlaying && own && !own.forfeited && button(t("menu.resign"), actions.resign),
      button(t("menu.leave"), actions.leave),
    ),
    soundControls(),
    view.rigged && h("p", t("menu.rigged")),
    h("div.small-print", languageChooser(), drawerButton()),
  );
}

function showPlayers(stage) {
  const guests = stage.table.view.seats.map((seat) => guest(stage, seat));
  openSheet(t("lobby.atTheTable"), h("ul.guests", guests));
}
