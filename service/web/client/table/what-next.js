// The ways on from a game that is over.

import { isRematchClosed } from "../cardtable/index.js";
import { decoration, h } from "../lib/dom.js";
import { listed, t } from "../lib/strings.js";

export function whatNext({ view, place, actions }) {
  const isClosed = place.missedRematch || isRematchClosed(view);
  return [
    h("p", { role: "status" }, view.you !== undefined && whoPlaysOn(view, isClosed)),
    h(
      "div.buttons.stretched.what-next",
      onward(view, place, actions, isClosed),
      view.outcome && h("a.button", { href: `#/replay/${place.id}` }, t("next.replay")),
      // By leaving, so that a rematch does not wait for this player.
      h("button.button", { onclick: actions.leave }, t("next.otherGames")),
    ),
  ];
}

function onward({ game, you, rematch, rematches }, place, actions, isClosed) {
  const link = (href, label) => h("a.button.primary.big", { href }, label);
  // The spectator's token carries over to the follow-up table.
  if (you === undefined && !place.tokens) {
    return rematch && link(`#/watch/${rematch.table_id}/${place.token}`, t("next.watchOn"));
  }
  if (isClosed || rematches === "off") return link(`#/game/${game}`, t("next.newGame"));
  const props = { onclick: actions.rematch };
  return h("button.button.primary.big", props, decoration("🔁"), t("next.again"));
}

function whoPlaysOn({ seats, you, rematch }, isClosed) {
  if (isClosed) return t("next.closed");
  const others = seats.filter(({ seat, kind }) => seat !== you && kind === "player");
  const asking = others.filter(({ seat, left }) => !left && rematch?.claimed.includes(seat));
  const gone = others.filter(({ left }) => left);
  const named = (some) => ({ names: listed(some.map(({ label }) => label)), count: some.length });
  return [
    asking.length > 0 && `${t("next.asked", named(asking))} `,
    gone.length > 0 && t("next.gone", named(gone)),
  ];
}
