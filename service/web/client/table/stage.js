// Everything that one drawing of the table is made from.

import { t } from "../lib/strings.js";
import { lookOf } from "../looks/index.js";
import { withShortNames } from "./names.js";

const NO_PICKER = { moves: [], buttons: [], chosen: [], next: new Set(), enabled: new Set() };

/** A replay gives only a `moment`, with a `view` and a `history`. */
export function newStage(moment, moments, picker = NO_PICKER, place, actions) {
  const { view, history, cue } = moment;
  const { next, enabled, chosen, hinted, moves, buttons } = picker;
  const look = lookOf(view.game);
  const all = view.scene?.zones ?? [];
  const zones = all.filter(({ past }) => !past);
  const isHeld = Boolean(moments?.isHeld);
  const isRacing = Boolean(moments?.table.isRacing);
  const isCall = (pick) => pick === look.call?.pick;
  // Not `waiting_for`, which would give away a race that the players must notice themselves.
  const isAwaited = (seat) => zones.some((z) => z.seat === seat && z.active && z.kind !== "pile");

  function stateOf(pick) {
    if (chosen.includes(pick)) return "chosen";
    if (buttons.some((button) => button.steady && button.pick === pick)) return "instead";
    const isPunished = isCall(pick) && view.options.false_calls === "penalty" && !isRacing;
    if (next.has(pick) && !isPunished) return "next";
    return enabled.has(pick) ? "instead" : "off";
  }

  return {
    ...{ moment, view, look, zones, picker, buttons, place, actions, isHeld, isAwaited },
    table: moments?.table,
    pastZones: all.filter(({ past }) => past),
    back: view.scene?.back,
    /** The part of the view that is named after the game. Only decoration reads it. */
    board: view[view.game],
    prompt: picker.prompt ?? view.scene?.prompt,
    isOver: view.status === "finished" || view.status === "abandoned",
    isBetweenRounds: Boolean(view.break_deadline) || (cue === "round" && isHeld),
    isBehind: Boolean(moments?.isBehind) && !moves.length,
    hasTask: moves.length > 0 && isAwaited(view.you),

    latest: (type) => history.findLast((event) => event.type === type),
    /** A sentence of the service's, for a place where room is short. */
    brief: withShortNames(view.seats),
    who: (seat) => (seat === view.you && !place?.tokens ? t("seat.you") : view.seats[seat].label),

    /** The props that make a button stand for a pick. */
    tap(pick) {
      const state = pick ? stateOf(pick) : "off";
      const isOff = state === "off";
      const isHinted = !isOff && pick === hinted;
      return {
        "data-tap": pick ?? "",
        "data-state": state,
        "data-hinted": isHinted,
        "data-racing": isRacing && !isOff && pick !== "flip",
        "aria-description": isHinted ? t("prompt.hinted") : undefined,
        "aria-pressed": state === "chosen" || undefined,
        // A truly disabled button would drop the keyboard's focus at the end of every turn.
        "aria-disabled": isOff || undefined,
        tabindex: isOff ? -1 : undefined,
        onclick: isOff ? undefined : () => actions.tap(pick),
      };
    },
  };
}
