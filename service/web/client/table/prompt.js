// What to do now or whom to wait for, with the clock and one button.

import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { countdown } from "../parts/countdown.js";

const LONG_PROMPT = 56;

export function prompt(stage) {
  const text = stage.brief((!stage.isBehind && stage.prompt) || t("prompt.watch"));
  return h(
    "div.prompt",
    { class: stage.hasTask && "mine" },
    !stage.isBehind && countdown(stage.table),
    h("p", { role: "status", class: text.length > LONG_PROMPT && "long" }, text),
    button(stage),
  );
}

function button({ view, picker, hasTask, isHeld }) {
  const iconButton = (kind, picture, label, onclick) =>
    h("button.button", { key: kind, class: kind, "aria-label": label, onclick }, picture);
  if (!hasTask) return isHeld && iconButton("skip", "⏩", t("prompt.skip"));
  const hasHints = !view.competitive && view.hints !== false;
  return hasHints && iconButton("hint", "💡", t("prompt.hint"), () => picker.showHint());
}
