// The ways to a table, and away from one.

import { type Game, type Options, Refusal, type Table } from "cardtable";

import { forget, goTo, type SavedPlace, useSaved } from "./saved";
import { service } from "./service";

// Slow enough for a child to follow the bots, to beat them to a slap, and to see a round's result.
const PACE = { bot_delay_ms: 1_500, bot_reaction_ms: 2_500, round_break_ms: 60_000 };

const ownName = () => useSaved.getState().name.trim() || undefined;

export async function create(game: Game, players: number, options: Options, kind: "bot" | "open") {
  const seats = [{ name: ownName() }, ...Array(players - 1).fill({ kind })];
  const body = { game: game.id, seats, options, shared_controls: true, ...PACE };
  const { places, join_code } = await service.create(body);
  goTo({ ...places[0], game: game.id, code: join_code });
}

export async function join(typed: string) {
  const code = typed.replace(/[\W_]/g, "").toUpperCase();
  const own = useSaved.getState().places.find((place) => place.code === code);
  if (own) return goTo(own);
  const { place, table } = await service.join({ code, name: ownName() });
  goTo({ ...place, game: table.game, code });
}

export async function rematch(table: Table) {
  const { place } = await table.rematch();
  goTo({ ...place, game: table.view.game });
  forget(table.place);
}

/** So that nobody waits for this player. An invitation ends with whoever made it. */
export async function leave(table: Table, place: SavedPlace) {
  const { status, rematch_of } = table.view;
  const closes = status === "waiting" && !rematch_of && place.hostToken;
  const call = closes
    ? service.request("DELETE", `/tables/${place.tableId}`, { token: place.hostToken })
    : service.act(place, "leave");
  forget(place);
  await call.catch((error) => {
    if (!(error instanceof Refusal && error.isGone)) throw error;
  });
}
