// This device's games: who plays, whose turn it is, and the way back in or out.

import { isRematchClosed, Refusal } from "../cardtable/index.js";
import { decoration, h } from "../lib/dom.js";
import { listed, t } from "../lib/strings.js";
import { lookOf } from "../looks/index.js";
import { iconButton } from "../parts/bar.js";
import { addressOf, allPlaces, forgetPlace, tokenToLookWith } from "../places.js";
import { service } from "../service.js";
import { askToLeave } from "../table/leaving.js";

const REMATCH_OFFERED_MS = 60 * 60_000;

/** Each as {place, view}. One that cannot be read just now has no view, and is listed still. */
export async function loadMyGames(signal) {
  const places = allPlaces().filter(
    ({ isOver, at }) => !isOver || Date.now() - at < REMATCH_OFFERED_MS,
  );
  const looking = places.map((place) => ({ ...place, token: tokenToLookWith(place) }));
  const views = await service.views(looking, { signal }).catch((error) => {
    if (error instanceof Refusal) return [];
    throw error;
  });
  const all = places.map((place, index) => ({ ...views[index], place }));
  all.filter(({ isGone }) => isGone).forEach(({ place }) => forgetPlace(place));
  return all.filter((each) => !each.isGone && (!each.place.isOver || mayBeMissed(each)));
}

/** A result that was seen stays listed only while others could be waiting for a rematch. */
function mayBeMissed({ place, view }) {
  if (view?.you === undefined || place.missedRematch) return false;
  const others = view.seats.filter(({ seat, kind }) => kind === "player" && seat !== view.you);
  const hasAsked = view.rematch?.claimed.includes(view.you);
  return others.some(({ left }) => !left) && !hasAsked && !isRematchClosed(view);
}

export function myGames(mine, games, onDismissed) {
  const row = ({ place, view }) => {
    const title = games.find(({ id }) => id === place.game)?.title;
    const isMyTurn = view?.waiting_for.includes(view.you);
    const dismiss = () => askToLeave(place, view, onDismissed);
    return h(
      "li.panel",
      { key: place.id, class: isMyTurn && "mine" },
      h(
        "a",
        { href: addressOf(place) },
        decoration(lookOf(place.game).emblem, "emblem"),
        h("b", title),
        view && h("small.name", { dir: "auto" }, company(view)),
        view && h("span.name.state", isMyTurn ? t("mine.yourTurn") : state(view)),
      ),
      iconButton("✕", t("mine.dismiss", { game: title }), dismiss),
    );
  };
  return mine.length > 0 && h("section.my-games", h("h2", t("mine.title")), h("ul", mine.map(row)));
}

function company({ seats, you }) {
  const nameOf = ({ seat, name, label }) => (seat === you && !name ? t("seat.you") : label);
  return listed(seats.filter(({ kind }) => kind !== "open").map(nameOf));
}

function state({ status, paused, waiting_for, seats, rematch }) {
  const asking = rematch?.claimed.map((seat) => seats[seat]).filter(({ left }) => !left) ?? [];
  const names = listed(asking.map(({ label }) => label));
  if (asking.length) return t("next.asked", { names, count: asking.length });
  if (status === "waiting") return t("mine.waiting");
  if (status !== "playing") return t("mine.over");
  if (paused) return t("mine.paused");
  if (waiting_for.length !== 1) return t("mine.playing");
  return t("mine.turnOf", { name: seats[waiting_for[0]].label });
}
