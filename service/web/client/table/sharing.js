// Several people at one device. It shows a spectator's view until someone says who holds it.
// Nothing stores who that is, so no way of coming back to the table can show a hand.

import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { avatar } from "../parts/people.js";

/** Whom the device must go to, with their token. `place.tokens` are in the order of the people. */
function nextHolder({ view, place }) {
  if (!place?.tokens || view.waiting_for.includes(view.you)) return undefined;
  return view.seats
    .filter(({ kind }) => kind === "player")
    .map((seat, index) => ({ ...seat, token: place.tokens[index] }))
    .find(({ seat, forfeited }) => !forfeited && view.waiting_for.includes(seat));
}

/** The token to go on with unasked: after a round or out of sight, or where all see the same. */
export function dueToken(stage) {
  const { view, place, look, isOver, isHeld } = stage;
  const isPutDown = isOver || view.break_deadline || (document.hidden && !look.isOpen);
  if (isPutDown) return place.tokens && view.you !== undefined && place.spectatorToken;
  return look.isOpen && !isHeld && nextHolder(stage)?.token;
}

/** In the prompt's place: the holder hands over, and then the next one asks for their cards. */
export function passing(stage) {
  const { view, place, look, actions } = stage;
  const next = !look.isOpen && nextHolder(stage);
  if (!next) return undefined;
  const name = stage.brief(next.label);
  const button = (token, label) => {
    const props = { key: token, onclick: () => actions.handOver(token) };
    return h("button.button.primary.big", props, avatar(next.seat), label);
  };
  if (view.you !== undefined) return button(place.spectatorToken, t("pass.to", { name }));
  const words = `${t("pass.to", { name })}. ${t("pass.noPeeking")}`;
  return [h("p.note", { role: "status" }, words), button(next.token, t("pass.itIsMe", { name }))];
}
