import { h } from "../lib/dom.js";
import { markdown } from "../lib/markdown.js";
import { t } from "../lib/strings.js";
import { openSheet } from "./sheet.js";

export function showRules(game) {
  const forPlayers = game.rules.split("## For developers")[0].replace(/^# .*/, "");
  openSheet(
    t("rules.title", { game: game.title }),
    h("div.prose", markdown(game.how_to_play)),
    h(
      "details.panel",
      h("summary", t("rules.all")),
      h("div.prose", { lang: "en" }, markdown(forPlayers)),
    ),
  );
}
