// The players round the table, each with what lies in front of them.

import { h } from "../lib/dom.js";
import { card } from "../parts/cards.js";
import { avatar, emoji } from "../parts/people.js";

const MOST_WITH_ROOM = 3;

/** In the order of play, from the player's left. */
export function otherSeats(scene) {
  const { seats, you = -1 } = scene.table;
  const others = [...seats.slice(you + 1), ...seats.slice(0, Math.max(you, 0))];
  return h(
    "div.seats",
    { class: others.length > MOST_WITH_ROOM && "crowded" },
    others.map((each) => seatTile(scene, each)),
  );
}

export function ownSeat(scene) {
  const { seats, you } = scene.table;
  return you !== undefined && h("div.seats.own", seatTile(scene, seats[you]));
}

function seatTile(scene, { seat, kind, card_count, score, out }) {
  const { table, layout, board, who } = scene;
  const isAwaited = table.waiting_for.includes(seat);
  const scoreText = board && layout.score(score, scene, seat);
  return h(
    "div.seat",
    {
      key: seat,
      role: "group",
      "aria-label": who(seat) + (isAwaited ? ", to play" : ""),
      "data-spot": `seat:${seat}`,
      class: isAwaited ? "awaited" : out && "out",
    },
    h(
      "div.person",
      avatar(seat),
      kind === "bot" && h("span.bot", emoji("🤖", "bot")),
      h("b.name", { dir: "auto" }, who(seat)),
      h(
        "span.figures",
        out && h("span", layout.outLabel),
        !out && layout.countsCards && h("span.held", card(undefined, "cards:"), card_count),
        scoreText && h("span", scoreText),
      ),
    ),
    h("div.belongings", board && layout.belongings(scene, seat)),
    targetButton(scene, seat),
  );
}

function targetButton({ tap, layout, who }, seat) {
  const props = tap("target", seat);
  const label = { "aria-label": `${layout.targetLabel}: ${who(seat)}` };
  return props.onclick && h("button.target", { ...props, ...label }, h("span", layout.targetLabel));
}
