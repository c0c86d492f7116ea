// What happened, in the service's sentences, with the newest always in view.

import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";

const VERSIONS_SHOWN = 20;
/** The table shows these better than words could. */
const UNTOLD = ["opened", "seat_dropped", "dealt", "square_dealt", "laid_out", "ready"];

export const sentencesOf = (events) =>
  events.filter(({ type, text }) => text && !UNTOLD.includes(type)).map((event) => event.text);

export function news({ moment: { history }, brief }) {
  const paragraphs = [...new Set(history.map(({ version }) => version))]
    .map((version) => [version, sentencesOf(history.filter((each) => each.version === version))])
    .filter(([, sentences]) => sentences.length)
    .slice(-VERSIONS_SHOWN)
    .reverse();
  const span = (sentence) => h("span", `${brief(sentence)} `);
  const paragraph = ([version, sentences]) => h("p", { key: version }, sentences.map(span));
  return h(
    "section.news",
    { "aria-label": t("table.news"), tabindex: 0 },
    paragraphs.map(paragraph),
  );
}
