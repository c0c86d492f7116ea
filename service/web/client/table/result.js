// How the game ended.

import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { avatar, emoji } from "../parts/people.js";
import { lastRound } from "./rounds.js";
import { standIn } from "./seats.js";
import { whatNext } from "./what-next.js";

const MEDALS = ["🥇", "🥈", "🥉"];
const CONFETTI = 24;

export function result(stage) {
  const { view, place } = stage;
  const { outcome } = view;
  return h(
    "section.result.panel",
    outcome?.winners.some((seat) => seat === view.you || place?.tokens) && confetti(),
    h("h2", { tabindex: -1 }, view.scene.prompt),
    outcome && standings(stage, outcome),
    stage.actions && whatNext(stage),
    h("div.summary", lastRound(stage)),
  );
}

function standings(stage, outcome) {
  const { view, look, who } = stage;
  const { places, scores } = outcome;
  const row = (state) => {
    const { seat, kind, left, forfeited } = state;
    return h(
      "li",
      h("span.place", emoji(prize(stage, seat), t("result.place", { place: places[seat] }))),
      avatar(seat),
      h(
        "span.who",
        h("b.name", { dir: "auto" }, who(seat)),
        ((left && kind === "bot") || forfeited) && h("small", standIn(stage, state)[1]),
      ),
      h("span", look.badge(scores[seat], view)),
    );
  };
  return h(
    "ol.standings",
    [...view.seats].sort((a, b) => places[a.seat] - places[b.seat]).map(row),
  );
}

/** Last place gets no medal, and a game that is about one loser has no medals at all. */
function prize({ view: { outcome, seats }, look }, seat) {
  const place = outcome.places[seat];
  if (seats[seat].forfeited) return "🏳️";
  if (look.loserMark) return place === 1 ? "🎉" : look.loserMark;
  const isLast = place > 1 && place === Math.max(...outcome.places);
  return (!isLast && MEDALS[place - 1]) || place;
}

function confetti() {
  const piece = (_, index) => h("i", { style: { "--at": index / CONFETTI, "--nth": index % 7 } });
  return h("div.confetti", { "aria-hidden": true }, Array.from({ length: CONFETTI }, piece));
}
