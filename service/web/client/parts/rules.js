import { h } from "../lib/dom.js";
import { markdown } from "../lib/markdown.js";
import { openSheet } from "./sheet.js";

export function showRules({ name, rules }) {
  const forPlayers = rules.split("## For developers")[0].replace(/^# .*/, "");
  openSheet(`How to play ${name}`, h("div.prose", markdown(forPlayers)));
}
