// The sheet between two rounds: who won or lost, why, and how everyone stands.

import { decoration, h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { countdown } from "../parts/countdown.js";
import { avatar } from "../parts/people.js";
import { sentencesOf } from "./news.js";
import { fanOf } from "./zones.js";

export function roundSheet(stage) {
  const { view, table, place, moment, look } = stage;
  const score = ({ seat, score, out }) =>
    h("span", avatar(seat), out ? "💤" : look.badge(score, view));
  const ready = view.seats.filter((seat) => seat.ready);
  const story = sentencesOf(endOfRound(moment)).map((sentence) => h("span", `${sentence} `));
  return h(
    "section.round-sheet.panel",
    h("h2", { tabindex: -1 }, t("round.over")),
    h("div.summary", { tabindex: 0 }, lastRound(stage), h("p", story)),
    h("div.scores", { "aria-hidden": true }, view.seats.map(score)),
    h("p.lead", { role: "status" }, view.break_deadline && view.scene.prompt),
    h(
      "div.onward",
      !place?.tokens && countdown(table),
      ready.map(({ seat }) => h("span.ready", avatar(seat))),
      onward(stage),
      toResultButton(stage),
    ),
  );
}

/** In a break the history already stops short of the next deal. */
function endOfRound({ view, history }) {
  const end = view.break_deadline ? undefined : history.findLastIndex(({ cue }) => cue === "round");
  const before = history.slice(0, end);
  return before.filter(({ version }) => version === before.at(-1).version);
}

export function lastRound(stage) {
  const line = (zone) =>
    h("div.line", avatar(zone.seat), h("span.who", stage.brief(zone.label)), fanOf(stage, zone));
  return [stage.look.summary?.(stage), stage.pastZones.map(line)];
}

/** With no break to end, the button's tap only skips ahead, as any tap does. */
function onward({ view, place, actions, isHeld }) {
  const own = view.seats[view.you];
  const isAsked = view.break_deadline && (place?.tokens || (own && !own.ready && !own.forfeited));
  if (!actions || (!isAsked && (!isHeld || view.break_deadline))) return undefined;
  const onclick = isAsked ? actions.ready : undefined;
  const label = t(own?.out || own?.forfeited ? "round.watchOn" : "round.playOn");
  return h("button.button.primary.big.play-on", { onclick }, decoration("▶️"), label);
}

/** Once every person is out, nobody need watch the bots. */
export function toResultButton({ view: { seats, you }, actions }) {
  const people = seats.filter(({ kind, forfeited }) => kind === "player" && !forfeited);
  const isOffered = actions && people.includes(seats[you]) && people.every(({ out }) => out);
  if (!isOffered || seats[you].ready) return undefined;
  return h(
    "button.button",
    { onclick: actions.skipToResult },
    decoration("⏭️"),
    t("round.toResult"),
  );
}
