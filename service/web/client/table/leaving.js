// Giving up a place, so that nobody waits for someone who has gone.

import { closesTable } from "../cardtable/index.js";
import { t } from "../lib/strings.js";
import { confirm } from "../parts/sheet.js";
import { forgetPlace, savePlace } from "../places.js";
import { service } from "../service.js";

const leaving = new Set();

/** The table hears that the seat is gone before the player does, and must not call that trouble. */
export const isLeaving = (place) => leaving.has(place);

const isWatching = (place) => place.token === place.spectatorToken;

/** Asks first, unless the game is over or was only being watched. */
export function askToLeave(place, view, onLeft) {
  async function act(signal) {
    leaving.add(place);
    signal?.addEventListener("abort", () => leaving.delete(place));
    if (!isWatching(place)) await leaveForAll(place, { view, signal });
    await closeRematch(place, signal);
    forgetPlace(place);
    await onLeft();
  }
  const isOver = view && !["waiting", "playing"].includes(view.status);
  if (isOver || isWatching(place)) return act();
  confirm({ title: t("leave.title"), text: consequence(place, view), yes: t("leave.yes"), act });
}

function consequence(place, view) {
  if (closesTable(place, view)) return t("leave.closes");
  if (view?.status === "waiting") return t("leave.reopens");
  if (view?.competitive) return t("leave.forfeits");
  const people = view?.seats.filter(({ kind }) => kind === "player");
  return t(place.tokens || people?.length === 1 ? "leave.ends" : "leave.botTakesOver");
}

async function leaveForAll(place, options) {
  const { tokens = [place.token] } = place;
  for (const token of tokens) await service.leave({ ...place, token }, options);
}

/** Leaves the table before this one, which tells those still there that the rematch has gone. */
export async function closeRematch(place, signal) {
  if (!place.previous) return;
  await leaveForAll(place.previous, { signal });
  savePlace(place, { previous: undefined });
}

/** Whoever goes away from a quick match that still waits must not be given to a stranger. */
export function leaveQueueOnExit(table, place, signal) {
  function leaveQueue() {
    if (!place.isQueued || table.error || isLeaving(place)) return;
    forgetPlace(place);
    // A plain request, since only `keepalive` outlives a page that is closed.
    const headers = { Authorization: `Bearer ${place.token}` };
    const url = service.url(`/tables/${place.tableId}/leave`);
    fetch(url, { method: "POST", headers, keepalive: true });
  }
  addEventListener("pagehide", leaveQueue, { signal });
  signal.addEventListener("abort", leaveQueue);
}
