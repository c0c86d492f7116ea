// What went wrong, and always a way on.

import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { bar } from "../parts/bar.js";
import { closeSheet } from "../parts/sheet.js";
import { findPlace, forgetPlace } from "../places.js";

const [arrival] = performance.getEntriesByType("navigation");
const reloadedAt = arrival?.type === "reload" && location.hash;

export function trouble(screen, explanation, firstWayOn) {
  if (screen.signal.aborted) return;
  closeSheet();
  const home = h("a.button.big", { href: "#/" }, t("allGames"));
  screen.draw(
    "Cardtable",
    bar(t("trouble.title")),
    h("main.page", h("p.lead", { role: "alert" }, explanation), firstWayOn, home),
  );
}

/** A screen whose address names a place, which may be unknown here or gone from the server. */
export const atPlace = (show) => async (screen, placeId) => {
  const join = h("a.button.big", { href: "#/join" }, t("home.join"));
  const place = findPlace(placeId);
  if (!place && location.hash === reloadedAt) return location.replace("#/"); // it was just given up
  if (!place) return trouble(screen, t("trouble.noSeat"), join);
  try {
    await show(screen, place);
  } catch (error) {
    if (!error.isGone) throw error;
    forgetPlace(place);
    trouble(screen, t(error.status === 404 ? "trouble.tableGone" : "trouble.seatGone"), join);
  }
};
