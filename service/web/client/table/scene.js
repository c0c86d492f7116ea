// Everything that one drawing of the table is made from.

import { seatName } from "../parts/people.js";
import { tapName } from "./taps.js";

export function newScene({ session: { table, history }, layout, chooser, place, actions }) {
  const { chosen, hintedTap } = chooser;
  const next = chooser.tapsAfter(chosen);
  const first = chooser.tapsAfter([]);
  const drawn = new Set();

  function stateOf(name) {
    if (chosen.includes(name)) return "chosen";
    if (next.has(name)) return "next";
    return first.has(name) ? "instead" : "off";
  }

  return {
    table,
    history,
    layout,
    chooser,
    place,
    actions,
    /** What lies on the table: the part of the view that is named after the game. */
    board: table[table.game],
    isOver: table.status === "finished" || table.status === "abandoned",
    isMyTurn: table.waiting_for.includes(table.you),

    can: (type) => table.legal_moves.some((move) => move.type === type),
    /** The values of the taps of this kind that have been made so far. */
    chosen: (kind) => chosen.filter((tap) => tap.startsWith(`${kind}:`)).map(valueOf),

    /** A seat at the start of a sentence, and within one. */
    who: (seat) => (seat === table.you ? "You" : nameAt(table, seat)),
    whom: (seat) => (seat === table.you ? "you" : nameAt(table, seat)),
    whose: (seat) => (seat === table.you ? "your" : `${nameAt(table, seat)}’s`),

    /** The props that make a button stand for a tap. It works only if a legal move wants it. */
    tap(kind, value) {
      const name = tapName(kind, value);
      const state = stateOf(name);
      const isOff = state === "off";
      drawn.add(name);
      return {
        "data-tap": name,
        "data-state": state,
        "data-hinted": name === hintedTap,
        "aria-description": name === hintedTap ? "Hint: this one" : undefined,
        "aria-pressed": state === "chosen" || undefined,
        // A truly disabled button would drop the keyboard's focus at the end of every turn.
        "aria-disabled": isOff || undefined,
        tabindex: isOff ? -1 : undefined,
        onclick: isOff ? undefined : () => chooser.tap(name),
      };
    },

    /** The taps, as [kind, value], that are wanted but that nothing drawn so far stands for. */
    undrawnTaps: () =>
      [...new Set([...chosen, ...next])]
        .filter((name) => !drawn.has(name))
        .map((name) => [name.split(":")[0], valueOf(name)]),
  };
}

const valueOf = (tap) => tap.slice(tap.indexOf(":") + 1);

// An old event may name a seat that was dropped when the game began.
const nameAt = (table, seat) => seatName(table.seats[seat] ?? { seat });
