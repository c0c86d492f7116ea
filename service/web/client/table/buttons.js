// The scene's buttons. A few lie beside the player's seat, and many cover the center.

import { decoration, h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { spread } from "./spread.js";
import { pile } from "./zones.js";

const MOST_IN_THE_TRAY = 2;
const PICTURES = { doubt: "🤨", accept: "👍", knock: "✊", pass: "🤷", trail: "⬆️" };

const picture = (symbol) => decoration(symbol, "symbol");

/** Those that have no fixed place under the player's thumbs. */
const loose = ({ buttons, look }) =>
  buttons.filter(({ pick }) => pick !== look.call?.pick && !(look.flips && pick === "flip"));

function areChoices(stage) {
  const buttons = loose(stage);
  const hasPictures = stage.look.choice && buttons.some(({ pick }) => pick.includes(":"));
  return hasPictures || buttons.length > MOST_IN_THE_TRAY;
}

export function choices(stage) {
  const choice = ({ pick, label, symbol }) => {
    const own = stage.look.choice?.(stage, pick.split(":")[1]);
    const props = { ...stage.tap(pick), key: pick, "aria-label": label, class: !own && "plain" };
    return h("button.choice", props, own ?? [picture(symbol), label]);
  };
  return areChoices(stage) && h("div.overlay", spread(loose(stage).map(choice)));
}

export function tray(stage) {
  const button = ({ pick, label, symbol = PICTURES[pick] }) =>
    h("button.button", { ...stage.tap(pick), key: pick }, picture(symbol), label);
  return h("div.tray", !areChoices(stage) && loose(stage).map(button));
}

/** The player's own stack and the big button of a race never move, so a finger can wait there. */
export function thumbButtons(stage) {
  const { look, zones, view, buttons, tap } = stage;
  const labelOf = (pick) => buttons.find((button) => button.pick === pick)?.label;
  const own = zones.find(({ kind, seat }) => kind === "seat" && seat === view.you);
  const stack = look.flips && own && { ...own, label: t("table.flip"), pick: "flip" };
  const { pick, picture: symbol } = look.call ?? {};
  const callProps = { ...tap(pick), "aria-label": labelOf(pick) ?? t("table.notYet") };
  const call = pick && h("button.call", callProps, picture(symbol), labelOf(pick));
  return (stack || call) && h("div.row", stack && pile(stage, stack, true), call);
}
