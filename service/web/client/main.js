// Shows the screen that the address names. It is all in the fragment, which no server ever sees.

import { Refusal } from "./cardtable/index.js";
import { h, render } from "./lib/dom.js";
import { language, loadStrings, t } from "./lib/strings.js";
import { showOffline, toast } from "./parts/notices.js";
import { closeSheet } from "./parts/sheet.js";
import { shieldFinger } from "./parts/shield.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen, watchScreen } from "./screens/join.js";
import { replayScreen } from "./screens/replay.js";
import { setupScreen } from "./screens/setup.js";
import { tableScreen } from "./screens/table.js";
import { atPlace, trouble } from "./screens/trouble.js";
import { service } from "./service.js";

const SCREENS = new Map([
  ["game", setupScreen],
  ["join", joinScreen],
  ["watch", watchScreen],
  ["table", atPlace(tableScreen)],
  ["replay", atPlace(replayScreen)],
]);

const root = document.getElementById("screen");
let visit;

async function route() {
  visit?.abort();
  visit = new AbortController();
  closeSheet();
  root.querySelector(".playfield")?.remove(); // which may show a hand
  const screen = newScreen(visit.signal);
  const [, name, ...parameters] = location.hash.split("/");
  try {
    await (SCREENS.get(name) ?? homeScreen)(screen, ...parameters);
  } catch (error) {
    const isRefusal = error instanceof Refusal;
    const again = h("button.button.primary.big", { onclick: route }, t("trouble.tryAgain"));
    trouble(screen, isRefusal ? error.message : t("trouble.unexpected"), again);
    if (!isRefusal) throw error;
  }
}

/** What a screen draws with. Its `signal` aborts when the player goes elsewhere. */
function newScreen(signal) {
  let isFirstDraw = true;
  function draw(title, ...content) {
    if (signal.aborted) return;
    document.title = title;
    if (isFirstDraw) render(root);
    render(root, content);
    if (isFirstDraw) {
      scrollTo(0, 0);
      root.querySelector("h1").focus();
    }
    isFirstDraw = false;
    shieldFinger();
  }
  return { signal, draw };
}

// A refusal that no screen expects is shown in the API's words for players.
addEventListener("unhandledrejection", (event) => {
  const isRefusal = event.reason instanceof Refusal;
  if (isRefusal) toast(event.reason.message);
  if (isRefusal || event.reason?.name === "AbortError") event.preventDefault();
});
document.documentElement.lang = language;
loadStrings().then(() => {
  service.subscribe(() => showOffline(!service.isReachable));
  addEventListener("hashchange", route);
  route();
});
